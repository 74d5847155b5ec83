"""Generate short labelled texts from the grammars in english/. The templates give the labels.

A corpus's long documents seldom need gender, speakers or contrast, so a model does not learn them
there. Beside the marks of `marking.py`, a template has:

    {list}      one of a list's phrases, and within a text never the same one twice
    {table.column}  the same from a table's row, which stays the same within a text;
                {table2.column} is from another row
    <a>         the first mention of a member of the cast, and <a.s> its possessive; <a.again>,
                <a.he>, <a.him>, <a.his> and <a.self> are later ones; <a.word> is its bare word,
                <a.head> the same as a head, and <a.pronoun>, <a.title> and <a.kin> are bare words
                of its gender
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

from spacy_singleton.core.errors import InputError
from spacy_singleton.lang.profile import Profile

from .marking import foreign_name, made_up_name, marked_doc

GRAMMARS = Path(__file__).with_name("english")
_SLOT = re.compile(r"\{([\w.]+)\}|<(\w)(?:\.(\w+))?>|\b(WAS|IS|HAS)\b")
_SENTENCE_START = re.compile(
    r'(?:^(?:1\. )?|(?<!Mr|Ms|Dr|Co|td|nc|rp|rs)[.?](?:⟦[^⟧]*⟧)* |[.]" |\n(?:[-*+•] |\d\. )?|\]: )'
    r'(?:\[(?:=\w+ )?|[*"])*[a-z]'
)
_INDEFINITE = re.compile(r"^(a|some|two|three|four|five|six|several|ten) ")
_STANDS_ALONE = re.compile(r"\b([Ii]|[Mm][ey]|[Yy]ou|[Ww]e|[Oo]ur)\b|\n")
_FORMS = ("he", "him", "his", "self")
_PRONOUNS = {
    "man": "he him his himself",
    "woman": "she her her herself",
    "thing": "it it its itself",
    "several": "they them their themselves",
}
_VERBS = {"WAS": ("was", "were"), "IS": ("is", "are"), "HAS": ("has", "have")}
_SEVERAL = ("people", "things", "objects")
_KIN = {"man": "male_noun", "woman": "female_noun"}
_SECTIONS = ("entities", "words", "tables")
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
        self._rows: dict[str, dict[str, str]] = {}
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
        if "." in name:
            table, column = name.split(".")
            return chance.choice(self._row(table)[column].split("|"))
        if name == "foreign":
            return foreign_name(chance)
        if name in ("year", "number"):
            return str(chance.randint(1850, 2025) if name == "year" else chance.randint(1, 40))
        if name == "brand" or (name == "surname" and chance.random() < 0.4):
            return made_up_name(chance)
        return chance.choice(self._names[name]).capitalize()

    def _row(self, table: str) -> dict[str, str]:
        while table not in self._rows:
            row = self._chance.choice(self._grammar["tables"][table.removesuffix("2")])
            if row not in self._rows.values():
                self._rows[table] = row
        return self._rows[table]

    def types(self) -> dict[str, str]:
        """Of the members of the cast whose kinds tell."""
        type_of, cast = self._grammar["type_of"], self._cast.items()
        people = {role: "PERSON" for role, member in cast if member.referent in _KIN}
        return people | {role: type_of[each.kind] for role, each in cast if each.kind in type_of}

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
            elif kind.endswith(("worker", "named")):  # One who is "named" never gets a pronoun.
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
        if form == "head":
            return re.sub(r"\S+$", r"^\g<0>", member.phrase)
        if form == "s":
            return f"[={role} {member.phrase} 's]"
        if form == "kin":
            return self._pick(_KIN[member.referent])
        if form == "pronoun":
            return _PRONOUNS[member.referent].split()[0]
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


def _read_grammar(templates: Path, pairs: Path | None) -> dict[str, Any]:
    """The grammars of a folder share their entities, lists and tables."""
    grammar: dict[str, Any] = {section: {} for section in (*_SECTIONS, "type_of")}
    for path in sorted(templates.parent.glob("*.yml")):
        own: Any = srsly.read_yaml(path)
        for section in _SECTIONS:
            if twice := grammar[section].keys() & own.get(section, {}).keys():
                raise InputError(f"{path} defines {min(twice)} again. Give it another name.")
            grammar[section].update(own.pop(section, {}))
        for label, kinds in own.pop("types", {}).items():
            grammar["type_of"].update(dict.fromkeys(kinds, label))
        grammar.update(own)
    if pairs is not None:
        grammar["tables"].update(srsly.read_json(pairs))
    chosen: Any = srsly.read_yaml(templates)
    return grammar | {"templates": chosen["templates"]}


def generate(
    nlp: Language,
    profile: Profile,
    count: int,
    seed: int = 0,
    templates: Path = GRAMMARS / "plain.yml",
    pairs: Path | None = None,
) -> Iterator[Doc]:
    """`pairs` has the tables of nouns that come from WordNet, if the templates need them."""
    grammar = _read_grammar(templates, pairs)
    nouns = profile["thing"] | profile["place"] | profile["time"] | profile["title"]
    names = {kind: sorted(profile[kind] - nouns) for kind in ("male_name", "female_name")}
    for kind in names:  # The model has vectors for common names, and must do with and without.
        names[kind] += grammar["common_names"][kind].split() * (len(names[kind]) // 40)
    names["surname"] = grammar["common_names"]["surname"].split()
    chance, groups = random.Random(seed), grammar["templates"]
    weights = [group.get("weight", 1) for group in groups]
    while count:
        parts, types = [], []
        for group in chance.choices(groups, weights, k=1 + (chance.random() < _JOINED)):
            text = _Text(grammar, names, chance)
            text.assign(group["cast"], group.get("either_order", False))
            marked = _tidy(text.expand(chance.choice(group["texts"])))
            parts.append(marked.lower() if group.get("lowercase") else marked)
            types.append(text.types() | group.get("types", {}))
        if len(parts) > 1:
            if any(map(_STANDS_ALONE.search, parts)):
                del parts[1:]
            else:
                parts[0] += chance.choice([" ", "\n\n"])
        if doc := marked_doc(nlp, parts, types):
            count -= 1
            yield doc
