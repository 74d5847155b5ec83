"""A bidirectional LSTM (Hochreiter and Schmidhuber 1997) over sequences of any lengths.

Thinc's CPU LSTM has wrong gradients, and its `bidirectional` does not reverse the input.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from thinc.api import Model

from .common import Backprop, glorot, param


def BiLSTM(name: str, *, width: int, nI: int) -> Model:
    """((n, nI) sequences end to end, their lengths) -> (n, 2 * width).

    [i, f, o] = (1 + tanh(z)) / 2 and g = tanh(z), with z = x W + h U + b, so that one tanh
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


def forward(
    model: Model, inputs: tuple[np.ndarray, np.ndarray], is_train: bool
) -> tuple[np.ndarray, Backprop]:
    X, lengths = inputs
    W, U = param(model, "W"), param(model, "U")
    w = U.shape[1]
    rows, bounds = _pack(lengths)
    packed = X[rows]
    gates = packed @ W
    bias = param(model, "b")
    # tanh * scale + shift makes sigmoids of the first three gates, in whole rows at a time.
    shift = np.repeat(np.array([0.5, 0.5, 0.5, 0], gates.dtype), w)
    scale = 1 - shift
    H, C = np.empty((2, 2, len(X), w), gates.dtype)
    previous = 0
    for start, end in pairwise(bounds):
        before = slice(previous, previous + end - start)
        if start:
            z = H[:, before] @ U
            z += gates[:, start:end]
        else:
            z = gates[:, start:end].copy()
        z += bias
        np.tanh(z, out=z)
        z *= scale
        z += shift
        c = z[..., :w] * z[..., 3 * w :]
        if start:
            c += z[..., w : 2 * w] * C[:, before]
        C[:, start:end] = c
        np.multiply(z[..., 2 * w : 3 * w], np.tanh(c, out=c), out=H[:, start:end])
        if is_train:
            gates[:, start:end] = z
        previous = start
    Y = np.empty((len(X), 2 * w), gates.dtype)
    Y[rows[0], :w], Y[rows[1], w:] = H

    def backprop(dY: np.ndarray) -> np.ndarray:
        dH = np.stack([dY[rows[0], :w], dY[rows[1], w:]])
        dC, H_before, d_gates = np.zeros_like(C), np.zeros_like(H), np.empty_like(gates)
        UT = np.ascontiguousarray(U.transpose(0, 2, 1))
        for step in reversed(range(len(bounds) - 1)):
            now = slice(bounds[step], bounds[step + 1])
            i, f, o, g = (gates[:, now, k * w : (k + 1) * w].copy() for k in range(4))
            out = np.tanh(C[:, now])
            dc = dC[:, now] + dH[:, now] * o * (1 - out * out)
            dz = d_gates[:, now]
            dz[..., :w] = dc * g * 2 * i * (1 - i)
            dz[..., w : 2 * w] = 0
            dz[..., 2 * w : 3 * w] = dH[:, now] * out * 2 * o * (1 - o)
            dz[..., 3 * w :] = dc * i * (1 - g * g)
            if step:
                before = slice(bounds[step - 1], bounds[step - 1] + now.stop - now.start)
                dz[..., w : 2 * w] = dc * C[:, before] * 2 * f * (1 - f)
                dC[:, before] += dc * f
                dH[:, before] += dz @ UT
                H_before[:, now] = H[:, before]
        model.inc_grad("W", packed.transpose(0, 2, 1) @ d_gates)
        model.inc_grad("U", H_before.transpose(0, 2, 1) @ d_gates)
        model.inc_grad("b", d_gates.sum(axis=1, keepdims=True))
        d_packed = d_gates @ W.transpose(0, 2, 1)
        dX = np.empty_like(d_packed[0])
        dX[rows[0]] = d_packed[0]
        dX[rows[1]] += d_packed[1]
        return dX

    return Y, backprop
