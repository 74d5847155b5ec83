"""A phrase as it would stand in the middle of a sentence: its capitals, and no stray marks."""

import re
from collections.abc import Callable

from ...lang.en.grammar import ABSTRACT_NOUN, PARTIES, is_article
from ...lang.lists import KIND
from .words import EntityWords, Phrase

QUOTATION_MARK = re.compile('["“”„«»]')
_MARKS = re.compile(r"\]\(\S*|\.?\[\^?\w{1,4}(?:\]|$)|[*`\[\]]")
_STARRED_LETTER = re.compile(r"(?<![\w*])[A-Za-z]\*")
_UNCLOSED_QUOTE = re.compile(r"(?<!\S)['‘](?=[A-Z][^'’]*$)")
_INCHES = re.compile(r'\d["”] ')
_TYPES_OF_KINDS = ("ANIMAL", "PLANT", "OBJECT", "SUBSTANCE", "ABSTRACT")


def spell(
    words: EntityWords, phrase: Phrase, stand_in: Callable[[int], str | None] = lambda _: None
) -> str:
    """`stand_in` may replace a token."""
    parts = [phrase.article]
    for place, token in enumerate(phrase.tokens):
        own = words.texts[token] if place else _first_word(words, phrase)
        is_last_of_run = phrase.tokens[place + 1 : place + 2] != [token + 1]
        has_space = words.index.spaces[token] or is_last_of_run
        parts += [stand_in(token) or own, " " if has_space else ""]
    spelt = "".join(parts).strip()
    return _without_stray_quotes(_without_marks(spelt)) or spelt


def _without_marks(text: str) -> str:
    """The star of "A* search" and "E*Trade" is no emphasis."""
    if text.count("*") == 1 and _STARRED_LETTER.search(text):
        return " ".join(text.split())
    return " ".join(_MARKS.sub("", text).split())


def _without_stray_quotes(name: str) -> str:
    """A pair of marks stays, unless it is around the whole name."""
    name = _UNCLOSED_QUOTE.sub("", name)
    marks = QUOTATION_MARK.findall(name)
    if len(marks) == 1 and _INCHES.search(name):
        return name
    is_all_quoted = len(marks) == 2 and (name[0], name[-1]) == tuple(marks)
    if len(marks) % 2 or is_all_quoted:
        return " ".join(QUOTATION_MARK.sub("", name).split())
    return name


def _first_word(words: EntityWords, phrase: Phrase) -> str:
    token = phrase.tokens[0]
    text = words.texts[token]
    if phrase.is_title:
        return text
    if words.namer.is_short_for_us(token):
        return "us"
    if words.is_english and len(phrase.tokens) > 1 and text.lower() in ("a", "an"):
        return "the" if _is_indefinite(words, token) else text
    return text if _keeps_capital(words, phrase) else text.lower()


def _is_indefinite(words: EntityWords, token: int) -> bool:
    """Of an "a" or an "an". A title such as "A Quiet Year" is said again with its "A"."""
    text, following = words.texts[token], words.after(token)
    follows_heading = words.follows_line_break(token) and following.islower()
    if text[0].isupper() and not (words.namer.opens_sentence(token) or follows_heading):
        return False
    if following.istitle() and words.openings[text, following] > 1:
        return False
    return is_article(text, f" {following}" if words.index.spaces[token] else following)


def _keeps_capital(words: EntityWords, phrase: Phrase) -> bool:
    token = phrase.tokens[0]
    text = words.texts[token]
    is_shouted = text.isupper() and words.is_determiner(token) and words.after(token).isupper()
    if phrase.loses_capital or is_shouted:
        return False
    if not phrase.is_name and text.istitle() and _has_capital_by_place(words, token):
        return False
    if _is_opening_particle(words, token) or _is_opening_modifier(words, phrase):
        return False
    is_name = phrase.is_name and (len(phrase.tokens) == 1 or words.is_in(token, "title"))
    is_name |= words.is_content(token) and words.namer.is_only_a_name(token)
    is_name |= _opens_compound_name(words, phrase) or _is_of_party(words, token)
    is_name |= _is_bare_owner(words, token)
    return is_name or words.namer.has_own_capital(token) or not text[1:].islower()


