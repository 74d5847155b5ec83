"""The one place where work is cut into blocks."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

import numpy as np
from thinc.api import Model

from .basics import Backprop, init_layers

InT = TypeVar("InT")
OutT = TypeVar("OutT")


def with_blocks(
    layer: Model[InT, OutT],
    split: Callable[[InT, int], Iterable[InT]],
    size: int,
    join: Callable[[Iterator[OutT]], OutT] | None = None,
) -> Model[InT, OutT]:
    """In prediction, run the layer on one block of its input at a time, and join the outputs.

    That bounds memory, and keeps the arrays in the processor's cache. Training keeps everything
    for the backward pass anyway, so it runs the layer once. `split` gives at least one block.
    `join` gets each output as it is made, and by default concatenates them.
    """
    attrs = {"split": split, "size": size, "join": join or _concatenate}
    return Model(f"blocks({layer.name})", forward, init=init_layers, layers=[layer], attrs=attrs)


def forward(model: Model[InT, OutT], X: InT, is_train: bool) -> tuple[OutT, Backprop]:
    (layer,) = model.layers
    if is_train:
        return layer(X, is_train)
    blocks = list(model.attrs["split"](X, model.attrs["size"]))
    outputs = map(layer.predict, blocks)
    return next(outputs) if len(blocks) == 1 else model.attrs["join"](outputs), _no_backprop


def _concatenate(outputs: Iterator[np.ndarray]) -> np.ndarray:
    return np.concatenate(list(outputs))


def _no_backprop(dY: Any) -> None:
    raise ValueError("There is no gradient in prediction.")


def slices(count: int, size: int) -> list[slice]:
    """At least one, so that an empty input gives an output of the right shape."""
    return [slice(start, min(start + size, count)) for start in range(0, max(count, 1), size)]
