"""The edit that puts an entity's name in the place of one mention, or beside it."""

import re
from functools import cached_property, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..annotations.clusters import Offsets
from ..lang.en import grammar
from ..lang.lists import CLASS, KIND, normalise
from ..mentions.namer import Core, pronoun_in
from .index import Index, IndexedCluster
from .naming.descriptions import as_owner
from .naming.phrases import short_phrase
from .naming.sayable import is_sayable
from .naming.spelling import spell
from .naming.words import MOST_WORDS, EntityWords, Phrase
from .owning import Role, role_of
from .protected import protected_characters

Replacement = tuple[int, int, str]
DEFAULT_MIN_PROB = 0.8
_FIRST_AND_SECOND = {KIND["i"], KIND["we"], KIND["you"]}
_PLURAL = {KIND["they"], KIND["we"]}
_SINGULAR = {KIND[kind] for kind in ("i", "he", "she", "it")}
_MOST_NESTED = 4
_DESCRIPTION_WORDS = 4
_JOINS_BEFORE = re.compile(r"\w[-_/.@]$|[@#/\\=_]$")
_JOINS_AFTER = re.compile(r"[-_/.@]\w|[/\\=]")
_ENDING = re.compile(r"['’]\w{1,2}\b")
_WORD = re.compile(r"\w+")
_QUOTED = {'""', "“”", "''", "‘’"}


class Wanted(NamedTuple):
    min_prob: float = DEFAULT_MIN_PROB
    first_person: bool = False
    descriptions: bool = False
    brackets: bool = False


