"""The one check on a name before it is written. Where it fails, the text stays as it is."""

import re

from ...annotations.clusters import Offsets
from ...lang.en import grammar
from ...lang.lists import CLASS, KIND
from ..index import Index
from .words import Phrase

_MARKUP = re.compile(r"[<>|{}\\]|\n\s*\n|^[^\w\"'“‘„«$€£@#.*`\[]")
_CALLED = sum(CLASS[kind] for kind in ("title", "person", "male", "female"))
_LINKS = ("preposition", "conjunction", "relative")
_ARTICLES = (KIND["definite"], KIND["indefinite"])
_PLURAL = (KIND["we"], KIND["you"])
_WORDS_BEFORE = 3


def is_sayable(index: Index, phrase: Phrase, source: Offsets, kind: int) -> bool:
    """Whether these words of `source` are one noun phrase, which a mention of that kind can be."""
    texts, profile = index.namer.texts, index.namer.profile
    words = [texts[token] for token in phrase.tokens]
    spelt = " ".join(words)
    if _MARKUP.search(spelt) or spelt.count("(") != spelt.count(")"):
        return False
    if _is_roles_label(index, phrase, kind):
        return False
    if _is_half_a_firm(index, phrase, kind) or _is_half_a_list(index, phrase, source, kind):
        return False
    if index.language == "en" and not _names_something(index, phrase, kind):
        return False
    first, last = words[0], words[-1]
    opens_with_link = first.islower() and any(first in profile[name] for name in _LINKS)
    ends_open = any(last in profile[name] for name in _LINKS)
    ends_open |= last.islower() and profile.describe(last).kind in _ARTICLES
    ends_open &= not index.namer.is_hyphenated(phrase.tokens[-1])
    return not ends_open and (not opens_with_link or first in profile["name_particle"])


def _is_half_a_firm(index: Index, phrase: Phrase, kind: int) -> bool:
    """As the end is of "Standard & Poor's", "Acme, LLC" and "Doctors Without Borders"."""
    namer, first, end = index.namer, phrase.tokens[0], phrase.tokens[-1] + 1
    if not phrase.is_name or kind not in (KIND["it"], KIND["they"]):
        return False
    before = namer.texts[first - 1] if first else ""
    is_suffix = end == first + 1 and namer.texts[first].lower() in namer.profile["company_suffix"]
    follows_link = before.istitle() and before.lower() in namer.profile["preposition"]
    if follows_link and not namer.opens_sentence(first - 1) and not namer.headline_over(first):
        return True
    return "&" in (before, *namer.texts[end : end + 1]) or (is_suffix and before == ",")


def _is_half_a_list(index: Index, phrase: Phrase, source: Offsets, kind: int) -> bool:
    """As "Ida" is of "Ida, the baker, and the cook"."""
    texts, conjunctions = index.namer.texts, index.namer.profile["conjunction"]
    head = index.namer.heads.detected(*source)
    is_list = head is not None and texts[head] in conjunctions
    is_cut = conjunctions.isdisjoint(texts[token] for token in phrase.tokens)
    return is_list and is_cut and kind in (KIND["they"], KIND["we"])


def _is_roles_label(index: Index, phrase: Phrase, kind: int) -> bool:
    """The "User:" of a chat is who "I" is, and never "it" or "she"."""
    texts, (token, *rest) = index.namer.texts, phrase.tokens
    opens_line = token == 0 or "\n" in texts[token - 1]
    is_label = opens_line and not rest and texts[token + 1 : token + 2] == [":"]
    takes_part = kind in (KIND["i"], KIND["you"], KIND["we"])
    return is_label and not takes_part and texts[token].lower() in grammar.ROLES


def _names_something(index: Index, phrase: Phrase, kind: int) -> bool:
    """Not "Many said many would", nor "Sales grew, and grew pleased us"."""
    first, *rest = (index.namer.texts[token].lower() for token in phrase.tokens)
    if first in grammar.UNSPECIFIC and not phrase.article:
        return phrase.is_name and bool(rest)
    is_title_alone = phrase.is_name and not rest and first.rstrip(".").title() in grammar.COURTESIES
    if is_title_alone or "nor" in rest:
        return False
    if not rest and _is_word_of_address(index, phrase.tokens[0]):
        return False
    if phrase.is_name:
        return True
    if " ".join([first, *rest]) in grammar.WITHOUT_NOUN:
        return False
    if rest or phrase.article:
        return True
    classes = index.namer.profile.describe(first).classes
    is_plural = classes & CLASS["plural"] or grammar.PLURAL_ENDING.search(first)
    if kind == KIND["they"]:
        return bool(is_plural or classes & (CLASS["group"] | _CALLED))
    return bool(is_plural and kind in _PLURAL) or _is_noun(index, phrase.tokens[0])


def _is_word_of_address(index: Index, token: int) -> bool:
    """As in "Come here, child", and "Man, he is late". It needs the one who is spoken to."""
    texts, classes = (
        index.namer.texts,
        index.namer.profile.describe(index.namer.texts[token]).classes,
    )
    if not classes & _CALLED or classes & (CLASS["plural"] | CLASS["first_name"]):
        return False
    following = "".join(texts[token + 1 : token + 2])
    if index.namer.opens_sentence(token):
        return following == ","
    return texts[token].islower() and texts[token - 1] == "," and not following[:1].isalnum()


def _is_noun(index: Index, token: int) -> bool:
    """Of one bare word. A detector also finds the verb of a clause that "it" stands for."""
    texts = index.namer.texts
    spelling = index.namer.profile.describe(texts[token])
    before = [text.lower() for text in texts[max(token - _WORDS_BEFORE, 0) : token]]
    following = "".join(texts[token + 1 : token + 2])
    if spelling.kind != KIND["content"] or grammar.may_be_verb(texts[token], before):
        return False
    after_adverb = bool(before) and grammar.is_adverb(before[-1])
    follows_subject = token - after_adverb in index.ends_of_mentions and texts[token - 1].isalnum()
    is_modifier = not index.ends_phrase((token, token + 1)) and following.isalpha()
    is_modifier &= index.namer.profile.describe(following or ".").kind == KIND["content"]
    return not (follows_subject or is_modifier or grammar.leads_to_adjective(before))
