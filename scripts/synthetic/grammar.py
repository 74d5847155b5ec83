"""Generate short labelled texts from grammar.yml. Their labels follow from the templates.

A corpus's long documents seldom need gender, speakers or contrast, so a model does not learn them
there. Beside the marks of `marking.py`, a template has:

    {list}      one of a list's phrases, and within a text never the same one twice
    <a>         the first mention of a member of the cast; <a.again>, <a.he>, <a.him>, <a.his> and
                <a.self> are later ones, and <a.word> is its bare word
    WAS IS HAS  agree with the last member that was mentioned
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language
from spacy.tokens import Doc

from spacy_singleton.lang.profile import Profile

from .marking import made_up_name, marked_doc

_SLOT = re.compile(r"\{(\w+)\}|<(\w)(?:\.(\w+))?>|\b(WAS|IS|HAS)\b")
_SENTENCE_START = re.compile(
    r'(?:^(?:1\. )?|(?<!Mr|Ms|Dr|Co|td|nc|rp|rs)[.?](?:⟦[^⟧]*⟧)* |[.]" |\n(?:[-*+•] |\d\. )?|\]: )'
    r'(?:\[(?:=\w+ )?|[*"])*[a-z]'
)
_INDEFINITE = re.compile(r"^(a|some|two|three|four|five|six|several|ten) ")
_FORMS = ("he", "him", "his", "self")
_PRONOUNS = {
    "man": "he him his himself",
    "woman": "she her her herself",
    "thing": "it it its itself",
    "several": "they them their themselves",
}
_VERBS = {"WAS": ("was", "were"), "IS": ("is", "are"), "HAS": ("has", "have")}
_SEVERAL = ("people", "things", "objects")
_JOINED = 0.25  # The share of texts that have a second one after them.


@dataclass
class _Member:
    kind: str
    referent: str
    phrase: str


class _Text:
    """One use of a template."""

    def __init__(
        self, grammar: dict[str, Any], names: dict[str, list[str]], chance: random.Random
    ) -> None:
        self._grammar, self._names, self._chance = grammar, names, chance
        self._used: set[str] = set()
        self._is_plural = False
        self._cast: dict[str, _Member] = {}
        self._fixed: dict[str, str] = {}
        one, other = chance.sample(chance.choice(grammar["contrasts"]).split("|"), 2)
        agency = self.expand("{scope} {sector} {institution}")
        self._fixed = {
            **{"one": one, "other": other, "agency": agency},
            "agency_head": " ^".join(agency.rsplit(" ", 1)),
            "initials": "".join(word[0] for word in agency.split()),
            **{"family": self._pick("surname"), "company": self._pick("brand")},
            **{"term": self._pick("party"), "other_term": self._pick("party")},
            "home": self._pick("city"),
        }

    def _draw(self, name: str) -> str:
        chance = self._chance
        if name in self._grammar["words"]:
            return chance.choice(self._grammar["words"][name].split("|"))
        if name in ("year", "number"):
            return str(chance.randint(1850, 2025) if name == "year" else chance.randint(1, 40))
        if name == "brand" or (name == "surname" and chance.random() < 0.4):
            return made_up_name(chance)
        return chance.choice(self._names[name]).capitalize()

    def _pick(self, name: str) -> str:
        for _ in range(20):
            phrase = self._draw(name)
            if phrase not in self._used or "{" in phrase or len(phrase) < 4:
                break
        self._used.add(phrase)
        return phrase

    def assign(self, cast: dict[str, str], either_order: bool) -> None:
        for role, kinds in cast.items():
            like = self._cast.get(kinds.removeprefix("like "))
            kind = like.kind if like else self._chance.choice(kinds.split("|"))
            referent = "several" if kind in _SEVERAL else "thing"
            if kind.endswith("man"):
                referent = kind.rpartition("_")[2]
            elif kind in ("worker", "named"):  # No template gives one who is "named" a pronoun.
                referent = self._chance.choice(["man", "woman"])
            phrase = self.expand(self._chance.choice(self._grammar["entities"][kind]))
            self._cast[role] = _Member(kind, referent, phrase)
        if either_order and self._chance.random() < 0.5:
            first, second = list(cast)[:2]
            self._cast[first], self._cast[second] = self._cast[second], self._cast[first]

    def _mention(self, role: str, form: str | None) -> str:
        member = self._cast[role]
        if form != "his":
            self._is_plural = member.referent == "several"
        if form == "word":
            return member.phrase
        if form == "title":
            titles = ["Mr."] if member.referent == "man" else ["Mrs.", "Ms.", "Miss"]
            return self._fixed.setdefault(role, self._chance.choice(titles))
        if form == "pet":  # Of the other gender than its owner, so that the text stays plain.
            return f"[={role} {'her' if self._cast['a'].referent == 'man' else 'him'}]"
        if form in _FORMS:
            return f"[={role} {_PRONOUNS[member.referent].split()[_FORMS.index(form)]}]"
        if form == "again":
            return f"[={role} {_INDEFINITE.sub('the ', member.phrase)}]"
        return f"[={role} {member.phrase}]"

    def expand(self, template: str) -> str:
        def fill(match: re.Match) -> str:
            name, role, form, verb = match.groups()
            if verb:
                return _VERBS[verb][self._is_plural]
            if role:
                return self._mention(role, form)
            return self._fixed.get(name) or self.expand(self._pick(name))

        return _SLOT.sub(fill, template)


def _tidy(marked: str) -> str:
    marked = marked.replace("\\n", "\n").replace(" 's]", "'s]").replace("] '", "]'")
    marked = re.sub(r"(?<!=)\ba (?=\^?[aeio])", "an ", marked)  # "=a" is a role.
    marked = re.sub(r"\.(\]*)\.", r".\1", marked)
    return _SENTENCE_START.sub(lambda match: match[0][:-1] + match[0][-1].upper(), marked)


def _read_grammar(more: Path | None) -> dict[str, Any]:
    grammar: Any = srsly.read_yaml(Path(__file__).with_name("grammar.yml"))
    if more is not None:
        added: Any = srsly.read_yaml(more)
        grammar["entities"].update(added["entities"])
        grammar["words"].update(added["words"])
        grammar["templates"] = added["templates"]
    return grammar


def generate(
    nlp: Language, profile: Profile, count: int, seed: int = 0, more: Path | None = None
) -> Iterator[Doc]:
    """`more` is a grammar whose templates are used in place of grammar.yml's."""
    grammar = _read_grammar(more)
    nouns = profile["thing"] | profile["place"] | profile["time"] | profile["title"]
    names = {kind: sorted(profile[kind] - nouns) for kind in ("male_name", "female_name")}
    for kind in names:  # The model has vectors for common names, and must do with and without.
        names[kind] += grammar["common_names"][kind].split() * (len(names[kind]) // 40)
    names["surname"] = grammar["common_names"]["surname"].split()
    chance, groups = random.Random(seed), grammar["templates"]
    weights = [group.get("weight", 1) for group in groups]
    while count:
        parts = []
        for group in chance.choices(groups, weights, k=1 + (chance.random() < _JOINED)):
            text = _Text(grammar, names, chance)
            text.assign(group["cast"], group.get("either_order", False))
            parts.append(_tidy(text.expand(chance.choice(group["texts"]))))
        if len(parts) > 1:
            if any(re.search(r"\b(I|[Mm]y|[Yy]ou|[Ww]e|[Oo]ur)\b|\n", part) for part in parts):
                del parts[1:]
            else:
                parts[0] += chance.choice([" ", "\n\n"])
        if doc := marked_doc(nlp, parts):
            count -= 1
            yield doc
