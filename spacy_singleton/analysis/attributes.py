"""What any reader knows of each mention: gender, number, animacy and name."""

from collections import Counter, defaultdict
from enum import IntFlag

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]

from ..core.arrays import appended, rows_where
from ..lang.lists import CLASS, KIND, REFERENT_CLASSES
from ..text.words import bits_of
from .matches import Matches
from .names import Name, read_names
from .people import Cast, Person
from .turns import mention_at

UNKNOWN_GENDER = 0.5
ROYAL, COMMONER = 1, 2
_MODIFIERS = 3


class Referent(IntFlag):
    """The sorts of thing that "he", "she", "it" and "they" stand for."""

    MAN = 1
    WOMAN = 2
    THING = 4
    SEVERAL = 8


MAN, WOMAN, THING, SEVERAL = map(int, Referent)
PERSON = MAN | WOMAN
ANYTHING = PERSON | THING | SEVERAL
# For each kind of head: what it is likely to stand for, and all that it possibly could.
_BY_KIND = {
    "i": (PERSON, PERSON),
    "you": (PERSON | SEVERAL, ANYTHING),
    "he": (MAN, MAN),
    "she": (WOMAN, WOMAN),
    "it": (THING, THING),
    "we": (SEVERAL, SEVERAL | THING),
    "they": (SEVERAL, ANYTHING),  # It may be one person, or a company.
    "conjunction": (SEVERAL, SEVERAL | THING),
    "demonstrative": (THING | SEVERAL, ANYTHING),
}
_LIKELY, _POSSIBLE = np.array([_BY_KIND.get(kind, (0, ANYTHING)) for kind in KIND], "uint8").T
# The same for a noun, by the first of these lists that has it.
_BY_CLASS = {
    "plural": (SEVERAL, SEVERAL | THING),
    "male": (MAN, MAN),
    "female": (WOMAN, WOMAN),
    "person": (PERSON, ANYTHING),
    "animal": (PERSON | THING, ANYTHING),
    "group": (THING | SEVERAL, ANYTHING),
    "time": (THING, THING | SEVERAL),
    "place": (THING, ANYTHING),
    "thing": (THING, ANYTHING),
}
_CLASS_BITS = np.array([CLASS[name] for name in _BY_CLASS])
_OF_CLASS = np.array(list(_BY_CLASS.values()), "uint8")
_TAKES_PART = [KIND[kind] for kind in ("i", "you", "we")]
_LEANING = 0.8
"""From this share on, a first name is taken to be a woman's, or a man's."""


