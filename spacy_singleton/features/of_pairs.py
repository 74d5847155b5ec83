"""The features of a mention together with a candidate antecedent."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..analysis.analysis import Analysis
from .registry import Features, squashed


class Comparison:
    """P mentions, each beside an earlier one."""

    def __init__(self, analysis: Analysis, later: np.ndarray, earlier: np.ndarray) -> None:
        self.analysis, self.matches = analysis, analysis.matches
        self.later, self.earlier = later, earlier

    def both(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """From a value for each mention to the later one's and the earlier one's."""
        return values.take(self.later, axis=-1), values.take(self.earlier, axis=-1)

    def same(self, values: np.ndarray) -> np.ndarray:
        return values.take(self.later) == values.take(self.earlier)

    @cached_property
    def sentences_apart(self) -> np.ndarray:
        later, earlier = self.both(self.matches.sentence)
        return np.maximum(later - earlier, 0)

    @cached_property
    def words_between(self) -> np.ndarray:
        mentions = self.analysis.mentions
        return mentions.starts.take(self.later) - mentions.ends.take(self.earlier)

    @cached_property
    def same_head(self) -> np.ndarray:
        return self.same(self.matches.head.key)


PAIR_FEATURES = Features[Comparison]()
_DISTANCES = ["mentions_apart", "words_apart", "sentences_apart", "next_mention", "touching"]
_SAME = ["same_string", "same_content", "same_head", "same_stem"]
_LATEST = ["latest_same_head", "latest_same_content"]
_PLACES = ["same_sentence", "last_sentence", "inside", "same_start", "same_end"]
_QUOTES = ["same_quotation", "quote_crossed"]
OVERLAP = ["shares_word", "shares_words", "contained", "contains", "head_in_other", "other_head_in"]
PAIR_FEATURES.sets["surface.v1"] = [
    *(*_DISTANCES, *_SAME, *_LATEST, "same_pronoun", "acronym", *_PLACES, *_QUOTES, *OVERLAP)
]


def compare(
    analysis: Analysis, names: Sequence[str], later: np.ndarray, earlier: np.ndarray
) -> np.ndarray:
    """(P, names)."""
    return PAIR_FEATURES.table(names, Comparison(analysis, later, earlier), len(later))


def compare_candidates(
    analysis: Analysis, names: Sequence[str], rows: np.ndarray, candidates: np.ndarray
) -> dict[str, np.ndarray]:
    """For some mentions and their (rows, K) candidates, each feature in that shape.

    Padding holds values that mean nothing.
    """
    pairs = Comparison(analysis, np.repeat(rows, candidates.shape[1]), candidates.ravel())
    columns = PAIR_FEATURES.columns(names, pairs)
    return {name: column.reshape(candidates.shape) for name, column in zip(names, columns)}


@PAIR_FEATURES.add(*_DISTANCES)
def _distances(pairs: Comparison) -> list[np.ndarray]:
    mentions, words = pairs.later - pairs.earlier, pairs.words_between
    return [
        squashed(mentions, 400),
        squashed(words, pairs.analysis.words.limits.horizon),
        squashed(pairs.sentences_apart, 60),
        mentions == 1,
        (words >= 0) & (words <= 1),
    ]


@PAIR_FEATURES.add(*_SAME)
def _same(pairs: Comparison) -> list[np.ndarray]:
    string, bag, stem = pairs.matches.string, pairs.matches.bag, pairs.matches.stem
    return [pairs.same(string.key), pairs.same(bag.key), pairs.same_head, pairs.same(stem.key)]


@PAIR_FEATURES.add(*_LATEST)
def _latest(pairs: Comparison) -> list[np.ndarray]:
    chains = pairs.matches.head, pairs.matches.bag
    return [links.previous.take(pairs.later) == pairs.earlier for links in chains]


@PAIR_FEATURES.add("same_pronoun")
def _same_pronoun(pairs: Comparison) -> np.ndarray:
    return pairs.same_head & pairs.matches.pronoun.take(pairs.later)


@PAIR_FEATURES.add("acronym")
def _acronym(pairs: Comparison) -> np.ndarray:
    spelt, letters = pairs.matches.initials
    (spelt, other_spelt), (letters, other_letters) = pairs.both(spelt), pairs.both(letters)
    return ((spelt == other_letters) & (spelt != 0)) | ((letters == other_spelt) & (letters != 0))


@PAIR_FEATURES.add(*_PLACES)
def _places(pairs: Comparison) -> list[np.ndarray]:
    mentions, sentences = pairs.analysis.mentions, pairs.sentences_apart
    end, other_end = pairs.both(mentions.ends)
    same_start = pairs.same(mentions.starts)
    return [sentences == 0, sentences == 1, other_end >= end, same_start, other_end == end]


@PAIR_FEATURES.add(*_QUOTES)
def _quotes(pairs: Comparison) -> list[np.ndarray]:
    own, other = pairs.both(pairs.matches.quotation)
    return [own == other, (own > 0) != (other > 0)]


@PAIR_FEATURES.add(*OVERLAP)
def _overlap(pairs: Comparison) -> list[np.ndarray]:
    """How their content words are shared. The first of a mention's is its head."""
    own, other = pairs.both(pairs.matches.content_keys)
    own_count, other_count = pairs.both(pairs.matches.content_count)
    other[other < 0] = -2  # So that padding never matches.
    equal = (own[:, None] == other).view("uint8")
    own_found = np.bitwise_or.reduce(equal, axis=1).view(bool)
    other_found = np.bitwise_or.reduce(equal, axis=0).view(bool)
    shared = own_found.sum(axis=0, dtype="int8")
    shares = shared > 0
    contained = shares & (shared == own_count)
    contains = shares & (other_found.sum(axis=0, dtype="int8") == other_count)
    return [shares, shared > 1, contained, contains, own_found[0], other_found[0]]
