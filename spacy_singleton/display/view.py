"""A Doc's results as plain values, for every output that shows them."""

import math
from typing import NamedTuple

from spacy.tokens import Doc

from ..annotations.clusters import offsets
from ..annotations.probabilities import KEPT_KEY, MENTIONS_KEY, get_mentions, get_probabilities
from ..entities.entity import entities_of

_PLACES = 4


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
