"""A short name for an entity, from the words of one of its mentions."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from ..annotations.clusters import Offsets
from ..lang.en.grammar import (
    APOSTROPHE_S,
    COURTESIES,
    GIVING_NAME,
    LEADING_ON,
    PARTICIPLE,
    PLURAL_ENDING,
    SAID_AGAIN_WITH_THE,
    UNSPECIFIC,
    is_article,
)
from ..lang.lists import CLASS, KIND, PRONOUN_KINDS
from ..mentions.namer import Core
from .index import Index, IndexedCluster

MOST_WORDS = 6
_MARKS = re.compile(r"\]\(\S*|\.?\[\^?\w{1,4}(?:\]|$)|[*`\[\]]")
_STARRED_LETTER = re.compile(r"(?<![\w*])[A-Za-z]\*(?![\w*])")
_QUOTATION_MARK = re.compile('["“”„«»]')
_INCHES = re.compile(r'\d["”] ')
_PERSONAL = {KIND[kind] for kind in ("he", "she", "i", "you")}
_DETERMINERS = {KIND[kind] for kind in ("definite", "indefinite", "demonstrative")}
_TYPES_OF_KINDS = ("ANIMAL", "PLANT", "OBJECT", "SUBSTANCE")
_TYPES_OF_HOUSES = ("ORGANIZATION", "PLACE")
_POSTS = ("title", "person", "male", "female")
_NOUNS = sum(CLASS[kind] for kind in ("male", "female", "person", "group", "place", "thing"))


def without_marks(text: str) -> str:
    """The star of "A* search" is no emphasis."""
    if text.count("*") == 1 and _STARRED_LETTER.search(text):
        return " ".join(text.split())
    return " ".join(_MARKS.sub("", text).split())


def without_stray_quotes(name: str) -> str:
    """A pair of marks stays, unless it is around the whole name."""
    marks = _QUOTATION_MARK.findall(name)
    if len(marks) == 1 and _INCHES.search(name):
        return name
    is_all_quoted = len(marks) == 2 and (name[0], name[-1]) == tuple(marks)
    if len(marks) % 2 or is_all_quoted:
        return " ".join(_QUOTATION_MARK.sub("", name).split())
    return name


class Phrase(NamedTuple):
    """The tokens that name an entity, and what to put before them."""

    tokens: list[int]
    is_name: bool
    article: str = ""
    loses_capital: bool = False


class Shortener:
    def __init__(self, index: Index, cluster: IndexedCluster) -> None:
        self._index, self._cluster = index, cluster
        self._is_english = index.language == "en"
        self._namer, self._texts, self._profile = (
            index.namer,
            index.namer.texts,
            index.namer.profile,
        )

    @cached_property
    def kinds(self) -> set[int]:
        """Of its mentions of one word."""
        return {self.kind(start) for start, end in self._cluster.mentions if end == start + 1}

    @cached_property
    def _type(self) -> str | None:
        return self._index.type_of(self._cluster.mentions)

    @property
    def _is_person(self) -> bool:
        return not self.kinds.isdisjoint(_PERSONAL)

    def kind(self, token: int) -> int:
        return self._profile.describe(self._texts[token]).kind

    def _is_in(self, token: int, name: str) -> bool:
        return self._texts[token].lower() in self._profile[name]

    def phrase(self, mention: Offsets, core: Core) -> Phrase:
        if core.is_pronoun:
            return Phrase(list(range(core.start, core.end)), False)
        if people := self._people_with_ages(mention, core):
            return Phrase(people, True)
        if given := self._given_name(core):
            return Phrase(list(range(given.start, given.end)), True)
        is_word = core.end == core.start + 1 and self._texts[core.start].istitle()
        is_word &= self.kind(core.start) == KIND["content"] and (
            self._is_english or self._is_person
        )
        if is_word and self._is_common_noun(core.start):
            noun = Phrase([core.start], False, loses_capital=True)
            return self._narrowed(noun) if self._goes_on(mention, core.end) else noun
        if core.is_name or is_word:
            name = self._name(core.start, core.end)
            return self._with_own_ending(name) if self._is_english else name
        return self._description(mention, core.start, core.end)

    def aliases(self) -> list[Phrase]:
        """One phrase for each way to name it, or else to describe it, the commonest first."""
        cores = ((mention, self._namer.core(*mention)) for mention in self._cluster.mentions)
        phrases = [self.phrase(mention, core) for mention, core in cores if not core.is_pronoun]
        phrases = [phrase for phrase in phrases if phrase.is_name] or phrases
        by_words: dict[str, list[Phrase]] = defaultdict(list)
        for phrase in phrases:
            by_words[self.spell(phrase)].append(phrase)
        return [own[0] for own in sorted(by_words.values(), key=len, reverse=True)]

    def as_owner(self, phrase: Phrase, mention: Offsets) -> Phrase:
        """Without a phrase that would seem to be the owner, as in "the man in the hat's dog"."""
        if phrase.is_name:
            return phrase
        last, head = phrase.tokens[-1], self._namer.heads.detected(*mention)
        may_be_list = any(self._is_in(token, "conjunction") for token in phrase.tokens)
        for place, token in enumerate(phrase.tokens[1:-1], 1):
            follows_head = token - 1 == head
            if (may_be_list and not follows_head) or not self._opens_modifier(token, follows_head):
                continue
            # "The mayor of Lima's plan" and "a group of monks' plan" are good English.
            is_clear = not self._is_plural(token - 1) or self._is_plural(last)
            if self._texts[token] != "of" or not is_clear:
                return self._narrowed(phrase._replace(tokens=phrase.tokens[:place]))
        return phrase

    def _narrowed(self, phrase: Phrase) -> Phrase:
        """Without the words that said which, "people who smoke" are "the people", not "people"."""
        is_noun = self._texts[phrase.tokens[0]].lower() not in UNSPECIFIC
        needs_article = self._is_english and is_noun and self.is_bare(phrase)
        return phrase._replace(article="the ") if needs_article else phrase

    def is_bare(self, phrase: Phrase) -> bool:
        """Whether its words are a common noun's, with no determiner or owner."""
        words = [self._texts[token] for token in phrase.tokens]
        has_owner = any(word in APOSTROPHE_S or word in "'’" for word in words)
        is_determined = phrase.article or self.kind(phrase.tokens[0]) != KIND["content"]
        return not (phrase.is_name or has_owner or is_determined)

    def _opens_modifier(self, token: int, follows_head: bool) -> bool:
        """Unlike the "in" of "the sign-in page"."""
        following = token + 1
        if self._is_plural(token - 1) and PARTICIPLE.search(self._texts[token]):
            return True  # "Users filing reports"
        opens_noun = self.kind(following) in _DETERMINERS or self._is_in(following, "possessive")
        opens_noun |= self._texts[following][0].isupper()
        is_word = self._is_in(token, "preposition") and all(
            self._index.spaces[token - 1 : following]
        )
        follows_noun = follows_head or self._is_plural(token - 1)
        is_sure = opens_noun or (follows_noun and self._texts[token] != "of")
        return is_word and is_sure and not self._is_partitive(token)

    def _is_plural(self, token: int) -> bool:
        text = self._texts[token]
        has_ending = bool(PLURAL_ENDING.search(text)) and self.kind(token) == KIND["content"]
        return has_ending or self._is_in(token, "plural")

    def spell(self, phrase: Phrase, stand_in: Callable[[int], str | None] = lambda _: None) -> str:
        """As it would stand in the middle of a sentence. `stand_in` may replace a token."""
        words = [phrase.article]
        for place, token in enumerate(phrase.tokens):
            own = self._texts[token] if place else self._first_word(token, phrase)
            is_last_of_run = phrase.tokens[place + 1 : place + 2] != [token + 1]
            has_space = self._index.spaces[token] or is_last_of_run
            words += [stand_in(token) or own, " " if has_space else ""]
        spelt = "".join(words).strip()
        return without_stray_quotes(without_marks(spelt)) or spelt

    def _first_word(self, token: int, phrase: Phrase) -> str:
        text = self._texts[token]
        if self._namer.is_short_for_us(token):
            return "us"
        following = "".join(self._texts[token + 1 : token + 2])
        if self._is_english and len(phrase.tokens) > 1 and text.lower() in ("a", "an"):
            spaced = f" {following}" if self._index.spaces[token] else following
            is_lettered = text[0].isupper() and not self._namer.opens_sentence(token)
            is_kept = is_lettered or (following.istitle() and self._recurs(token))
            return "the" if is_article(text, spaced) and not is_kept else text
        if phrase.loses_capital:
            return text.lower()
        if text.isupper() and self.kind(token) in _DETERMINERS and following.isupper():
            return text.lower()
        if not phrase.is_name and text.istitle() and self._has_capital_by_place(token):
            return text.lower()
        is_name = phrase.is_name and (len(phrase.tokens) == 1 or self._is_in(token, "title"))
        is_name |= self.kind(token) == KIND["content"] and self._namer.is_only_a_name(token)
        if is_name or self._namer.has_own_capital(token) or not text[1:].islower():
            return text
        return text.lower()

    def _recurs(self, token: int) -> bool:
        """A title such as "A Quiet Year" is said again with its "A", and an indefinite never is."""
        openings = [self._texts[start : start + 2] for start, _ in self._cluster.mentions]
        return openings.count(self._texts[token : token + 2]) > 1

    def _has_capital_by_place(self, token: int) -> bool:
        """Of a description's first word after a heading or a list's item, which has no stop."""
        is_determiner = self.kind(token) in _DETERMINERS or self._is_in(token, "possessive")
        following = "".join(self._texts[token + 1 : token + 2])
        opens_line = token > 0 and "\n" in self._texts[token - 1]
        is_ordinary = self._is_english and opens_line and self._namer.is_also_lower_case(token)
        is_about = self._texts[token].endswith("ly") and following[:1].isdigit()  # "Nearly 400"
        return is_about or (following.islower() and (is_determiner or is_ordinary))

    def _is_common_noun(self, token: int) -> bool:
        """Of one bare word whose capital may be only the sentence's, as that of "Honeybees" is.

        In doubt it keeps the capital: "Python" and "March" are other things without theirs.
        """
        text, mentions = self._texts[token], self._cluster.mentions
        uses = (start for start, _ in mentions if self._texts[start] == text)
        if self._is_person or not all(map(self._namer.opens_sentence, uses)):
            return False
        is_listed = not self._namer.has_own_capital(token)
        if KIND["they"] in self.kinds and text.endswith("s") and self._type in _TYPES_OF_KINDS:
            return True
        if self._is_plural(token) and KIND["it"] not in self.kinds:
            return is_listed
        is_also_lower = self._namer.is_also_lower_case(token) and self._type != "ORGANIZATION"
        return is_also_lower or (is_listed and self._type == "SUBSTANCE")

    def _with_own_ending(self, name: Phrase) -> Phrase:
        """The 's of "Moody's" belongs to the name: it is never missing, and may own nothing."""
        last = name.tokens[-1]
        if self._has_ending(last) and self._texts[last] in self._names_with_own_ending:
            return name._replace(tokens=[*name.tokens, last + 1])
        return name

    def _has_ending(self, token: int) -> bool:
        return "".join(self._texts[token + 1 : token + 2]).lower() in APOSTROPHE_S

    @cached_property
    def _names_with_own_ending(self) -> set[str]:
        """By their last words."""
        bare, unowning = set(), set()
        for mention in self._cluster.mentions:
            last = self._namer.core(*mention).end - 1
            if not self._has_ending(last):
                bare.add(self._texts[last])
            elif mention[1] == last + 2 and self._index.ends_phrase(mention):
                unowning.add(self._texts[last])
        names = unowning - bare
        return names if names and self._type in _TYPES_OF_HOUSES else set()

    def _given_name(self, core: Core) -> Core | None:
        """As in "a girl named Lily", but not in "a friend of a girl named Lily"."""
        if core.is_name or not self._is_english:
            return None
        for token in range(core.start + 1, core.end):
            start = self._start_of_given_name(token)
            if start is not None and start < core.end:
                name = self._namer.core(start, core.end)
                return name if name.start == start and self._is_whole_name(name) else None
            is_link = self._is_in(token, "preposition") or self._is_in(token, "conjunction")
            if is_link or self.kind(token) in PRONOUN_KINDS:
                break
        return None

    def _start_of_given_name(self, token: int) -> int | None:
        """After "named" or the like at this token, unless that is "newly named"."""
        if self.kind(token - 1) != KIND["content"] or self._texts[token - 1].endswith("ly"):
            return None
        ends = ((words, token + len(words)) for words in GIVING_NAME)
        return next((end for words, end in ends if self._texts[token:end] == words), None)

    def _is_whole_name(self, name: Core) -> bool:
        """Not "after Ida", nor a title in quotation marks that goes on after a colon."""
        first, last = self._texts[name.start], self._texts[name.end - 1 : name.end + 1]
        is_cut = _QUOTATION_MARK.match(first) and not _QUOTATION_MARK.search("".join(last))
        return name.is_name and not first.islower() and not is_cut

    def _people_with_ages(self, mention: Offsets, core: Core) -> list[int]:
        """Both names of "Tom Reed, 56, and Ann Bell, 57"."""
        texts, (_, end) = self._texts, mention
        if not core.is_name or core.start != mention[0] or texts[core.end : core.end + 1] != [","]:
            return []
        links = (
            token
            for token in range(core.end + 2, end - 1)
            if self._is_in(token, "conjunction") and texts[token - 1] == ","
        )
        link = next(links, None)
        if link is None or not (second := self._namer.core(link + 1, end)).is_name:
            return []
        first = self._name(core.start, core.end)
        return [*first.tokens, link, *self._name(second.start, second.end).tokens]

    def _name(self, start: int, end: int) -> Phrase:
        """Without what only describes its bearer."""
        words = (token for token in range(start, end) if self._texts[token].isalpha())
        if any(self._is_in(token, "conjunction") for token in words):
            return Phrase(list(range(start, end)), True)
        head_end = next(filter(self._ends_head, range(start + 1, end)), end)
        first = head_end - 1
        while first > start and self._continues_name(first - 1):
            first -= 1
        after_post = self._after_post if self._is_english else self._after_noun
        first = after_post(first, head_end)
        is_persons = self._is_person or self._is_first_name(first)
        if is_persons and head_end - first > 1 and not self._is_in(head_end - 1, "not_surname"):
            end = head_end
        is_owned = any(self._is_in(first - 1, name) for name in ("possessive", "possessive_ending"))
        has_article = self.kind(start) in _DETERMINERS or self._is_in(start, "definite")
        is_bare = first == start + 1 and has_article
        if first == start or is_bare or (is_owned and not is_persons):
            return Phrase(list(range(start, end)), True)
        is_quoted = self.kind(first - 1) == KIND["quote"]
        before = self._profile.describe(self._texts[first - 1 - is_quoted])
        follows_noun = bool(before.classes & _NOUNS) or (
            is_quoted and before.kind == KIND["content"]
        )
        takes_article = has_article and not (is_persons or follows_noun)
        takes_article &= end - first > 1
        # "The young King" and "the hungry Irish" need theirs, and "the young Mozart" does not.
        is_noun = any(self._is_in(first, kind) for kind in _POSTS) or self.kinds == {KIND["they"]}
        takes_article |= has_article and is_noun and end == first + 1 and not follows_noun
        article = "the " if takes_article and self._is_english else ""
        return Phrase(list(range(first, end)), True, article)

    def _ends_head(self, token: int) -> bool:
        """The "van" of "Jan van Dijk" does not."""
        if self._namer.is_hyphenated(token):
            return False
        is_named = any(text[0].isupper() for text in self._texts[token - 1 : token + 1])
        is_named |= self._is_in(token - 1, "name_particle")
        is_link = self._is_in(token, "preposition") or self._texts[token] in self._namer.links
        return is_link and not (is_named and self._is_in(token, "name_particle"))

    def _continues_name(self, token: int) -> bool:
        text = self._texts[token]
        if text.isalpha() and text in self._profile["name_particle"]:
            return True
        if text == "-" and token > 0 and self._is_in(token - 1, "name_particle"):
            return True  # "Abd al-Karim"
        if self._links_hyphenated_name(token - (text == "-")):
            return True
        if text.isspace() or text in ("-", ",", ".", "&"):
            return token > 0 and self._texts[token - 1][0].isupper()
        if not text[0].isalnum():
            return False
        if text == "the":  # As in "Ivan the Bold".
            before = self._texts[token - 1]
            return token > 0 and before.istitle() and not self._namer.is_function(before)
        if text.lower() in ("a", "an"):
            return not is_article(text, f" {self._texts[token + 1]}")
        is_article_here = self.kind(token) in _DETERMINERS or (
            self._is_in(token, "definite") and self._namer.opens_sentence(token)
        )
        return not is_article_here and not text.islower()

    def _links_hyphenated_name(self, token: int) -> bool:
        """As the "on" of "Stoke-on-Trent" does."""
        is_inside = self._namer.is_hyphenated(token) and self._namer.is_hyphenated(token + 2)
        return is_inside and self._texts[token - 2].istitle()

    def _after_post(self, first: int, end: int) -> int:
        """Where "Ida Berg" starts in "Norvex Chief Ida Berg". A title alone stays."""
        for token in range(end - 3, first, -1):
            is_post = self._is_in(token, "title") or self._is_in(token, "person")
            if is_post and self._is_first_name(token + 1):
                return token + 1
        is_before_full_name = end - first > 2 and self._is_first_name(first + 1)
        return first + (is_before_full_name and self._is_opening_post(first))

    def _is_first_name(self, token: int) -> bool:
        return bool(self._profile.describe(self._texts[token]).classes & CLASS["first_name"])

    def _is_opening_post(self, token: int) -> bool:
        """As in "Striker Ida Berg", where the capital is only the sentence's."""
        may_be_named = self._is_in(token, "title") or self._is_first_name(token)
        is_post = any(self._is_in(token, kind) for kind in _POSTS)
        return is_post and not may_be_named and self._namer.opens_sentence(token)

    def _after_noun(self, first: int, end: int) -> int:
        """Where the name starts in "Direktør Ida Berg", and in "Rederiet Nordkyst" if the entity
        is also called "Nordkyst". The noun has a capital in German, and at a sentence's start.
        """
        mentions, has_cases = self._cluster.row_of, "cases" in self._profile.sets
        is_german = "capital_nouns" in self._profile.rules
        for token in range(first + 1, end):
            if self._is_first_name(token - 1):
                break
            is_noun = is_german or has_cases or any(self._is_in(token - 1, kind) for kind in _POSTS)
            if is_noun and token < end - 1 and self._is_first_name(token):
                return token
        is_persons = self._is_first_name(first) or self._type == "PERSON"
        if not is_persons and (is_german or self._namer.opens_sentence(first)):
            rest = self._texts[first + 1 : end]
            return first + any(self._texts[start:stop] == rest for start, stop in mentions)
        return first

    def _description(self, mention: Offsets, start: int, end: int) -> Phrase:
        """A long one loses the phrases after its head."""
        texts, cluster, whole_end = self._texts, self._cluster, end
        links = [token for token in range(start + 1, end) if self._is_in(token, "preposition")]
        links = [token for token in links if not self._namer.is_hyphenated(token)]
        own = next((i for i in range(start + 1, end) if (i, i + 1) in cluster.row_of), None)
        if own is not None:  # Of "a man with his dog", only "a man" can stand for "his".
            end = max((link for link in links if link < own), default=end)
        for link in reversed(links):
            if link < end and self._count(start, end) > MOST_WORDS and not self._is_partitive(link):
                end = link
        if not self._is_english:
            return Phrase(list(range(start, end)), False)
        end = self._without_loose_end(start, end)
        if end < whole_end:
            end = self._without_half_a_clause(mention, end)
        is_list = any(self._is_in(token, "conjunction") for token in range(start, end))
        has_noun = end > start + 1 and not self._is_in(start + 1, "preposition")
        has_noun &= texts[start].lower() != "those" or not PARTICIPLE.search(
            texts[start + has_noun]
        )
        first = start + 1 + (has_noun and texts[start + 1] == "such")
        if texts[start].lower() in SAID_AGAIN_WITH_THE and has_noun and first < end:
            return Phrase(list(range(first, end)), False, "the ")
        if texts[start].lower() == "a" and has_noun and texts[start + 1].rstrip(".") in COURTESIES:
            return Phrase(list(range(start + 1, end)), True)  # "A Mr Holm"
        if texts[start].lower() == "another" and has_noun and texts[start + 1] != "one":
            return Phrase(list(range(start + 1, end)), False, "the other ")
        is_bare = self.kind(start) == KIND["content"] and not is_list
        is_of_headline = bool(self._namer.headline_over(start)) and not texts[end - 1].endswith("s")
        is_counted = self._is_number(start) and has_noun
        needs_article = is_bare and end > start + 1 and (is_counted or is_of_headline)
        phrase = Phrase(list(range(start, end)), False, "the " if needs_article else "")
        return self._narrowed(phrase) if self._goes_on(mention, end) and not is_list else phrase

    def _goes_on(self, mention: Offsets, end: int) -> bool:
        """With words that say which ones, as no comma sets them off."""
        return end < mention[1] and self._texts[end].isalpha()

    def _without_loose_end(self, start: int, end: int) -> int:
        """The comma or the "and" that led on to the words which were cut off."""
        while end > start + 1 and self._texts[end - 1] in LEADING_ON:
            end -= 1
        return end

    def _without_half_a_clause(self, mention: Offsets, end: int) -> int:
        """As the "wrapped" that is left of "the parcel wrapped in old brown paper"."""
        head, last = self._namer.heads.of(*mention), self._texts[end - 1]
        noun = self._namer.heads.last_among(head, end)
        if noun is None or noun == end - 1 or not (last.isalpha() and last.islower()):
            return end
        kept = noun if self._is_in(head + 1, "preposition") else head
        return kept + 1 if self.kind(kept) == KIND["content"] else end

    def _is_partitive(self, link: int) -> bool:
        """The "of" in "one of the storms", before which nothing has been named yet."""
        is_amount = self._texts[link - 1].lower() in UNSPECIFIC or self._is_number(link - 1)
        return is_amount and self._texts[link] == "of"

    def _is_number(self, token: int) -> bool:
        numbers = self._profile.describe("0").contrast
        return numbers != 0 and self._profile.describe(self._texts[token]).contrast == numbers

    def _count(self, start: int, end: int) -> int:
        return sum(self._index.spaces[start : end - 1]) + 1
