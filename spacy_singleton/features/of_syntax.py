"""Features that read the host's parse."""

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]
from spacy.tokens import Span, Token

from ..analysis.forms import FORMS, mention_forms
from ..analysis.matches import Matches
from ..core.errors import InputError
from ..lang.profile import Profile
from ..text.words import Words

LIFESPAN_FEATURES = 25


def require_annotations(words: Words, *attrs: str) -> None:
    for attr in attrs:
        if not all(doc.has_annotation(attr) for doc in words.docs if len(doc)):
            raise InputError(
                f"This model reads each token's {attr}, which this Doc lacks. Add the detector "
                "to a pipeline with a tagger, a lemmatizer and a parser, such as en_core_web_sm."
            )


def parents(words: Words) -> np.ndarray:
    """Each word's syntactic parent, or -1 for a root."""
    require_annotations(words, "DEP")
    steps = words.column("HEAD").astype("int64")
    places = (words.doc.astype("int64") << 32) + words.token
    return np.where(
        steps == 0, -1, np.minimum(np.searchsorted(places, places + steps), len(words) - 1)
    )


def lifespan_features(matches: Matches) -> np.ndarray:
    """(M, LIFESPAN_FEATURES) hashes, after Recasens, de Marneffe and Potts (2013): the mention's
    own morphosyntax, its grammatical role, and the operators in whose scope it stands.
    """
    words, mentions = matches.words, matches.mentions
    require_annotations(words, "DEP", "POS")
    rows = []
    for doc, start, last, kind in zip(
        matches.doc.tolist(),
        words.token[mentions.starts].tolist(),
        words.token[mentions.ends - 1].tolist(),
        mention_forms(matches).tolist(),
    ):
        span = words.docs[doc][start : last + 1]
        values = _describe(span, FORMS[kind], words.profile)
        rows.append([hash_string(f"{n}={value}") for n, value in enumerate(values)])
    return np.array(rows, "uint64").reshape(len(mentions), LIFESPAN_FEATURES)


def _describe(span: Span, kind: str, profile: Profile) -> list[object]:
    head = span.root
    own = {head.lower_, head.lemma_.lower()}
    animate = head.ent_type_ == "PERSON" or any(
        own & profile[k] for k in ("person", "male", "female")
    )
    quantified = span[0].lower_ in profile["quantifier"] | profile["indefinite_pronoun"]
    children = [child for child in head.children if span.start <= child.i < span.end]
    modifiers = sum(child.dep_ not in ("det", "punct", "case") for child in children)
    coordinated = head.dep_ == "conj" or any(child.dep_ == "conj" for child in head.children)
    scope = negated, modal, attitude = _scope(head, profile)
    return [
        *(kind, head.pos_, animate, head.morph.get("Number"), head.morph.get("Person")),  # type: ignore[call-arg]
        *(quantified, head.ent_type_, min(modifiers, 4), min(len(span), 8)),
        *(_position(span), head.dep_, coordinated, *scope, (negated, modal)),
        *((operator, kind) for operator in scope),
        *((operator, quantified) for operator in (negated, modal, attitude)),
        *((kind, head.dep_), (kind, min(modifiers, 2)), (kind, animate)),
    ]


def _position(span: Span) -> object:
    sentence = span.root.sent
    if span.start == sentence.start or span.end >= sentence.end - 1:
        return "begins" if span.start == sentence.start else "ends"
    return 3 * (span.start - sentence.start) // len(sentence)


def _scope(head: Token, profile: Profile) -> tuple[bool, bool, bool]:
    verbs = [token for token in head.ancestors if token.pos_ in ("VERB", "AUX")]
    beside = {child.lower_ for verb in verbs[:1] for child in verb.children}
    attitude = any(verb.lemma_ in profile["attitude_verb"] for verb in verbs[1:])
    return bool(beside & profile["negation"]), bool(beside & profile["modal"]), attitude
