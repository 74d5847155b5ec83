"""A batch of Docs as arrays over their words."""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np
from spacy.tokens import Doc

from ..core.arrays import after, before, rows_where, run_starts
from ..lang.lists import CLASS, KIND, PRONOUNS, REFERENT_CLASSES, normalise
from ..lang.profile import Profile, Spelling
from .layout import Cue
from .limits import Limits
from .tokens import see

FIXED_SENTENCES = "fixed_sentences"
"""In `user_data`: true if no mention may cross the Doc's own sentences either."""
_NAMING_CUES = ("label", "examiner", "sender", "recipient", "greeting", "signature", "quoting")
_HASHES = 4  # The first fields of a Spelling.


@cache
def _flags_of(kinds: tuple[str, ...]) -> np.ndarray:
    return np.array([kind in kinds for kind in KIND])


@cache
def bits_of(classes: tuple[str, ...]) -> int:
    return sum(CLASS[name] for name in classes)


class Words:
    """The N words of D Docs, end to end, and their T distinct spellings.

    Only the tokens' text and spacing are read, so that the host pipeline changes nothing.

    doc, token, type (N,): each word's Doc, its token in that Doc, and its spelling.
    primary (N,): false for a mark that the tokenizer left glued to a word.
    bounds (D + 1,): where each Doc starts.
    hashes (T, 4): the lower case, stem, suffix and shape of each spelling.
    lower, stem, kind, capital, initial, acronym, classes, contrast (N,): see `Spelling`.
    """

    def __init__(self, docs: Sequence[Doc], profile: Profile, limits: Limits | None = None) -> None:
        self.docs, self.profile, self.limits = docs, profile, limits or Limits()
        seen = see(docs, profile)
        self.texts, self.type = seen.texts, seen.type
        self.doc, self.token, self.primary = seen.doc, seen.token, seen.primary
        self.cues = seen.cues
        self.bounds = self.doc.searchsorted(np.arange(len(docs) + 1))
        self.first = np.zeros(len(self), bool)
        self.first[self.bounds[self.bounds < len(self)]] = True
        self.space_before = self.first | seen.space_before
        described = np.array(list(map(profile.describe, self.texts)), "uint64")
        described = described.reshape(-1, len(Spelling._fields))
        self.hashes = described[:, :_HASHES]
        columns = dict(zip(Spelling._fields, described.T))
        self.lower = columns["lower"][self.type]
        self.stem = columns["stem"][self.type]
        self.initial = columns["initial"][self.type]
        self.acronym = columns["acronym"][self.type]
        self.kind = columns["kind"].astype(int)[self.type]
        self.capital = columns["capital"].astype(bool)[self.type]
        self.classes = columns["classes"].astype("int32")[self.type]
        self.contrast = columns["contrast"].astype("int16")[self.type]
        self._after_blank_line = seen.after_blank_line
        self._after_break = seen.after_break
        if profile["polite"]:
            self._read_polite_forms()

    def _read_polite_forms(self) -> None:
        """German's "Sie" is "you" by its capital. At the start of a spoken sentence it may be."""
        is_polite = self.has("polite") & self.capital
        opens = run_starts(self.sentence) | before(
            self.is_kind("quote", "punctuation") & ~self.has("comma")
        )
        opens |= before(self.lower == self.profile.describe(":").lower)
        is_spoken = (self.quotation > 0) | np.isin(self.doc, list(self.cues))
        self.classes[is_polite & (is_spoken | ~opens)] |= bits_of(REFERENT_CLASSES)
        self.kind[is_polite & ~opens] = KIND["you"]

    def __len__(self) -> int:
        return len(self.doc)

    def is_kind(self, *kinds: str) -> np.ndarray:
        return _flags_of(kinds)[self.kind]

    def has(self, *classes: str) -> np.ndarray:
        """Whether each word is in any of these lists."""
        return (self.classes & bits_of(classes)) != 0

    def is_in(self, word: int, name: str) -> bool:
        """As `has`, for one word, which may lie beyond the batch."""
        return 0 <= word < len(self) and bool(self.classes[word] & CLASS[name])

    def follows(self, flags: np.ndarray) -> np.ndarray:
        """Whether the word before each, in its own Doc, is flagged."""
        return before(flags) & ~self.first

    def precedes(self, flags: np.ndarray) -> np.ndarray:
        return after(flags & ~self.first)

    def spelt(self, start: int, end: int) -> list[str]:
        return [normalise(self.texts[spelling]) for spelling in self.type[start:end].tolist()]

    def spelt_before(self, word: int, count: int = 1) -> list[str]:
        """As many of the words before it as its own Doc has."""
        return self.spelt(max(word - count, self.bounds[self.doc[word]]), word)

    def spelt_after(self, word: int, count: int = 1) -> list[str]:
        return self.spelt(word + 1, min(word + 1 + count, self.bounds[self.doc[word] + 1]))

    @cached_property
    def pronoun(self) -> np.ndarray:
        return self.is_kind(*PRONOUNS)

    @cached_property
    def content(self) -> np.ndarray:
        return self.kind == KIND["content"]

    @cached_property
    def opens_block(self) -> np.ndarray:
        """Whether a document, a paragraph, a heading, an item or a turn begins at each word."""
        return self.first | self._after_break

    @cached_property
    def block(self) -> np.ndarray:
        return self.opens_block.cumsum() - 1

    @cached_property
    def sentence(self) -> np.ndarray:
        """Each word's sentence, told by punctuation and layout. Wrapping does not matter."""
        stop = self.is_kind("stop")
        closer = self.is_kind("closer") | (self.is_kind("quote") & ~self.space_before)
        last_real = np.maximum.accumulate(np.where(closer & ~self.first, 0, np.arange(len(self))))
        after_stop = before(stop[last_real]) & ~stop & ~closer
        opens = self.opens_block | after_stop
        if len(self) > self.limits.sentence_words:
            places = np.arange(len(self))
            into_sentence = places - np.maximum.accumulate(places * opens)
            opens = into_sentence % self.limits.sentence_words == 0
        return opens.cumsum() - 1

    @cached_property
    def sentence_starts(self) -> np.ndarray:
        return rows_where(run_starts(self.sentence))

    @cached_property
    def segment(self) -> np.ndarray:
        """A mention's edges and head share one: a sentence, cut where a paragraph opens with a
        capital. A glued mark has one of its own, so that it is the edge of nothing.
        """
        segment = self.sentence + (self._after_blank_line & self.capital).cumsum()
        fixed = [doc.user_data.get(FIXED_SENTENCES, False) for doc in self.docs]
        if any(fixed):
            segment += np.cumsum((self.column("SENT_START") == 1) & np.array(fixed)[self.doc])
        return np.where(self.primary, segment, -1 - np.arange(len(self)))

    @cached_property
    def quotation(self) -> np.ndarray:
        """A number for each stretch between quotation marks, and 0 outside them."""
        quote = self.is_kind("quote")
        opens = quote & self.space_before & ~after(self.space_before)
        latest = np.maximum.accumulate(np.where(quote | self.first, np.arange(len(self)), 0))
        return np.where(opens[latest], latest + 1, 0)

    @cached_property
    def piece_starts(self) -> np.ndarray:
        """Where the sentences start, and the pieces of those that are too long."""
        place = np.arange(len(self)) - self.sentence_starts[self.sentence]
        return rows_where(place % self.limits.piece_words == 0)

    @cached_property
    def named_cues(self) -> list[Cue]:
        """Those that are sure to be a person's name."""
        cues = (cue for own in self.cues.values() for cue in own)
        return [cue for cue in cues if cue.start < cue.end and cue.kind in _NAMING_CUES]

    @cached_property
    def one_word_names(self) -> set[tuple[int, int]]:
        """The Doc and the `lower` of each of the `named_cues` that is a single word."""
        named = (cue.start for cue in self.named_cues if cue.end == cue.start + 1)
        return {(self.doc[word], self.lower[word]) for word in named}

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
        return start + self.token[start:end].searchsorted(tokens)

    def shifted(self, words: np.ndarray, steps: np.ndarray) -> np.ndarray:
        """The words `steps` away from each of `words`, or -1 beyond the Doc's edges."""
        places, doc = words[:, None] + steps, self.doc[words][:, None]
        return np.where((places >= self.bounds[doc]) & (places < self.bounds[doc + 1]), places, -1)
