"""From Docs' tokens to the words that a model sees: no whitespace, and no markup."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc

from ..core.arrays import distinct, rows_where, running
from ..lang.profile import Profile
from .layout import Cue, Stretch, read_layout

_BLANK_LINE = re.compile(r"\n.*\n|\r[^\n]*\r|\u2029", re.DOTALL)
_PART = re.compile(r"(?<!\S)['’]s\b|\w(?:\S*\w)?|\S")
_Parts = dict[int, str]
"""The words of one token, by the character of it at which each starts."""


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
    cues: dict[int, list[Cue]]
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
        self.lengths = np.array([len(text) for text in self.texts], int)[self.type]
        self.offsets = running(self.lengths + self.space_after)
        self.blank = np.array([text.isspace() for text in self.texts], bool)[self.type]
        ends_paragraph = [text.isspace() and bool(_BLANK_LINE.search(text)) for text in self.texts]
        self.blank_line = np.array(ends_paragraph, bool)[self.type]


def see(docs: Sequence[Doc], profile: Profile) -> Seen:
    tokens = _Tokens(docs)
    hidden, breaks, cues = _layouts(tokens, profile)
    counts, split = _words_in_tokens(tokens, hidden, profile)
    source = np.arange(len(counts)).repeat(counts)
    first_word = running(counts)
    texts, types, primary = tokens.texts, tokens.type[source], np.ones(len(source), bool)
    starts, lengths = tokens.offsets[source], tokens.lengths[source]
    number_of = {text: n for n, text in enumerate(texts)} if split else {}
    for token, parts in split.items():
        main = min(parts, key=lambda offset: not parts[offset][0].isalnum(), default=0)
        for word, (offset, part) in enumerate(parts.items(), first_word[token]):
            if number_of.setdefault(part, len(texts)) == len(texts):
                texts.append(part)
            types[word], lengths[word], primary[word] = number_of[part], len(part), offset == main
            starts[word] += offset
    ends = starts + lengths
    after_break = np.zeros(len(source) + 1, bool)
    after_break[ends.searchsorted(breaks, side="right")] = True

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
        cues={number: _in_words(own, starts, ends) for number, own in cues.items()},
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


def _layouts(
    tokens: _Tokens, profile: Profile
) -> tuple[list[Stretch], list[int], dict[int, list[Cue]]]:
    """What is hidden, the breaks and each Doc's cues, in characters from the batch's start."""
    spelt = [text + space for text in tokens.texts for space in ("", " ")]
    rows = 2 * tokens.type + tokens.space_after
    hidden, breaks, cues = [], [], {}
    for doc, (first, end) in enumerate(
        pairwise(tokens.bounds.tolist() if profile.patterns else ())
    ):
        text = "".join(map(spelt.__getitem__, rows[first:end].tolist()))
        layout, shift = read_layout(text, profile), int(tokens.offsets[first])
        hidden += [(a + shift, min(b, len(text)) + shift) for a, b in layout.hidden]
        breaks += [min(place, len(text)) + shift for place in layout.breaks]
        if layout.cues:
            cues[doc] = [c._replace(start=c.start + shift, end=c.end + shift) for c in layout.cues]
    return hidden, breaks, cues


def _words_in_tokens(
    tokens: _Tokens, hidden: list[Stretch], profile: Profile
) -> tuple[np.ndarray, dict[int, _Parts]]:
    """How many words each token gives, and those of the tokens that are not taken whole."""
    counts, split = (~tokens.blank).astype(int), _glued(tokens, profile)
    if hidden:
        covered = np.zeros(tokens.offsets[-1] + 1, bool)
        for start, end in hidden:
            covered[start:end] = True
        starts, ends = tokens.offsets[:-1], tokens.offsets[:-1] + tokens.lengths
        so_far = running(covered, "int32")
        for token in rows_where((so_far[ends] > so_far[starts]) & ~tokens.blank).tolist():
            text = tokens.texts[tokens.type[token]]
            split[token] = _visible(text, covered[starts[token] : ends[token]], profile)
    for token, parts in split.items():
        counts[token] = len(parts)
    return counts, split


def _glued(tokens: _Tokens, profile: Profile) -> dict[int, _Parts]:
    """Tokens such as `I.` and `said--"Go`, which hold words and marks."""
    parts, pattern = {}, profile.compiled.get("glued")
    for spelling, text in enumerate(tokens.texts):
        if pattern and not text.isalpha() and (match := pattern.fullmatch(text)):
            parts[spelling] = {match.start(n): w for n, w in enumerate(match.groups(), 1) if w}
    split = rows_where(np.isin(tokens.type, list(parts))).tolist() if parts else []
    return {token: parts[tokens.type[token]] for token in split}


def _in_words(cues: list[Cue], starts: np.ndarray, ends: np.ndarray) -> list[Cue]:
    firsts = ends.searchsorted([cue.start for cue in cues], side="right").tolist()
    lasts = starts.searchsorted([cue.end for cue in cues]).tolist()
    return sorted(
        cue._replace(start=first, end=last if cue.start < cue.end else first)
        for cue, first, last in zip(cues, firsts, lasts)
    )


def _visible(text: str, covered: np.ndarray, profile: Profile) -> _Parts:
    """What is left of a token, with the punctuation at its edges set apart."""
    shown = "".join(" " if hidden else c for c, hidden in zip(text, covered.tolist()))
    parts = {match.start(): match[0] for match in _PART.finditer(shown)}
    for start, part in list(parts.items()):
        if parts.get(start + len(part)) == "." and f"{part}.".lower() in profile["title"]:
            parts[start] += parts.pop(start + len(part))
    return parts
