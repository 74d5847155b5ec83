"""Run a transformer with adapters for training: word states, and the way back to the adapters."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Any

import numpy as np

from ...core.errors import InputError, require
from ...text.limits import Limits
from .pieces import Text, Window, windows
from .pytorch import adapt, load_for_training
from .runners import runner_of
from .source import Source, device
from .states import kept

_LENGTH_STEP = 32  # PyTorch compiles its half-precision kernels anew for each length.


def tuned_states(
    source: Source, layers: list[int], texts: Iterable[Text], limits: Limits, cache: str | None
) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
    """(words, len(layers) * width) for all the texts, and from their gradient to the adapters'.

    The layers below the adapters run as in prediction. Their states are kept in the folder `cache`.
    """
    torch, adapters = require("torch", "transformers"), source.adapters
    assert adapters is not None
    plain, frozen = replace(source, adapters=None), min(adapters.layers.start, *layers)
    network, runner = load_for_training(plain, max(layers), device()), runner_of(plain, [frozen])
    if getattr(network.config, "position_embedding_type", "absolute") != "absolute":
        raise InputError(f"The encoder {source} has relative positions. Do without adapters.")
    every = [w for text in texts for w in windows(runner.cutter, text, limits, source.running_text)]
    lower = [
        kept(cache, plain, (frozen, w.ids), partial(runner.forward, [w.ids]))[0] for w in every
    ]
    filling = -sum(map(len, lower)) % _LENGTH_STEP or _LENGTH_STEP
    lower.append(np.zeros((filling, network.config.hidden_size), "float32"))
    values = torch.tensor(adapters.values, device=network.device, requires_grad=True)
    states = [torch.tensor(np.vstack(lower)).to(network.device, network.dtype)]  # (pieces, width)
    with adapt(network, adapters, values.to(network.dtype)):
        for layer in network.encoder.layer[frozen:]:
            states.append(_apply(layer, states[-1], list(map(len, lower))))
    Y = _word_means(torch.hstack([states[layer - frozen] for layer in layers]).float(), every)

    def backprop(dY: np.ndarray) -> np.ndarray:
        Y.backward(Y.new_tensor(dY))
        return values.grad.cpu().numpy()

    return Y.detach().cpu().numpy(), backprop


def _apply(layer: Any, states: Any, lengths: list[int]) -> Any:
    """BERT's layer on windows that lie end to end, so that none is padded or masked."""
    torch, own = require("torch", "transformers"), layer.attention.self

    def by_window(linear: Any) -> Any:
        """Each (1, heads, length, head's width). Half precision is slow backwards in attention."""
        heads = linear(states).float().view(1, len(states), own.num_attention_heads, -1)
        return heads.transpose(1, 2).split(lengths, dim=2)

    attend = partial(torch.nn.functional.scaled_dot_product_attention, is_causal=own.is_decoder)
    attended = map(attend, by_window(own.query), by_window(own.key), by_window(own.value))
    joined = torch.cat([each[0].transpose(0, 1).flatten(1) for each in attended])
    states = layer.attention.output(joined.to(states.dtype), states)
    return layer.output(layer.intermediate(states), states)


def _word_means(states: Any, every: list[Window]) -> Any:
    """(pieces, width) -> (words, width)."""
    torch = require("torch", "transformers")
    words: list[np.ndarray] = []
    for window, first in zip(every, accumulate((len(w.ids) for w in every), initial=0)):
        words += map(np.arange, first + window.starts, first + window.ends)
    pieces = torch.tensor(np.concatenate(words), device=states.device)
    offsets = pieces.new_tensor([0, *accumulate(map(len, words[:-1]))])
    return torch.nn.functional.embedding_bag(pieces, states, offsets, mode="mean")
