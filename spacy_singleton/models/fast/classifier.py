"""The two layers that weigh a mention's features: into its vector, and for the verdict."""

from typing import NamedTuple

import numpy as np
from thinc.api import Dropout, Model

from ...layers.basics import Backprop, composite, relu
from ...layers.blocks import slices, with_blocks
from ...layers.dense import Dense
from ...layers.feature_weights import FeatureWeights

_BLOCK_MENTIONS = 4096


class Described(NamedTuple):
    """M mentions."""

    vectors: np.ndarray
    features: np.ndarray
    pointing: np.ndarray


def AddFeatures(*, width: int, features: list[str]) -> Model[tuple, np.ndarray]:
    """((M, width) vectors, (M, features)) -> the vectors, with the features weighed in."""
    weights = FeatureWeights("mention_features", nO=width, features=features)
    return composite("add_features", _add, {"features": weights, "dropout": Dropout(0.0)})


def _add(model: Model, inputs: tuple, is_train: bool) -> tuple[np.ndarray, Backprop]:
    """In place, as these vectors are most of a book's memory."""
    vectors, features = inputs
    for rows in [slice(None)] if is_train else slices(len(vectors), _BLOCK_MENTIONS):
        weighed, backprop_features = model.get_ref("features")(features[rows], is_train)
        vectors[rows] += weighed
    np.maximum(vectors, 0, out=vectors)
    dropped, backprop_dropout = model.get_ref("dropout")(vectors, is_train)

    def backprop(d_dropped: np.ndarray) -> np.ndarray:
        d_vectors = backprop_dropout(d_dropped) * (vectors > 0)
        backprop_features(d_vectors)
        return d_vectors

    return dropped, backprop


def Classifier(*, nI: int, width: int, features: list[str]) -> Model[Described, np.ndarray]:
    """Gives (M, 2): the log odds of being coreferent, and of being anaphoric."""
    layers: dict[str, Model | None] = {
        "hidden": Dense("hidden", nO=width, nI=nI),
        "features": FeatureWeights("hidden_features", nO=width, features=features),
        "output": Dense("output", nO=2, nI=width, scale=0.3),
    }
    return with_blocks(composite("classifier", _classify, layers), _split, _BLOCK_MENTIONS)


def _split(described: Described, size: int) -> list[Described]:
    blocks = slices(len(described.vectors), size)
    return [Described(*(array[rows] for array in described)) for rows in blocks]


def _classify(model: Model, described: Described, is_train: bool) -> tuple[np.ndarray, Backprop]:
    vectors, features, pointing = described
    hidden, backprop_hidden = model.get_ref("hidden")(np.hstack([vectors, pointing]), is_train)
    weighed, backprop_features = model.get_ref("features")(features, is_train)
    hidden += weighed
    relu(hidden)
    logits, backprop_output = model.get_ref("output")(hidden, is_train)

    def backprop(d_logits: np.ndarray) -> list[np.ndarray]:
        """Gives the gradients of the vectors and of the pointing."""
        d_hidden = backprop_output(d_logits) * (hidden > 0)
        backprop_features(d_hidden)
        return np.hsplit(backprop_hidden(d_hidden), [vectors.shape[1]])

    return logits, backprop
