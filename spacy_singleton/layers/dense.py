"""An affine layer with its activation.

Thinc's `Linear` multiplies through BLIS, which is about three times slower here than NumPy,
and refuses the float64 that gradient checks need.
"""

from typing import Any

import numpy as np
from thinc.api import Model

from .basics import Backprop, glorot, param, relu


def Dense(
    name: str,
    *,
    nO: int | None,
    nI: int | None = None,
    activation: str | None = None,
    scale: float = 1.0,
) -> Model[np.ndarray, np.ndarray]:
    """(n, nI) -> (n, nO). `activation` is relu, tanh or None; `scale` shrinks the first weights."""
    attrs = {"activation": activation, "scale": scale}
    params = {"W": None, "b": None}
    return Model(name, forward, init=init, dims={"nO": nO, "nI": nI}, params=params, attrs=attrs)


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    nO, nI = model.get_dim("nO"), model.get_dim("nI")
    model.set_param("W", glorot(nI, nO) * model.attrs["scale"])
    model.set_param("b", np.zeros(nO, "float32"))


def forward(model: Model, X: np.ndarray, is_train: bool) -> tuple[np.ndarray, Backprop]:
    W, activation = param(model, "W"), model.attrs["activation"]
    Y = X @ W
    Y += param(model, "b")
    if activation == "relu":
        relu(Y)
    elif activation == "tanh":
        np.tanh(Y, out=Y)

    def backprop(dY: np.ndarray) -> np.ndarray:
        if activation:
            dY = dY * (Y > 0 if activation == "relu" else 1 - Y * Y)
        model.inc_grad("W", X.T @ dY)
        model.inc_grad("b", dY.sum(axis=0))
        return dY @ W.T

    return Y, backprop
