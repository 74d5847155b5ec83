"""A trainable table of hashed features."""

from typing import Any

import numpy as np
from thinc.api import Model

from .basics import Backprop, param, scatter_add


def HashedTable(name: str, *, nO: int, rows: int) -> Model[np.ndarray, np.ndarray]:
    """(n, k) hashes -> (n, nO), the sum of the k rows."""
    return Model(name, forward, init=init, dims={"nO": nO, "nV": rows}, params={"E": None})


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    shape = model.get_dim("nV"), model.get_dim("nO")
    model.set_param("E", np.random.normal(0, 0.05, shape).astype("float32"))


def forward(model: Model, hashes: np.ndarray, is_train: bool) -> tuple[np.ndarray, Backprop]:
    table = param(model, "E")
    rows = (hashes % np.uint64(len(table))).astype(int)

    def backprop(dY: np.ndarray) -> None:
        repeated = np.repeat(dY, rows.shape[1], axis=0)
        model.inc_grad("E", scatter_add(np.zeros_like(table), rows, repeated))

    return table[rows].sum(axis=1), backprop
