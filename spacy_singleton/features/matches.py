"""Which mentions share a string, a head or a word. An index keeps the cost near linear."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..mentions.lexicon import KIND
from ..mentions.spans import Mentions
from ..mentions.words import Words

HORIZON = 1500
"""How many words away a match still counts. Without it, every "the door" in a novel would look
coreferent to a model that learnt from short documents. Names match at any distance."""
CONTENT_WORDS = 3
_MIX = np.uint64(0x9E3779B97F4A7C15)


def mix(first: np.ndarray, second: np.ndarray | int) -> np.ndarray:
    """A hash of two arrays of integers, in which their order matters."""
    mixed = first.astype("uint64") * _MIX
    mixed = ((mixed ^ (mixed >> np.uint64(29))) + np.asarray(second).astype("uint64")) * _MIX
    return mixed ^ (mixed >> np.uint64(32))


class Chain(NamedTuple):
    """For each item: its key as a small number, the nearest items with that key before and
    after it (or -1), and how many there are on each side.
    """

    key: np.ndarray
    previous: np.ndarray
    next: np.ndarray
    before: np.ndarray
    after: np.ndarray


def chain(keys: np.ndarray, places: np.ndarray, unbounded: np.ndarray) -> Chain:
    """Link the items that share a key. `places` must not decrease."""
    order = np.argsort(keys, kind="stable")
    ordered = keys[order]
    group = np.cumsum(np.concatenate([[True], ordered[1:] != ordered[:-1]]))[: len(keys)]
    line, rank = (group << 33) + places[order], np.arange(len(keys))
    reach = np.where(unbounded[order], 1 << 31, HORIZON)
    before = rank - np.searchsorted(line, line - reach)
    after = np.searchsorted(line, line + reach, side="right") - rank - 1
    previous = np.where(before > 0, np.roll(order, 1), -1)
    following = np.where(after > 0, np.roll(order, -1), -1)
    result = np.empty((5, len(keys)), "int32")
    result[:, order] = group, previous, following, before, after
    return Chain(*result)


def _sums(values: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    running = np.concatenate([np.zeros(1, values.dtype), np.cumsum(values)])
    return running[ends] - running[starts]


class Matches:
    """The chains of a batch's mentions. Nothing matches across documents."""

    def __init__(self, words: Words, mentions: Mentions) -> None:
        self.words, self.mentions = words, mentions
        starts, ends, heads = mentions.starts, mentions.ends, mentions.heads
        self.doc, self.kind = words.doc[heads], words.kind[heads]
        self.pronoun = words.pronoun[heads]
        self.name = words.capital[heads] & (self.kind == KIND["content"])
        content = words.kind == KIND["content"]
        bigrams = mix(np.roll(words.lower, 1), words.lower)
        string = mix(words.lower[starts], _sums(bigrams, starts + 1, ends))
        bag = _sums(words.lower * content, starts, ends)
        # All forms of a pronoun are one head. Conjunctions and the like match only as strings.
        other = np.where(self.pronoun, self.kind.astype("uint64"), string)
        self.string_hash, self.string = string, self._chain(string)
        self.bag = self._chain(np.where(bag != 0, bag, string))
        self.head = self._chain(np.where(content[heads], words.lower[heads], other))
        self.stem = self._chain(np.where(content[heads], words.stem[heads], other))
        self.capitals = _sums((words.capital & content).astype(int), starts, ends)
        self.word = chain(mix(words.stem, words.doc), np.arange(len(words)), words.capital)
        # (M, 1 + CONTENT_WORDS): the head and the first other content words, -1 for none.
        places = np.append(np.flatnonzero(content), len(words))
        nth = np.searchsorted(places, starts)[:, None] + np.arange(CONTENT_WORDS)
        first = places[np.minimum(nth, len(places) - 1)]
        first = np.where((first < ends[:, None]) & (first != heads[:, None]), first, -1)
        self.content = np.hstack([np.where(content[heads], heads, -1)[:, None], first])

    def _chain(self, keys: np.ndarray) -> Chain:
        return chain(mix(keys, self.doc), self.mentions.starts, self.name)

    @cached_property
    def owner(self) -> np.ndarray:
        """For each word, the shortest mention that has it among its content words, or -1."""
        order = np.argsort(self.mentions.starts - self.mentions.ends, kind="stable")
        owner = np.full(len(self.words) + 1, -1)
        owner[self.content[order].ravel()] = np.repeat(order, self.content.shape[1])
        owner[-1] = -1
        return owner

    @cached_property
    def embedded(self) -> np.ndarray:
        """Whether each mention lies within another."""
        order = np.lexsort((-self.mentions.ends, self.mentions.starts))
        ends = self.mentions.ends[order]
        embedded = np.zeros(len(ends), bool)
        embedded[order[1:]] = np.maximum.accumulate(ends)[:-1] >= ends[1:]
        return embedded

    @cached_property
    def initials(self) -> tuple[np.ndarray, np.ndarray]:
        """Keys on which a name and its acronym agree: a name's capitals, and a head's letters."""
        words, starts, ends = self.words, self.mentions.starts, self.mentions.ends
        capital = words.capital & (words.kind == KIND["content"])
        spelt = np.where(self.capitals > 1, _sums(words.initial * capital, starts, ends), 0)
        return spelt.astype("uint64"), words.acronym[self.mentions.heads]
