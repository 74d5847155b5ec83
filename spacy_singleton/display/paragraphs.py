"""A text as HTML blocks. The browser lays out only those in view, each in its own direction."""

import re
from bisect import bisect_right
from html import escape
from itertools import accumulate, pairwise

import regex

from .headings import find_headings
from .marks import Mark

_BLOCK_CHARACTERS = 4000
_BREAK = re.compile(r"\n")
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_LONG_STRETCH = 30_000
"""The list to jump by has an entry at least so often, or at each twentieth of a longer text."""
_MOST_STRETCHES = 20
_OPENING_CHARACTERS = 40
_LETTERS = {
    "rtl": regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]+"),
    "ltr": regex.compile(r"\p{Bidi_Class=L}+"),
}


def find_blocks(text: str, marks: list[Mark]) -> list[Mark]:
    """Each begins at the start of a line, and none inside a mark."""
    lines = _LINE.findall(text)
    headings, directions = find_headings(lines), _directions(text, lines)
    joined = {found.end() for m in marks for found in _BREAK.finditer(text, m.start, m.end - 1)}
    stretch = max(_LONG_STRETCH, len(text) // _MOST_STRETCHES)
    starts = list(accumulate(map(len, lines), initial=0))
    entries = [*(starts[number] for number in headings), len(text)]
    tags, last, last_entry, direction = {0: '<div class="text">'}, 0, 0, ""
    for number, (line, start) in enumerate(zip(lines, starts)):
        title = headings.get(number)
        next_entry = entries[bisect_right(entries, start)]
        if not title and line.strip() and start - last_entry > stretch < 4 * (next_entry - start):
            title = f"{start / len(text):.0%}: {line.strip()[:_OPENING_CHARACTERS]}…"
        is_due = title or directions[number] != direction or start - last >= _BLOCK_CHARACTERS
        if is_due and start not in joined:
            last, direction = start, directions[number]
            last_entry = start if title else last_entry
            entry = f' data-chapter="{escape(title)}"' if title else ""
            tags[start] = f'<div class="text" dir="{direction}"{entry}>'
    return [Mark(start, end, tags[start], "</div>") for start, end in pairwise([*tags, len(text)])]


def _directions(text: str, lines: list[str]) -> list[str]:
    """A line's first word decides, unless it is a foreign name before more of the other kind."""
    if not _LETTERS["rtl"].search(text):
        return ["ltr"] * len(lines)
    directions = ["ltr"]
    for line in lines:
        runs = {way: list(letters.finditer(line)) for way, letters in _LETTERS.items()}
        starts = {way: found[0].start() if found else len(line) for way, found in runs.items()}
        first, other = sorted(starts, key=starts.__getitem__)
        if not runs[first]:
            directions.append(directions[-1])
            continue
        opens_greeting = line[runs[first][-1].end() :].startswith((",", "،"))
        is_outnumbered = len(runs[other]) > len(runs[first]) and not opens_greeting
        directions.append(other if is_outnumbered else first)
    return directions[1:]
