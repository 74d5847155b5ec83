"""Low-rank adapters (Hu et al. 2022) on the upper layers of a BERT-like transformer.

Each linear layer's W becomes W + SCALE * B A. All the A and B are one flat array of ours, so that
Thinc trains and saves them, and the transformer that other pipelines share is never changed.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...core.errors import InputError

SCALE = 2.0
BERT_FAMILIES = ("bert", "roberta", "xlm-roberta", "camembert")


@dataclass(frozen=True)
class Adapters:
    rank: int
    layers: range
    """Counted from 0."""
    digest: str = ""
    values: np.ndarray | None = field(default=None, compare=False)
    in_training: bool = False

    def _linears(self, config: dict[str, Any]) -> Iterator[tuple[str, int, int]]:
        """Each one's name, inputs and outputs, in the order of the values."""
        if (family := config.get("model_type")) not in BERT_FAMILIES:
            raise InputError(
                f"An encoder of the family {family!r} takes no adapters. Do without them, or name "
                f"one of the families {', '.join(BERT_FAMILIES)}."
            )
        width, inner = config["hidden_size"], config["intermediate_size"]
        for layer in self.layers:
            for part in ("output.dense", "self.key", "self.query", "self.value"):
                yield f"encoder.layer.{layer}.attention.{part}", width, width
            yield f"encoder.layer.{layer}.intermediate.dense", width, inner
            yield f"encoder.layer.{layer}.output.dense", inner, width

    def first_values(self, config: dict[str, Any]) -> np.ndarray:
        """B is zero, so they begin with no effect."""
        parts = []
        for _, inputs, outputs in self._linears(config):
            limit = 1 / np.sqrt(inputs)
            parts.append(np.random.uniform(-limit, limit, self.rank * inputs))
            parts.append(np.zeros(outputs * self.rank))
        return np.concatenate(parts).astype("float32")

    def factors(self, config: dict[str, Any], values: Any) -> Iterator[tuple[str, Any, Any]]:
        """Each linear layer's name, and its A and B as views of an array or a tensor."""
        linears = list(self._linears(config))
        sizes = [self.rank * size for _, *shape in linears for size in shape]
        if sum(sizes) != len(values):
            raise InputError("The adapters were trained for another encoder. Check `encoder`.")
        is_array = isinstance(values, np.ndarray)
        parts = iter(np.split(values, np.cumsum(sizes)) if is_array else values.split(sizes))
        for name, inputs, outputs in linears:
            yield name, next(parts).reshape(-1, inputs), next(parts).reshape(outputs, -1)
