"""Tell each mention's type from its vector, and add the answer to it for the next layers."""

from typing import Any, NamedTuple

import numpy as np
from thinc.api import Model

from ...annotations.types import TYPES
from ...layers.basics import Backprop, composite, no_gradient, param, softmax
from ...layers.blocks import slices
from ...layers.dense import Dense

_BLOCK_MENTIONS = 4096


class Typed(NamedTuple):
    vectors: np.ndarray  # (M, width)
    logits: np.ndarray | None
    """(M, TYPES). In prediction they are None if no example has ever had a type."""


def TypeTask(*, width: int) -> Model[np.ndarray, Typed]:
    layers: dict[str, Model | None] = {
        "output": Dense("type_task_output", nO=len(TYPES), nI=width, scale=0.3),
        "embed": Dense("type_task_embedding", nO=width, nI=len(TYPES)),
        "taught": Model("type_task_taught", _is_taught, init=_untaught, params={"flag": None}),
    }
    return composite("type_task", forward, layers)


def _untaught(model: Model, X: Any = None, Y: Any = None) -> None:
    model.set_param("flag", np.zeros(1, "uint8"))


def _is_taught(model: Model, X: None, is_train: bool) -> tuple[bool, Backprop]:
    return bool(param(model, "flag")[0]), no_gradient


def forward(model: Model, vectors: np.ndarray, is_train: bool) -> tuple[Typed, Backprop]:
    output, embed, taught = map(model.get_ref, ("output", "embed", "taught"))
    logits, backprop_output = output(vectors, is_train)
    probs = softmax(logits)
    if not is_train:  # In place, as these vectors are most of a book's memory.
        for rows in slices(len(vectors), _BLOCK_MENTIONS):
            vectors[rows] += embed.predict(probs[rows])
        return Typed(vectors, logits if taught.predict(None) else None), no_gradient
    embedded, backprop_embed = embed(probs, is_train)

    def backprop(d_typed: Typed) -> np.ndarray:
        assert d_typed.logits is not None
        if d_typed.logits.any():
            taught.set_param("flag", np.ones(1, "uint8"))
        d_probs = backprop_embed(d_typed.vectors)
        d_logits = probs * (d_probs - (d_probs * probs).sum(axis=1, keepdims=True))
        return d_typed.vectors + backprop_output(d_logits + d_typed.logits)

    return Typed(vectors + embedded, logits), backprop
