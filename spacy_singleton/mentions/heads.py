"""The head of a span, as a detector or a parse tells it, or else by its words."""

from functools import cached_property
from weakref import proxy

import numpy as np
from spacy.tokens import Doc, Span

from ..annotations.table import heads_by_characters
from ..lang.lists import KIND
from ..text.words import Words

_LOOK_AT = 64


def parsed_head(span: Span) -> int:
    """The head's token, by one convention for spaCy's English labels and for UD.

    A name's head is its last word. A coordination's is its conjunction, which leaves
    the first noun free to head the first part.
    """
    root = span.root
    inside = [child for child in root.rights if child.i < span.end]
    if any(child.dep_ == "conj" for child in inside):
        chain = [root, *(token for token in root.conjuncts if root.i < token.i < span.end)]
        links = [c.i for token in chain for c in token.children if c.dep_ == "cc"]
        if links := [i for i in links if root.i < i < span.end]:
            return max(links)
    return max([root.i, *(child.i for child in inside if child.dep_.startswith("flat"))])


class KnownHeads:
    """Those of one Doc's mentions. They are read at first use."""

    def __init__(self, doc: Doc) -> None:
        self._doc = proxy(doc)  # A Doc's index holds this, and must not keep the Doc alive.

    @cached_property
    def _by_mention(self) -> dict[tuple[int, int], int]:
        return heads_by_characters(self._doc)

    @cached_property
    def _characters(self) -> set[int]:
        return set(self._by_mention.values())

    def of(self, start: int, end: int) -> int:
        """The detector's, or else the parse's. With neither, the first token."""
        if (head := self.detected(start, end)) is not None:
            return head
        return parsed_head(self._doc[start:end]) if self._doc.has_annotation("DEP") else start

    def detected(self, start: int, end: int) -> int | None:
        span = self._doc[start:end]
        if (character := self._by_mention.get((span.start_char, span.end_char))) is None:
            return None
        return start + sum(token.idx <= character for token in span[1:])

    def last_among(self, start: int, end: int) -> int | None:
        """The last of these tokens that the detector took for a mention's head."""
        tokens = reversed(range(start, end))
        return next((n for n in tokens if self._doc[n].idx in self._characters), None)


def guess_heads(words: Words, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """From the parse if the Doc has one, else the end of the first run of content words."""
    parsed = [doc.has_annotation("DEP") for doc in words.docs]
    heads = np.zeros(len(starts), int)
    for row, (start, end) in enumerate(zip(starts.tolist(), ends.tolist())):
        doc = words.doc[start]
        if parsed[doc]:
            token = parsed_head(words.docs[doc][words.token[start] : words.token[end - 1] + 1])
            heads[row] = min(words.position(doc, np.array(token)), end - 1)
        else:
            heads[row] = _unparsed_head(words, start, min(end, start + _LOOK_AT))
    return heads


def _unparsed_head(words: Words, start: int, end: int) -> int:
    head, is_head_first = None, "head_first" in words.profile.rules
    for word in range(start, end):
        kind = words.kind[word]
        # A hyphen or a possessive ending is written solid, and the phrase goes on after it.
        solid = not words.space_before[word] and words.texts[words.type[word]] not in ",;:"
        if kind == KIND["content"]:
            goes_on = head is None or words.capital[word] or _modifies(words, head)
            if is_head_first and not goes_on:
                break
            head = word
        elif head is not None and kind == KIND["conjunction"]:
            return word
        elif head is not None and not solid and not _is_in_surname(words, word):
            break
    return start if head is None else head


def _modifies(words: Words, word: int) -> bool:
    text = words.texts[words.type[word]].lower()
    return text.isdigit() or text in words.profile["before_noun"]


def _is_in_surname(words: Words, word: int) -> bool:
    """As the "De" of "Mevrouw De Vries"."""
    is_particle = words.texts[words.type[word]].lower() in words.profile["name_particle"]
    return is_particle and words.capital[word]