class Rewriter:
    def __init__(self, doc: Doc, index: Index, wanted: Wanted) -> None:
        self._doc, self._index = doc, index
        self._is_english = index.language == "en"
        self._wanted = wanted if self._is_english else wanted._replace(brackets=True)
        self._profile, self._texts = index.namer.profile, index.namer.texts
        self._names: dict[tuple, str] = {}
        self._phrases: dict[Offsets, Phrase] = {}
        self._entities: dict[int, EntityWords] = {}

    @cached_property
    def text(self) -> str:
        return self._doc.text

    @cached_property
    def _is_protected(self) -> np.ndarray:
        return protected_characters(self.text)

    @cached_property
    def _apostrophe(self) -> str:
        marks = "".join(text for text in set(self._texts) if "'" in text or "’" in text)
        return "’" if "’" in marks and "'" not in marks else "'"

    def phrase(self, source: Offsets, owns: bool = False) -> Phrase:
        """`owns` if it is to take a possessive ending."""
        words = self._words(source)
        if source not in self._phrases:
            self._phrases[source] = short_phrase(words, source)
        phrase = self._phrases[source]
        return as_owner(words, phrase, source) if owns and not self._wanted.brackets else phrase

    def _words(self, source: Offsets) -> EntityWords:
        cluster = self._index.cluster_of[source]
        if cluster.id not in self._entities:
            self._entities[cluster.id] = EntityWords(self._index, cluster)
        return self._entities[cluster.id]

    def entitys_name(self, cluster: IndexedCluster) -> str:
        """From the main mention, but an entity of pronouns alone is "I" rather than "my"."""
        main, main_core = self._index.main(cluster)
        for mention in cluster.mentions if main_core.is_pronoun else ():
            core = self._index.namer.core(*mention)
            word = self._texts[core.start].lower()
            is_bound = word in self._profile["possessive"] or word in self._profile["reflexive"]
            if core.is_pronoun and not is_bound:
                return self._name(mention)
        return self._name(main)

    def _name(self, source: Offsets, within: tuple[int, ...] = (), owns: bool = False) -> str:
        """As it would stand in the middle of a sentence. `within` are the entities being named."""
        words, phrase = self._words(source), self.phrase(source, owns)
        if not self._is_english:  # Only English can make "Ana's keys" of "her keys".
            return spell(words, phrase)
        if (source, within, owns) not in self._names:
            inner = partial(self._stand_in, within=(*within, words.cluster.id))
            self._names[source, within, owns] = spell(words, phrase, inner)
        return self._names[source, within, owns]

    def edit(self, mention: Offsets) -> Replacement | None:
        start, end = mention
        if end == start + 1 and pronoun_in(self._texts[start], self._profile):
            return self._of_pronoun(start)
        return self._of_description(mention) if self._wanted.descriptions else None

    def bracket(self, mention: Offsets) -> Replacement | None:
        """Any mention's name beside it, if the link is sure enough."""
        source, core = self._source(mention), self._index.namer.core(*mention)
        start, end = self._characters(core.start, core.end)
        if source is None or self._is_protected[start]:
            return None
        return self._beside(start, end, self._name(source))

    def _characters(self, start: int, end: int) -> tuple[int, int]:
        """Of these tokens, without a piece of a tag that is glued to the first or the last."""
        first, last = (
            self._doc[token].idx + max(self._doc[token].text.find(self._texts[token]), 0)
            for token in (start, end - 1)
        )
        return first, last + len(self._texts[end - 1])

    def _beside(self, start: int, end: int, name: str) -> Replacement:
        if ending := _ENDING.match(self.text, end):
            end = ending.end()
        elif self.text[end - 1] in "'’" and (elided := _WORD.match(self.text, end)):
            end = elided.end()  # French "l'a" stays in one piece.
        return start, end, f"{self.text[start:end]} [{name}]"

    def _source(self, mention: Offsets, owns: bool = False) -> Offsets | None:
        """Whose words to write for it, if they are sure enough and can be said."""
        prob, source = self._index.link_prob(mention), self._index.source(mention)
        if prob is not None and prob < self._wanted.min_prob:
            return None
        if self._index.namer.core(*source).is_pronoun:
            return None
        kind = self._kind(self._texts[mention[0]])
        phrase = self.phrase(source, owns)
        return source if is_sayable(self._words(source), phrase, source, kind) else None

    def _stand_in(self, token: int, within: tuple[int, ...] = ()) -> str | None:
        """What replaces this token's pronoun, if anything does."""
        profile, cluster = self._profile, self._index.cluster_of.get((token, token + 1))
        pronoun = cluster and pronoun_in(self._texts[token], profile)
        if not cluster or not pronoun or cluster.id in within or len(within) > _MOST_NESTED:
            return None
        kind, lower = profile.describe(pronoun).kind, pronoun.lower()
        if lower in profile["reflexive"] or (
            kind in _FIRST_AND_SECOND and not self._wanted.first_person
        ):
            return None
        is_owner = self._role(token, lower) is Role.OWNER
        if (source := self._source((token, token + 1), is_owner)) is None:
            return None
        if not self._fits(name := self._name(source, within, is_owner)):
            return None
        return self._owning(name, source, kind) if is_owner else name

    def _role(self, token: int, pronoun: str) -> Role:
        return role_of(self._doc, self._index, token, pronoun) if self._is_english else Role.OTHER

    def _owning(self, name: str, source: Offsets, kind: int) -> str | None:
        """With its possessive ending, if it can have one."""
        if name.lower().endswith(grammar.APOSTROPHE_S):
            return name
        if kind in _PLURAL and grammar.NATION.fullmatch(name):
            return None
        is_several = kind in _PLURAL or (kind == KIND["you"] and not self._is_singular(source))
        is_plural = is_several and name.endswith("s")
        is_no_surname = kind == KIND["it"] or " of " in name
        looks_plural = is_no_surname and grammar.PLURAL_ENDING.search(name)
        return name + self._apostrophe + ("" if is_plural or looks_plural else "s")

    def _fits(self, name: str) -> bool:
        """A long name would break the sentence."""
        return self._wanted.brackets or len(name.split()) <= MOST_WORDS

    def _of_pronoun(self, token: int) -> Replacement | None:
        pronoun = pronoun_in(self._texts[token], self._profile) or ""
        start, _ = self._characters(token, token + 1)
        end = start + len(pronoun)
        if not self._is_used_as_pronoun(token, start, end) or not (name := self._stand_in(token)):
            return None
        stays = self._wanted.brackets or self._role(token, pronoun.lower()) is Role.EITHER
        subject = None if stays else self._subject(token, pronoun.lower(), start, end)
        if subject is None:
            return self._beside(start, end, name)
        if pronoun.lower() == "them" and grammar.follows_part(self.text, start):
            name = f"the {name}" if self._is_bare((token, token + 1)) else name
        if self._is_among_capitals(token):
            name = name.upper()
        elif self._opens(token) if pronoun == "I" else pronoun[0].isupper():
            name = self._capitalised(name, (token, token + 1))
        return subject.start, subject.end, subject.before + name + subject.after

    def _is_bare(self, mention: Offsets) -> bool:
        source = self._index.source(mention)
        return self._words(source).is_bare(self.phrase(source))

    def _is_used_as_pronoun(self, token: int, start: int, end: int) -> bool:
        """Unlike those of "call IT", "Dr. He", "she-wolf" and 'the word "it"'."""
        text, pronoun = self.text, self.text[start:end]
        if self._is_protected[start] or text[start - 1 : start] + text[end : end + 1] in _QUOTED:
            return False
        if _JOINS_BEFORE.search(text, max(start - 2, 0), start) or _JOINS_AFTER.match(text, end):
            return False
        if pronoun == "I" or pronoun.islower() or self._is_among_capitals(token):
            return True
        return not pronoun.isupper() and self._opens(token)

    def _is_among_capitals(self, token: int) -> bool:
        near = self._texts[max(token - 2, 0) : token + 3]
        words = [word for word in near if len(word) > 1 and word.isalpha()]
        capitals = sum(word.isupper() for word in words)
        following = next(
            (word for word in self._texts[token + 1 : token + 3] if word.isalpha()), ""
        )
        return self._texts[token].isupper() and capitals > 1 and not following.islower()

    def _opens(self, token: int) -> bool:
        """A sentence, a line or a quotation."""
        before = self._texts[token - 1] if token else "\n"
        is_quoted = self._kind(before) == KIND["quote"] and not self._index.spaces[token - 1]
        follows_gap = "\n" in before or before in ("—", "--", "(", "...", "…")
        return is_quoted or follows_gap or self._index.namer.opens_sentence(token)

    def _kind(self, text: str) -> int:
        return self._profile.describe(text).kind

    def _subject(self, token: int, pronoun: str, start: int, end: int) -> grammar.Subject | None:
        """The pronoun with the verb that changes with it, or None if a verb cannot be made to."""
        alone = grammar.Subject(start, end)
        if pronoun not in ("i", "you", "we", "they"):
            is_contracted = self.text[end : end + 1] in ("'", "’")
            return (is_contracted and grammar.with_verb(self.text, start, end, True)) or alone
        is_one = pronoun == "i" or self._is_singular(self._index.source((token, token + 1)))
        if verb := grammar.with_verb(self.text, start, end, is_one):
            is_same = (
                self.text[verb.start : verb.end] == verb.before + self.text[start:end] + verb.after
            )
            return alone if is_same else verb
        return alone if not is_one or grammar.needs_no_agreement(self.text, start, end) else None

    def _is_singular(self, source: Offsets) -> bool:
        phrase = self.phrase(source)
        words = [self._texts[token].lower() for token in phrase.tokens]
        if not self._profile["conjunction"].isdisjoint(words):
            return False
        head = next((a for a, b in pairwise(words) if b in self._profile["preposition"]), words[-1])
        classes = self._profile.describe(head).classes
        if not phrase.is_name and (classes & CLASS["plural"] or grammar.PLURAL_ENDING.search(head)):
            return False  # The verb follows these words, whichever pronouns were linked to them.
        if not self._words(source).kinds.isdisjoint(_SINGULAR):
            return True
        if grammar.NATION.fullmatch(spell(self._words(source), phrase)):
            return False
        is_of_several = "of" in words and self._words(source).is_plural(phrase.tokens[-1])
        if is_of_several and not phrase.is_name and classes & CLASS["group"]:
            return False  # "A couple of friends"
        if classes & CLASS["plural"] or head.endswith("s"):
            return bool(classes & CLASS["first_name"])
        is_one = classes & (CLASS["person"] | CLASS["group"]) or words[0] in ("a", "an")
        return bool(phrase.is_name or is_one) and head not in grammar.PLURAL_WITHOUT_ENDING

    def _of_description(self, mention: Offsets) -> Replacement | None:
        """As "the airline" for "Zenair"."""
        index, core = self._index, self._index.namer.core(*mention)
        has_more = any(text.isalpha() for text in self._texts[core.end : mention[1]])
        if core.is_name or core.is_pronoun or has_more or not self._is_short_definite(core):
            return None
        if (main := self._source(mention)) is None or not self.phrase(main).is_name:
            return None
        is_predicate = core.start > 0 and self._texts[core.start - 1] in grammar.BEFORE_PREDICATE
        is_beside_name = (
            mention[0] <= main[1] + 2 and main[0] <= mention[1] + 1 and not self._opens(core.start)
        )
        if is_predicate or is_beside_name or not index.types_agree(mention, main):
            return None
        (start, end), name = self._characters(core.start, core.end), self._name(main)
        if self._is_protected[start] or not self._fits(name):
            return None
        if self._wanted.brackets:
            return self._beside(start, end, name)
        name = self._capitalised(name, mention) if self.text[start].isupper() else name
        return start, end, name

    def _is_short_definite(self, core: Core) -> bool:
        """By its article or, as in Norwegian, by its ending."""
        first, length = normalise(self._texts[core.start]).lower(), core.end - core.start
        if length == 1:
            return first.endswith(tuple(self._profile["definite_ending"]))
        return first in self._profile["definite"] and length <= _DESCRIPTION_WORDS

    def _capitalised(self, name: str, mention: Offsets) -> str:
        """ "iPad" stays as it is, and so does a name from code."""
        first = self._doc[self.phrase(self._index.source(mention)).tokens[0]]
        is_code = self._is_protected[first.idx] and name.startswith(first.text.strip("`"))
        return name[0].upper() + name[1:] if name.split()[0].islower() and not is_code else name
