"""Brackets or tags around stretches of a text, properly nested."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import regex

_BEYOND_ASCII = re.compile(r"\r\n|[\s\S]?[^\x00-\x7f]+")
_GRAPHEME = regex.compile(r"\X")


class Mark(NamedTuple):
    start: int
    end: int
    opening: str = ""
    closing: str = "</span>"
    colour: str = ""
    """A terminal's, which must be said again after each mark inside this one."""


def _whole_graphemes(text: str, marks: list[Mark]) -> Iterator[Mark]:
    """Widened, so that no box cuts a flag in two or takes an accent off its letter."""
    starts, ends = {}, {}
    for run in _BEYOND_ASCII.finditer(text):
        for grapheme in _GRAPHEME.finditer(text, *run.span()):
            for inside in range(grapheme.start() + 1, grapheme.end()):
                starts[inside], ends[inside] = grapheme.span()
    return (
        m._replace(start=starts.get(m.start, m.start), end=ends.get(m.end, m.end)) for m in marks
    )


def marked(text: str, marks: list[Mark], escape: Callable[[str], str], colour: str = "") -> str:
    """Of two marks on the same stretch, the earlier is outside. One that crosses another, as a
    user's own spans may, stops at the other's end.
    """
    stack, parts, done = [Mark(0, len(text) + 1, colour=colour)], [], 0
    ordered = sorted(_whole_graphemes(text, marks), key=lambda mark: (mark.start, -mark.end))
    for mark in [*ordered, Mark(len(text), len(text))]:
        while stack[-1].end <= mark.start:
            closed = stack.pop()
            parts += [escape(text[done : closed.end]), closed.closing, stack[-1].colour]
            done = closed.end
        parts += [escape(text[done : mark.start]), mark.colour, mark.opening]
        done = mark.start
        stack.append(mark._replace(end=min(mark.end, stack[-1].end)))
    return "".join(parts)
