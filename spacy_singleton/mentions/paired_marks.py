"""A mention that opens a bracket or a quotation takes in the mark that closes it."""

from collections.abc import Sequence

import numpy as np

from ..core.arrays import rows_where
from ..lang.profile import KIND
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
    if "paired_marks" not in words.profile.rules:
        return mentions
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
