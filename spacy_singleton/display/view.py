"""A Doc's results as plain values, for every output that shows them."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

import regex
from spacy.tokens import Doc

from ..annotations.clusters import offsets
from ..annotations.probabilities import KEPT_KEY, MENTIONS_KEY, get_mentions, get_probabilities
from ..entities.entity import entities_of

_PLACES = 4
_BEYOND_ASCII = re.compile(r"\r\n|[\s\S]?[^\x00-\x7f]+")
_GRAPHEME = regex.compile(r"\X")


class Shown(NamedTuple):
    start: int
    end: int
    label: str
    singleton_prob: float | None
    anaphoric_prob: float | None
    kept: bool
    cluster: int | None
    link_prob: float | None

    def rounded(self) -> "Shown":
        alone, back, link = (
            None if prob is None else round(prob, _PLACES)
            for prob in (self.singleton_prob, self.anaphoric_prob, self.link_prob)
        )
        if back is not None:  # Rounding must not lift it above the chance of being coreferent.
            back = min(back, math.floor((1 - (alone or 0)) * 10**_PLACES) / 10**_PLACES)
        return self._replace(singleton_prob=alone, anaphoric_prob=back, link_prob=link)


def shown_mentions(
    doc: Doc, clusters: bool = True, spans_key: str = MENTIONS_KEY, kept_key: str = KEPT_KEY
) -> list[Shown]:
    """Offsets are in characters, and a cluster is its entity's id."""
    group = get_mentions(doc, spans_key, "The view")
    kept = set(offsets(doc.spans.get(kept_key, [])))
    entities = entities_of(doc) if clusters else []
    numbers = {mention: entity.id for entity in entities for mention in offsets(entity.mentions)}
    probs = (
        get_probabilities(group, name).tolist() for name in ("singleton_prob", "anaphoric_prob")
    )
    shown = []
    for span, singleton, anaphoric in zip(group, *probs):
        place = span.start, span.end
        shown.append(
            Shown(
                start=span.start_char,
                end=span.end_char,
                label=span.label_,
                singleton_prob=None if math.isnan(singleton) else singleton,
                anaphoric_prob=None if math.isnan(anaphoric) else anaphoric,
                kept=place in kept,
                cluster=numbers.get(place),
                link_prob=span._.link_prob if place in numbers else None,
            )
        )
    return shown


def _whole_graphemes(text: str, mentions: list[Shown]) -> list[Shown]:
    """Widened, so that no box cuts a flag in two or takes an accent off its letter."""
    around = {}
    for run in _BEYOND_ASCII.finditer(text):
        for grapheme in _GRAPHEME.finditer(run[0]) if len(run[0]) > 1 else ():
            start, end = (run.start() + place for place in grapheme.span())
            around.update(dict.fromkeys(range(start + 1, end), (start, end)))
    return [
        m._replace(start=around.get(m.start, (m.start,))[0], end=around.get(m.end, (m.end,))[-1])
        if m.start in around or m.end in around
        else m
        for m in mentions
    ]


def nest(text: str, mentions: list[Shown]) -> Iterator[tuple[str, str | Shown]]:
    """The text as ("text", str), ("open", mention) and ("close", mention), properly nested.

    A mention that crosses another, as a user's own spans may, is shown up to the other's end.
    """
    stack: list[tuple[int, Shown]] = []
    done = 0
    ordered = sorted(_whole_graphemes(text, mentions), key=lambda m: (m.start, -m.end))
    for mention in [*ordered, None]:
        start = len(text) if mention is None else mention.start
        while stack and stack[-1][0] <= start:
            end, closed = stack.pop()
            yield "text", text[done:end]
            yield "close", closed
            done = end
        yield "text", text[done:start]
        done = start
        if mention is not None:
            stack.append((min(mention.end, stack[-1][0]) if stack else mention.end, mention))
            yield "open", mention
