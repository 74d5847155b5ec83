"""Coreference scores and comparisons as text."""

from typing import Any

from ..core.output import printable
from ..evaluation.error_types import ERROR_TYPES
from ..evaluation.metrics import METRICS
from .terminal import p_value, percent, table


def format_scores(scores: dict[str, Any]) -> str:
    rows = [[name, *(f"{100 * scores[name][part]:.2f}" for part in "rpf")] for name in METRICS]
    rows.append(["conll", "", "", f"{100 * scores['conll']:.2f}"])
    return table(["measure", "recall", "precision", "F1"], rows)


def format_errors(groups: dict[str, dict[str, Any]]) -> str:
    rows = [[kind, *(group[kind]["count"] for group in groups.values())] for kind in ERROR_TYPES]
    return table(["error type", *groups], rows)


def format_examples(title: str, errors: dict[str, Any]) -> str:
    lines = [
        f"  {kind}: {printable(text)}\n" for kind in errors for text in errors[kind]["examples"]
    ]
    return f"\n{title}\n{''.join(lines)}" if lines else ""


def format_comparison(comparison: dict[str, Any]) -> str:
    rows = [
        [
            name,
            *(percent(values[side]) for side in ("first", "second")),
            percent(values["difference"], "+"),
            f"{percent(values['low'], '+')} to {percent(values['high'], '+')}",
            p_value(values["p"]),
        ]
        for name, values in comparison["scores"].items()
    ]
    errors = comparison["errors"]
    return (
        table(["F1", "first", "second", "difference", "95% interval", "p"], rows)
        + f"\n{format_errors(errors)}"
        + format_examples("Mended by the second:", errors["mended"])
        + format_examples("Added by the second:", errors["added"])
    )
