"""Which mentions share a string, a head or a word. An index keeps the cost near linear."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..core.arrays import after, appended, before, rows_where, run_starts, running
from ..lang.lists import KIND
from ..mentions.spans import Mentions
from ..text.words import Words

CONTENT_WORDS = 3
ANY_DISTANCE = 1 << 31
_MIX, _SHORT_SHIFT, _LONG_SHIFT = (np.array(n, "uint64") for n in (0x9E3779B97F4A7C15, 29, 32))


def mix(first: np.ndarray, second: np.ndarray | int) -> np.ndarray:
    """A hash of two arrays of integers, in which their order matters."""
    mixed = first.astype("uint64") * _MIX
    mixed = ((mixed ^ (mixed >> _SHORT_SHIFT)) + np.asarray(second).astype("uint64")) * _MIX
    return mixed ^ (mixed >> _LONG_SHIFT)


class Chain(NamedTuple):
    """For each item: its key as a small number, the nearest items with that key before and
    after it (or -1), and how many there are on each side.
    """

    key: np.ndarray
    previous: np.ndarray
    next: np.ndarray
    before: np.ndarray
    after: np.ndarray


def chain(keys: np.ndarray, places: np.ndarray, reach: np.ndarray) -> Chain:
    """Link the items that share a key, each within its reach. `places` must not decrease."""
    return Chain(*_links(keys, places, reach, len(keys)))


def unlinked(count: int) -> Chain:
    """The chain of items whose keys all differ, and rise."""
    none, zeros = np.full(count, -1, "int32"), np.zeros(count, "int32")
    return Chain(np.arange(1, count + 1, dtype="int32"), none, none, zeros, zeros)


def _links(keys: np.ndarray, places: np.ndarray, reach: np.ndarray, period: int) -> np.ndarray:
    """The fields of a Chain as rows. The items' numbers begin again after each `period`."""
    order = keys.argsort(kind="stable")
    group = run_starts(keys[order]).cumsum()
    # The groups lie along one line, too far apart for any reach.
    line = (group << 33) + places[order]
    rank = np.arange(len(keys))
    reach = reach[order]
    earlier = rank - line.searchsorted(line - reach)
    later = line.searchsorted(line + reach, side="right") - rank - 1
    items = order % max(period, 1)
    previous = np.where(earlier > 0, before(items), -1)
    following = np.where(later > 0, after(items), -1)
    result = np.empty((len(Chain._fields), len(keys)), "int32")
    result[:, order] = group, previous, following, earlier, later
    return result


def latest(flag: np.ndarray, limit: np.ndarray, count: int) -> list[np.ndarray]:
    """The last flagged mentions before each limit."""
    flagged = np.concatenate([[-1], rows_where(flag)])
    nth = flagged.searchsorted(limit) - 1
    return [flagged[np.maximum(nth - back, 0)] for back in range(count)]


