"""Teach a finished multilingual detector GUM's types. Its other weights stay as they are."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import spacy
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import Adam, Model, fix_random_seed, set_dropout_rate

from spacy_singleton.annotations.types import TYPE
from spacy_singleton.layers.basics import softmax
from spacy_singleton.mentions.heads import parsed_head
from spacy_singleton.models.transformer.encoder import scaled_states
from spacy_singleton.pipeline.loading import detector_of
from spacy_singleton.saving.model_state import start_model_from
from spacy_singleton.saving.saved import Saved

from ..data.gum_scheme import TYPED_KEY

_EPOCHS, _BATCH_MENTIONS, _RATE, _DROPOUT, _DECAY = 12, 128, 0.0005, 0.3, 0.02


def with_untaught_types(saved: Saved, language: str) -> Language:
    """The saved detector, whose transformer now has the layers for types."""
    model = saved.cfg["model"]
    model = {**model, "encoder": {**model["encoder"], "types": True}}
    fix_random_seed(0)
    nlp = spacy.blank(language)
    nlp.add_pipe("singleton_detector", config={"model": model})
    start_model_from(detector_of(nlp).model, saved)
    detector_of(nlp).model.initialize()
    return nlp


def teach_types(
    detector: Any, train: list[Doc], dev: list[Doc], foreign: Sequence[list[Doc]] = ()
) -> float:
    """Gives the share of dev's mentions that get the right type.

    A multilingual encoder's states for one meaning differ between languages mostly by an offset.
    So each English example is moved by that of one of the `foreign` lists of Docs, or by none.
    """
    typer = _transformer_of(detector).get_ref("typer")
    states, labels = _head_states(detector, train)
    means = np.array([_mean_state(detector, docs) for docs in (dev, *foreign)])
    offsets = means - means[0]

    def moved(rows: np.ndarray) -> np.ndarray:
        return states[rows] + offsets[np.random.randint(len(offsets), size=len(rows))]

    _train(typer, moved, labels)
    states, labels = _head_states(detector, dev)
    return float((typer.predict(states).argmax(axis=1) == labels).mean())


def _types_by_head(doc: Doc) -> dict[int, int]:
    return {parsed_head(span): TYPE[span.label_] for span in doc.spans[TYPED_KEY]}


def _transformer_of(detector: Any) -> Model:
    return detector.model.get_ref("reader").get_ref("encoder")


def _head_states(detector: Any, docs: list[Doc]) -> tuple[np.ndarray, np.ndarray]:
    states, labels = [], []
    for doc in docs:
        type_of, words = _types_by_head(doc), detector.words_of([doc])
        own = np.array([type_of.get(token, -1) for token in words.token.tolist()])
        states.append(np.vstack(list(scaled_states(_transformer_of(detector), words)))[own >= 0])
        labels.append(own[own >= 0])
    return np.vstack(states), np.concatenate(labels)


def _mean_state(detector: Any, docs: list[Doc]) -> np.ndarray:
    """Of the content words."""
    parts = []
    for doc in docs:
        words = detector.words_of([doc])
        states = np.vstack(list(scaled_states(_transformer_of(detector), words)))
        parts.append(states[words.content])
    return np.vstack(parts).mean(axis=0)


def _train(typer: Model, inputs: Callable[[np.ndarray], np.ndarray], labels: np.ndarray) -> None:
    set_dropout_rate(typer, _DROPOUT)
    optimizer = Adam(_RATE, L2=_DECAY, use_averages=False)
    for epoch in range(_EPOCHS):
        optimizer.learn_rate = _RATE * (1 - epoch / _EPOCHS)
        order = np.random.permutation(len(labels))
        for rows in np.array_split(order, max(len(order) // _BATCH_MENTIONS, 1)):
            logits, backprop = typer.begin_update(inputs(rows))
            d_logits = softmax(logits)
            d_logits[np.arange(len(rows)), labels[rows]] -= 1
            backprop(d_logits / len(rows))
            typer.finish_update(optimizer)
