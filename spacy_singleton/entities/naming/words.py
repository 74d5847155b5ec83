"""A phrase that names an entity, and what is known of the words that it is cut from."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from spacy.lang.en.lex_attrs import like_num

from ...lang.en.grammar import APOSTROPHE_S, PLURAL_ENDING, UNSPECIFIC
from ...lang.lists import CLASS, KIND
from ..index import Index, IndexedCluster

MOST_WORDS = 6
_PERSONAL = {KIND[kind] for kind in ("he", "she", "i", "you")}
_DETERMINERS = {KIND[kind] for kind in ("definite", "indefinite", "demonstrative")}


class Phrase(NamedTuple):
    """The tokens that name an entity, and what to put before them."""

    tokens: list[int]
    is_name: bool
    article: str = ""
    loses_capital: bool = False
    is_title: bool = False
    """Of a work, whose first word stays as it is."""


def between(start: int, end: int) -> list[int]:
    return list(range(start, end))


class EntityWords:
    """A Doc's tokens, for naming one of its entities."""

    def __init__(self, index: Index, cluster: IndexedCluster) -> None:
        self.index, self.cluster, self.namer = index, cluster, index.namer
        self.texts, self.profile = index.namer.texts, index.namer.profile
        self.is_english = index.language == "en"

    @cached_property
    def kinds(self) -> set[int]:
        """Of the entity's mentions of one word."""
        return {self.kind(start) for start, end in self.cluster.mentions if end == start + 1}

    @cached_property
    def type(self) -> str | None:
        return self.index.type_of(self.cluster.mentions)

    @property
    def is_person(self) -> bool:
        return not self.kinds.isdisjoint(_PERSONAL)

    @cached_property
    def openings(self) -> Counter[tuple[str, str]]:
        """How many of its mentions start with each pair of tokens."""
        return Counter((self.texts[start], self.after(start)) for start, _ in self.cluster.mentions)

    @cached_property
    def with_own_ending(self) -> set[str]:
        """The last words of its names whose 's is never missing, and somewhere owns nothing."""
        bare, unowning = set(), set()
        for mention in self.cluster.mentions:
            last = self.namer.core(*mention).end - 1
            if not self.has_ending(last):
                bare.add(self.texts[last])
            elif mention[1] == last + 2 and self.index.ends_phrase(mention):
                unowning.add(self.texts[last])
        return unowning - bare

    def follows_line_break(self, token: int) -> bool:
        return token > 0 and "\n" in self.texts[token - 1]

    def after(self, token: int) -> str:
        """The next token's text, or none at the Doc's end."""
        return "".join(self.texts[token + 1 : token + 2])

    def kind(self, token: int) -> int:
        return self.profile.describe(self.texts[token]).kind

    def is_in(self, token: int, *lists: str) -> bool:
        lower = self.texts[token].lower()
        return any(lower in self.profile[name] for name in lists)

    def is_content(self, token: int) -> bool:
        return self.kind(token) == KIND["content"]

    def is_determiner(self, token: int) -> bool:
        return self.kind(token) in _DETERMINERS

    def is_first_name(self, token: int) -> bool:
        return bool(self.profile.describe(self.texts[token]).classes & CLASS["first_name"])

    def is_plural(self, token: int) -> bool:
        has_ending = bool(PLURAL_ENDING.search(self.texts[token])) and self.is_content(token)
        return has_ending or self.is_in(token, "plural")

    def is_number(self, token: int) -> bool:
        """In English, and other than "one", which is a pronoun too."""
        text = self.texts[token].lower()
        return self.is_english and like_num(text) and text != "one"

    def is_partitive(self, link: int) -> bool:
        """The "of" in "one of the storms", before which nothing has been named yet."""
        is_amount = self.texts[link - 1].lower() in UNSPECIFIC or self.is_number(link - 1)
        return is_amount and self.texts[link] == "of"

    def has_ending(self, token: int) -> bool:
        return self.after(token).lower() in APOSTROPHE_S

    def is_bare(self, phrase: Phrase) -> bool:
        """Whether its words are a common noun's, with no determiner or owner."""
        texts = (self.texts[token] for token in phrase.tokens)
        has_owner = any(text in APOSTROPHE_S or text in "'’" for text in texts)
        is_determined = phrase.article or not self.is_content(phrase.tokens[0])
        return not (phrase.is_name or has_owner or is_determined)
