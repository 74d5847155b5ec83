"""Replace pronouns by the names of their entities. The grammar is English."""

import re
from bisect import bisect_right
from functools import cached_property

from spacy.tokens import Doc

from ..annotations.clusters import offsets
from ..annotations.probabilities import MENTIONS_KEY
from ..core.errors import check_fractions
from ..lang.profile import KIND, normalise
from ..mentions.main_mention import pronoun_in, without_marks
from .index import Index, IndexedCluster, index_of

Replacement = tuple[int, int, str]
DEFAULT_MIN_PROB = 0.5
_CODE = re.compile(r"^[ \t]*(```|~~~).*?(?:^[ \t]*\1|\Z)|(`+)[^`\n]+\2", re.MULTILINE | re.DOTALL)
_CONTRACTION = re.compile(r"['’](re|ve|ll|d|m)\b", re.IGNORECASE)
_SPELT_OUT = {"re": "are", "ve": "have", "ll": "will", "d": "would", "m": "is"}
_NEXT_WORDS = re.compile(r"\W+(?:(?:not|never|already|just|always|also|\w+ly)\s+)?(\w+)")
_PARTICIPLE = re.compile(
    r"\w+[^e]ed|agreed|\w+ought|\w+aught|been|better|gone|done|seen|had|made|said|got|gotten|taken|"
    r"given|known|left|lost|found|told|met|heard|kept|felt|sent|spent|built|paid|sold|won|written|"
    r"eaten|fallen|forgotten|broken|chosen|spoken|stolen|driven|grown|thrown|shown|begun|slept|held"
)
_NOT_OWNED = frozenset(
    """again away back down home now today tomorrow yesterday once alone anyway""".split()
)
_FIRST_AND_SECOND = {KIND["i"], KIND["we"], KIND["you"]}
_PLURAL = {KIND["they"], KIND["we"]}
_MOST_NESTED = 4


class Rewriter:
    def __init__(self, doc: Doc, index: Index, min_prob: float, first_person: bool) -> None:
        self._doc, self._index = doc, index
        self._min_prob, self._first_person = min_prob, first_person
        self._profile, self._texts = index.namer.profile, index.namer.texts
        self._names: dict[int, str] = {}

    @cached_property
    def _apostrophe(self) -> str:
        marks = "".join(text for text in set(self._texts) if "'" in text or "’" in text)
        return "’" if "’" in marks and "'" not in marks else "'"

    @cached_property
    def _starts_of_phrases(self) -> set[int]:
        found = offsets(self._doc.spans.get(MENTIONS_KEY, []))
        return {start for start, end in (*found, *self._index.cluster_of) if end - start > 1}

    def name(self, cluster: IndexedCluster, within: tuple[int, ...] = ()) -> str:
        """As it would stand in the middle of a sentence. `within` are the names being made."""
        if not within and cluster.id in self._names:
            return self._names[cluster.id]
        _, (start, end, _, is_pronoun) = self._index.main(cluster)
        own = next((i for i in range(start + 1, end) if (i, i + 1) in cluster.row_of), None)
        if own is not None:  # Of "a man with his dog", only "a man" can stand for "his".
            links = (
                i
                for i in range(own - 1, start, -1)
                if self._texts[i] in self._profile["preposition"]
            )
            end = next(links, end)
        words = []
        for token in self._doc[start:end]:
            inner = None if is_pronoun else self._stand_in(token.i, (*within, cluster.id))
            words.append(
                (inner or self._in_new_place(token.i, token.i == start)) + token.whitespace_
            )
        name = without_marks("".join(words)) or "".join(words).strip()
        if not within:
            self._names[cluster.id] = name
        return name

    def _in_new_place(self, token: int, is_first: bool) -> str:
        text = self._texts[token]
        if not is_first or self._index.namer.has_own_capital(token):
            return text
        return "the" if text.lower() in ("a", "an") else text[0].lower() + text[1:]

    def _stand_in(self, token: int, within: tuple[int, ...] = ()) -> str | None:
        """What replaces this token's pronoun, if anything does."""
        profile, cluster = self._profile, self._index.cluster_of.get((token, token + 1))
        pronoun = cluster and pronoun_in(self._texts[token], profile)
        if not cluster or not pronoun or cluster.id in within or len(within) > _MOST_NESTED:
            return None
        kind, lower = profile.describe(pronoun).kind, pronoun.lower()
        if lower in profile["reflexive"] or (kind in _FIRST_AND_SECOND and not self._first_person):
            return None
        prob = self._index.link_prob((token, token + 1))
        if self._index.main(cluster)[1].is_pronoun or (prob is not None and prob < self._min_prob):
            return None
        name = self.name(cluster, within)
        if self._is_possessive(token, lower):
            is_plural = kind in _PLURAL and name.endswith("s")
            name += self._apostrophe + "s" * (not is_plural)
        return name

    def _is_possessive(self, token: int, pronoun: str) -> bool:
        profile = self._profile
        if pronoun not in profile["object"] or pronoun not in profile["possessive"]:
            return pronoun in profile["possessive"] or pronoun in profile["absolute_possessive"]
        if tag := self._doc[token].tag_:
            return tag == "PRP$"
        if token in self._starts_of_phrases or MENTIONS_KEY in self._doc.spans:
            return token in self._starts_of_phrases
        following = next((text for text in self._texts[token + 1 : token + 3] if text.strip()), ".")
        word = normalise(following).lower()
        if self._texts[token].lower() != pronoun or word in _NOT_OWNED or word.endswith("ly"):
            return word == "family"
        return word == "own" or profile.describe(following).kind == KIND["content"]

    def replacements(self) -> list[Replacement]:
        text, found = self._doc.text, []
        code = [edge for match in _CODE.finditer(text) for edge in match.span()]
        for token in sorted(start for start, end in self._index.cluster_of if end == start + 1):
            start = self._doc[token].idx
            if bisect_right(code, start) % 2 or (name := self._stand_in(token)) is None:
                continue
            pronoun = pronoun_in(self._texts[token], self._profile) or ""
            end = start + len(pronoun)
            is_capital = (
                self._index.namer.opens_sentence(token) if pronoun == "I" else pronoun[0].isupper()
            )
            if is_capital and name.split()[0].islower():
                name = name[0].upper() + name[1:]
            if contraction := _CONTRACTION.match(text, end):
                end = contraction.end()
                name += " " + _spelt_out(contraction[1].lower(), text, end)
            found.append((start, end, name))
        return found


def _spelt_out(contraction: str, text: str, end: int) -> str:
    verb = _NEXT_WORDS.match(text, end)
    if contraction == "d" and verb and _PARTICIPLE.fullmatch(verb[1].lower()):
        return "had"
    return _SPELT_OUT[contraction]


def replacements(
    doc: Doc, min_prob: float = DEFAULT_MIN_PROB, first_person: bool = False
) -> list[Replacement]:
    """The edits of `resolve_text` as (start_char, end_char, text), in order. None overlap."""
    check_fractions(min_prob=min_prob)
    return Rewriter(doc, index_of(doc, thoroughly=True), min_prob, first_person).replacements()


def resolve_text(doc: Doc, min_prob: float = DEFAULT_MIN_PROB, first_person: bool = False) -> str:
    """The text with each third-person pronoun replaced by its entity's name.

    A pronoun whose `link_prob` is below `min_prob` stays. `first_person` adds I, we and you.
    """
    text, parts, done = doc.text, [], 0
    for start, end, name in replacements(doc, min_prob, first_person):
        parts += [text[done:start], name]
        done = end
    return "".join([*parts, text[done:]])
