"""A bounded set of candidate antecedents for each mention, and the features of each pair."""

import numpy as np

from .matches import HORIZON, Chain, Matches, chain, mix

NEAREST = 28
PAIR_FEATURES = 26
_HALF_LOGS = np.log1p(np.arange(HORIZON + 1, dtype="float32")) / 2


def _earlier(previous: np.ndarray, first: np.ndarray, count: int) -> list[np.ndarray]:
    """`first`, and then the links back from it."""
    links, previous = [first], np.append(previous, -1)
    for _ in range(count - 1):
        links.append(previous[links[-1]])
    return links


def _latest(flag: np.ndarray, limit: np.ndarray, count: int) -> list[np.ndarray]:
    """The last flagged mentions before each limit."""
    flagged = np.concatenate([[-1], np.flatnonzero(flag)])
    nth = np.searchsorted(flagged, limit) - 1
    return [flagged[np.maximum(nth - back, 0)] for back in range(count)]


def candidate_antecedents(matches: Matches, nearest: int = NEAREST) -> np.ndarray:
    """(M, nearest + 20) earlier mentions, nearest first, padded with -1.

    Beside the nearest come those with the same string, head, stem or initials, those that
    share a word, and the latest names.
    """
    own = np.arange(len(matches.mentions))
    columns = [own - back for back in range(1, nearest + 1)]
    for links, count in ((matches.head, 4), (matches.bag, 2), (matches.stem, 2)):
        columns += _earlier(links.previous, links.previous, count)
    for column, count in zip(matches.content.T, (3, 2, 1, 1)):
        first = np.where(column >= 0, matches.word.previous[column], -1)
        columns += [matches.owner[word] for word in _earlier(matches.word.previous, first, count)]
    columns += _latest(matches.name, own - nearest, 4)
    columns.append(_same_initials(matches).previous)
    table = np.stack(columns, axis=1).astype("int32")
    doc_start = np.searchsorted(matches.doc, matches.doc)
    table[(table < doc_start[:, None]) | (table >= own[:, None])] = -1
    table.sort(axis=1)
    table[:, 1:][table[:, 1:] == table[:, :-1]] = -1
    table.sort(axis=1)
    return np.ascontiguousarray(table[:, ::-1])


def _same_initials(matches: Matches) -> Chain:
    spelt, letters = matches.initials
    keys = np.where(spelt != 0, spelt, letters)
    keys = np.where(keys != 0, keys, np.arange(len(keys), dtype="uint64"))
    return chain(mix(keys, matches.doc), matches.mentions.starts, matches.name)


class Pairs:
    """Compares mentions with their candidates, a block of rows at a time."""

    def __init__(self, matches: Matches, candidates: np.ndarray) -> None:
        self.matches, self.candidates = matches, candidates.astype(np.intp)
        words, heads = matches.words, matches.mentions.heads
        self._sentence = words.sentence[heads].astype("int32")
        self._quotation = words.quotation[heads].astype("int32")
        # Padding differs between the two sides, so that it never matches.
        self._real = matches.content.T >= 0
        self._own = np.where(self._real, matches.word.key[matches.content.T], -1)
        self._other = np.where(self._real, self._own, -2)
        self._size = self._real.sum(axis=0, dtype="int8")

    def overlap(self, rows: slice) -> dict[str, np.ndarray]:
        """How the content words of the mentions and of their candidates are shared."""
        picked = self.candidates[rows]
        own = np.repeat(self._own[:, None, rows, None], picked.shape[1], axis=3)
        equal = (own == self._other.take(picked, axis=1)).view("uint8")
        mine, theirs = (np.bitwise_or.reduce(equal, axis).view(bool) for axis in (1, 0))
        shared = mine.sum(axis=0, dtype="int8")
        return {
            "shares_word": shared > 0,
            "shares_words": shared > 1,
            "contained": (shared > 0) & (shared == self._size[rows, None]),
            "contains": (shared > 0) & (theirs.sum(axis=0, dtype="int8") == self._size[picked]),
            "head_in_other": mine[0],
            "other_head_in": theirs[0],
        }

    def flags(self, rows: slice) -> dict[str, np.ndarray]:
        matches, picked = self.matches, self.candidates[rows]
        ends, (spelt, letters) = matches.mentions.ends, matches.initials

        def same(values: np.ndarray) -> np.ndarray:
            return values[rows, None] == values.take(picked)

        def acronym(first: np.ndarray, second: np.ndarray) -> np.ndarray:
            return (first[rows, None] == second[picked]) & (first[rows, None] != 0)

        sentences, same_head = self.sentences(rows), same(matches.head.key)
        return {
            "same_string": same(matches.string.key),
            "same_content": same(matches.bag.key),
            "same_head": same_head,
            "same_stem": same(matches.stem.key),
            "latest_same_head": matches.head.previous[rows, None] == picked,
            "latest_same_content": matches.bag.previous[rows, None] == picked,
            "same_pronoun": same_head & matches.pronoun[rows, None],
            "acronym": acronym(spelt, letters) | acronym(letters, spelt),
            "same_sentence": sentences == 0,
            "last_sentence": sentences == 1,
            "inside": ends[picked] >= ends[rows, None],
            "same_start": same(matches.mentions.starts),
            "same_end": same(ends),
            "same_quotation": same(self._quotation),
            "quote_crossed": ~same(self._quotation > 0),
            **self.overlap(rows),
        }

    def sentences(self, rows: slice) -> np.ndarray:
        return np.maximum(self._sentence[rows, None] - self._sentence[self.candidates[rows]], 0)

    def features(self, rows: slice) -> np.ndarray:
        """(PAIR_FEATURES, rows, K). Padding holds values that mean nothing."""
        picked, mentions = self.candidates[rows], self.matches.mentions
        between = np.arange(rows.start, rows.stop)[:, None] - picked
        gap = mentions.starts[rows, None] - mentions.ends[picked]
        table = np.empty((PAIR_FEATURES, *picked.shape), "float32")
        distances = (between, 400), (gap, HORIZON), (self.sentences(rows), 60)
        for column, (distance, most) in zip(table, distances):
            _HALF_LOGS[: most + 1].take(distance, out=column, mode="clip")
        flags = [between == 1, (gap >= 0) & (gap <= 1), *self.flags(rows).values()]
        for column, flag in zip(table[3:], flags, strict=True):
            column[:] = flag
        return table
