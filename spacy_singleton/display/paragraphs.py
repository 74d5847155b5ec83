"""A text as HTML blocks. The browser lays out only those in view, each in its own direction."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from html import escape
from itertools import accumulate
from typing import NamedTuple

import regex

from .headings import find_headings

_BLOCK_CHARACTERS = 4000
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_LONG_STRETCH = 30_000
"""The list to jump by has an entry at least so often, or at each twentieth of a longer text."""
_MOST_STRETCHES = 20
_OPENING_CHARACTERS = 40
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]+")
_LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}+")


class Tag(NamedTuple):
    html: str
    depth: int
    """1 if it opens an element, and -1 if it closes one."""


def find_blocks(text: str) -> dict[int, str]:
    """The number of each line that should begin a block, and that block's attributes."""
    lines = _LINE.findall(text)
    headings, directions = find_headings(lines), _directions(text, lines)
    stretch = max(_LONG_STRETCH, len(text) // _MOST_STRETCHES)
    starts = list(accumulate(map(len, lines), initial=0))
    entries = [*(starts[number] for number in headings), len(text)]
    blocks, last, last_entry = {}, -_BLOCK_CHARACTERS, 0
    for number, (line, start) in enumerate(zip(lines, starts)):
        title = headings.get(number)
        next_entry = entries[bisect_right(entries, start)]
        if not title and line.strip() and start - last_entry > stretch < 4 * (next_entry - start):
            title = f"{start / len(text):.0%}: {line.strip()[:_OPENING_CHARACTERS]}…"
        turns = directions[number] != directions[number - 1]
        if title or turns or start - last >= _BLOCK_CHARACTERS:
            blocks[number] = f' data-line="{number}" dir="{directions[number]}"'
            last = start
        if title:
            blocks[number] += f' data-chapter="{escape(title)}"'
            last_entry = start
    return blocks


def _directions(text: str, lines: list[str]) -> list[str]:
    """A line's first word decides, unless it is a foreign name before more of the other kind."""
    if not _RIGHT_TO_LEFT.search(text):
        return ["ltr"] * len(lines)
    directions = ["ltr"]
    for line in lines:
        runs = {
            "rtl": list(_RIGHT_TO_LEFT.finditer(line)),
            "ltr": list(_LEFT_TO_RIGHT.finditer(line)),
        }
        first, other = sorted(
            runs, key=lambda way: runs[way][0].start() if runs[way] else len(line)
        )
        if not runs[first]:
            directions.append(directions[-1])
            continue
        opens_greeting = line[runs[first][-1].end() :].startswith((",", "،"))
        is_outnumbered = len(runs[other]) > len(runs[first]) and not opens_greeting
        directions.append(other if is_outnumbered else first)
    return directions[1:]


def in_blocks(text: str, blocks: dict[int, str], items: Iterable[str | Tag], kind: str) -> str:
    """`items` are the text's pieces and the tags between them. A block ends only at a line's end,
    and never inside an element.
    """
    lines = enumerate(_LINE.finditer(text))
    starts = {line.start(): blocks[number] for number, line in lines if number in blocks}
    places = sorted(starts)
    parts, depth, done = [f'<div class="{kind}"{starts.get(0, "")}>'], 0, 0
    for item in items:
        if isinstance(item, Tag):
            parts.append(item.html)
            depth += item.depth
            continue
        end = done + len(item)
        cuts = places[bisect_right(places, done) : bisect_right(places, end)]
        for cut in () if depth else cuts:
            parts.append(f'{escape(text[done:cut])}</div><div class="{kind}"{starts[cut]}>')
            done = cut
        parts.append(escape(text[done:end]))
        done = end
    return "".join([*parts, "</div>\n"])
