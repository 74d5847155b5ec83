"""A Doc's results as plain values, for every output that shows them."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from spacy.tokens import Doc

from ..core.clusters import get_clusters, offsets
from ..core.probabilities import KEPT_KEY, MENTIONS_KEY, get_mentions, get_probabilities


class Shown(NamedTuple):
    start: int
    end: int
    label: str
    singleton_prob: float | None
    anaphoric_prob: float | None
    kept: bool
    cluster: int | None


def shown_mentions(
    doc: Doc, clusters: bool = True, spans_key: str = MENTIONS_KEY, kept_key: str = KEPT_KEY
) -> list[Shown]:
    """Offsets are in characters, probabilities have four places, and clusters count from 1."""
    group = get_mentions(doc, spans_key, "The view")
    kept = set(offsets(doc.spans.get(kept_key, [])))
    numbers = {
        m: n for n, cluster in enumerate(get_clusters(doc) if clusters else [], 1) for m in cluster
    }
    probs = (
        get_probabilities(group, name).tolist() for name in ("singleton_prob", "anaphoric_prob")
    )
    shown = []
    for span, singleton, anaphoric in zip(group, *probs):
        alone = None if math.isnan(singleton) else round(singleton, 4)
        # Rounding must not lift it above the chance of being coreferent.
        most = math.floor((1 - (alone or 0)) * 1e4) / 1e4
        back = None if math.isnan(anaphoric) else min(round(anaphoric, 4), most)
        place = span.start, span.end
        shown.append(
            Shown(
                span.start_char,
                span.end_char,
                span.label_,
                alone,
                back,
                place in kept,
                numbers.get(place),
            )
        )
    return shown


def nest(text: str, mentions: list[Shown]) -> Iterator[tuple[str, str | Shown]]:
    """The text as ("text", str), ("open", mention) and ("close", mention), properly nested.

    A mention that crosses another, as a user's own spans may, is shown up to the other's end.
    """
    stack: list[tuple[int, Shown]] = []
    done = 0
    for mention in [*sorted(mentions, key=lambda m: (m.start, -m.end)), None]:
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
