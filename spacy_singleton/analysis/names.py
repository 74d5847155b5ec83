"""Read the names among a batch's mentions: a person's title and names, or a thing's words."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ..core.arrays import rows_where
from ..lang.lists import CLASS, KIND, without_accents
from ..lang.profile import Profile
from .forms import FORM
from .matches import Matches, sums

_MOST_WORDS = 12
_WORDS_WITH_PARTICLE = 3


class Name(NamedTuple):
    """In lower case."""

    words: tuple[str, ...]
    """Without its titles, its article or a company's suffix."""
    title: str = ""
    """Without its full stop."""
    female: float | None = None
    """1 or 0, if a title tells."""
    may_be_person: bool = False
    initials: str = ""
    """Of a name of several words, or all the letters of one in capitals."""
    is_acronym: bool = False
    is_company: bool = False


def read_names(matches: Matches, forms: np.ndarray) -> dict[int, Name]:
    """For each mention that is a name."""
    words, mentions = matches.words, matches.mentions
    # Each word of "Van der Meer" is also a function word, and any may be taken for its head.
    is_surname, last = np.zeros(len(mentions), bool), mentions.ends - 1
    for particle in _opening_particles(words.profile):
        is_particle = words.lower == words.profile.describe(particle).lower
        later_words = mentions.starts + 1, mentions.ends
        is_inside = sums(is_particle.astype(int), *later_words) > 0  # "Sanne van der Meer"
        is_surname |= is_particle[mentions.starts] | (is_inside & (mentions.heads == last))
    is_surname &= words.capital[mentions.starts] & words.capital[last] & (mentions.starts < last)
    heads = np.where(is_surname & ~words.content[mentions.heads], last, mentions.heads)
    # At the start of a sentence, a capital on a word that no list has is a name's.
    is_noun = words.has("male", "female", "person", "animal", "group", "time", "thing")[heads]
    alone = heads == mentions.starts
    doubtful = alone & is_noun & ~words.has("first_name")[heads] & (forms != FORM["name"])
    for title in words.profile["courtesy_title"]:  # It heads "Mme de Staël".
        doubtful &= words.lower[heads] != words.profile.describe(title).lower
    indefinite = words.kind[mentions.starts] == KIND["indefinite"]
    rows = rows_where(
        (matches.name | is_surname) & ~doubtful & ~indefinite & ~words.has("time")[heads]
    )
    names = {}
    spellings, texts = words.type, words.texts
    starts = np.maximum(mentions.starts[rows], heads[rows] - _MOST_WORDS)
    ends = np.minimum(mentions.ends[rows], heads[rows] + _MOST_WORDS)
    for row, start, head, end in zip(*(a.tolist() for a in (rows, starts, heads[rows], ends))):
        spelt = tuple(map(texts.__getitem__, spellings[start:end].tolist()))
        if name := parse_name(spelt, head - start, words.profile):
            names[row] = _plainly(name)
    _add_particles(names, matches)
    if "genitive_s" in words.profile.rules:
        _drop_genitives(names, matches.doc.tolist(), words.profile)
    return names


@cache
def _opening_particles(profile: Profile) -> frozenset[str]:
    """Prepositions that belong to a surname, as that of "Van Dijk" does."""
    return profile["name_particle"] & profile["preposition"] - profile["name_link"]


def _add_particles(names: dict[int, Name], matches: Matches) -> None:
    """To "De Vries" and "Le Pen", where the text also has a full name that ends so."""
    docs, starts = matches.doc.tolist(), matches.mentions.starts.tolist()
    full = ((docs[row], name) for row, name in names.items() if name.may_be_person)
    endings = {(doc, name.words[-2:]) for doc, name in full if len(name.words) > 2}
    for row, name in names.items():
        if len(name.words) == 1 and not name.may_be_person:
            (article,) = matches.words.spelt(starts[row], starts[row] + 1)
            if (docs[row], whole := (article.lower(), *name.words)) in endings:
                names[row] = Name(whole, may_be_person=True)


def _drop_genitives(names: dict[int, Name], docs: list[int], profile: Profile) -> None:
    """Of "Clintons" where the text also has "Clinton", and of "Annas" in any text."""
    known = {(docs[row], word) for row, name in names.items() for word in name.words}
    surnames = {(docs[row], name.words[-1]) for row, name in names.items() if len(name.words) > 1}
    for row, name in names.items():
        *others, last = name.words
        bare = last.removesuffix("s")
        is_first_name = bare in profile.female_share and not name.title
        is_first_name &= (docs[row], last) not in surnames
        if last not in profile.female_share and (is_first_name or (docs[row], bare) in known):
            names[row] = name._replace(words=(*others, bare))


@lru_cache(maxsize=20_000)
def _plainly(name: Name) -> Name:
    return name._replace(words=tuple(map(without_accents, name.words)))


