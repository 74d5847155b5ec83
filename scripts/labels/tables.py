"""Markdown tables for the data card."""

from collections.abc import Iterable, Sequence


def markdown_table(names: list[str], figures: list[str], rows: Iterable[Sequence[str]]) -> str:
    """`names` and `figures` head the columns of words and of numbers."""
    rule = "|" + "---|" * len(names) + "--:|" * len(figures)
    header, *body = (f"| {' | '.join(row)} |" for row in [names + figures, *rows])
    return "\n".join([header, rule, *body])
