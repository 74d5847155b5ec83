"""The one check on a name before it is written. Where it fails, the text stays as it is."""

import re

from ...annotations.clusters import Offsets
from ...lang.en import grammar
from ...lang.lists import CLASS, KIND
from .words import EntityWords, Phrase

_MARKUP = re.compile(r"[<>|{}\\]|\n\s*\n|^[^\w\"'“‘„«$€£@#.*`\[]")
_CALLED = sum(CLASS[kind] for kind in ("title", "person", "male", "female"))
_LINKS = ("preposition", "conjunction", "relative")
_ARTICLES = (KIND["definite"], KIND["indefinite"])
_PARTICLES = ("away", "down", "off", "out", "up")
_PLURAL = (KIND["we"], KIND["you"])
_WORDS_BEFORE = 3


def is_sayable(words: EntityWords, phrase: Phrase, source: Offsets, kind: int) -> bool:
    """Whether these words of `source` are one noun phrase, which a mention of that kind can be."""
    spelt = " ".join(words.texts[token] for token in phrase.tokens)
    if _MARKUP.search(spelt) or spelt.count("(") != spelt.count(")"):
        return False
    if _is_open(words, phrase) or _is_roles_label(words, phrase, kind):
        return False
    if _is_half_a_firm(words, phrase, kind) or _is_half_a_list(words, phrase, source, kind):
        return False
    return not words.is_english or _names_something(words, phrase, kind)


def _is_open(words: EntityWords, phrase: Phrase) -> bool:
    """At either end, as "with gardens" and "the plan for" are."""
    first, last = phrase.tokens[0], phrase.tokens[-1]
    opens_with_link = words.texts[first].islower() and words.is_in(first, *_LINKS)
    if opens_with_link and not words.is_in(first, "name_particle"):
        return True
    leads_on = words.is_in(last, *_LINKS) or words.kind(last) in _ARTICLES
    has_capital = words.texts[last] != words.texts[last].lower()
    return leads_on and not has_capital and not words.namer.is_hyphenated(last)


def _is_half_a_firm(words: EntityWords, phrase: Phrase, kind: int) -> bool:
    """As the end is of "Standard & Poor's", "Acme, LLC" and "Doctors Without Borders"."""
    first, last = phrase.tokens[0], phrase.tokens[-1]
    if not phrase.is_name or kind not in (KIND["it"], KIND["they"]):
        return False
    before = words.texts[first - 1] if first else ""
    if before.istitle() and words.is_in(first - 1, "preposition"):
        return not (words.namer.opens_sentence(first - 1) or words.namer.headline_over(first))
    is_suffix = first == last and words.is_in(first, "company_suffix")
    return "&" in (before, words.after(last)) or (is_suffix and before == ",")


def _is_half_a_list(words: EntityWords, phrase: Phrase, source: Offsets, kind: int) -> bool:
    """As "Ida" is of "Ida, the baker, and the cook"."""
    head = words.namer.heads.detected(*source)
    is_list = head is not None and words.is_in(head, "conjunction")
    is_cut = not any(words.is_in(token, "conjunction") for token in phrase.tokens)
    return is_list and is_cut and kind in (KIND["they"], KIND["we"])


def _is_roles_label(words: EntityWords, phrase: Phrase, kind: int) -> bool:
    """The "User:" of a chat is who "I" is, and never "it" or "she"."""
    token, *rest = phrase.tokens
    opens_line = token == 0 or words.follows_line_break(token)
    is_label = opens_line and not rest and words.after(token) == ":"
    takes_part = kind in (KIND["i"], KIND["you"], KIND["we"])
    return is_label and not takes_part and words.texts[token].lower() in grammar.ROLES


def _names_something(words: EntityWords, phrase: Phrase, kind: int) -> bool:
    """Not "Many said many would", nor "Sales grew, and grew pleased us"."""
    first, *rest = (words.texts[token].lower() for token in phrase.tokens)
    if first in grammar.UNSPECIFIC and not phrase.article:
        return phrase.is_name and bool(rest)
    is_title_alone = phrase.is_name and not rest and first.rstrip(".").title() in grammar.COURTESIES
    if is_title_alone or "nor" in rest:
        return False
    if not rest and _is_word_of_address(words, phrase.tokens[0]):
        return False
    if not rest and not phrase.article and _is_gerund(words, phrase.tokens[0]):
        return False
    if phrase.is_name:
        return True
    if phrase.article + " ".join([first, *rest]) in grammar.WITHOUT_NOUN:
        return False
    if rest or phrase.article:
        return True
    classes = words.profile.describe(first).classes
    is_plural = classes & CLASS["plural"] or grammar.PLURAL_ENDING.search(first)
    if kind == KIND["they"]:
        return bool(is_plural or classes & (CLASS["group"] | _CALLED))
    return bool(is_plural and kind in _PLURAL) or _is_noun(words, phrase.tokens[0])


def _is_word_of_address(words: EntityWords, token: int) -> bool:
    """As in "Come here, child", and "Man, he is late". It needs the one who is spoken to."""
    text, following = words.texts[token], words.after(token)
    classes = words.profile.describe(text).classes
    if not classes & _CALLED or classes & (CLASS["plural"] | CLASS["first_name"]):
        return False
    if words.namer.opens_sentence(token):
        return following == ","
    return text.islower() and words.texts[token - 1] == "," and not following[:1].isalnum()


def _is_gerund(words: EntityWords, token: int) -> bool:
    """With its object or its particle, as in "Writing a parser" and "Tuning out"."""
    text, following = words.texts[token], words.after(token)
    may_be_verb = text.endswith("ing") and (text.islower() or words.namer.opens_sentence(token))
    if not following or not may_be_verb:
        return False
    has_object = words.kind(token + 1) in _ARTICLES or words.is_in(token + 1, "possessive")
    return has_object or following in _PARTICLES


def _is_noun(words: EntityWords, token: int) -> bool:
    """Of one bare word. A detector also finds the verb of a clause that "it" stands for."""
    texts, index = words.texts, words.index
    before = [text.lower() for text in texts[max(token - _WORDS_BEFORE, 0) : token]]
    if not words.is_content(token) or grammar.may_be_verb(texts[token], before):
        return False
    after_adverb = bool(before) and grammar.is_adverb(before[-1])
    follows_subject = token - after_adverb in index.ends_of_mentions and texts[token - 1].isalnum()
    has_noun_after = words.after(token).isalpha() and words.is_content(token + 1)
    is_modifier = has_noun_after and not index.ends_phrase((token, token + 1))
    return not (follows_subject or is_modifier or grammar.leads_to_adjective(before))
