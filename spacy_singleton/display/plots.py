"""Line charts as SVG, so that reports need no plotting library."""

from collections.abc import Mapping, Sequence
from html import escape

import numpy as np

Series = tuple[Sequence[float] | np.ndarray, Sequence[float] | np.ndarray]
_COLOURS = ("#2878dc", "#d98a00", "#14803c", "#a03cb4")
_LEFT, _TOP, _WIDTH, _HEIGHT = 56, 52, 350, 240


def line_chart(
    title: str,
    x_label: str,
    series: Mapping[str, Series],
    y_range: tuple[float, float] = (0, 1),
    x_ticks: Mapping[float, str] | None = None,
) -> str:
    x_ticks = x_ticks or {x / 5: f"{x / 5:g}" for x in range(6)}
    first, span = min(x_ticks), (max(x_ticks) - min(x_ticks)) or 1

    def across(x: float) -> float:
        return round(_LEFT + _WIDTH * (x - first) / span, 1)

    def down(y: float) -> float:
        return round(_TOP + _HEIGHT * (y_range[1] - y) / (y_range[1] - y_range[0]), 1)

    def label(x: float, y: float, text: str, anchor: str = "middle", more: str = "") -> str:
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}" {more}>{escape(text)}</text>'

    parts = [label(_LEFT, 18, title, "start", 'font-weight="bold"')]
    for y in np.linspace(*y_range, 6):
        parts.append(f'<path class="grid" d="M{_LEFT} {down(y)}h{_WIDTH}" stroke="#d5dae3"/>')
        parts.append(label(_LEFT - 8, down(y) + 4, f"{y:.3g}", "end"))
    parts += [label(across(x), _TOP + _HEIGHT + 18, text) for x, text in x_ticks.items()]
    parts.append(label(_LEFT + _WIDTH / 2, _TOP + _HEIGHT + 38, x_label))
    for n, ((name, (xs, ys)), colour) in enumerate(zip(series.items(), _COLOURS)):
        points = [(across(x), down(y)) for x, y in zip(xs, ys)]
        line = " ".join(f"{x},{y}" for x, y in points)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        if len(points) <= 12:
            parts += [f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in points]
        parts.append(label(_LEFT + 120 * n, 38, name, "start", f'fill="{colour}"'))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="430" height="345" viewBox="0 0 430 345" '
        f'role="img" font-family="sans-serif" font-size="13"><title>{escape(title)}</title>'
        f'<rect width="430" height="345" fill="#fff"/>{"".join(parts)}</svg>\n'
    )
