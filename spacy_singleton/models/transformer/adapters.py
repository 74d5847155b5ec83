"""Low-rank adapters (Hu et al. 2022) on the upper layers of a Hugging Face encoder.

Each linear layer's W becomes W + SCALE * B A. All the A and B are one flat array of ours, so that
Thinc trains and saves them, and the encoder that other pipelines share is never changed.
"""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from ...core.errors import InputError, require

SCALE = 2.0


@dataclass(frozen=True)
class Adapters:
    rank: int
    first_layer: int
    """Counted from 1. Every layer from here on is adapted."""
    digest: str = ""
    values: np.ndarray | None = field(default=None, compare=False)


def layers_of(encoder: Any) -> Any:
    layers = getattr(getattr(encoder, "encoder", None), "layer", None)
    if layers is None or not hasattr(encoder, "embeddings"):
        raise InputError("Adapters need an encoder that is built as BERT and RoBERTa are.")
    return layers


def _linears(encoder: Any, adapters: Adapters) -> Iterator[Any]:
    torch = require("torch", "transformers")
    for layer in layers_of(encoder)[adapters.first_layer - 1 :]:
        modules = dict(layer.named_modules())
        yield from (modules[n] for n in sorted(modules) if isinstance(modules[n], torch.nn.Linear))


def first_values(encoder: Any, adapters: Adapters) -> np.ndarray:
    """B is zero, so they begin with no effect."""
    parts = []
    for linear in _linears(encoder, adapters):
        limit = 1 / np.sqrt(linear.in_features)
        parts.append(np.random.uniform(-limit, limit, adapters.rank * linear.in_features))
        parts.append(np.zeros(linear.out_features * adapters.rank))
    return np.concatenate(parts).astype("float32")


def _factors(encoder: Any, adapters: Adapters, values: Any) -> Iterator[tuple[Any, Any, Any]]:
    """Each linear layer with its A and B, as views of the values."""
    linears, rank = list(_linears(encoder, adapters)), adapters.rank
    sizes = [rank * n for linear in linears for n in (linear.in_features, linear.out_features)]
    if sum(sizes) != len(values):
        raise InputError("The adapters were trained for another encoder. Check `encoder`.")
    parts = iter(values.split(sizes))
    for linear in linears:
        yield linear, next(parts).view(rank, -1), next(parts).view(-1, rank)


def merged(encoder: Any, adapters: Adapters) -> Any:
    """A copy with the adapters added into its weights. It shares all the other weights."""
    torch = require("torch", "transformers")
    adapted = {id(linear.weight) for linear in _linears(encoder, adapters)}
    shared = {id(p): p for p in encoder.parameters() if id(p) not in adapted}
    own = copy.deepcopy(encoder, shared)
    values = torch.tensor(adapters.values, dtype=torch.float32, device=encoder.device)
    with torch.no_grad():
        for linear, A, B in _factors(own, adapters, values):
            linear.weight.copy_(linear.weight.float() + SCALE * B @ A)
    return own


@contextmanager
def adapted(encoder: Any, adapters: Adapters, values: Any) -> Iterator[None]:
    """For training: within the block, the encoder's output has a gradient for `values`."""

    def add(A: Any, B: Any, module: Any, inputs: tuple, output: Any) -> Any:
        return output + (SCALE * (inputs[0] @ A.T)) @ B.T

    factors = _factors(encoder, adapters, values)
    hooks = [linear.register_forward_hook(partial(add, A, B)) for linear, A, B in factors]
    try:
        yield
    finally:
        for hook in hooks:
            hook.remove()