def sums(values: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    totals = running(values, values.dtype)
    return totals[ends] - totals[starts]


def _looks_named(words: Words, mentions: Mentions) -> np.ndarray:
    """Where every noun has a capital: "Berlin", "die SPD", "der kleine Tom"; not "die Tür"."""
    heads, capital = mentions.heads, words.capital & words.content
    is_listed = words.has("male", "female", "person", "group", "time", "plural")[heads]
    is_bare = (mentions.starts == heads) & ~is_listed
    follows_capital = (mentions.starts < heads) & capital[heads - 1]
    is_first_name = words.has("first_name")[heads] & (mentions.starts < heads - 1)
    return is_bare | follows_capital | is_first_name | (words.acronym[heads] != 0)


def _is_numbered(words: Words, word: int) -> bool:
    """Whether an "I" after it is a numeral. A speaker's name there may only lack its comma."""
    spelt = words.spelt(word, word + 1)[0].lower()
    if spelt not in words.profile["regnal"]:
        return spelt in words.profile["numbered"]
    opens_sentence = words.sentence_starts[words.sentence[word]] == word
    return opens_sentence and (words.doc[word], words.lower[word]) not in words.one_word_names


def _numerals(words: Words, mentions: Mentions) -> np.ndarray:
    """Whether each mention's head is the "I" of "World War I", or of a pair of words such as
    "Charles I" that somewhere ends a mention or opens a sentence.
    """
    heads = mentions.heads
    is_numeral = np.zeros(len(mentions), bool)
    is_i = (words.lower[heads] == words.profile.describe("i").lower) & words.capital[heads]
    if not words.profile["numbered"] or not is_i.any():
        return is_numeral
    follows_name = words.capital[heads - 1] & words.content[heads - 1] & ~words.opens_block[heads]
    ends_of_longer = set(mentions.ends[mentions.starts < mentions.ends - 1].tolist())
    rows = rows_where(is_i & follows_name)
    named = mix(words.lower[heads[rows] - 1], words.doc[heads[rows]])
    is_sure = [_is_numbered(words, head - 1) or head + 1 in ends_of_longer for head in heads[rows]]
    is_numeral[rows] = np.isin(named, named[np.array(is_sure, bool)])
    return is_numeral


class Matches:
    """The chains of a batch's mentions. Nothing matches across documents."""

    def __init__(self, words: Words, mentions: Mentions) -> None:
        self.words, self.mentions = words, mentions
        starts, ends, heads = mentions.starts, mentions.ends, mentions.heads
        self.doc, self.kind = words.doc[heads], words.kind[heads]
        self.is_numeral = _numerals(words, mentions)
        self.kind[self.is_numeral] = KIND["content"]
        self.pronoun = words.pronoun[heads] & ~self.is_numeral
        content = words.content
        self.name = words.capital[heads] & (content[heads] | self.is_numeral)
        if "capital_nouns" in words.profile.rules:
            self.name &= _looks_named(words, mentions)
        self.reach = np.where(self.name, ANY_DISTANCE, words.limits.horizon)
        bigrams = mix(before(words.lower), words.lower)
        string = mix(words.lower[starts], sums(bigrams, starts + 1, ends))
        bag = sums(words.lower * content, starts, ends)
        # All forms of a pronoun are one head. Conjunctions and the like match only as strings.
        other = np.where(self.pronoun, self.kind.astype("uint64"), string)
        self.string_hash = string
        self.capitals = sums((words.capital & content).astype(int), starts, ends)
        self.chains = self._chains_of(
            string,
            np.where(bag != 0, bag, string),
            np.where(content[heads], words.lower[heads], other),
            np.where(content[heads], words.stem[heads], other),
            self._initials_or_row(),
        )
        self.string, self.bag, self.head, self.stem, self.same_initials = (
            Chain(*own) for own in self.chains.swapaxes(0, 1)
        )
        word_reach = np.where(words.capital, ANY_DISTANCE, words.limits.horizon)
        self.word = chain(mix(words.stem, words.doc), np.arange(len(words)), word_reach)
        # (M, 1 + CONTENT_WORDS): the head and the first other content words, -1 for none.
        places = appended(rows_where(content), len(words))
        nth = places.searchsorted(starts)[:, None] + np.arange(CONTENT_WORDS)
        first = places[np.minimum(nth, len(places) - 1)]
        first = np.where((first < ends[:, None]) & (first != heads[:, None]), first, -1)
        self.content = np.hstack([np.where(content[heads], heads, -1)[:, None], first])

    def _initials_or_row(self) -> np.ndarray:
        spelt, letters = self.initials
        keys = np.where(spelt != 0, spelt, letters)
        return np.where(keys != 0, keys, np.arange(len(keys), dtype="uint64"))

    def _chains_of(self, *keys: np.ndarray) -> np.ndarray:
        """(fields of a Chain, keys, M). Making them in one go is quicker."""
        count, doc_count = len(keys), len(self.words.docs)
        scopes = self.doc + doc_count * np.arange(count)[:, None]
        places, reach = np.concatenate([[self.mentions.starts, self.reach]] * count, axis=1)
        links = _links(mix(np.array(keys), scopes).ravel(), places, reach, len(self.doc))
        return links.reshape(len(links), count, -1)

    @cached_property
    def owner(self) -> np.ndarray:
        """For each word, the shortest mention that has it among its content words, or -1."""
        order = (self.mentions.starts - self.mentions.ends).argsort(kind="stable")
        owner = np.full(len(self.words) + 1, -1)
        owner[self.content[order].ravel()] = order.repeat(self.content.shape[1])
        owner[-1] = -1
        return owner

    @cached_property
    def content_keys(self) -> np.ndarray:
        """(1 + CONTENT_WORDS, M): the stems of `content` as small numbers, -1 for none."""
        places = np.ascontiguousarray(self.content.T)
        return np.where(places >= 0, self.word.key[places], -1)

    @cached_property
    def content_count(self) -> np.ndarray:
        return (self.content >= 0).sum(axis=1, dtype="int8")

    @cached_property
    def sentence(self) -> np.ndarray:
        return self.words.sentence[self.mentions.heads].astype("int32")

    @cached_property
    def quotation(self) -> np.ndarray:
        return self.words.quotation[self.mentions.heads].astype("int32")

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
        capital = words.capital & words.content
        spelt = np.where(self.capitals > 1, sums(words.initial * capital, starts, ends), 0)
        return spelt.astype("uint64"), words.acronym[self.mentions.heads]
