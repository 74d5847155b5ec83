"""Weights as named arrays in NumPy's .npz format, which holds no pickles."""

import io
from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np
from thinc.api import Model

Weights = dict[str, np.ndarray]


def _named(model: Model) -> Iterator[tuple[Model, dict[str, str]]]:
    """Each layer that has weights, and the saved name of each of its parameters."""
    seen: Counter[str] = Counter()
    for node in model.walk():
        if node.param_names:
            seen[node.name] += 1
            name = node.name if seen[node.name] == 1 else f"{node.name}#{seen[node.name]}"
            yield node, {param: f"{name}.{param}" for param in node.param_names}


def get_weights(model: Model) -> Weights:
    return {
        name: np.asarray(node.get_param(param))
        for node, names in _named(model)
        for param, name in names.items()
        if node.has_param(param)
    }


def set_weights(model: Model, weights: Mapping[str, np.ndarray]) -> list[str]:
    """Load every layer whose arrays are there and fit. Return the names of the other layers."""
    missing = []
    for node, names in _named(model):
        arrays = {param: weights[name] for param, name in names.items() if name in weights}
        if len(arrays) == len(names) and _fits(node, arrays):
            for param, array in arrays.items():
                node.set_param(param, array)
        else:
            missing.append(node.name)
    return missing


def _fits(node: Model, arrays: Weights) -> bool:
    matrix = max(arrays.values(), key=np.ndim)
    outputs = matrix.shape[-1] // (2 if matrix.ndim == 3 else 1)  # An LSTM has four gates.
    sizes = {"nO": outputs, "nI": matrix.shape[-2:][0], "nV": len(matrix)}
    return all(node.get_dim(dim) == size for dim, size in sizes.items() if node.has_dim(dim))


def pack(weights: Weights, small: bool = False) -> bytes:
    """Half precision is used where it loses nothing, or everywhere if the file must be small."""
    arrays = dict(weights)
    for name, array in weights.items():
        if array.dtype == np.float32 and np.abs(array).max(initial=0) < 6e4:
            half = array.astype("float16")
            arrays[name] = half if small or np.array_equal(half, array) else array
    stream = io.BytesIO()
    (np.savez_compressed if small else np.savez)(stream, **arrays)  # type: ignore[arg-type]
    return stream.getvalue()


def unpack(data: bytes) -> Weights:
    with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
        return {
            name: array.astype("float32") if array.dtype == np.float16 else array
            for name, array in arrays.items()
        }
