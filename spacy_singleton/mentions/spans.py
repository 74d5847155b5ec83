"""Mentions as arrays over `Words`, and the way there from a Doc's tokens."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..core.arrays import distinct, rows_where
from ..lang.lists import CLASS, KIND
from ..text.words import Words
from .heads import guess_heads

_STARTS_NOUN_PHRASE = [KIND["content"], KIND["definite"], KIND["indefinite"]]
_Span = tuple[int, int, int]
"""Its start, end and head."""


@dataclass
class Mentions:
    """M distinct spans of words, sorted by start and then by end. Ends are exclusive."""

    starts: np.ndarray
    ends: np.ndarray
    heads: np.ndarray

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, rows: np.ndarray | slice) -> "Mentions":
        return Mentions(self.starts[rows], self.ends[rows], self.heads[rows])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mentions) and all(
            map(np.array_equal, vars(self).values(), vars(other).values())
        )

    def shifted(self, steps: int) -> "Mentions":
        return Mentions(self.starts + steps, self.ends + steps, self.heads + steps)

    @classmethod
    def concatenate(cls, parts: Sequence["Mentions"]) -> "Mentions":
        return cls(
            np.concatenate([part.starts for part in parts]),
            np.concatenate([part.ends for part in parts]),
            np.concatenate([part.heads for part in parts]),
        )

    @property
    def keys(self) -> np.ndarray:
        """One number for each span, which sorts as the spans do."""
        return (self.starts.astype("int64") << 32) + self.ends


def from_tokens(words: Words, spans: Sequence[np.ndarray]) -> tuple[Mentions, np.ndarray]:
    """Turn each Doc's rows of (start, end, head) tokens into mentions. A head of -1 is guessed.

    Also gives the mention that each row became, or -1 if it holds no word.
    """
    placed = [np.zeros((0, 3), int)]
    for doc, rows in enumerate(spans):
        rows = np.asarray(rows, int).reshape(-1, 3)
        placed.append(np.where(rows < 0, -1, words.position(doc, rows)))
    given = Mentions(*np.concatenate(placed).T.copy())
    mentions, became = _distinct(given)
    lacking = (mentions.heads < mentions.starts) | (mentions.heads >= mentions.ends)
    if lacking.any():
        mentions.heads[lacking] = guess_heads(
            words, mentions.starts[lacking], mentions.ends[lacking]
        )
    return mentions, became


def _distinct(given: Mentions) -> tuple[Mentions, np.ndarray]:
    keys, real = given.keys, rows_where(given.starts < given.ends)
    if len(real) == len(given) and (keys[1:] > keys[:-1]).all():  # As a detector leaves them.
        return given, real
    first, inverse = distinct(keys[real])
    became = np.full(len(given), -1)
    became[real] = inverse
    return given[real[first]], became


def certain_mentions(words: Words, start: int, end: int) -> Mentions | None:
    """Those that the layout shows between two words, counted from the first of these."""
    spans = _by_cues(words, start, end) if words.cues else []
    taken = {word for first, last, _ in spans for word in range(first, last)}
    for first, last, head in _declarers(words, start, end):
        if taken.isdisjoint(range(first, last)):
            spans.append((first, last, head))
    return Mentions(*np.array(sorted(set(spans))).T).shifted(-start) if spans else None


def _declarers(words: Words, start: int, end: int) -> Iterator[_Span]:
    """The pronoun and the name of a sentence that opens as "I, Ida Berg, declare"."""
    firsts = words.sentence_starts[slice(*words.sentence_starts.searchsorted([start, end]))]
    frames = words.profile.sets.get("naming_oneself", ())
    for pronoun in firsts[words.kind[firsts] == KIND["i"]].tolist():
        first = last = pronoun + 2
        opening = " ".join(words.spelt(pronoun, first)).lower()
        if f"{opening} _ ," not in frames:
            continue
        while last < end and words.capital[last] and words.content[last]:
            last += 1
        is_closed = last < end and words.is_in(last, "comma")
        if is_closed and first < last and words.segment[last] == words.segment[pronoun]:
            yield pronoun, pronoun + 1, pronoun
            yield first, last, last - 1


def _by_cues(words: Words, start: int, end: int) -> list[_Span]:
    spans, done = [], start
    first, last = (bisect_left(words.named_cues, (edge,)) for edge in (start, end))
    cues = words.named_cues[first:last]
    for cue in cues:
        named = [word for word in range(cue.start, cue.end) if words.content[word]]
        if named and done <= cue.start and cue.end <= end:
            head = max(named, key=lambda word: (words.capital[word], word))
            spans.append((cue.start, cue.end, head))
            done = cue.end
    in_cues = {word for cue in cues for word in range(cue.start, cue.end)}
    called = _called_speakers(words, start, end) - in_cues
    return spans + [(word, word + 1, word) for word in called]


def _called_speakers(words: Words, start: int, end: int) -> set[int]:
    """Where a label's one-word name opens a sentence, as in "Olu, you are next"."""
    firsts = words.sentence_starts[slice(*words.sentence_starts.searchsorted([start, end - 2]))]
    firsts = firsts[(words.classes[firsts + 1] & CLASS["comma"]) != 0]
    starts_apposition = np.isin(words.kind[firsts + 2], _STARTS_NOUN_PHRASE)
    starts_apposition |= (words.classes[firsts + 2] & CLASS["possessive"]) != 0
    firsts = firsts[~starts_apposition].tolist()
    return {word for word in firsts if (words.doc[word], words.lower[word]) in words.one_word_names}


def lookup(keys: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Where each wanted value stands among the sorted keys, or -1."""
    if not len(keys):
        return np.full(wanted.shape, -1)
    places = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    return np.where(keys[places] == wanted, places, -1)
