"""The title of a work between quotation marks, which is a name only as a whole."""

from ...annotations.clusters import Offsets
from ...lang.lists import KIND
from ...mentions.namer import Core
from .spelling import QUOTATION_MARK
from .words import EntityWords, Phrase, between

_MOST_TOKENS = 12


def quoted_title(words: EntityWords, mention: Offsets, core: Core) -> Phrase | None:
    """In English also for a part of it that is called "it": the "Wind" of "Gone with the Wind"."""
    if not (quoted := _quoted_around(words, core)):
        return None
    start, end = quoted
    is_whole = mention[0] <= start and end <= mention[1]
    is_part = words.is_english and KIND["it"] in words.kinds and not words.is_person
    is_meant = (core.is_name or core.start >= start - 1) and (is_whole or is_part)
    if not is_meant or not _is_title(words, start, end):
        return None
    has_article = mention[0] == start - 2 and words.texts[mention[0]].lower() == "the"
    return Phrase(between(start, end), True, "the " if has_article else "", is_title=True)


def _quoted_around(words: EntityWords, core: Core) -> Offsets | None:
    """The words between the marks that the core's last word is in."""
    texts, spaces = words.texts, words.index.spaces
    last = core.end - 1 - bool(QUOTATION_MARK.fullmatch(texts[core.end - 1]))
    near = range(max(last - _MOST_TOKENS, 0), min(last + _MOST_TOKENS, len(texts)))
    marks = [token for token in near if QUOTATION_MARK.fullmatch(texts[token])]
    opening = max((mark for mark in marks if mark < last), default=None)
    closing = min((mark for mark in marks if mark > last), default=None)
    if opening is None or closing is None:
        return None
    is_french = texts[opening] == "«" and texts[closing] == "»" and words.index.language == "fr"
    if not is_french and (spaces[opening] or spaces[closing - 1]):
        return None
    return opening + 1, closing - (texts[closing - 1] in (",", "."))


def _is_title(words: EntityWords, start: int, end: int) -> bool:
    """With a small word or a mark in it. Capitals alone are a name like any other."""
    own = [token for token in range(start, end) if words.texts[token].isalpha()]
    capitals = [token for token in own if words.is_english and words.is_content(token)]
    has_capitals = all(words.texts[token][0].isupper() for token in own[:1] + capitals)
    is_mixed = not all(map(words.is_content, range(start, end)))
    return len(own) > 1 and has_capitals and is_mixed
