"""A text as HTML blocks. The browser lays out only those in view, each in its own direction."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

import regex

_BLOCK_CHARACTERS = 4000
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_CHAPTER = re.compile(
    r"[ \t]*(?:#{1,3} \S|(?:chapter|part|book|volume) (?:\d+|[ivxlc]+|one|two|three)\b).{0,60}\s*",
    re.I,
)
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]+")
_LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}+")


class Tag(NamedTuple):
    html: str
    depth: int
    """1 if it opens an element, and -1 if it closes one."""


def _block_starts(text: str) -> dict[int, str]:
    """The start of each line that should begin a block, and that block's attributes."""
    is_mixed = bool(_RIGHT_TO_LEFT.search(text))
    starts, last, direction = {}, -_BLOCK_CHARACTERS, ""
    for line in _LINE.finditer(text):
        own = direction
        if is_mixed:  # Most of its words decide, as the first may be a foreign name.
            right, left = (len(p.findall(line[0])) for p in (_RIGHT_TO_LEFT, _LEFT_TO_RIGHT))
            own = ' dir="rtl"' * (right >= left) if right or left else direction
        is_chapter = bool(_CHAPTER.fullmatch(line[0]))
        if own != direction or is_chapter or line.start() - last >= _BLOCK_CHARACTERS:
            title = escape(line[0].strip("# \t\r\n"))
            starts[line.start()] = own + f' data-chapter="{title}"' * is_chapter
            last, direction = line.start(), own
    return starts


def in_blocks(text: str, items: Iterable[str | Tag], kind: str) -> str:
    """`items` are the text's pieces and the tags between them. A block ends only at a line's end,
    and never inside an element.
    """
    starts = _block_starts(text)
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
