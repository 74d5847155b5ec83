"""From Docs' tokens to the words that a model sees: no whitespace, and no markup."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc

from ..core.arrays import distinct, rows_where, running
from ..lang.profile import Profile
from .layout import Cue, read_layout

_BLANK_LINE = re.compile(r"\n.*\n|\r[^\n]*\r|\u2029", re.DOTALL)
_EDGES = re.compile(r"(\W*)(.*?)(\W*)", re.DOTALL)
_POSSESSIVE = re.compile(r"['’]s\b")


@dataclass
class Seen:
    """Arrays over N words. Several words may come from one token, of which one is `primary`."""

    texts: list[str]
    type: np.ndarray
    doc: np.ndarray
    token: np.ndarray
    space_before: np.ndarray
    after_blank_line: np.ndarray
    after_break: np.ndarray
    primary: np.ndarray
    cues: dict[int, list[Cue]] = field(default_factory=dict)
    """For each Doc that has any, in the order of the words."""


class _Tokens:
    """The tokens of a batch end to end, whitespace included."""

    def __init__(self, docs: Sequence[Doc]) -> None:
        sizes = [len(doc) for doc in docs]
        arrays = [doc.to_array([ORTH, SPACY]).reshape(-1, 2) for doc in docs]
        orths, spaces = np.concatenate([np.zeros((0, 2), "uint64"), *arrays]).T
        self.space_after = spaces > 0
        self.doc = np.arange(len(docs)).repeat(sizes)
        self.bounds = running(np.array(sizes, int))
        first, self.type = distinct(orths)
        stores = [doc.vocab.strings for doc in docs]
        self.texts = [stores[d][o] for d, o in zip(self.doc[first].tolist(), orths[first].tolist())]
        self.blank = np.array([text.isspace() for text in self.texts], bool)[self.type]
        ends_paragraph = [text.isspace() and bool(_BLANK_LINE.search(text)) for text in self.texts]
        self.blank_line = np.array(ends_paragraph, bool)[self.type]


def see(docs: Sequence[Doc], profile: Profile) -> Seen:
    tokens = _Tokens(docs)
    counts = (~tokens.blank).astype(int)  # How many words each token gives.
    marks = _Marks(tokens, profile) if profile.patterns else None
    if marks is not None:
        counts[marks.hidden] = 0
        for token, parts in marks.parts.items():
            counts[token] = len(parts)
    source = np.arange(len(counts)).repeat(counts)
    first_word = running(counts)
    texts, types, primary = tokens.texts, tokens.type[source], np.ones(len(source), bool)
    after_break, cues = np.zeros(len(source) + 1, bool), {}
    if marks is not None:
        number_of = {text: n for n, text in enumerate(texts)} if marks.parts else {}
        for token, parts in marks.parts.items():
            main = next((n for n, part in enumerate(parts) if part[0].isalnum()), 0)
            for n, part in enumerate(parts):
                if number_of.setdefault(part, len(texts)) == len(texts):
                    texts.append(part)
                types[first_word[token] + n] = number_of[part]
                primary[first_word[token] + n] = n == main
        after_break[first_word[marks.breaks]] = True
        cues = {doc: sorted(_moved(own, first_word)) for doc, own in marks.cues.items()}

    def since_last_word(flags: np.ndarray) -> np.ndarray:
        """Whether any token from the last word's up to this one's is flagged."""
        flagged = running(flags)[source]
        flagged[1:] -= flagged[:-1]
        return flagged > 0

    doc = tokens.doc[source]
    seen = Seen(
        texts=texts,
        type=types,
        doc=doc,
        token=source - tokens.bounds[doc],
        space_before=since_last_word(tokens.blank | tokens.space_after),
        after_blank_line=since_last_word(tokens.blank_line),
        after_break=after_break[:-1],
        primary=primary,
        cues=cues,
    )
    _close_up_guillemets(seen)
    _spell_dashes(seen)
    return seen


def _words_spelt(seen: Seen, *texts: str) -> np.ndarray:
    spellings = [number for number, text in enumerate(seen.texts) if text in texts]
    return rows_where(np.isin(seen.type, spellings)) if spellings else np.zeros(0, int)


def _close_up_guillemets(seen: Seen) -> None:
    """Make « Je pars » as «Je pars». Whichever of the two marks a Doc has first is its opener."""
    openers: dict[int, int] = {}
    for word in _words_spelt(seen, "«", "»").tolist():
        opener = openers.setdefault(seen.doc[word], seen.type[word])
        inner = word + 1 if seen.type[word] == opener else word
        seen.space_before[inner : inner + 1] = False


def _spell_dashes(seen: Seen) -> None:
    """The hyphen of "Carl Dunn - Rivera's manager" joins no names."""
    for word in _words_spelt(seen, "-").tolist():
        is_spaced = 0 < word < len(seen.type) - 1 and seen.space_before[word : word + 2].all()
        is_inside = is_spaced and seen.doc[word - 1] == seen.doc[word + 1]
        if is_inside and seen.texts[seen.type[word + 1]][0].isupper():
            if seen.texts[-1] != "--":
                seen.texts.append("--")
            seen.type[word] = len(seen.texts) - 1


class _Marks:
    """The layout of a batch, moved from characters to tokens."""

    def __init__(self, tokens: _Tokens, profile: Profile) -> None:
        self._tokens = tokens
        lengths = np.array([len(text) for text in tokens.texts], int)[tokens.type]
        self._offsets = running(lengths + tokens.space_after)
        starts, ends = self._offsets[:-1], self._offsets[:-1] + lengths
        hidden, breaks, cues = self._read(profile)
        self.breaks = ends.searchsorted(breaks, side="right")
        self.cues = {doc: _in_tokens(own, starts, ends) for doc, own in cues.items()}
        self.hidden = np.zeros(0, int)
        self.parts = self._glued(profile)
        if hidden:
            covered = np.zeros(self._offsets[-1] + 1, bool)
            for start, end in hidden:
                covered[start:end] = True
            so_far = running(covered, "int32")
            count = (so_far[ends] - so_far[starts]) * ~tokens.blank
            self.hidden = rows_where(count == lengths)
            for token in self.hidden.tolist() if self.parts else ():
                self.parts.pop(token, None)
            for token in rows_where((count > 0) & (count < lengths)).tolist():
                text = tokens.texts[tokens.type[token]]
                self.parts[token] = _visible(text, covered[starts[token] : ends[token]], profile)

    def _read(self, profile: Profile) -> tuple[list, list[int], dict[int, list[Cue]]]:
        tokens = self._tokens
        spelt = [text + space for text in tokens.texts for space in ("", " ")]
        rows = 2 * tokens.type + tokens.space_after
        hidden, breaks, cues = [], [], {}
        for doc, (first, end) in enumerate(pairwise(tokens.bounds.tolist())):
            text = "".join(map(spelt.__getitem__, rows[first:end].tolist()))
            layout, shift = read_layout(text, profile), int(self._offsets[first])
            hidden += [(a + shift, min(b, len(text)) + shift) for a, b in layout.hidden]
            breaks += [min(place, len(text)) + shift for place in layout.breaks]
            if layout.cues:
                cues[doc] = [
                    c._replace(start=c.start + shift, end=c.end + shift) for c in layout.cues
                ]
        return hidden, breaks, cues

    def _glued(self, profile: Profile) -> dict[int, list[str]]:
        """Tokens such as "I." that hold a word and a full stop."""
        tokens, parts = self._tokens, {}
        pattern = profile.compiled.get("glued")
        for spelling, text in enumerate(tokens.texts if pattern else ()):
            if text[-1] == "." and pattern and (match := pattern.fullmatch(text)):
                for token in rows_where(tokens.type == spelling).tolist():
                    parts[token] = list(match.groups())
        return parts


def _in_tokens(cues: list[Cue], starts: np.ndarray, ends: np.ndarray) -> list[Cue]:
    firsts = ends.searchsorted([cue.start for cue in cues], side="right").tolist()
    lasts = starts.searchsorted([cue.end for cue in cues]).tolist()
    return [
        cue._replace(start=first, end=last if cue.start < cue.end else first)
        for cue, first, last in zip(cues, firsts, lasts)
    ]


def _moved(cues: list[Cue], places: np.ndarray) -> list[Cue]:
    return [cue._replace(start=int(places[cue.start]), end=int(places[cue.end])) for cue in cues]


def _visible(text: str, covered: np.ndarray, profile: Profile) -> list[str]:
    """What is left of a token, with the punctuation at its edges set apart."""
    shown = "".join("\0" if hidden else c for c, hidden in zip(text, covered.tolist()))
    parts: list[str] = []
    for stretch in shown.replace("\0", " ").split():
        if possessive := _POSSESSIVE.match(stretch):
            parts.append(possessive[0])
            stretch = stretch[possessive.end() :]
        match = _EDGES.fullmatch(stretch)
        assert match is not None
        before, word, after = match.groups()
        if after.startswith(".") and f"{word}.".lower() in profile["title"]:
            word, after = f"{word}.", after[1:]
        parts += [*before, *filter(None, [word]), *after]
    return parts
