"""Run a transformer with adapters for training: word states, and the way back to the adapters."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ...core.errors import require
from ...core.output import whole_file
from ...text.limits import Limits
from .pieces import Text, Window, windows
from .pytorch import adapt, cutter_of, load_for_training
from .source import Source

_PACKED_PIECES = 512  # Short texts go through together, each attending only to itself.
_LENGTH_STEP = 32  # PyTorch compiles its half-precision kernels anew for each length.


def tuned_states(
    source: Source, layers: list[int], texts: Iterable[Text], limits: Limits, cache: str | None
) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
    """(words, len(layers) * width) for all the texts, and from their gradient to the adapters'.

    The states below the first adapted layer are kept in the folder `cache`, if one is given.
    """
    torch = require("torch", "transformers")
    assert source.adapters is not None
    network, cutter = load_for_training(source, max(layers)), cutter_of(source)
    values = torch.tensor(source.adapters.values, device=network.device, requires_grad=True)
    every = (w for text in texts for w in windows(cutter, text, limits, source.running_text))
    frozen = min(source.adapters.layers.start, *layers)
    means = []
    for pack in _packs(every):
        if network.dtype == torch.bfloat16:
            pack = _filled(pack, cutter.unknown)
        mask = _mask(pack, network)
        states = [_lower_states(source, network, pack, mask, frozen, cache)]
        with adapt(network, source.adapters, values.to(network.dtype)):
            for layer in network.encoder.layer[frozen:]:
                states.append(_apply(layer, states[-1], mask))
        read = torch.cat([states[layer - frozen][0] for layer in layers], dim=1).float()
        means.append(_tensor(_pooling(pack), read) @ read)
    Y = torch.cat(means)

    def backprop(dY: np.ndarray) -> np.ndarray:
        Y.backward(_tensor(dY, Y))
        return values.grad.cpu().numpy()

    return Y.detach().cpu().numpy(), backprop


def _packs(every: Iterable[Window]) -> Iterator[list[Window]]:
    pack: list[Window] = []
    for window in every:
        if pack and sum(len(each.ids) for each in (*pack, window)) > _PACKED_PIECES:
            yield pack
            pack = []
        pack.append(window)
    yield pack


def _filled(pack: list[Window], piece: int) -> list[Window]:
    """With a last window of no words, that brings it to one of a few lengths."""
    missing = -sum(len(window.ids) for window in pack) % _LENGTH_STEP
    no_words = np.zeros(0, int)
    return [*pack, Window([piece] * missing, no_words, no_words)] if missing else pack


def _mask(pack: list[Window], network: Any) -> Any:
    if len(pack) == 1:
        return None
    owner = np.repeat(np.arange(len(pack)), [len(window.ids) for window in pack])
    apart = np.where(owner[:, None] == owner, 0.0, -1e9)[None, None]
    return _tensor(apart, network)


def _tensor(array: np.ndarray, like: Any) -> Any:
    return require("torch", "transformers").tensor(array, dtype=like.dtype, device=like.device)


def _apply(layer: Any, states: Any, mask: Any) -> Any:
    output = layer(states, mask)
    return output[0] if isinstance(output, tuple) else output


def _lower_states(
    source: Source, network: Any, pack: list[Window], mask: Any, depth: int, cache: str | None
) -> Any:
    torch = require("torch", "transformers")
    paths = []
    if cache:
        keys = (
            hashlib.sha256(repr((str(source), source.revision, depth, w.ids)).encode()).hexdigest()
            for w in pack
        )
        paths = [Path(cache) / f"{key[:24]}.npy" for key in keys]
    if paths and all(path.exists() for path in paths):
        return _tensor(np.vstack([np.load(path) for path in paths])[None], network)
    with torch.no_grad():
        ids = (torch.tensor([window.ids], device=network.device) for window in pack)
        states = torch.cat([network.embeddings(input_ids=each) for each in ids], dim=1)
        for layer in network.encoder.layer[:depth]:
            states = _apply(layer, states, mask)
    if not paths:
        return states
    states = states.half()  # As a later reading will have them.
    for path, part in zip(paths, states[0].split([len(window.ids) for window in pack])):
        with whole_file(path) as stream:
            np.save(stream, part.cpu().numpy())
    return states.to(network.dtype)


def _pooling(pack: list[Window]) -> np.ndarray:
    """(words, pieces): the weights that give each word the mean of its pieces."""
    firsts = np.cumsum([0, *(len(window.ids) for window in pack)])
    starts = np.concatenate([first + w.starts for first, w in zip(firsts, pack)])[:, None]
    ends = np.concatenate([first + w.ends for first, w in zip(firsts, pack)])[:, None]
    pieces = np.arange(firsts[-1])
    return ((starts <= pieces) & (pieces < ends)) / (ends - starts)
