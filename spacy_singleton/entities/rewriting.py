"""A text with its entities' names in the place of what refers to them, or beside it."""

from collections.abc import Iterable

from spacy.tokens import Doc

from ..core.errors import InputError, check_fractions
from .index import index_of
from .rewriter import DEFAULT_MIN_PROB, Replacement, Rewriter, Wanted

STYLES = ("replace", "bracket")


def replacements(
    doc: Doc,
    min_prob: float = DEFAULT_MIN_PROB,
    first_person: bool = False,
    descriptions: bool = False,
    style: str = "replace",
) -> list[Replacement]:
    """The edits of `resolve_text` as (start_char, end_char, text), in order. None overlap."""
    check_fractions(min_prob=min_prob)
    if style not in STYLES:
        raise InputError(f"style must be one of {', '.join(STYLES)}, not {style!r}.")
    index = index_of(doc)
    rewriter = Rewriter(
        doc, index, Wanted(min_prob, first_person, descriptions, style == "bracket")
    )
    return without_overlaps(filter(None, map(rewriter.edit, index.cluster_of)))


def without_overlaps(edits: Iterable[Replacement]) -> list[Replacement]:
    kept, done = [], 0
    for start, end, text in sorted(edits):
        if start >= done:
            kept.append((start, end, text))
            done = end
    return kept


def edited(text: str, edits: Iterable[Replacement], start: int, end: int) -> str:
    """That stretch of the text, with the edits that are in it."""
    parts, done = [], start
    for first, last, new in edits:
        parts += [text[done:first], new]
        done = last
    return "".join([*parts, text[done:end]])


def resolve_text(
    doc: Doc,
    min_prob: float = DEFAULT_MIN_PROB,
    first_person: bool = False,
    descriptions: bool = False,
    style: str = "replace",
) -> str:
    """The text with each third-person pronoun replaced by its entity's name.

    One whose `link_prob` is below `min_prob` stays. `first_person` adds I, we and you, and
    `descriptions` adds phrases such as "the airline". The style "bracket" keeps every word.
    """
    text = doc.text
    return edited(
        text, replacements(doc, min_prob, first_person, descriptions, style), 0, len(text)
    )
