"""Text with its mentions in brackets, and tables, for the terminal."""

from collections.abc import Iterable, Sequence

from ..core.output import printable
from .marks import Mark, marked
from .view import Shown

_COREFERENT, _SINGLETON, _RESET = "\x1b[0;1;34m", "\x1b[0;33m", "\x1b[0m"


def terminal_view(name: str, text: str, mentions: list[Shown], colour: bool) -> str:
    """Each mention as [words|singleton probability], with #n for its cluster."""
    marks = []
    for m in mentions:
        prob = "-" if m.singleton_prob is None else f"{m.singleton_prob:.2f}"
        cluster = f" #{m.cluster}" if m.cluster else ""
        own = _COREFERENT if m.label == "COREFERENT" else _SINGLETON
        marks.append(Mark(m.start, m.end, "[", f"|{prob}{cluster}]", own * colour))
    body = marked(text, marks, printable, _RESET * colour)
    return f"== {printable(name)} ==\n{body}".rstrip("\n") + "\n\n"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Markdown that also reads well as it is: names on the left, figures on the right."""
    cells = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells)]
    cells.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    lines = (
        " | ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in cells
    )
    return "".join(f"| {line} |\n" for line in lines)


def percent(fraction: float, sign: str = "") -> str:
    return f"{100 * fraction:{sign}.1f}"


def p_value(p: float) -> str:
    return "<0.001" if p < 0.001 else f"{p:.3f}"
