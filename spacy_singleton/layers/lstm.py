"""A bidirectional LSTM (Hochreiter and Schmidhuber 1997) over sequences of any lengths.

Thinc's CPU LSTM has wrong gradients, and its `bidirectional` does not reverse the input.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from thinc.api import Model

from .common import Backprop, glorot, param, scatter_add


def BiLSTM(name: str, *, width: int, nI: int) -> Model:
    """((t, nI) table, (n,) sequences of its rows end to end, their lengths) -> (n, 2 * width).

    [i, f, o] = s and g = 2 s - 1, with s = sigmoid(2 (x W + h U + b)), so that one exponential
    serves all four gates. Both directions, and all sequences, advance together.
    """
    params = {"W": None, "U": None, "b": None}
    return Model(name, forward, init=init, dims={"nO": 2 * width, "nI": nI}, params=params)


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    width = model.get_dim("nO") // 2
    bias = np.zeros((2, 1, 4 * width), "float32")
    bias[..., width : 2 * width] = 0.5  # Remember, at first.
    model.set_param("W", glorot(2, model.get_dim("nI"), 4 * width))
    model.set_param("U", glorot(2, width, 4 * width) * 0.7)
    model.set_param("b", bias)


def _pack(lengths: np.ndarray) -> tuple[np.ndarray, list[int]]:
    """The rows in the order that each direction reads them, and where each time step begins.

    Longer sequences come first, so the ones still running are always a prefix.
    """
    order = np.argsort(-lengths, kind="stable")
    starts, lengths = (np.cumsum(lengths) - lengths)[order], lengths[order]
    step, sequence = np.nonzero(np.arange(lengths.max(initial=0))[:, None] < lengths)
    rows = np.stack([starts[sequence] + step, starts[sequence] + lengths[sequence] - 1 - step])
    return rows, [0, *np.cumsum(np.bincount(step)).tolist()]


def _tanh(denominators: np.ndarray) -> np.ndarray:
    """From 1 + exp(-2 x) to tanh(x), in place. Without AVX-512, NumPy's tanh is twice as slow."""
    np.divide(2, denominators, out=denominators)
    denominators -= 1
    return denominators


@np.errstate(over="ignore", under="ignore")  # Dividing by infinity shuts a gate, as it should.
def forward(
    model: Model, inputs: tuple[np.ndarray, np.ndarray, np.ndarray], is_train: bool
) -> tuple[np.ndarray, Backprop]:
    table, items, lengths = inputs
    W, U = param(model, "W"), param(model, "U")
    w = U.shape[1]
    rows, bounds = _pack(lengths)
    # A row of the table is multiplied once, however often it is read.
    used, places = np.unique(items, return_inverse=True)
    X = np.hstack([table[used], np.ones((len(used), 1), table.dtype)])  # The 1 takes the bias.
    projected = (X @ np.hstack(-2 * np.hstack([W, param(model, "b")]))).reshape(-1, w)
    # Arrays are (gate, direction, sequence, width), so that each gate is one stretch of memory.
    direction = np.arange(2)[:, None]
    sources = 8 * places[rows] + 4 * direction + np.arange(4)[:, None, None]
    recurrent = np.ascontiguousarray(-2 * U.reshape(2, w, 4, w).transpose(2, 0, 1, 3))
    Y, targets, tape = np.empty((2 * len(items), w), projected.dtype), 2 * rows + direction, []
    h = c = np.zeros((2, len(lengths), w), Y.dtype)
    for start, end in pairwise(bounds):
        h_before, c_before = h[:, : end - start], c[:, : end - start]
        z = projected.take(sources[..., start:end], axis=0)
        if start:
            z += h_before @ recurrent
        np.exp(z, out=z)
        z += 1
        g = _tanh(z[3])
        c = c_before / z[1]
        c += g / z[0]
        out = -2 * c
        np.exp(out, out=out)
        out += 1
        h = _tanh(out) / z[2]
        Y[targets[:, start:end]] = h
        if is_train:
            tape.append((*1 / z[:3], g, out, h_before, c_before))

    def backprop(dY: np.ndarray) -> np.ndarray:
        dH = np.stack([dY[rows[0], :w], dY[rows[1], w:]])
        dC, H_before = np.zeros((2, *dH.shape), Y.dtype)
        d_gates = np.empty((2, len(items), 4 * w), Y.dtype)
        UT = np.ascontiguousarray(U.transpose(0, 2, 1))
        for step, (i, f, o, g, out, h_before, c_before) in reversed(list(enumerate(tape))):
            now = slice(bounds[step], bounds[step + 1])
            dc = dC[:, now] + dH[:, now] * o * (1 - out * out)
            dz = d_gates[:, now]
            dz[..., :w] = dc * g * 2 * i * (1 - i)
            dz[..., w : 2 * w] = dc * c_before * 2 * f * (1 - f)
            dz[..., 2 * w : 3 * w] = dH[:, now] * out * 2 * o * (1 - o)
            dz[..., 3 * w :] = dc * i * (1 - g * g)
            if step:
                before = slice(bounds[step - 1], bounds[step - 1] + now.stop - now.start)
                dC[:, before] += dc * f
                dH[:, before] += dz @ UT
                H_before[:, now] = h_before
        model.inc_grad("W", table[items[rows]].transpose(0, 2, 1) @ d_gates)
        model.inc_grad("U", H_before.transpose(0, 2, 1) @ d_gates)
        model.inc_grad("b", d_gates.sum(axis=1, keepdims=True))
        return scatter_add(np.zeros_like(table), items[rows], d_gates @ W.transpose(0, 2, 1))

    return Y.reshape(-1, 2 * w), backprop
