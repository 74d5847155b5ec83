"""Typed objects that a Thinc model carries for the code around it, at most one of each class.

A layer's own settings stay in `attrs` by name, as is Thinc's way.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from thinc.api import Model

T = TypeVar("T")


def attach(model: Model, *values: object) -> Model:
    for value in values:
        model.attrs[type(value).__name__] = value
    return model


def attached(model: Model, kind: type[T]) -> T:
    return model.attrs[kind.__name__]


def maybe_attached(model: Model, kind: type[T]) -> T | None:
    return model.attrs.get(kind.__name__)


def all_attached(model: Model, kind: type[T]) -> Iterator[tuple[Model, T]]:
    """Each layer of the model that carries one, with it."""
    return ((node, attached(node, kind)) for node in model.walk() if kind.__name__ in node.attrs)


@dataclass(frozen=True)
class Connect:
    """Sets a part's dimensions. It takes the part, and the widths of its inputs by name."""

    set_widths: Callable[..., None]


def connect(model: Model, **widths: int) -> Model:
    """Tell a part the widths of what it will be given, if it needs them."""
    if needs := maybe_attached(model, Connect):
        needs.set_widths(model, **widths)
    return model


@dataclass(frozen=True)
class Foreign:
    """Marks the wrapper of a model that is not ours, which is saved in Thinc's own msgpack form."""
