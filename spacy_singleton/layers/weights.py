"""Weights as named arrays in NumPy's .npz format, which holds no pickles."""

import io
from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np
from thinc.api import Model

Weights = dict[str, np.ndarray]


def own_layers(model: Model) -> Iterator[Model]:
    """Our own layers, and in place of any others the layer that holds them."""
    theirs = {id(n) for each in model.walk() if is_foreign(each) for n in each.layers[0].walk()}
    return (node for node in model.walk() if id(node) not in theirs)


def is_foreign(node: Model) -> bool:
    """The wrapper of a model that is not ours, which is saved in Thinc's own msgpack form."""
    return "foreign" in node.attrs


def _named(model: Model) -> Iterator[tuple[str, Model]]:
    """Each layer that has weights, under its saved name."""
    seen: Counter[str] = Counter()
    for node in own_layers(model):
        if node.param_names or is_foreign(node):
            seen[node.name] += 1
            yield node.name if seen[node.name] == 1 else f"{node.name}#{seen[node.name]}", node


def get_weights(model: Model) -> Weights:
    weights = {}
    for name, node in _named(model):
        if is_foreign(node):
            weights[f"{name}.thinc"] = np.frombuffer(node.layers[0].to_bytes(), "uint8")
        for param in filter(node.has_param, node.param_names):
            weights[f"{name}.{param}"] = np.asarray(node.get_param(param))
    return weights


def set_weights(model: Model, weights: Mapping[str, np.ndarray]) -> list[str]:
    """Load every layer whose arrays are there and fit. Return the names of the other layers."""
    missing = []
    for name, node in _named(model):
        load = _load_foreign if is_foreign(node) else _load
        if not load(node, name, weights):
            missing.append(node.name)
    return missing


def _load_foreign(node: Model, name: str, weights: Mapping[str, np.ndarray]) -> bool:
    data = weights.get(f"{name}.thinc")
    if data is None or not node.layers[0].can_from_bytes(data.tobytes(), strict=False):
        return False
    node.layers[0].from_bytes(data.tobytes())
    return True


def _load(node: Model, name: str, weights: Mapping[str, np.ndarray]) -> bool:
    arrays = {p: weights[f"{name}.{p}"] for p in node.param_names if f"{name}.{p}" in weights}
    if len(arrays) < len(node.param_names) or not _fits(node, arrays):
        return False
    for param, array in arrays.items():
        node.set_param(param, array)
    return True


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
