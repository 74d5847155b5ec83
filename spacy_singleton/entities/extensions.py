"""The extensions of Doc, Span and Token."""

from spacy.tokens import Doc, Span, Token

from ..annotations import probabilities
from ..annotations.clusters import LINK_PROB
from .entity import (
    entities_of,
    entity_of_span,
    entity_of_token,
    get_link_prob,
    get_mention_type,
    set_link_prob,
)
from .rewriting import resolve_text


def register_extensions() -> None:
    """One that another library has registered under the same name is left as it is."""
    probabilities.register_extensions()
    extensions: list[tuple] = [
        (Doc, "coref_entities", {"getter": entities_of}),
        (Doc, "coref_resolved", {"getter": resolve_text}),
        (Token, "coref_entity", {"getter": entity_of_token}),
        (Span, "coref_entity", {"getter": entity_of_span}),
        (Span, "mention_type", {"getter": get_mention_type}),
        (Span, LINK_PROB, {"getter": get_link_prob, "setter": set_link_prob}),
    ]
    for owner, name, functions in extensions:
        if not owner.has_extension(name):
            owner.set_extension(name, **functions)
