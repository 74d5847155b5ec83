"""Pieces of a document that can each be read alone."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from numbers import Integral

from spacy.tokens import Doc

from ..annotations.clusters import Offsets
from ..core.errors import InputError, check_fractions
from .entity import Entity
from .index import index_of
from .rewriter import DEFAULT_MIN_PROB, Replacement, Rewriter, Wanted
from .rewriting import edited, without_overlaps

_CUTS = [
    re.compile(cut) for cut in (r"\n\s*\n", r"(?<![A-Z][rs])[.!?。][\"'”’»)]*\s+(?![a-z])", r"\s+")
]
"""Where a passage of a given size may end, the best first."""
_ARTICLES = {"a", "an", "the"}
_NOT_SPACE = re.compile(r"\S")


@dataclass(frozen=True)
class Passage:
    start_char: int
    end_char: int
    """In the original text."""
    text: str
    """With each entity named once, in brackets if the passage does not name it first itself."""
    entities: list[Entity]


def passages(
    doc: Doc,
    bounds: int | Iterable[tuple[int, int]],
    min_prob: float = DEFAULT_MIN_PROB,
    first_person: bool = False,
    descriptions: bool = True,
) -> list[Passage]:
    """`bounds` are (start_char, end_char) pairs, which may overlap, or the most characters."""
    check_fractions(min_prob=min_prob)
    index = index_of(doc)
    rewriter = Rewriter(doc, index, Wanted(min_prob, first_person, descriptions, brackets=True))
    text, mentions = rewriter.text, sorted(index.cluster_of)
    spans = [doc[start:end] for start, end in mentions]
    starts = [span.start_char for span in spans]
    found = []
    for start, end in _pairs(text, bounds):
        own: dict[int, list[Offsets]] = {}
        for row in range(bisect_left(starts, start), bisect_left(starts, end)):
            if spans[row].end_char <= end:
                own.setdefault(index.cluster_of[mentions[row]].id, []).append(mentions[row])
        clusters = [index.cluster_of[first] for first, *_ in own.values()]
        edits = (_naming(doc, rewriter, index.main(each)[0], own[each.id]) for each in clusters)
        inside = without_overlaps(edit for edit in edits if edit and edit[1] <= end)
        entities = [Entity(doc, index, cluster) for cluster in clusters]
        found.append(Passage(start, end, edited(text, inside, start, end), entities))
    return found


def _naming(
    doc: Doc, rewriter: Rewriter, main: Offsets, mentions: list[Offsets]
) -> Replacement | None:
    """A bracket for the first mention that can take one, unless the name comes first."""
    phrase = rewriter.phrase(main)
    name = {doc[token].lower_ for token in phrase.tokens if doc[token].is_alpha} - _ARTICLES
    for mention in mentions:
        words = {token.lower_ for token in doc[slice(*mention)]}
        if name <= words:
            return None
        is_short_name = phrase.is_name and doc[mention[1] - 1].is_title and bool(name & words)
        if edit := rewriter.bracket(mention) if is_short_name else rewriter.edit(mention):
            return edit
    return None


def _pairs(text: str, bounds: int | Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    if isinstance(bounds, int | Integral):
        if bounds < 1:
            raise InputError(f"A passage's size must be 1 character or more, not {bounds}.")
        yield from _of_size(text, int(bounds))
        return
    for start, end in bounds:
        if not 0 <= start <= end <= len(text):
            raise InputError(
                f"({start}, {end}) is no stretch of this text of {len(text)} characters. Give the "
                "offsets in the original text."
            )
        yield int(start), int(end)


def _of_size(text: str, size: int) -> Iterator[tuple[int, int]]:
    """Each ends with a paragraph, a sentence or a word, if one ends in its second half."""
    start = len(text) - len(text.lstrip())
    while start < len(text):
        end = min(start + size, len(text))
        for cut in _CUTS if end < len(text) else ():
            if ends := [match.end() for match in cut.finditer(text, start + size // 2, end + 1)]:
                end = min(ends[-1], end)
                break
        yield start, start + len(text[start:end].rstrip())
        following = _NOT_SPACE.search(text, end)
        start = following.start() if following else len(text)
