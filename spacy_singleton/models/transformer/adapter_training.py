"""Run an encoder with adapters for training: word states, and the way back to the adapters."""

import hashlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ...core.errors import require
from ...core.output import whole_file
from ...text.limits import Limits
from .adapters import Adapters, adapted, layers_of
from .encoder_source import EncoderSource
from .pieces import Text, Window, windows
from .pytorch import config_of_encoder, cutter_of, load_for_training

_PACKED_PIECES = 512  # Short texts go through together, each attending only to itself.
_LENGTH_STEP = 32  # PyTorch compiles its half-precision kernels anew for each length.


def tuned_states(
    source: EncoderSource,
    layers: list[int],
    texts: list[Text],
    limits: Limits,
    adapters: Adapters,
    cache: str | None,
) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
    """(words, len(layers) * width) for all the texts, and from their gradient to the adapters'.

    The states below the first adapted layer are kept in the folder `cache`, if one is given.
    """
    torch = require("torch", "transformers")
    source.check_bert_family(config_of_encoder(source), "adapters")
    encoder = load_for_training(source, max(layers))
    values = torch.tensor(adapters.values, device=encoder.device)
    values.requires_grad_()
    every = [
        w for text in texts for w in windows(cutter_of(source), text, limits, source.running_text)
    ]
    frozen = min(adapters.first_layer - 1, *layers)
    means = []
    for pack in _packs(every):
        if encoder.dtype == torch.bfloat16:
            pack = _filled(pack, cutter_of(source).unknown)
        mask = _mask(pack, encoder)
        states = [_lower_states(source, encoder, pack, mask, frozen, cache)]
        with adapted(encoder, adapters, values.to(encoder.dtype)):
            for layer in layers_of(encoder)[frozen:]:
                states.append(_apply(layer, states[-1], mask))
        read = torch.cat([states[layer - frozen][0] for layer in layers], dim=1).float()
        means.append(torch.tensor(_pooling(pack), dtype=read.dtype, device=read.device) @ read)
    Y = torch.cat(means)

    def backprop(dY: np.ndarray) -> np.ndarray:
        Y.backward(torch.tensor(dY, dtype=Y.dtype, device=Y.device))
        return values.grad.cpu().numpy()

    return Y.detach().cpu().numpy(), backprop


def _packs(every: list[Window]) -> Iterator[list[Window]]:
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


def _mask(pack: list[Window], encoder: Any) -> Any:
    if len(pack) == 1:
        return None
    owner = np.repeat(np.arange(len(pack)), [len(window.ids) for window in pack])
    apart = np.where(owner[:, None] == owner, 0.0, -1e9)[None, None]
    return require("torch", "transformers").tensor(
        apart, dtype=encoder.dtype, device=encoder.device
    )


def _apply(layer: Any, states: Any, mask: Any) -> Any:
    output = layer(states, mask)
    return output[0] if isinstance(output, tuple) else output


def _lower_states(
    source: EncoderSource,
    encoder: Any,
    pack: list[Window],
    mask: Any,
    depth: int,
    cache: str | None,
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
        kept = np.vstack([np.load(path) for path in paths])
        return torch.tensor(kept[None], dtype=encoder.dtype, device=encoder.device)
    with torch.no_grad():
        ids = (torch.tensor([window.ids], device=encoder.device) for window in pack)
        states = torch.cat([encoder.embeddings(input_ids=each) for each in ids], dim=1)
        for layer in layers_of(encoder)[:depth]:
            states = _apply(layer, states, mask)
    if not paths:
        return states
    states = states.half()  # As a later reading will have them.
    for path, part in zip(paths, states[0].split([len(window.ids) for window in pack])):
        with whole_file(path) as stream:
            np.save(stream, part.cpu().numpy())
    return states.to(encoder.dtype)


def _pooling(pack: list[Window]) -> np.ndarray:
    """(words, pieces): the weights that give each word the mean of its pieces."""
    firsts = np.cumsum([0, *(len(window.ids) for window in pack)])
    starts = np.concatenate([first + w.starts for first, w in zip(firsts, pack)])[:, None]
    ends = np.concatenate([first + w.ends for first, w in zip(firsts, pack)])[:, None]
    pieces = np.arange(firsts[-1])
    return ((starts <= pieces) & (pieces < ends)) / (ends - starts)
