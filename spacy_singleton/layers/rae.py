"""The left-branching recursive autoencoder of Haagsma (2015, section 2.3).

    y = f([y_before, x] We + be)            [y', x'] = f(y Wd + bd)
    error = (n |y_before - y'|^2 + |x - x'|^2) / (n + 1), where y_before covers n words

The paper's f is the sigmoid, which cannot reach the negative half of a word vector. Ours is tanh.
"""

from collections.abc import Iterator

import numpy as np
from thinc.api import Model

from .basics import Backprop, composite, scatter_add
from .dense import Dense

Spans = tuple[np.ndarray, np.ndarray, np.ndarray]
"""(n, width) vectors of words, and the (m,) starts and (m,) ends of spans over them."""


def RAE(*, width: int | None, decoder: bool = True) -> Model[Spans, np.ndarray]:
    """`Spans` -> (m, width). All the spans are composed together, a word at a time.

    With no width, its weights must be loaded.
    """
    pair = 2 * width if width else None
    encode = Dense("rae_encoder", nO=width, nI=pair, activation="tanh")
    decode = Dense("rae_decoder", nO=pair, nI=width, activation="tanh") if decoder else None
    return composite("rae", forward, {"encoder": encode, "decoder": decode})


def _steps(starts: np.ndarray, ends: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The spans that are still growing, and the word that each takes next."""
    lengths = ends - starts
    for step in range(1, lengths.max(initial=0)):
        (growing,) = (lengths > step).nonzero()
        yield growing, starts[growing] + step


def forward(model: Model, inputs: Spans, is_train: bool) -> tuple[np.ndarray, Backprop]:
    return _compose(model, inputs, is_train, errors=None)


def reconstruction_error(model: Model, inputs: Spans, is_train: bool) -> float:
    """The error summed over all steps. In training, its gradient is added to the weights'."""
    errors: list[float] = []
    Y, backprop = _compose(model, inputs, is_train, errors)
    if is_train:
        backprop(np.zeros_like(Y))
    return sum(errors)


def _compose(
    model: Model, inputs: Spans, is_train: bool, errors: list[float] | None
) -> tuple[np.ndarray, Backprop]:
    X, starts, ends = inputs
    width = X.shape[1]
    Y = X[starts]
    tape = []
    for covered, (growing, words) in enumerate(_steps(starts, ends), 1):
        pair = np.concatenate([Y[growing], X[words]], axis=1)
        parent, backprop_encoder = model.get_ref("encoder")(pair, is_train)
        Y[growing] = parent
        d_rebuilt = d_parent = np.zeros((), X.dtype)
        if errors is not None:
            rebuilt, backprop_decoder = model.get_ref("decoder")(parent, is_train)
            weights = np.repeat(np.array([covered, 1], X.dtype) / (covered + 1), width)
            errors.append(float((weights * (rebuilt - pair) ** 2).sum()))
            if is_train:
                d_rebuilt = 2 * weights * (rebuilt - pair)
                d_parent = backprop_decoder(d_rebuilt)
        if is_train:
            tape.append((growing, words, backprop_encoder, d_parent, d_rebuilt))

    def backprop(dY: np.ndarray) -> np.ndarray:
        dY, dX = dY.copy(), np.zeros_like(X)
        for growing, words, backprop_encoder, d_parent, d_rebuilt in reversed(tape):
            d_pair = backprop_encoder(dY[growing] + d_parent) - d_rebuilt
            dY[growing] = d_pair[:, :width]
            scatter_add(dX, words, d_pair[:, width:])
        return scatter_add(dX, starts, dY)

    return Y, backprop
