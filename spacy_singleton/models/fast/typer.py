"""Tell each mention's type from its words' frozen vectors and its features.

It serves the saved models that have its weights. New ones learn types in `type_task.py`.
"""

from typing import NamedTuple

import numpy as np
from thinc.api import Dropout, Model

from ...analysis.analysis import Analysis
from ...annotations.types import TYPES
from ...layers.basics import Backprop, composite, param, softmax
from ...layers.blocks import slices
from ...layers.dense import Dense
from ...layers.feature_weights import FeatureWeights

_WIDTH = 96
_WORDS = 5
_BLOCK_MENTIONS = 2048


class TypeClues(NamedTuple):
    """Of M mentions."""

    vectors: np.ndarray
    features: np.ndarray


def Typer(*, vector_width: int, features: list[str]) -> Model[TypeClues, np.ndarray]:
    """Gives (M, TYPES) logits. They are all zero until it has been trained."""
    layers: dict[str, Model | None] = {
        "dropout": Dropout(0.0),
        "hidden": Dense("type_hidden", nO=_WIDTH, nI=_WORDS * vector_width),
        "features": FeatureWeights("type_features", nO=_WIDTH, features=features),
        "output": Dense("type_output", nO=len(TYPES), nI=_WIDTH, scale=0.0),
    }
    return composite("typer", forward, layers)


def forward(model: Model, clues: TypeClues, is_train: bool) -> tuple[np.ndarray, Backprop]:
    vectors, _ = model.get_ref("dropout")(clues.vectors, is_train)
    hidden, backprop_hidden = model.get_ref("hidden")(vectors, is_train)
    weighed, backprop_features = model.get_ref("features")(clues.features, is_train)
    hidden = np.maximum(hidden + weighed, 0)
    logits, backprop_output = model.get_ref("output")(hidden, is_train)

    def backprop(d_logits: np.ndarray) -> None:
        d_hidden = backprop_output(d_logits) * (hidden > 0)
        backprop_hidden(d_hidden)
        backprop_features(d_hidden)

    return logits, backprop


def type_clues(vectors: Model, analysis: Analysis, features: np.ndarray, rows: slice) -> TypeClues:
    """The head, the word before it, the first word, and the mention's two neighbours."""
    words, mentions = analysis.words, analysis.mentions[rows]
    starts, ends, heads = mentions.starts, mentions.ends, mentions.heads
    places = np.array([heads, np.maximum(heads - 1, starts), starts, starts - 1, ends]).T
    is_in_sentence = words.sentence.take(places, mode="clip") == words.sentence[heads, None]
    is_in_sentence &= (places >= 0) & (places < len(words))
    found = vectors.predict(words.lower.take(places.ravel(), mode="clip"))
    found[~is_in_sentence.ravel()] = 0
    return TypeClues(found.reshape(len(heads), _WORDS * found.shape[1]), features[rows])


def type_probs(
    typer: Model, vectors: Model, analysis: Analysis, features: np.ndarray
) -> np.ndarray | None:
    """(M, TYPES), or None if it has not learnt them."""
    if not param(typer.get_ref("output"), "b").any():
        return None
    blocks = slices(len(analysis), _BLOCK_MENTIONS)
    logits = [typer.predict(type_clues(vectors, analysis, features, rows)) for rows in blocks]
    return softmax(np.concatenate(logits))
