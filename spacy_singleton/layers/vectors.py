"""Frozen word vectors, kept in the model so that it does not depend on its host's."""

from typing import Any

import numpy as np
from thinc.api import Model

from .basics import Backprop, no_gradient, param


def FrozenVectors(*, nO: int | None = None) -> Model[np.ndarray, np.ndarray]:
    """(n,) hashes of words -> (n, nO). An unknown word gets the mean vector, the last row."""
    params = {"keys": None, "vectors": None}
    return Model("vectors", forward, init=init, dims={"nO": nO}, params=params)


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    """With no vectors to load, every word is unknown."""
    model.set_param("keys", np.zeros(0, "uint64"))
    model.set_param("vectors", np.zeros((1, model.get_dim("nO")), "float32"))


def set_vectors(model: Model, keys: np.ndarray, vectors: np.ndarray) -> None:
    order = np.argsort(keys)
    model.set_param("keys", keys[order])
    model.set_param("vectors", np.vstack([vectors[order], vectors.mean(axis=0)]).astype("float32"))


def rows_of_keys(keys: np.ndarray, hashes: np.ndarray) -> np.ndarray:
    """Where each hash stands among the sorted keys, or else the row after the last."""
    rows = keys.searchsorted(hashes)
    if len(keys):
        rows[keys[np.minimum(rows, len(keys) - 1)] != hashes] = len(keys)
    return rows


def forward(model: Model, hashes: np.ndarray, is_train: bool) -> tuple[np.ndarray, Backprop]:
    return param(model, "vectors")[rows_of_keys(param(model, "keys"), hashes)], no_gradient
