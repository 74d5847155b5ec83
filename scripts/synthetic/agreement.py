"""Generate short labelled texts in languages whose words agree, from the files in languages/.

Their labels follow from the templates. Beside the marks of `marking.py`, a template has:

    {list}       one of a list's phrases, and within a text never the same one twice
    {list:a}     the same, where § in the phrase stands for the entity a
    <a>          the first mention of a member of the cast. x and y are a and b in either order.
    <a.form>     a mention in one of the language's `forms`, each of which has a spelling for each
                 of its `classes`. There N is the noun, D its definite form, F a first name and S a
                 surname. A name stays a name unless `_role` follows the form.
    <a.full>, <a.given>, <a.last>      a person's names
    (a.form), (a.noun), (a.deed)       words that are no mention. A deed shows a member's role.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language
from spacy.tokens import Doc

from spacy_singleton.annotations.probabilities import GOLD_KEY
from spacy_singleton.annotations.supervision import ATTR, Supervision

from .marking import made_up_name, marked_doc

LANGUAGES = ("es", "fr", "de", "nl", "nb")
_FOLDER = Path(__file__).with_name("languages")
_SLOT = re.compile(r"\{(\w+)(?::(\w))?\}|<(\w)(?:\.(\w+))?>|\((\w)\.(\w+)\)")
_PART = re.compile(r"\b[NDFS]\b")
_SENTENCE_START = re.compile(
    r"""(?:^|(?<!\bM)(?<!\bDr)\.["»“”’'«]? |\n|: )(?:[—–«»„“‘"'] ?|\[(?:=\w+ )?|\^)*[^\W\d_]"""
)
_SEXES = ("m", "f")
_NAMED, _MADE_UP, _JOINED = 0.6, 0.25, 0.25
"""The shares of people with a name, of surnames that are made up, and of texts with a second."""


@dataclass(frozen=True)
class _Member:
    kind: str
    agreement: str
    """One of the language's classes."""
    noun: str
    deed: str = ""
    name: str = ""
    given: str = ""
    last: str = ""


class _Text:
    """One use of a template."""

    def __init__(self, grammar: dict[str, Any], cast: dict[str, str], chance: random.Random):
        self._grammar, self._chance = grammar, chance
        self._used: set[str] = set()
        self._cast: dict[str, _Member] = {}
        for role, wanted in cast.items():
            self._cast[role] = self._member(wanted)
        self._roles = dict(zip("xy", chance.sample("ab", 2)))

    def _pick(self, phrases: str) -> str:
        options = phrases.split("|")
        unused = [phrase for phrase in options if phrase not in self._used or "{" in phrase]
        phrase = self._chance.choice(unused or options)
        if phrase[:1].isalpha():
            self._used.add(phrase)
        return phrase

    def _member(self, wanted: str) -> _Member:
        relation, _, role = wanted.partition(" ")
        if not role:
            return self._new(wanted)
        other = self._cast[role[-1]]
        if relation == "unlike":
            return self._new(other.kind, unlike=other.agreement)
        if relation == "twin":
            return other
        if relation == "kin":
            return replace(self._new("named"), last=other.last)
        return replace(other, last=self._surname())

    def _surname(self) -> str:
        if self._chance.random() < _MADE_UP:
            return made_up_name(self._chance)
        return self._pick(self._grammar["words"]["surname"])

    def _new(self, kind: str, unlike: str = "") -> _Member:
        chance, nouns = self._chance, self._grammar["nouns"]
        classes = _SEXES if kind == "named" else nouns[kind]
        agreement = chance.choice([each for each in classes if each != unlike])
        if kind == "named" or (kind == "person" and chance.random() < _NAMED):
            by_sex, _, deed = self._pick(self._grammar["roles"]).partition(":")
            noun = by_sex.split(",")[-_SEXES.index(agreement)]
            given, last = self._pick(self._grammar["words"][agreement]), self._surname()
            name = chance.choice([given, given, f"{given} {last}"])
            return _Member(kind, agreement, noun, deed, name, given, last)
        noun, _, more = self._pick(nouns[kind][agreement]).partition(":")
        if kind in ("firm", "work"):
            return _Member(kind, agreement, noun, deed=more, name=made_up_name(chance))
        return _Member(kind, agreement, noun, name=more)

    def _words(self, member: _Member, form: str) -> str:
        noun, _, definite = member.noun.partition("/")
        own = {"noun": noun, "deed": member.deed, "given": member.given, "last": member.last}
        own["full"] = f"{member.given} {member.last}"
        if form in own:
            return own[form]
        spellings = self._grammar["forms"][form.removesuffix("_role")]
        spelling = spellings[self._grammar["classes"].index(member.agreement)]
        if member.name and re.search(r"\b[ND]\b", spelling) and not form.endswith("_role"):
            return member.name
        parts = {"N": noun, "D": definite, "F": member.given, "S": member.last}
        return _PART.sub(lambda part: parts[part[0]], self._chance.choice(spelling.split("|")))

    def expand(self, template: str) -> str:
        def fill(match: re.Match) -> str:
            name, owner, role, form, agrees, word = match.groups()
            if name:
                phrase = self._pick(self._grammar["words"][name])
                return self.expand(phrase.replace("§", owner or ""))
            entity = self._roles.get(role or agrees, role or agrees)
            words = self._words(self._cast[entity], word or form or "first")
            return f"[={entity} {words}]" if role else words

        return _SLOT.sub(fill, template)


def _tidy(marked: str, grammar: dict[str, Any]) -> str:
    for pattern, replacement in grammar.get("spelling", []):
        marked = re.sub(pattern, replacement, marked)
    return _SENTENCE_START.sub(lambda match: match[0][:-1] + match[0][-1].upper(), marked)


def generate(nlp: Language, count: int, seed: int = 0) -> Iterator[Doc]:
    """The words around the cast are not marked, so they teach nothing of what a mention is."""
    grammar: Any = srsly.read_yaml(_FOLDER / f"{nlp.lang}.yml")
    casts: Any = srsly.read_yaml(_FOLDER / "casts.yml")
    chance, weights = random.Random(seed), [each["weight"] for each in casts.values()]
    while count:
        kinds = chance.choices(list(casts), weights, k=1 + (chance.random() < _JOINED))
        parts: list[str] = []
        for kind in kinds[:1] if "speakers" in kinds or len(set(kinds)) == 1 else kinds:
            text = _Text(grammar, casts[kind]["cast"], chance)
            marked = _tidy(text.expand(chance.choice(grammar["texts"][kind])), grammar)
            parts.append(" " * len(parts) + marked)
        if doc := marked_doc(nlp, parts):
            doc.spans[GOLD_KEY].attrs[ATTR] = Supervision.CLUSTERS.value
            count -= 1
            yield doc