@lru_cache(maxsize=20_000)
def parse_name(spelt: tuple[str, ...], head: int, profile: Profile) -> Name | None:
    """The name that these words have around their head."""
    if "(" in spelt[1:head]:  # The name itself comes before what a bracket calls it.
        head = spelt.index("(", 1) - 1
        if not spelt[head][0].isupper():
            return None
    if profile.declension.ends_in_genitive(spelt[: head + 1]):
        return None
    first = head
    while first and _continues_name(spelt, first - 1, profile):
        first -= 1
    end = head + 1
    links = profile["name_link"]
    for place in range(end, len(spelt)):  # As in "Bank of England", or "Room 12".
        if spelt[place][0].isupper() or spelt[place].isdigit():
            end = place + 1
        elif spelt[place] not in links and spelt[place] not in profile["name_particle"]:
            break
    if "head_first" in profile.rules and end < len(spelt) and spelt[end].islower():
        end += profile.describe(spelt[end]).kind == KIND["content"]  # As in "el Gobierno vasco".
    own = [word for word in spelt[first:end] if word not in (",", "-")]
    while len(own) > 2 and profile.is_after_name(own[-1]):
        del own[-1]
    own = [part for word in own for part in _particle_apart(word, profile)]
    lower = [w.lower() if w.isupper() else profile.declension.base(w.lower()) for w in own]
    has_article = any(word.lower() in profile["definite"] for word in spelt[:first])
    is_company = len(own) > 1 and lower[-1] in profile["company_suffix"]
    while len(own) > 1 and lower[-1] in profile["company_suffix"] | links:
        del own[-1], lower[-1]
    while (
        len(own) > 1 and lower[0] in profile["name_modifier"] and _is_first_name(lower[1], profile)
    ):
        del own[0], lower[0]
    if "article_before_name" in profile.rules:
        has_article &= lower[0] not in profile.female_share
    if "capital_nouns" in profile.rules or "cases" in profile.sets:  # "Torwart Hans Meier"
        first_names = (n for n, word in enumerate(lower[:-1]) if _is_first_name(word, profile))
        nouns = next(first_names, 0)
        has_article &= not nouns
        del own[:nouns], lower[:nouns]
    has_link = not links.isdisjoint(lower) and not _has_noble_particle(lower, profile)
    is_thing = is_company or lower[-1] in profile["not_surname"] or has_link
    titles = [n for n, word in enumerate(lower[:-1]) if _is_title(word, n, lower, profile)]
    is_company = is_company or lower[-1] in profile["trade"]
    if titles and (not is_thing or len(lower) == titles[-1] + 2) and not is_company:
        genders = (_gender(lower[n], profile) for n in titles)
        female = next((gender for gender in genders if gender is not None), None)
        named = lower[titles[-1] + 1 :]
        if profile["name_particle"] >= {*named[:-1]}:
            named = named[-1:]
        return Name(tuple(named), lower[titles[-1]].rstrip("."), female, True)
    if len(own) == 1 and (lower[0] in profile["title"] or _gender(lower[0], profile) is not None):
        return None  # "Mother" and "the Queen" are whoever the speaker means.
    is_acronym = len(own) == 1 and own[0].isupper() and len(own[0]) > 1
    initials = ""
    if is_acronym:
        initials = lower[0].replace(".", "")
    elif len(own) > 1:
        initials = "".join(word[0].lower() for word in own if word[0].isupper())
    may_be_person = not (is_thing or is_company or has_article)
    return Name(tuple(lower), "", None, may_be_person, initials, is_acronym, is_company)


def _has_noble_particle(lower: list[str], profile: Profile) -> bool:
    """As "Charles de Gaulle" and "Mme de Staël" have, and "Banque de France" has not."""
    if not profile["courtesy_title"] or len(lower) != _WORDS_WITH_PARTICLE:
        return False
    return lower[0] in profile["courtesy_title"] or lower[0] in profile.female_share


def _particle_apart(word: str, profile: Profile) -> tuple[str, ...]:
    """So that "DeVries" is "De Vries"."""
    cut = next((n for n in range(2, len(word)) if word[n].isupper()), 0)
    is_solid = word[:cut].istitle() and word[:cut].lower() in profile["name_particle"]
    return (word[:cut], word[cut:]) if is_solid else (word,)


def _continues_name(spelt: tuple[str, ...], place: int, profile: Profile) -> bool:
    word = spelt[place]
    if word == ",":  # As in "Acme, Inc."
        return place > 0 and spelt[place + 1].lower() in profile["company_suffix"]
    if word in profile["name_particle"] or word == "&":
        return place > 0 and (
            spelt[place - 1][0].isupper()
            or (spelt[place - 1].islower() and spelt[place - 1] in profile["name_particle"])
        )
    if word.lower() in profile["name_particle"] and place:
        return spelt[place - 1][0].isupper() or spelt[place - 1] in profile["title"]
    if profile.declension.base(word) in profile["courtesy_title"]:
        return True
    spelling = profile.describe(word)
    is_word = spelling.kind == KIND["content"] or (place > 0 and spelling.kind == KIND["function"])
    is_word |= word.lower() in _opening_particles(profile)
    return spelling.capital and (is_word or bool(spelling.classes & CLASS["first_name"]))


def _is_first_name(word: str, profile: Profile) -> bool:
    return word in profile.female_share or word in profile["title"]


def _is_title(word: str, place: int, lower: list[str], profile: Profile) -> bool:
    """A listed title that is no surname here, or an occupation before a first name."""
    if word in profile["title"]:
        return place == 0 or lower[place - 1] not in profile.female_share
    is_occupation = word in profile["person"] and word not in profile.female_share
    return is_occupation and place + 2 < len(lower) and lower[place + 1] in profile.female_share


def _gender(word: str, profile: Profile) -> float | None:
    return 1.0 if word in profile["female"] else 0.0 if word in profile["male"] else None
