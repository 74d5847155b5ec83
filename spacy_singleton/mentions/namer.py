"""Which of a mention's words name its entity, and whether they are a name."""

import re
from collections.abc import Container
from itertools import filterfalse, takewhile
from typing import NamedTuple

from spacy.tokens import Doc

from ..annotations.clusters import Offsets
from ..lang.en.grammar import APOSTROPHE_S, BEFORE_ASIDE, PARTICIPLE
from ..lang.lists import CLASS, KIND, PRONOUN_KINDS, normalise
from ..lang.profile import Profile
from .heads import KnownHeads
from .writing import NOUNS, Writing

_LEADING_WORD = re.compile(r"[^\W\d_]+(?=[.,;:!?*`_\]\[]+(?![^\W\d_])|\]\(|$)|'em")
_ASIDES = (",", "(", "--", ":", ";")
_DETERMINERS = (KIND["definite"], KIND["indefinite"], KIND["demonstrative"])
_LINKING = (KIND["function"], KIND["conjunction"])
_MOST_WORDS = 40
_SHORT_WORD = 2


def pronoun_in(token_text: str, profile: Profile) -> str | None:
    """The pronoun that a token is or, with marks glued to it, begins with."""
    if normalise(token_text).lower() in profile.pronouns and not token_text.isalpha():
        return normalise(token_text)  # Such as "l'" and "-il".
    match = _LEADING_WORD.match(normalise(token_text))
    return match[0] if match and profile.describe(match[0]).kind in PRONOUN_KINDS else None


class Core(NamedTuple):
    """A mention without its apposition, its relative clause and its possessive ending."""

    start: int
    end: int
    is_name: bool
    is_pronoun: bool


