"""Find mentions in a dependency parse, to OntoNotes' rules.

The labels are those of spaCy's English pipelines.
"""

from collections.abc import Callable, Iterator

import numpy as np
from spacy.tokens import Doc

from ..core.errors import InputError

FindSpans = Callable[[Doc], np.ndarray]
"""Gives a row of (start, end, head) tokens for each mention."""

_MODIFIERS = {"compound", "amod", "nmod", "nummod", "det", "predet", "quantmod", "advmod"}
_ARGUMENTS = {"nsubj", "nsubjpass", "dobj", "pobj", "dative", "attr", "poss"}
_NAMES = {"PERSON", "ORG", "GPE", "LOC", "FAC", "EVENT", "PRODUCT"}
_NAME_WORDS = 4
_NOT_MENTIONS = {"EX", "WDT", "WP", "WP$"}
# What hangs on a noun that heads a fragment, without being part of its phrase.
_LEFT_OUTSIDE = {
    "cc",
    "intj",
    "prep",
    "advcl",
    "mark",
    "nsubj",
    "ccomp",
    "aux",
    "dep",
    "meta",
    "advmod",
}
_RIGHT_OUTSIDE = {"intj", "parataxis", "dep", "ccomp", "advcl"}
_COORDINATION = {"cc", "conj", "preconj"}
_PAIRS = {")": "(", "]": "[", "”": "“", '"': '"', "’": "‘"}


def make_parse_finder() -> FindSpans:
    return find_mentions


def find_mentions(doc: Doc) -> np.ndarray:
    """The largest phrase of each head, coordinations and their parts, possessives, and
    names as modifiers. An apposition is one mention.
    """
    if len(doc) and not (doc.has_annotation("DEP") and doc.has_annotation("POS")):
        raise InputError(
            "The parse finder needs a dependency parse and parts of speech, and this Doc lacks "
            "them. Add the detector to a pipeline such as en_core_web_sm, give it your own "
            "spans with `candidates_key`, or use the shipped model, which needs no parser."
        )
    tree = _Tree(doc)
    found = {(start, end): head for start, end, head in tree.mentions()}
    found |= {(start, end): end - 1 for start, end in tree.known_names(found)}
    rows: list[tuple[int, int, int]] = []
    open_ends: list[int] = []
    for start, end in sorted(found, key=lambda span: (span[0], -span[1])):
        while open_ends and open_ends[-1] <= start:
            open_ends.pop()
        if not open_ends or end <= open_ends[-1]:  # Crossing branches would cross mentions.
            open_ends.append(end)
            rows.append((start, end, found[start, end]))
    return np.array(sorted(rows), int).reshape(-1, 3)


