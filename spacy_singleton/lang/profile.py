"""A language profile: all that the models know of a language, apart from what they learn."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from spacy.strings import hash_string  # type: ignore[attr-defined]

from ..core.errors import InputError
from .declension import Declension
from .lists import CLASS, FEMALE_SHARES, KIND, KINDS, NOUNS, PRONOUNS, normalise, without_accents
from .markup import markup_patterns
from .shipped import has_profile, shipped_fields, with_base, with_first_names

RULES = {
    "article_before_name": "A person's name may have an article: o João.",
    "capital_nouns": "Every noun has a capital, so one after an article is no name.",
    "english_grammar": "What holds of English alone: its verbs, its let's, its pronouns' clauses.",
    "genitive_s": "A name may end in the s of a genitive, with no apostrophe.",
    "grammatical_gender": "A word for a man or a woman may share its entity with any pronoun.",
    "head_first": "A noun comes before its modifiers, but for those in the list before_noun.",
    "quoted_titles": "A mention that fills a quotation takes in both its marks.",
    "tags_in_any_order": "Before a quotation, too, the speaker may follow the verb.",
    "two_surnames": "Of two surnames a person goes by the first.",
}
"""The ways in which languages differ, beside their words."""
LANGUAGES = ("en", "es", "fr", "de", "nl", "nb", "nn", "it", "pt", "pl", "ru")
"""Those whose profiles are shipped."""
NEUTRAL = "neutral"
"""The profile for a language that has none of its own."""
ProfileSpec = str | dict[str, Any]
"""The name of a shipped profile, or the fields of a `Profile`."""

_SHAPE_CHARACTERS = 20
_ACRONYM_CHARACTERS = 12
_REMEMBERED_SPELLINGS = 30_000
_NO_WORDS: frozenset[str] = frozenset()


class Spelling(NamedTuple):
    """What is known of a word from its letters. The first four are hashes."""

    lower: int
    stem: int
    suffix: int
    shape: int
    kind: int
    capital: bool
    initial: int
    acronym: int
    """For a word in capitals, the sum of the hashes of its letters."""
    classes: int
    contrast: int
    """Which of the profile's sets of contrasting words it is in, from 1."""


