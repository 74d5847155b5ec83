"""A mention that has one mark of a pair takes in the other, and a title may take in both."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ..core.arrays import rows_where
from ..lang.lists import KIND
from ..text.words import Words
from .spans import Mentions

_OPENER_OF = {")": "(", "]": "["}
_QUOTE = '"'
_CLOSING_KINDS = KIND["closer"], KIND["quote"]


def closes(mark: str, inside: Sequence[str]) -> bool:
    """Whether the mark is the missing half of a pair. All are spelt as `normalise` gives them."""
    if mark == _QUOTE:
        return inside.count(_QUOTE) % 2 == 1
    return mark in _OPENER_OF and inside.count(_OPENER_OF[mark]) > inside.count(mark)


def with_closing_marks(words: Words, mentions: Mentions) -> Mentions:
    """In the same order. One that would run into the next mention's span stays as it is."""
    starts, ends = mentions.starts, mentions.ends.copy()
    is_before_mark = np.isin(words.kind.take(ends, mode="clip"), _CLOSING_KINDS)
    for row in reversed(rows_where(is_before_mark).tolist()):
        shares_start = row + 1 < len(mentions) and starts[row + 1] == starts[row]
        furthest = ends[row + 1] - 1 if shares_start else len(words)
        while ends[row] < furthest and words.primary[ends[row]] and not words.first[ends[row]]:
            *inside, mark = words.spelt(starts[row], ends[row] + 1)
            if not closes(mark, inside):
                break
            ends[row] += 1
    return Mentions(starts, ends, mentions.heads)


def with_quoted_titles(words: Words, mentions: Mentions) -> Mentions:
    """In the same order. Those that start right after an opening quotation mark take it in, if
    each of them fills the quotation or reaches beyond it.
    """
    if "quoted_titles" not in words.profile.rules:
        return mentions
    starts, ends = mentions.starts.copy(), mentions.ends.copy()
    is_mark = words.is_kind("quote") & words.primary
    for opener, closer in pairwise(rows_where(is_mark).tolist()):
        rows = slice(*mentions.starts.searchsorted([opener + 1, opener + 2]))
        touches_words = not words.space_before[opener + 1] and not words.space_before[closer]
        is_pair = touches_words and words.sentence[opener] == words.sentence[closer]
        if not is_pair or opener in mentions.starts[max(rows.start - 1, 0) : rows.start]:
            continue
        if (ends[rows] >= closer).all() and not {closer, closer + 1} <= {*ends[rows].tolist()}:
            starts[rows] = opener
            ends[rows] = np.maximum(ends[rows], closer + 1)
    return Mentions(starts, ends, mentions.heads)
