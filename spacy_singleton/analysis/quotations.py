"""Find the quotations in a batch, by their marks or by dashes."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

import numpy as np

from ..core.arrays import rows_where
from ..lang.lists import KIND
from ..text.words import Words
from .turns import Turn

_MARKS = {KIND[kind] for kind in ("stop", "quote", "closer", "punctuation")}
_DASHES = ("—", "–", "―", "--")
_SUBJECT_WORDS = 3  # That may stand before the verb in "—Go, old Tom said."


def find_quotations(words: Words) -> list[Turn]:
    marked = list(_between_marks(words))
    if not (dashed := list(_after_dashes(words))):
        return marked
    is_dashed = np.zeros(len(words), bool)
    for turn in dashed:
        is_dashed[turn.start : turn.end] = True
    outside = [turn for turn in marked if not is_dashed[turn.start : turn.end].any()]
    return sorted(dashed + outside, key=lambda turn: turn.start)


def _after_dashes(words: Words) -> Iterator[Turn]:
    """As in "—Go, said Ana. I stay." and "—Vete —dijo Ana—. Yo no."."""
    spellings = [number for number, text in enumerate(words.texts) if text in _DASHES]
    if not spellings:
        return
    is_dash = np.isin(words.type, spellings)
    opens = words.capital | words.is_kind("punctuation")
    is_inner = is_dash & words.follows(words.is_kind("stop")) & words.precedes(opens)
    is_inner &= ~words.opens_block
    starts = rows_where(words.opens_block | is_inner)
    in_dashed_block = is_dash[words.opens_block][words.block]
    blocks = zip(starts.tolist(), [*starts[1:].tolist(), len(words)])
    by_doc: dict[int, list[Turn]] = defaultdict(list)
    is_dialogue = set()  # Dashes with neither a question nor a verb of saying are a list's.
    for start, end in blocks:
        if not is_dash[start]:
            continue
        doc, tag = int(words.doc[start]), _tag_in(words, is_dash, start, end)
        edges = [start, *(tag or ()), end]
        if not in_dashed_block[start]:  # The narration goes on after the tag.
            edges = edges[:2] if tag else []
        if tag or (edges and "?" in words.spelt(start, end)):
            is_dialogue.add(doc)
        parts = zip(edges[::2], edges[1::2])
        by_doc[doc] += [Turn(first, last, by_dash=True) for first, last in parts if first < last]
    for doc in sorted(is_dialogue):
        yield from by_doc[doc]


def _tag_in(words: Words, is_dash: np.ndarray, start: int, end: int) -> tuple[int, int] | None:
    """The words of a dashed paragraph that say who speaks."""
    for mark in range(start + 2, end - 2):
        if not (is_dash[mark] or words.spelt(mark, mark + 1)[0] in (",", "?", "!")):
            continue
        first = mark + 1
        following = range(first, min(first + _SUBJECT_WORDS + 2, end))
        near = list(takewhile(lambda word: words.kind[word] not in _MARKS, following))
        verb = next((word for word in near if words.is_in(word, "speech_verb")), None)
        if verb is None and near and _is_tag_by_shape(words, near, bool(is_dash[mark])):
            verb = first
        if verb is None:
            continue
        is_first = all(words.is_in(word, "before_verb") for word in range(first, verb))
        has_subject = verb + 1 in near or (is_dash[mark] and words.profile["before_verb"])
        is_inverted = is_first and not words.capital[first] and has_subject
        ends_tag = verb + 1 not in near or words.is_in(verb + 1, "preposition")
        follows_subject = verb > first and (words.capital[verb - 1] or words.pronoun[verb - 1])
        if is_inverted or (follows_subject and ends_tag):
            ends = (
                word + 1
                for word in range(verb, end)
                if is_dash[word] or words.kind[word] == KIND["stop"] or words.is_in(word, "comma")
            )
            return first, next(ends, end)
    return None


def _is_tag_by_shape(words: Words, near: list[int], follows_dash: bool) -> bool:
    """As in "—Vete —gruñó Ana" and "—Nei, påpeker Olav Rygg", whatever the verb is."""
    verb, *subject = near
    if not words.content[verb]:
        return False
    least_capitals = 1 if follows_dash else 2  # After a comma, "little Kari" is an address.
    return sum(takewhile(bool, words.capital[subject].tolist())) >= least_capitals


def _between_marks(words: Words) -> Iterator[Turn]:
    """The outermost ones. One that is not closed ends with its paragraph."""
    marks = rows_where(words.kind == KIND["quote"])
    if not len(marks):
        return
    block_ends = words.block.searchsorted(words.block[marks], "right")
    space = np.append(words.space_before, True)
    is_word = words.content | words.pronoun | words.is_kind("function")
    is_single = words.lower[marks] == words.profile.describe("'").lower
    follows_word = words.follows(is_word)[marks] & ~space[marks]
    opens = ~space[marks + 1] & words.precedes(is_word)[marks] | (space[marks] & ~space[marks + 1])
    opens &= ~follows_word & (~is_single | words.precedes(words.capital)[marks])
    closes = ~space[marks] & ~(is_single & follows_word)  # Not the apostrophe of "the boys' room".
    # In text that came as tokens, every mark stands between spaces, and may do either.
    stands_apart = space[marks] & space[marks + 1] & ~is_single
    opens, closes = opens | stands_apart, closes | stands_apart
    is_last = words.precedes(words.is_kind("stop") | words.has("comma"))[marks] & ~space[marks + 1]
    is_last &= space[marks] & ~is_single
    opens, closes = opens & ~is_last, closes | is_last
    opened, opened_single, limit = None, False, 0
    columns = marks, block_ends, is_single, opens, closes
    for mark, block_end, single, can_open, can_close in zip(*(c.tolist() for c in columns)):
        if opened is not None and mark >= limit:
            if not opened_single:
                yield Turn(opened, limit)
            opened = None
        if opened is None:
            if can_open:
                opened, opened_single, limit = mark, single, block_end
        elif single == opened_single and can_close:
            yield Turn(opened, mark + 1)
            opened = None
    if opened is not None and not opened_single:
        yield Turn(opened, limit)