@dataclass(eq=False)
class Profile:
    """Any part may be left out. docs/languages.md says what each is for."""

    words: Mapping[str, str] = field(default_factory=dict)
    """Lists by name: lower-case words between spaces."""
    sets: Mapping[str, list[str]] = field(default_factory=dict)
    """Lists of such lists."""
    patterns: Mapping[str, str] = field(default_factory=dict)
    """Regular expressions for markup and layout."""
    plurals: Mapping[str, str] = field(default_factory=dict)
    """The endings of plural nouns, each with the singular's."""
    rules: list[str] = field(default_factory=list)
    """Which of `RULES` apply."""
    sentence_enders: str = ".!?。！？｡।॥؟۔።։"
    stem_length: int = 5
    suffix_length: int = 3

    def __post_init__(self) -> None:
        if unknown := sorted(set(self.rules) - set(RULES)):
            raise InputError(
                f"The language profile asks for the rule {unknown[0]!r}. Check the name, or "
                f"leave it out. The rules are: {', '.join(RULES)}."
            )
        self._lists = {name: frozenset(words.split()) for name, words in self.words.items()}
        self._kinds = {word: KIND[kind] for kind in reversed(KINDS) for word in self[kind]}
        self.compiled = {name: re.compile(pattern) for name, pattern in self.patterns.items()}
        self.declension = Declension(self.sets.get("cases", []), self.words)
        self.describe = lru_cache(maxsize=_REMEMBERED_SPELLINGS)(self._describe)

    def __getitem__(self, name: str) -> frozenset[str]:
        return self._lists.get(name, _NO_WORDS)

    def __reduce__(self) -> tuple:
        return get_profile, (self.to_dict(),)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def is_after_name(self, text: str) -> bool:
        """As the letters of "Ida Berg MP" are, unlike the surname of "Ida Mae Obe"."""
        return text.lower() in self["after_name"] and sum(map(str.isupper, text)) > 1

    @cached_property
    def pronouns(self) -> frozenset[str]:
        return _NO_WORDS.union(*(self[kind] for kind in PRONOUNS))

    @cached_property
    def commonest(self) -> frozenset[str]:
        return self.pronouns.union(self["function"], self["definite"], self["conjunction"])

    @cached_property
    def female_share(self) -> dict[str, float]:
        return {word: share for name, share in FEMALE_SHARES.items() for word in self[name]}

    @cached_property
    def full_name(self) -> dict[str, list[str]]:
        """For each short form of a first name, the names that it may stand for."""
        found: dict[str, list[str]] = {}
        for full, *short_forms in map(str.split, self.sets.get("short_names", [])):
            for short in short_forms:
                found.setdefault(without_accents(short), []).append(without_accents(full))
        return found

    @cached_property
    def short_names(self) -> dict[str, list[str]]:
        sets = map(without_accents, self.sets.get("short_names", []))
        return {full: short for full, *short in map(str.split, sets)}

    @cached_property
    def synonyms(self) -> dict[int, int]:
        """From the hash of a word to that of the first word of its set."""
        sets = map(str.split, self.sets.get("synonyms", []))
        return {hash_string(word): hash_string(words[0]) for words in sets for word in words}

    @cached_property
    def _contrasts(self) -> dict[str, int]:
        sets = enumerate(self.sets.get("contrasts", []), 1)
        return {word: number for number, words in sets for word in words.split()}

    @cached_property
    def _classes(self) -> dict[str, int]:
        classes = dict.fromkeys(self.female_share, CLASS["first_name"])
        for name, bit in CLASS.items():
            for word in self[name]:
                classes[word] = classes.get(word, 0) | bit
        return classes

    def _describe(self, text: str) -> Spelling:
        text = normalise(text)
        lower = text.lower()
        is_acronym = text.isupper() and len(text) < _ACRONYM_CHARACTERS
        letters = lower.replace(".", "") if is_acronym else ""
        base = lower if is_acronym or lower in self._kinds else self.declension.base(lower)
        return Spelling(
            lower=hash_string(base),
            stem=hash_string(f"<{base[: self.stem_length]}"),
            suffix=hash_string(f"{lower[-self.suffix_length :]}>"),
            shape=hash_string(f"={_shape(text)}"),
            kind=self._kind(lower, is_acronym),
            capital=text[0].isupper(),
            initial=hash_string(lower[0]),
            acronym=sum(map(hash_string, letters)) % 2**64,
            classes=self._classes_of(lower if lower in self._classes else base),
            contrast=self._contrasts.get("0" if lower.isdigit() else lower, 0),
        )

    def _kind(self, word: str, is_acronym: bool) -> int:
        if word in self._kinds and not (is_acronym and word in self["name_in_capitals"]):
            return self._kinds[word]
        if not word.strip(self.sentence_enders) and not word.startswith(".."):
            return KIND["stop"]
        if word in ("'", '"'):
            return KIND["quote"]
        if word in (")", "]"):
            return KIND["closer"]
        return KIND["content" if any(map(str.isalnum, word)) else "punctuation"]

    def _classes_of(self, word: str) -> int:
        classes = self._classes.get(word, 0)
        if classes & NOUNS or word in self._kinds:
            return classes
        for ending, singular in self.plurals.items():
            if word.endswith(ending):
                stem = word.removesuffix(ending) + singular
                if noun := self._classes.get(stem, 0) & NOUNS:
                    return classes | noun | CLASS["plural"]
        return classes


def _shape(text: str) -> str:
    shape = ""
    for character in text[:_SHAPE_CHARACTERS]:
        mark = "X" if character.isupper() else "x" if character.isalpha() else character
        mark = "d" if character.isdigit() else mark
        longest_run = mark * (4 if mark == "d" else 2)
        shape += "" if shape.endswith(longest_run) else mark
    return shape


def get_profile(spec: ProfileSpec) -> Profile:
    """Equal profiles are one object, so that components share its memory and its work."""
    return _named(spec) if isinstance(spec, str) else _from_fields(spec)


@cache
def _named(name: str) -> Profile:
    return _from_fields(shipped_fields(name))


def _from_fields(fields: dict[str, Any]) -> Profile:
    try:
        fields = with_base(fields)
        if "first_names" in fields:
            fields["words"] = with_first_names(fields.get("words", {}), fields.pop("first_names"))
        if "markup" in fields:
            shared = markup_patterns(**fields.pop("markup"))
            fields["patterns"] = {**shared, **fields.get("patterns", {})}
        return _build(json.dumps({**_DEFAULTS, **fields}, sort_keys=True))
    except (TypeError, AttributeError, re.error) as error:
        raise InputError(
            f"The language profile cannot be used ({error}). docs/languages.md gives its form."
        ) from None


_DEFAULTS = Profile().to_dict()


@cache
def _build(fields: str) -> Profile:
    return Profile(**json.loads(fields))


def portable(spec: ProfileSpec) -> ProfileSpec:
    """A shipped profile is saved by its name, and so improves with each release."""
    return spec if spec in (*LANGUAGES, NEUTRAL) else get_profile(spec).to_dict()


@cache
def profile_of_language(language: str) -> Profile:
    return get_profile(language if has_profile(language) else NEUTRAL)
