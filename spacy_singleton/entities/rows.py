"""Mentions and entities as rows of plain values, as `pandas.DataFrame` takes them."""

from collections.abc import Iterable, Iterator
from typing import Any

from spacy.tokens import Doc

from ..annotations.probabilities import MENTIONS_KEY
from .entity import entities_of, get_link_prob


def _named(docs: Doc | Iterable[Doc]) -> Iterator[tuple[Any, Doc]]:
    for number, doc in enumerate([docs] if isinstance(docs, Doc) else docs):
        yield doc.user_data.get("id", number), doc


def mention_rows(
    docs: Doc | Iterable[Doc], *, spans_key: str = MENTIONS_KEY
) -> list[dict[str, Any]]:
    """The detector's mentions, and any others that are in clusters. Offsets are in characters."""
    rows = []
    for name, doc in _named(docs):
        entities = {
            (m.start, m.end): (m, e) for e in reversed(entities_of(doc)) for m in e.mentions
        }
        found = {(span.start, span.end): span for span in doc.spans.get(spans_key, [])}
        for place in sorted(found.keys() | entities.keys()):
            linked, entity = entities.get(place, (None, None))
            span = found.get(place, linked)
            assert span is not None
            rows.append(
                {
                    "doc": name,
                    "start": span.start_char,
                    "end": span.end_char,
                    "text": span.text,
                    "singleton_prob": span._.singleton_prob if place in found else None,
                    "anaphoric_prob": span._.anaphoric_prob if place in found else None,
                    "entity": entity.id if entity else None,
                    "name": entity.name if entity else None,
                    "link_prob": get_link_prob(span),
                }
            )
    return rows


def entity_rows(docs: Doc | Iterable[Doc]) -> list[dict[str, Any]]:
    """`start` and `end` are the characters of the main mention."""
    return [
        {
            "doc": name,
            "entity": entity.id,
            "name": entity.name,
            "count": len(entity.mentions),
            "start": entity.main.start_char,
            "end": entity.main.end_char,
            "type": entity.type,
            "aliases": entity.aliases,
        }
        for name, doc in _named(docs)
        for entity in entities_of(doc)
    ]