class Attributes:
    """Arrays over the M mentions.

    likely, possible: sums of `Referent`s. Nothing is likely of a word that no list has.
    female: the chance that it is a woman, if it is a person.
    classes: the lists that have its head, unless that is a person's name.
    first, surname, title: hashes, for a person's name. 0 is unknown.
    rank: for a person with a title, ROYAL or COMMONER. 0 is unknown.
    contrast, contrast_word: the set of a modifier such as "red", and its hash.
    """

    def __init__(self, matches: Matches, forms: np.ndarray) -> None:
        words, mentions = matches.words, matches.mentions
        self._words, self._mentions, self.profile = words, mentions, words.profile
        self.classes = words.classes[mentions.heads] * words.content[mentions.heads]
        self.likely, self.possible = _LIKELY[matches.kind], _POSSIBLE[matches.kind]
        listed = (self.classes[:, None] & _CLASS_BITS) != 0
        rows = rows_where(listed.any(axis=1))
        self.likely[rows], self.possible[rows] = _OF_CLASS[listed[rows].argmax(axis=1)].T
        if self.profile["for_man"]:
            self._add_referents(matches)
        self.names = read_names(matches, forms)
        self.people: dict[int, Person] = {}
        self.female = np.full(len(mentions), UNKNOWN_GENDER, "float32")
        self.first, self.surname, self.title = np.zeros((3, len(mentions)), "uint64")
        self.rank = np.zeros(len(mentions), "int8")
        self.is_name, self.is_persons_name = np.zeros((2, len(mentions)), bool)
        if self.names:
            self._add_names(matches)
        self.female[self.possible == MAN] = 0
        self.female[self.possible == WOMAN] = 1
        if "grammatical_gender" in self.profile.rules:
            self._loosen_gender(matches)
        if self.profile["plural_verb_ending"]:
            self._agree_with_verbs(matches)
        self._add_contrasts(matches)

    def _add_referents(self, matches: Matches) -> None:
        classes = matches.words.classes[matches.mentions.heads]
        listed = zip(REFERENT_CLASSES, Referent)
        referents = sum(int(bit) * ((classes & CLASS[name]) != 0) for name, bit in listed)
        rows = rows_where((referents != 0) & (matches.kind != KIND["you"]) & matches.pronoun)
        self.likely[rows] = self.possible[rows] = np.asarray(referents)[rows]

    def _loosen_gender(self, matches: Matches) -> None:
        """One entity may be "das Mädchen", "es" and "sie", or "die Firma" and "der Konzern".

        So gender bars a pronoun only from a person's name, and otherwise just speaks against it.
        """
        rows = rows_where(~self.is_persons_name & ~np.isin(matches.kind, _TAKES_PART))
        person = self.possible[rows] & PERSON
        self.female[rows[person == MAN]] = 0
        self.female[rows[person == WOMAN]] = 1
        self.possible[rows] |= THING

    def _agree_with_verbs(self, matches: Matches) -> None:
        """The "Sie" that opens "Sie haben" is several, and so is no one person."""
        words, heads, profile = matches.words, matches.mentions.heads, self.profile
        may_be_either = (self.likely & (PERSON | SEVERAL)) == WOMAN | SEVERAL
        is_subject = np.isin(heads, words.sentence_starts) & matches.pronoun
        plural, singular = (tuple(profile[f"{n}_verb_ending"]) for n in ("plural", "singular"))
        for row in rows_where(may_be_either & is_subject).tolist():
            verb = "".join(words.spelt_after(heads[row]))
            if verb.islower() and verb.endswith(plural) and not verb.endswith(singular):
                self.likely[row] = self.possible[row] = SEVERAL
        self.possible[self.is_persons_name] &= PERSON | THING

    def _add_names(self, matches: Matches) -> None:
        rows = np.fromiter(self.names, int)
        self.is_name[rows] = True
        self.possible[rows] = ANYTHING  # "Burger King" is no man, and "Mr. Banks" is one.
        self.likely[rows] = [0 if name.may_be_person else THING for name in self.names.values()]
        self.likely[rows[(self.classes[rows] & CLASS["place"]) != 0]] = THING
        by_doc: dict[int, dict[int, Name]] = defaultdict(dict)
        for doc, (row, name) in zip(matches.doc[rows].tolist(), self.names.items()):
            by_doc[doc][row] = name
        bounds = matches.words.bounds
        values = []
        known = self._names_in_cues(matches)
        for doc, names in by_doc.items():
            is_long = bounds[doc + 1] - bounds[doc] > 2 * matches.words.limits.horizon
            cast = Cast(Counter(names.values()), self.profile, is_long, known[doc])
            described = {person: self._describe(person, cast) for person in cast.people.values()}
            for row, name in names.items():
                if person := cast.people.get(name):
                    self.people[row] = person
                    values.append(described[person])
        if values:
            rows = np.fromiter(self.people, int)
            columns = self.female, self.likely, self.possible, self.first, self.surname, self.title
            for column, own in zip((*columns, self.rank), zip(*values)):
                column[rows] = np.array(own, column.dtype)
            self.classes[rows] = CLASS["person"]
            self.is_persons_name[rows] = True

    def _describe(self, person: Person, cast: Cast) -> tuple:
        female, profile = cast.female_share(person), self.profile
        likely = WOMAN if female >= _LEANING else MAN if 1 - female >= _LEANING else PERSON
        possible = likely if person.female is not None else PERSON if person.titles else ANYTHING
        is_initial = len(person.first.rstrip(".")) <= 1
        first = "" if is_initial else profile.full_name.get(person.first, [person.first])[0]
        # Of two women with one surname, "Mrs." and "Miss" are not the same.
        title = ""
        if not person.titles.isdisjoint(profile["title_of_wife"]):
            title = "wife"
        elif not person.titles.isdisjoint(profile["title_of_maiden"]):
            title = "maiden"
        hashes = (hash_string(part) if part else 0 for part in (first, person.surname, title))
        return female, likely, possible, *hashes, self._rank(person)

    def _rank(self, person: Person) -> int:
        """King Oswald is not Mayor Oswald Finch."""
        royal = self.profile["title_of_royal"]
        if not royal or not person.titles:
            return 0
        return COMMONER if royal.isdisjoint(person.titles) else ROYAL

    def _names_in_cues(self, matches: Matches) -> dict[int, set[Name]]:
        """One who writes or speaks is a person, whatever the name. "Speaker 2" is no name."""
        known: dict[int, set[Name]] = defaultdict(set)
        if not matches.words.cues:
            return known
        nouns = self.profile["person"], self.profile["group"], self.profile["thing"]
        for cue in matches.words.named_cues:
            row = mention_at(matches.mentions, cue.start, cue.end)
            if (name := self.names.get(row)) is None:
                continue
            is_role = any(name.words[0] in listed for listed in nouns)
            if not is_role and not any(map(str.isdigit, name.words)):
                known[int(matches.doc[row])].add(name)
        return known

    def may_be_one_person(self, row: int, other: int) -> bool:
        """Whether neither their first names nor their surnames differ."""
        parts = self.first, self.surname
        return all(part[row] == part[other] or 0 in (part[row], part[other]) for part in parts)

    def share_a_name(self, row: int, other: int) -> bool:
        if row in self.people and self.people[row] is self.people.get(other):
            return True
        own, others = (self._name_words(each) for each in (row, other))
        return own <= others or others <= own

    def _name_words(self, row: int) -> set[str]:
        if row in self.names:
            return set(self.names[row].words)
        spelt = self._words.spelt(self._mentions.starts[row], self._mentions.ends[row])
        return set(map(str.lower, spelt))

    def _add_contrasts(self, matches: Matches) -> None:
        words, mentions = matches.words, matches.mentions
        self.contrast = np.zeros(len(mentions), words.contrast.dtype)
        self.contrast_word = np.zeros(len(mentions), words.lower.dtype)
        if not words.contrast.any():
            return
        contrast = appended(words.contrast, 0)
        last = np.maximum.accumulate(np.where(words.contrast > 0, np.arange(len(words)), -1))
        place = appended(last, -1)[mentions.heads - 1]
        is_modifier = (place >= mentions.starts) & (place < mentions.heads)
        is_modifier &= place >= mentions.heads - _MODIFIERS
        # A number may follow too, as in "room 12".
        is_followed = (mentions.ends == mentions.heads + 2) & (contrast[mentions.heads + 1] > 0)
        place = np.where(is_modifier, place, np.where(is_followed, mentions.heads + 1, -1))
        self.contrast = contrast[place]
        self.contrast_word = words.lower[place] * (place >= 0)
        for row in rows_where(self.contrast).tolist() if self.profile.synonyms else ():
            word = int(self.contrast_word[row])
            self.contrast_word[row] = self.profile.synonyms.get(word, word)

    def has(self, *classes: str) -> np.ndarray:
        return (self.classes & bits_of(classes)) != 0
