"""Labels that point into a text by character: what the annotation tools' formats share."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ...annotations.clusters import get_clusters
from ...text.tokenizer import make_doc, split_marks
from ..draft import Draft
from ..source import MAX_CHARACTERS, check_length

_COREFERENCE = frozenset(
    """coref corefs corefer corefers coreferswith coreference coreferent coreferential corefchain
    coreferencechain chain link ident identity identical identicalto same sameas sameentity equiv
    equivalent equivalence alias refers refersto anaphor anaphora anaphoric cataphor cataphora
    cataphoric antecedent""".split()
)
_NOT_IDENTITY = re.compile(r"^(?:not|non)|bridg|split|overlap|part|member|subset", re.IGNORECASE)
MENTION_LABEL, RELATION_LABEL = "Mention", "Coreference"
Link = tuple[int, Hashable, Hashable]
"""Its line, and the names of two marks."""


class Mark(NamedTuple):
    start: int
    end: int
    line: int
    text: str | None = None
    """What the tool says is there, if it does."""


@cache
def _tokenizer(language: str) -> Language:
    nlp = split_marks(spacy.blank(language))
    nlp.max_length = MAX_CHARACTERS
    return nlp


def is_coreference(draft: Draft, labels: Iterable[object]) -> bool:
    """Whether a relation with these labels joins two mentions. One with none does."""
    names = [str(label) for label in labels if label]
    known = _COREFERENCE.union(map(_plain, draft.report.relations))
    if not names or not known.isdisjoint(map(_plain, names)):
        return True
    draft.report.changes[f"relations called {names[0]!r} passed over (--relation counts them)"] += 1
    if not draft.report.unknown_relation and not _NOT_IDENTITY.search(names[0]):
        reason = f"No relation is known to mean coreference. If {names[0]!r} does, give --relation."
        draft.report.unknown_relation = draft.error(draft.line, reason)
    return False


def _plain(label: str) -> str:
    return "".join(filter(str.isalnum, label.lower()))


def linked(draft: Draft, marks: dict[Any, Mark], links: Iterable[Link]) -> list[list[Mark]]:
    """A mark with no link is a cluster of one."""
    from scipy.cluster.hierarchy import DisjointSet  # Late, as it is slow to import.

    groups = DisjointSet(marks)
    for line, first, second in links:
        if unknown := [name for name in (first, second) if name not in marks]:
            raise draft.error(line, f"A relation names {unknown[0]!r}, which is no span. Mend it.")
        groups.merge(first, second)
    return [[marks[name] for name in group] for group in groups.subsets()]


def add_text(draft: Draft, text: str, clusters: list[list[Mark]]) -> Draft:
    """Tokenise the text, and fit the marks to the tokens.

    A mark's edge beside punctuation, as in "qu'il", splits a token. One among letters moves out.
    """
    check_length(len(text), draft.path, draft.line)
    places = _counting(draft, text, [mark for cluster in clusters for mark in cluster])
    nlp = _tokenizer(draft.report.language)
    with nlp.memory_zone():
        tokens = [(t.text, bool(t.whitespace_), t.idx) for t in make_doc(nlp, text)]
    stretches = [[_trimmed(text, places[m.start], places[m.end]) for m in c] for c in clusters]
    edges = {edge for cluster in stretches for stretch in cluster for edge in stretch}
    tokens = [part for token in tokens for part in _parts(*token, edges)]
    for number, (word, space, _) in enumerate(tokens):
        draft.add_word(draft.line, word, number == 0, spaces=space)
    starts = [start for _, _, start in tokens]
    ends = [start + len(word) for word, _, start in tokens]
    for number, cluster in enumerate(stretches):
        for start, end in cluster:
            first, last = bisect_right(ends, start), bisect_left(starts, end)
            if start < end and (starts[first], ends[last - 1]) != (start, end):
                draft.report.changes["mentions widened to the edges of tokens"] += 1
            draft.add_mention(str(number), first, last if start < end else first)
    return draft


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    words = text[start:end]
    start += len(words) - len(words.lstrip())
    return start, start + len(words.strip())


def _parts(word: str, space: bool, start: int, edges: set[int]) -> Iterator[tuple[str, bool, int]]:
    cuts = [
        cut
        for cut in range(1, len(word))
        if start + cut in edges and any(map(_is_mark, word[cut - 1 : cut + 1]))
    ]
    for first, end in pairwise([0, *cuts, len(word)]):
        yield word[first:end], space and end == len(word), start + first


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("P")


def _counting(draft: Draft, text: str, marks: list[Mark]) -> range | list[int]:
    """The place in the text of each offset. Tools count characters, but a browser may have counted
    an emoji as two, and a file's line ends may have changed since. The marks' own text tells.
    """

    def ways() -> Iterable[range | list[int]]:
        yield range(len(text) + 1)
        for is_dropped, is_double in (
            (lambda c: False, lambda c: c > "\uffff"),
            (lambda c: c == "\r", lambda c: False),
            (lambda c: False, lambda c: c == "\n"),
        ):
            widths = [0 if is_dropped(c) else 1 + is_double(c) for c in text]
            offsets = list(accumulate(widths, initial=0))
            yield [bisect_left(offsets, offset) for offset in range(offsets[-1] + 1)]

    def is_wrong(mark: Mark, places: range | list[int]) -> bool:
        if not 0 <= mark.start <= mark.end < len(places):
            return True
        found = text[places[mark.start] : places[mark.end]]
        # Label Studio writes a line end as a backslash and an n.
        return mark.text is not None and found.split() not in (
            mark.text.split(),
            mark.text.replace("\\n", " ").split(),
        )

    for places in ways():
        if not any(is_wrong(mark, places) for mark in marks):
            return places
        if any(mark.text is None for mark in marks):
            break
    mark = next(mark for mark in marks if is_wrong(mark, range(len(text) + 1)))
    fault = f"hold {text[mark.start : mark.end][:60]!r}, not {mark.text!r}"
    if not 0 <= mark.start <= mark.end <= len(text):
        fault = f"are not a stretch of the text's {len(text)}"
    raise draft.error(
        mark.line,
        f"Characters {mark.start} to {mark.end} {fault}. Count from 0, leave out the end, and "
        "use the text that was labelled.",
    )


def character_clusters(doc: Doc) -> list[list[tuple[int, int]]]:
    spans = ([doc[start:end] for start, end in cluster] for cluster in get_clusters(doc))
    return [[(span.start_char, span.end_char) for span in cluster] for cluster in spans]
