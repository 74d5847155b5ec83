"""The guide starts a mention after a preposition with its article, which a mark may take in."""

import re

from .pronouns import all_pronouns
from .records import Passage, Span

_ITALIAN_NAME = r"(Al|D[ae]l|D[ae]ll[aeo']) ?[A-Z]"  # As in "Del Piero".
_CONTRACTIONS = {
    "de": re.compile(r"(?i:am|ans|beim|im|ins|vom|zum|zur) "),
    "it": re.compile(rf"(?!{_ITALIAN_NAME})(?i:(a|da|de|ne|su)((l|ll[aeo]|i|gli) |ll['’] ?))"),
}


def after_contraction(span: Span, passage: Passage) -> Span:
    start, end = span
    pattern = _CONTRACTIONS.get(passage.lang)
    found = pattern.match(passage.text, start, end - 1) if pattern else None
    if not found:
        return span
    rest = passage.text[found.end() : end]
    is_possessive = (0, len(rest)) in all_pronouns(rest, passage.lang)  # "alla loro": to theirs
    return span if is_possessive else (found.end(), end)
