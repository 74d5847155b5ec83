"""Weights for named features, so that a model can gain or lose one and keep the others."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from thinc.api import Model

from .basics import Backprop, param
from .weights import Weights

FeatureNames = dict[str, list[str]]
"""For each layer of this kind, its features in the order of its rows."""
_FIRST_SPREAD = 0.05


def FeatureWeights(name: str, *, nO: int, features: Sequence[str]) -> Model[np.ndarray, np.ndarray]:
    """(n, features) -> (n, nO), to be added to another layer's output. It has no bias."""
    dims = {"nO": nO, "nI": len(features)}
    attrs = {"features": list(features)}
    return Model(name, forward, init=init, dims=dims, params={"W": None}, attrs=attrs)


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    shape = model.get_dim("nI"), model.get_dim("nO")
    model.set_param("W", np.random.normal(0, _FIRST_SPREAD, shape).astype("float32"))


def forward(model: Model, X: np.ndarray, is_train: bool) -> tuple[np.ndarray, Backprop]:
    def backprop(dY: np.ndarray) -> None:
        model.inc_grad("W", X.T @ dY)

    return X @ param(model, "W"), backprop


def feature_names(model: Model) -> FeatureNames:
    return {node.name: node.attrs["features"] for node in model.walk() if "features" in node.attrs}


def rearranged(weights: Weights, old: Mapping[str, list[str]], new: FeatureNames) -> Weights:
    """With each feature's row in its new place. A new feature starts with no effect."""
    weights = dict(weights)
    for layer in old.keys() & new.keys():
        if (W := weights.get(f"{layer}.W")) is not None:
            row_of = {name: row for row, name in enumerate(old[layer])}
            with_zeros = np.vstack([W, np.zeros((1, W.shape[1]), W.dtype)])
            weights[f"{layer}.W"] = with_zeros[[row_of.get(name, -1) for name in new[layer]]]
    return weights
