"""Small helpers of the layers."""

from collections.abc import Callable
from typing import Any

import numpy as np
from thinc.api import Model, NumpyOps

Backprop = Callable[[Any], Any]
MASKED = -1e4
"""The score of a choice that is not open."""
_OPS = NumpyOps()


def param(model: Model, name: str) -> np.ndarray:
    return np.asarray(model.get_param(name))


def no_gradient(dY: Any) -> None:
    """The backprop of a layer that gradient steps leave as it is."""


def glorot(*shape: int) -> np.ndarray:
    """Uniform weights, scaled for the last two axes."""
    limit = np.sqrt(6 / (shape[-2] + shape[-1]))
    return np.random.uniform(-limit, limit, shape).astype("float32")


def scatter_add(table: np.ndarray, rows: np.ndarray, values: np.ndarray) -> np.ndarray:
    """`table[rows] += values`, with every repeat of a row counted: the gradient of a gather."""
    rows, values = rows.ravel() % max(len(table), 1), values.reshape(rows.size, table.shape[1])
    if table.dtype == values.dtype == np.float32 and rows.size:
        _OPS.scatter_add(table, rows.astype("int32"), np.ascontiguousarray(values))
    else:
        np.add.at(table, rows, values)
    return table


def gather(table: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """`table[rows]`, with zeros for row -1."""
    taken = table.take(rows, axis=0)
    taken[rows < 0] = 0
    return taken


def used_rows(rows: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Which of a table's `count` rows are among these, and where each of these is among those."""
    is_used = np.zeros(count, bool)
    is_used[rows] = True
    return is_used.nonzero()[0], (is_used.cumsum() - 1)[rows]


def backprop_gather(d_table: np.ndarray, rows: np.ndarray, d_taken: np.ndarray) -> None:
    real = rows >= 0
    scatter_add(d_table, rows[real], d_taken.reshape(*rows.shape, d_table.shape[1])[real])


def softmax(scores: np.ndarray) -> np.ndarray:
    exp = np.exp(np.maximum(scores - np.maximum.reduce(scores, axis=-1, keepdims=True), -60))
    return exp / np.add.reduce(exp, axis=-1, keepdims=True)


def relu(Y: np.ndarray) -> None:
    """In place. NumPy takes the maximum of two arrays faster than that of an array and 0."""
    np.maximum(Y, np.zeros(Y.shape, Y.dtype), out=Y)


def init_layers(model: Model, X: Any = None, Y: Any = None) -> None:
    """Give first weights to the layers that have not been loaded with any."""
    for layer in model.layers:
        if not layer.param_names or not all(map(layer.has_param, layer.param_names)):
            layer.initialize()


def composite(name: str, forward: Callable, layers: dict[str, Model | None], **attrs: Any) -> Model:
    """A model of named layers, which `forward` gets with `get_ref` or `maybe_get_ref`."""
    present = [layer for layer in layers.values() if layer is not None]
    dims = {"nO": attrs.pop("nO", None)}
    return Model(
        name, forward, init=init_layers, dims=dims, layers=present, refs=layers, attrs=attrs
    )


def span_means(X: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """The mean of `X[start:end]` for each span, or zeros if it is empty."""
    sums = np.vstack([np.zeros((1, X.shape[1])), np.cumsum(X, axis=0, dtype="float64")])
    return ((sums[ends] - sums[starts]) / np.maximum(ends - starts, 1)[:, None]).astype(X.dtype)