class Namer(Writing):
    def __init__(self, doc: Doc, profile: Profile) -> None:
        super().__init__(doc, profile)
        self.heads = KnownHeads(doc)
        self.links = profile["preposition"] | profile["to"]
        """The words that end a phrase's head, as the "der" of "der Chef der SPD" does."""
        if "english_grammar" not in profile.rules:
            self.links |= profile["definite"] | profile["name_link"]

    def core(self, start: int, end: int) -> Core:
        texts, profile, mention = self.texts, self.profile, (start, end)
        while start < end - 1 and not texts[start].strip(" \r\n\t*`["):
            start += 1
        if end - start <= 2 and start < end and self._is_pronoun(start, end):
            return Core(start, end, False, True)
        last = min(end, start + _MOST_WORDS)
        cut = self._cut(start, last)
        while cut < last and self._only_modifies(start, cut, mention):
            cut = self._cut(cut + 1, last)
        if texts[cut : cut + 1] == [","] and (
            not self._is_name(start, cut) or self.is_post(start, cut)
        ):
            # In "our vet, Dr. Ito", the name is the apposition. In "towns, such as Ely" it is not.
            other = self._cut(cut + 1, min(end, cut + _MOST_WORDS)) if cut + 1 < end else cut + 1
            if self._is_name(cut + 1, other) and self._may_open_phrase(cut + 1):
                start, cut = cut + 1, other
        while cut - start > 1 and (
            texts[cut - 1].isspace()
            or normalise(texts[cut - 1]).lower() in profile["possessive_ending"]
        ):
            cut -= 1
        cut = self._before_participle(start, cut, mention)
        if not self._is_name(start, cut):
            return Core(start, cut, False, False)
        # "Of" is part of a name, but "from" in "Ana from Lima" is not.
        others = profile["preposition"] - profile["name_link"] - profile["name_particle"]
        return Core(start, self._first_among(others, start + 1, cut), True, False)

    def _before_participle(self, start: int, end: int, mention: Offsets) -> int:
        """The name that ends "voters backing Ida Berg" is not theirs."""
        if "english_grammar" not in self.profile.rules or end - start <= 2:
            return end
        head = self.heads.detected(*mention)
        if head is None or not start <= head < end - 2:
            return end
        has_participle = PARTICIPLE.match(self.texts[head + 1])
        return head + 1 if has_participle and self._is_name(start, end) else end

    def _may_open_phrase(self, token: int) -> bool:
        """Unlike "which", "and" and "such as"."""
        text = self.texts[token]
        is_link = self.profile.describe(text).kind in _LINKING and text.islower()
        return text not in BEFORE_ASIDE and (not is_link or text in self.profile["name_particle"])

    def _only_modifies(self, start: int, mark: int, mention: Offsets) -> bool:
        """As the words before the mark do in "a tall, dark man" and "the EU (EEC) summit", and
        not in "our vet, Dr. Ito" or "Ana, the mayor".
        """
        _, end = mention
        if mark >= end - 1 or self.texts[mark] not in (",", "("):
            return False
        is_determined = self.profile.describe(self.texts[mark + 1]).kind in _DETERMINERS
        if is_determined or self._is_name(mark + 1, self._cut(mark + 1, end)):
            return False
        if "english_grammar" in self.profile.rules:
            head = self.heads.of(*mention)
            is_in_bracket = self.texts[mark] == "(" and ")" not in self.texts[mark:head]
            return head > mark and not is_in_bracket
        # The multilingual detector may take the first adjective for the head.
        following = self.texts[mark + 1 : min(mark + 3, end)]
        is_phrase = len(following) > 1 and not any(map(self.is_function, following))
        is_before_noun = "head_first" not in self.profile.rules and self.texts[mark] == ","
        return is_before_noun and is_phrase and not self._is_sure_name(start, mark)

    def _is_sure_name(self, start: int, end: int) -> bool:
        """Where there are no articles, a sentence's first word may well be an adjective."""
        is_first_name = self.profile.describe(self.texts[start]).classes & CLASS["first_name"]
        is_first_word = end == start + 1 and self.opens_sentence(start)
        is_doubtful = is_first_word and not is_first_name and not self.profile["definite"]
        return self._is_name(start, end) and not is_doubtful

    def _first_among(self, words: Container[str], start: int, end: int) -> int:
        """The first token that is one of these words by itself, or else `end`."""
        found = (token for token in range(start, end) if self.texts[token] in words)
        return next(filterfalse(self.is_hyphenated, found), end)

    def is_post(self, start: int, end: int) -> bool:
        """As "the Prime Minister of Peru" is, and "Carole King" and "Mr. Baker" are not."""
        profile, words = self.profile, map(str.lower, self.texts[start:end])
        *before, noun = ["", *takewhile(lambda word: word not in profile["preposition"], words)]
        is_surname = any(
            word in profile.female_share or word in profile["title"] for word in before
        )
        is_listed = noun in profile["title"] or (noun in profile["person"] and end > start + 1)
        return is_listed and not is_surname

    def _is_pronoun(self, start: int, end: int) -> bool:
        """Such as "she", "that" and "we all"."""
        first, profile = self.texts[start], self.profile
        if end == start + 1 and self.is_short_for_us(start):
            return True
        is_demonstrative = profile.describe(first).kind == KIND["demonstrative"]
        if "english_grammar" not in profile.rules and end - start == 1 and first[-1] != ".":
            return self.is_function(first) or self._may_be_unlisted_pronoun(start)
        rest_is_empty = end - start == 1 or self.texts[start + 1].lower() in profile["quantifier"]
        return rest_is_empty and (is_demonstrative or pronoun_in(first, profile) is not None)

    def is_short_for_us(self, token: int) -> bool:
        follows_let = token > 0 and self.texts[token - 1].lower() == "let"
        is_ending = self.texts[token].lower() in APOSTROPHE_S
        return "english_grammar" in self.profile.rules and follows_let and is_ending

    def _may_be_unlisted_pronoun(self, token: int) -> bool:
        """With no list to ask, an "Io" or a "Ja" that opens a sentence is a poor choice of name."""
        text = self.texts[token]
        is_short = len(text) <= _SHORT_WORD and text[1:].islower()
        return not self.profile.pronouns and is_short and self.opens_sentence(token)

    def _cut(self, start: int, end: int) -> int:
        profile = self.profile
        words = [normalise(text).lower() for text in self.texts[start:end]]
        for place in range(1, len(words)):
            word, last = words[place], words[place - 1]
            if word in _ASIDES or word.startswith("("):  # spaCy keeps "(;" whole, as a smiley.
                is_suffix = (
                    "".join(words[place + 1 : place + 2])
                    in profile["company_suffix"] | profile["name_suffix"]
                )
                if not is_suffix and not (word == "," and self._is_list(start, start + place, end)):
                    return start + place
            elif word == "i" and self.texts[start + place - 1].istitle():
                continue  # A numeral, as in "Apollo I".
            elif self._starts_clause(self.texts[start + place], last):
                return start + place - (last in profile["preposition"] and place > 1)
        return end

    def _starts_clause(self, text: str, last: str) -> bool:
        profile = self.profile
        is_demonstrative = text in profile["demonstrative"] and last in profile["preposition"]
        is_coordinated = last in profile["conjunction"]
        return (text in profile["relative"] or text == "I") and not (
            is_demonstrative or is_coordinated
        )

    def _is_list(self, start: int, comma: int, end: int) -> bool:
        """In "Ana, Bo and Cy", like follows like, and a conjunction comes later."""
        conjunctions, relatives = self.profile["conjunction"], self.profile["relative"]
        rest = [text.lower() for text in self.texts[comma + 1 : end]]
        if conjunctions.isdisjoint(takewhile("(".__ne__, rest)) or rest[0] in relatives:
            return False
        following = comma + 1 + (rest[0] in conjunctions)
        if self.texts[comma + 1] in BEFORE_ASIDE:
            return False
        return (
            self.texts[comma - 1][0].isupper() == self.texts[min(following, end - 1)][0].isupper()
        )

    def _is_name(self, start: int, end: int) -> bool:
        """Whether its last word before any of the `links` has a capital of its own."""
        head = self._first_among(self.links, start + 1, end) - 1
        while head > start and not any(map(str.isalpha, self.texts[head])):
            head -= 1
        if head < start or self.texts[start].lower() in self.profile["indefinite"]:
            return False
        if head >= start + 2 and self._ends_hyphenated_name(start, head):
            return True
        if "capital_nouns" in self.profile.rules and not self._looks_named(start, head):
            return False
        phrase = self.texts[start : head + 1]
        return self.has_own_capital(head) and not self.profile.declension.ends_in_genitive(phrase)

    def _ends_hyphenated_name(self, start: int, head: int) -> bool:
        """As in "Ban Ki-moon" and "Ben-ammi", and not in "the Oscar-winner" or "Self-esteem"."""
        if not self.is_hyphenated(head) or "capital_nouns" in self.profile.rules:
            return False
        first_part = head - 2
        if first_part == start:
            return bool(self.profile.describe(self.texts[start]).classes & CLASS["first_name"])
        surname, given = self.texts[first_part - 1 : first_part + 1]
        return surname.istitle() and given.istitle() and not self.is_function(surname)

    def _looks_named(self, start: int, head: int) -> bool:
        """Where every noun has a capital: "Berlin", "die SPD", "Frau Berg"; not "die Tür"."""
        text, before = self.texts[head], self.texts[head - 1]
        if head == start:
            return not self.profile.describe(text).classes & NOUNS
        follows_capital = before[0].isupper() and not self.is_function(before)
        return follows_capital or text.isupper()