def _opens_compound_name(words: EntityWords, phrase: Phrase) -> bool:
    """As the noun does in "Apple and Google", "Rolls-Royce", "Smith et al." and "Section 4"."""
    first, *rest = phrase.tokens
    if not rest or not words.is_content(first) or words.namer.is_also_lower_case(first):
        return False
    following = words.texts[rest[0]]
    if len(rest) == 1:
        return following[0].isdigit()
    if following == "-" or words.has_ending(first):
        return phrase.is_name
    is_several = words.is_plural(first) and KIND["it"] not in words.kinds
    may_be_name = phrase.is_name or words.is_in(first, "person")
    return following in ("and", "et", ",") and may_be_name and not is_several


def _is_bare_owner(words: EntityWords, token: int) -> bool:
    """As in "Ruby's parser", where a common noun would have an article, unless it is a time."""
    is_owner = words.is_content(token) and words.has_ending(token)
    return is_owner and not words.is_plural(token) and not words.is_in(token, "time")


def _is_of_party(words: EntityWords, token: int) -> bool:
    return words.texts[token] in PARTIES and not words.namer.is_also_lower_case(token)


def _is_opening_modifier(words: EntityWords, phrase: Phrase) -> bool:
    """As in "Existing customers", unless the text has the word with a capital of its own."""
    token = phrase.tokens[0]
    is_modifier = words.is_in(token, "modifier") or words.is_number(token)
    if phrase.is_name or not is_modifier or words.after(token)[:1].isupper():
        return False
    is_opening = words.texts[token].istitle() and words.namer.opens_sentence(token)
    return is_opening and not words.namer.is_only_a_name(token)


def _is_opening_particle(words: EntityWords, token: int) -> bool:
    """The "Van" of a sentence that opens with "Van Eyck", where the text also has "van Eyck"."""
    is_opening = words.is_in(token, "name_particle") and words.namer.opens_sentence(token)
    return is_opening and (words.texts[token].lower(), words.after(token)) in words.openings


def _has_capital_by_place(words: EntityWords, token: int) -> bool:
    """Of a description's first word after a heading or a list's item, which has no stop."""
    following = words.after(token)
    is_determiner = words.is_determiner(token) or words.is_in(token, "possessive")
    opens_line = words.follows_line_break(token)
    is_ordinary = words.is_english and opens_line and words.namer.is_also_lower_case(token)
    is_about = words.texts[token].endswith("ly") and following[:1].isdigit()  # "Nearly 400"
    return is_about or (following.islower() and (is_determiner or is_ordinary))


def is_common_noun(words: EntityWords, token: int) -> bool:
    """Of one bare word whose capital may be only the sentence's, as that of "Honeybees" is.

    In doubt it keeps the capital: "Python" and "March" are other things without theirs.
    """
    text = words.texts[token]
    uses = (start for start, _ in words.cluster.mentions if words.texts[start] == text)
    if words.is_person or not all(map(words.namer.opens_sentence, uses)):
        return False
    if _is_of_party(words, token):
        return False
    is_listed = not words.namer.has_own_capital(token)
    if KIND["they"] in words.kinds and text.endswith("s") and words.type in _TYPES_OF_KINDS:
        return True
    if words.is_plural(token) and KIND["it"] not in words.kinds:
        return is_listed
    is_also_lower = words.namer.is_also_lower_case(token) and words.type != "ORGANIZATION"
    is_abstract = bool(ABSTRACT_NOUN.fullmatch(text)) and words.type != "ORGANIZATION"
    return is_also_lower or (is_listed and (is_abstract or words.type == "SUBSTANCE"))
