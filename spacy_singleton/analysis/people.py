"""Which of a document's names are one person's: "Elizabeth Bennet", "Miss Eliza" and "Lizzy"."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ..lang.profile import Profile
from .names import Name

_DOMINANT = 0.75
"""In a long text, a short name goes to the person who has this share of its bearers' mentions."""
_OPPOSITE = 0.8


@dataclass(eq=False)
class Person:
    first: str = ""
    surname: str = ""
    female: float | None = None
    """1 or 0, if a title tells."""
    titles: set[str] = field(default_factory=set)
    count: int = 0
    is_shared: bool = False
    """For a short name that several people in the text bear."""
    is_sure: bool = True
    """Whether all who go by its names are one. A long text's shared name is taken to be."""


class Cast:
    """The people of one document. Each step places the names that say less than the last's."""

    def __init__(
        self, names: Counter[Name], profile: Profile, is_long: bool, known: set[Name]
    ) -> None:
        """The names in `known` are people's, even if no list has them."""
        self._known = known
        self._by_both: dict[tuple[str, str], list[tuple[int, Person]]] = defaultdict(list)
        """By first name and surname, each with its number."""
        self._by_last_two: dict[tuple[str, ...], Person] = {}
        self.people: dict[Name, Person] = {}
        self._names, self._profile, self._is_long = names, profile, is_long
        self._by_first: dict[str, list[Person]] = defaultdict(list)
        self._by_surname: dict[str, list[Person]] = defaultdict(list)
        companies = {name.words for name in names if name.is_company}
        companies |= {words[:1] for words in companies if words[0] not in profile.female_share}
        possible = [name for name, _ in names.most_common() if name.may_be_person]
        possible = [name for name in possible if name.title or name.words not in companies]
        short = [name for name in possible if not self._first_of(name)]
        self._titles_of: dict[str, set[str]] = defaultdict(set)
        for name in short:
            if name.title:
                self._titles_of[name.words[-1]].add(name.title)
        # A name's full form comes before its short forms.
        by_form = sorted(possible, key=lambda name: name.words[0] in profile.full_name)
        full = list(filter(self._first_of, by_form))
        endings = {name.words[-2:] for name in full if len(name.words) > 2}
        full.sort(key=lambda name: name.words in endings)  # "Hale Voss" waits for "Ida Hale Voss".
        for name in full:
            self._place_full_name(name)
        for name in sorted(short, key=lambda name: name.female is None):
            if name.title:
                self._place_titled(name)
        for name in by_form:
            if not name.title and not self._first_of(name):
                self._place_bare(name)

    def female_share(self, person: Person) -> float:
        if person.female is not None:
            return person.female
        return self._profile.female_share.get(person.first, 0.5)

    def _first_of(self, name: Name) -> str:
        """The first name, if there is a surname too."""
        has_both = len(name.words) > 1 and name.words[0] not in self._profile["name_particle"]
        return name.words[0] if has_both else ""

    def _add(self, name: Name, person: Person) -> None:
        if not person.count:
            self._by_first[person.first].append(person)
            self._by_surname[person.surname].append(person)
            self._by_both[person.first, person.surname].append((len(self.people), person))
        self.people[name] = person
        person.count += self._names[name]
        person.titles.update(filter(None, [name.title]))
        if person.female is None:
            person.female = name.female

    def _fits(self, name: Name, person: Person) -> bool:
        if name.female is None:
            return True
        return abs(name.female - self.female_share(person)) < _OPPOSITE

    def _called(self, first: str) -> list[Person]:
        """Those with this first name or, failing that, with one that it is short for."""
        longer = self._profile.full_name.get(first, [])
        return self._by_first[first] or [p for full in longer for p in self._by_first[full]]

    def _place_full_name(self, name: Name) -> None:
        profile, first, surname = self._profile, name.words[0], name.words[-1]
        if "two_surnames" in profile.rules:
            surname = next((word for word in name.words[1:] if self._is_surname(word)), surname)
        if surname in profile["name_suffix"]:
            surname = " ".join(name.words[-2:])
        if (longer := self._by_last_two.get(name.words)) and self._fits(name, longer):
            self._add(name, longer)
            return
        is_person = name.title or first in profile.female_share or name in self._known
        if not (is_person or surname in self._titles_of):
            return
        is_husbands = profile.female_share.get(first, 0.5) < 1 - _OPPOSITE
        if name.title in profile["title_of_wife"] and is_husbands:  # As in "Mrs. John Dashwood".
            first = f"{name.title} {first}"
        forms = {first, *profile.full_name.get(first, [])}
        numbered = (each for form in forms for each in self._by_both.get((form, surname), ()))
        same = (person for _, person in sorted(numbered, key=lambda each: each[0]))
        same = (p for p in same if None in (name.female, p.female) or p.female == name.female)
        self._add(name, next(same, None) or Person(first, surname))
        if len(name.words) > 2:
            self._by_last_two.setdefault(name.words[-2:], self.people[name])

    def _is_surname(self, word: str) -> bool:
        profile = self._profile
        is_given = word in profile.female_share and word not in self._titles_of
        return not is_given and word not in profile["name_particle"] and len(word.rstrip(".")) > 1

    def _place_titled(self, name: Name) -> None:
        word, profile = name.words[-1], self._profile
        takes_first = name.title in profile["title_of_first_name"] and word in profile.female_share
        is_known_first = self._called(word) or (
            word in profile.female_share
            and name.title in profile["title_of_maiden"]
            and self._is_long
        )
        if takes_first or (is_known_first and not self._by_surname[word]):
            bearers, new = self._called(word), Person(first=word)
        else:
            bearers, new = self._by_surname[word], Person(surname=word)
        bearers = [person for person in bearers if self._fits(name, person)]
        titled = [person for person in bearers if name.title in person.titles]
        free = [person for person in bearers if self._may_take(name, person)]
        chosen = titled or free
        self._add(name, chosen[0] if len(chosen) == 1 else new)

    def _may_take(self, name: Name, person: Person) -> bool:
        """Whether a person who has not been given this title could have it."""
        royal = self._profile["title_of_royal"]
        if person.titles and (name.title in royal) == royal.isdisjoint(person.titles):
            return False
        if name.female is None:
            return not person.titles or (person.female is not None and not self._is_long)
        profile = self._profile
        if any(title in profile["male"] | profile["female"] for title in person.titles):
            return False
        if not person.surname:
            return True
        rivals = self._titles_of[person.surname] - {name.title}
        if self.female_share(person) == 0.5 and person.female is None:
            return not rivals
        if name.title not in profile["title_of_wife"]:
            return True
        # Beside a "Miss Lucas", "Mrs. Lucas" is her mother. In a novel she may be so without one.
        return not self._is_long and rivals.isdisjoint(profile["female"])

    def _place_bare(self, name: Name) -> None:
        word = name.words[-1]
        by_first, by_surname = self._called(word), self._by_surname[word]
        if not self._by_first[word] and not self._is_long:
            by_first = [person for person in by_first if person.surname]
        if self._is_long and len(by_surname) > 1:  # In novels, only men go by the bare surname.
            by_surname = [p for p in by_surname if self.female_share(p) < 0.5] or by_surname
        bearers = by_first + by_surname
        if not bearers:
            if word in self._profile.female_share and not name.is_acronym:
                self._add(name, Person(first=word))
            elif name in self._known:
                self._add(name, Person())
            return
        most = max(bearers, key=lambda person: person.count)
        total = sum(person.count for person in bearers)
        if len(bearers) == 1 or (self._is_long and most.count >= _DOMINANT * total):
            self._add(name, most)
        else:
            first = "" if by_surname else word
            surname = "" if by_first else word
            self._add(name, Person(first, surname, is_shared=True, is_sure=self._is_long))
