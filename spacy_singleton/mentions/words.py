"""A batch of Docs as arrays over their words. Whitespace tokens are left out here."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc

from .lexicon import KIND, PRONOUNS, Lexicon

_BLANK_LINE = re.compile(r"\n.*\n|\r[^\n]*\r|\u2029", re.DOTALL)


class Words:
    """The N words of D Docs, end to end, and their T distinct spellings.

    Only the tokens' text and spacing are read, so that the host pipeline changes nothing.

    doc, token, type (N,): each word's Doc, its index in that Doc, and its spelling.
    bounds (D + 1,): where each Doc starts.
    hashes (T, 4): the lower case, stem, suffix and shape of each spelling.
    lower, stem, kind, capital, initial, acronym (N,): see `Lexicon.describe`.
    """

    def __init__(self, docs: Sequence[Doc], lexicon: Lexicon) -> None:
        self.docs, self.lexicon = docs, lexicon
        sizes = [len(doc) for doc in docs]
        arrays = [doc.to_array([ORTH, SPACY]).reshape(-1, 2) for doc in docs]
        tokens = np.concatenate([np.zeros((0, 2), "uint64"), *arrays])
        owner = np.repeat(np.arange(len(docs)), sizes)
        orths, first, spelling = np.unique(tokens[:, 0], return_index=True, return_inverse=True)
        strings = [doc.vocab.strings for doc in docs]
        self.texts = [strings[d][o] for d, o in zip(owner[first].tolist(), orths.tolist())]
        blank = np.array([text.isspace() for text in self.texts], bool)
        kept = np.flatnonzero(~blank[spelling])
        self.doc, self.type = owner[kept], spelling[kept]
        self.token = kept - np.cumsum([0, *sizes])[self.doc]
        self.bounds = np.searchsorted(self.doc, np.arange(len(docs) + 1))
        described = np.array([lexicon.describe(text) for text in self.texts], "uint64")
        described = described.reshape(-1, 8)
        self.hashes = described[:, :4]
        self.lower, self.stem, self.initial, self.acronym = described[:, [0, 1, 6, 7]][self.type].T
        self.kind = described[self.type, 4].astype(int)
        self.capital = described[self.type, 5].astype(bool)
        self.first = np.diff(self.doc, prepend=-1) > 0
        after_blank = np.diff(kept, prepend=-1) > 1
        self.space_before = self.first | after_blank | (tokens[kept - 1, 1] > 0)
        breaks = np.array(
            [b and bool(_BLANK_LINE.search(t)) for b, t in zip(blank, self.texts)], bool
        )
        self._after_blank_line = after_blank & breaks[spelling[kept - 1]]

    def __len__(self) -> int:
        return len(self.doc)

    def is_kind(self, *kinds: str) -> np.ndarray:
        return np.array([kind in kinds for kind in KIND])[self.kind]

    @cached_property
    def pronoun(self) -> np.ndarray:
        return self.is_kind(*PRONOUNS)

    @cached_property
    def sentence(self) -> np.ndarray:
        """Each word's sentence, told by punctuation alone, so that line ends do not matter."""
        stop = self.is_kind("stop")
        closer = self.is_kind("closer") | (self.is_kind("quote") & ~self.space_before)
        last_real = np.maximum.accumulate(np.where(closer & ~self.first, 0, np.arange(len(self))))
        return np.cumsum(self.first | (np.roll(stop[last_real], 1) & ~stop & ~closer)) - 1

    @cached_property
    def segment(self) -> np.ndarray:
        """What no mention crosses: sentences, and paragraphs that open with a capital."""
        return self.sentence + np.cumsum(self._after_blank_line & self.capital)

    @cached_property
    def quotation(self) -> np.ndarray:
        """A number for each stretch between quotation marks, and 0 outside them."""
        quote = self.is_kind("quote")
        opens = quote & self.space_before & ~np.roll(self.space_before, -1)
        latest = np.maximum.accumulate(np.where(quote | self.first, np.arange(len(self)), 0))
        return np.where(opens[latest], latest + 1, 0)

    def pieces(self, limit: int) -> np.ndarray:
        """The lengths of the sentences, those over `limit` words being cut up."""
        starts = np.flatnonzero(np.diff(self.sentence, prepend=-1))
        cuts = np.flatnonzero((np.arange(len(self)) - starts[self.sentence]) % limit == 0)
        return np.diff(cuts, append=len(self))

    def column(self, attr: str) -> np.ndarray:
        """An annotation of the host pipeline, such as TAG, for each word."""
        columns = [
            doc.to_array(attr)[self.token[start:end]]
            for doc, start, end in zip(self.docs, self.bounds, self.bounds[1:])
            if start < end
        ]
        return np.concatenate([np.zeros(0, "uint64"), *columns])

    def position(self, doc: int, tokens: np.ndarray) -> np.ndarray:
        """The first word at or after each of a Doc's tokens."""
        start, end = self.bounds[doc : doc + 2]
        return start + np.searchsorted(self.token[start:end], tokens)

    def shifted(self, words: np.ndarray, steps: np.ndarray) -> np.ndarray:
        """The words `steps` away from each of `words`, or -1 beyond the Doc's edges."""
        places, doc = words[:, None] + steps, self.doc[words][:, None]
        return np.where((places >= self.bounds[doc]) & (places < self.bounds[doc + 1]), places, -1)