class _Tree:
    def __init__(self, doc: Doc) -> None:
        array = doc.to_array(["ORTH", "POS", "TAG", "DEP", "HEAD"]).reshape(-1, 5)
        names = {key: doc.vocab.strings[key] for key in np.unique(array[:, :4]).tolist()}
        self.text, self.pos, self.tag, self.dep = (
            [names[key] for key in column] for column in array[:, :4].T.tolist()
        )
        self.head = (array[:, 4].astype("int64") + np.arange(len(doc))).tolist()
        self.edges = [(token.left_edge.i, token.right_edge.i + 1) for token in doc]
        self.names = [(ent.start, ent.end) for ent in doc.ents if ent.label_ in _NAMES]
        self.person = (doc.to_array("ENT_TYPE") == doc.vocab.strings["PERSON"]).tolist()
        self.children: list[list[int]] = [[] for _ in self.head]
        for token, head in enumerate(self.head):
            if head != token:
                self.children[head].append(token)

    def mentions(self) -> Iterator[tuple[int, int, int]]:
        for token in filter(self._heads_mention, range(len(self.head))):
            if self.tag[token] in ("PRP", "PRP$"):
                quantified = "".join(self.text[token + 1 : token + 2]) in ("all", "both")
                yield token, token + 1 + (quantified and self.head[token + 1] == token), token
            else:
                yield *self._phrase(token, whole=False), token
            if self.dep[token] != "conj" and (link := self._conjunction(token)) is not None:
                yield *self._phrase(token, whole=True), link
        for start, end in self.names:  # A name that modifies a longer name.
            last = end - 1
            modifies = self.dep[last] in _MODIFIERS and not self._is_edge_noise(last)
            if modifies and not self._heads_mention(last):
                yield *self._tidy(start, end, last), last

    def known_names(self, found: dict[tuple[int, int], int]) -> Iterator[tuple[int, int]]:
        """Names inside longer names, where they are a mention of their own elsewhere."""
        names = {
            tuple(self.text[start + (self.pos[start] == "DET") : head + 1])
            for (start, _), head in found.items()
            if self.pos[head] == "PROPN" and head - start < _NAME_WORDS
        }
        heads = set(found.values())
        for last, dep in enumerate(self.dep):
            if dep in _MODIFIERS and self.pos[last] == "PROPN" and last not in heads:
                starts = range(max(last + 1 - _NAME_WORDS, 0), last + 1)
                known = (s for s in starts if tuple(self.text[s : last + 1]) in names)
                if (start := next(known, None)) is not None and not self.person[last]:
                    yield start, last + 1

    def _heads_mention(self, token: int) -> bool:
        pos, dep, head = self.pos[token], self.dep[token], self.head[token]
        if self.tag[token] in _NOT_MENTIONS or not any(map(str.isalnum, self.text[token])):
            return False
        if self.tag[token] in ("PRP", "PRP$"):
            return True
        if (
            pos == "NUM"
            and len(self.text[token]) == 4
            and self.text[token][:2] in ("18", "19", "20")
        ):
            return True  # A year, also within a date.
        if dep == "advmod" and self.text[token].lower() in ("here", "there", "home"):
            return True
        if dep in _MODIFIERS:
            last_of_name = head != token + 1 or self.pos[head] != "PROPN"
            return pos == "PROPN" and self.pos[head] != "PROPN" and last_of_name
        if dep == "appos":
            # After a place it is the larger place, as in "Lyon, France", or an item of a list.
            return pos == self.pos[head] == "PROPN" or self._is_loose(token)
        if pos in ("NOUN", "PROPN", "PRON"):
            return not (dep == "npadvmod" and self.dep[head] == "amod")
        return pos in ("NUM", "DET", "ADJ") and dep in _ARGUMENTS

    def _is_loose(self, token: int) -> bool:
        """The parser also calls it an apposition when a phrase follows a colon, a bracket or a
        heading. A true one follows a comma or its head.
        """
        start = self.edges[token][0]
        joined = start - 1 == self.head[token] or "," in self.text[max(start - 1, 0) : start + 1]
        return not joined and self.pos[token] in ("NOUN", "PROPN")

    def _conjunction(self, token: int) -> int | None:
        link, parts, chain = None, 0, [token]
        while chain:
            for child in self.children[chain.pop()]:
                if self.dep[child] == "cc" and child > token:
                    link = child
                elif self.dep[child] == "conj":
                    chain.append(child)
                    parts += self.pos[child] in ("NOUN", "PROPN", "PRON", "NUM")
        return link if parts else None

    def _phrase(self, token: int, whole: bool) -> tuple[int, int]:
        start, end = token, token + 1
        apart = set() if whole else _COORDINATION
        children = self.children[token]
        for child in reversed([child for child in children if child < token]):
            if self.dep[child] in _LEFT_OUTSIDE or self.dep[child] in apart:
                if not self.text[child].isspace():
                    break
            elif self.dep[child] != "punct":
                start = min(start, self.edges[child][0])
        for child in (child for child in children if child > token):
            if self.dep[child] in _RIGHT_OUTSIDE or self.dep[child] in apart:
                if not self.text[child].isspace():
                    break
            elif self.dep[child] != "punct":
                end = max(end, self.edges[child][1])
        return self._tidy(start, end, token)

    def _tidy(self, start: int, end: int, head: int) -> tuple[int, int]:
        """Trim punctuation at the edges, then take back the half of any pair that is inside."""
        while start < head and self._is_edge_noise(start):
            start += 1
        while end - 1 > head and self._is_edge_noise(end - 1):
            end -= 1
        while end < len(self.text) and self.text[end] in _PAIRS and end - start < 100:
            inside, closer = self.text[start:end], self.text[end]
            unpaired = inside.count(_PAIRS[closer]) - inside.count(closer) * (closer != '"')
            if unpaired <= 0 or unpaired % 2 == 0:
                break
            end += 1
        return start, end

    def _is_edge_noise(self, token: int) -> bool:
        if self.text[token] in ("'", "’") and token and self.text[token - 1].endswith("s"):
            return self.tag[token] == "``"  # Otherwise it is a possessive ending.
        return self.text[token].isspace() or self.pos[token] in ("PUNCT", "CCONJ")
