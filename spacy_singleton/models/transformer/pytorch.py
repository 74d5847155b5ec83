"""Run a Hugging Face encoder over words. PyTorch is imported only when it first runs."""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from thinc.api import get_current_ops

from ...core.errors import InputError, require
from ...core.output import whole_file
from ...text.limits import Limits
from .adapters import Adapters, merged

Text = list[tuple[str, bool]]
"""A document's words, and whether a space comes before each."""
_WORD_CHARACTERS = 40
_SPECIAL_POSITIONS = 4  # The two marks at a window's ends, and the two that RoBERTa sets aside.


@dataclass(frozen=True)
class Source:
    name: str
    revision: str | None
    stand_in: str | None = None
    """Where this machine has its copy, if not under the name. It is never saved."""
    adapters: Adapters | None = None

    def __str__(self) -> str:
        return self.stand_in or self.name


class Window(NamedTuple):
    ids: list[int]
    cuts: np.ndarray
    """Where the pieces of each word that it gives a state for begin, and where the last end."""


def word_states(
    source: Source, layers: list[int], text: Text, limits: Limits, folder: str | None
) -> Iterator[np.ndarray]:
    """Blocks of (words, len(layers) * width) states for one document, each a mean of pieces.

    States are kept in `folder`, if one is given, so that training runs the encoder only once.
    """
    if not text:
        return
    if not folder or source.adapters:
        yield from _run(source, layers, text, limits)
        return
    made_from = str(source), source.revision, text, limits.window_pieces, limits.margin_pieces
    key = hashlib.sha256(repr(made_from).encode()).hexdigest()[:24]
    paths = [Path(folder) / f"{key}-{layer}.npy" for layer in layers]
    if not all(path.exists() for path in paths):
        states = np.vstack(list(_run(source, layers, text, limits))).astype("float16")
        for path, part in zip(paths, np.hsplit(states, len(layers))):
            with whole_file(path) as stream:
                np.save(stream, part)
    yield np.hstack([np.load(path) for path in paths], dtype="float32")


@contextmanager
def _loading(source: Source) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Gives the library, kept quiet, and the arguments that name the source to it."""
    require("torch", "transformers")
    transformers = require("transformers", "transformers")
    logging = transformers.logging
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()  # It would list the layers that are left out.
    if not sys.stderr.isatty():
        logging.disable_progress_bar()
    revision = source.revision if str(source) == source.name else None
    try:
        yield transformers, {"pretrained_model_name_or_path": str(source), "revision": revision}
    except (OSError, ValueError) as error:
        raise InputError(
            f"The encoder {source} cannot be loaded: {str(error).splitlines()[0]} Check the name "
            "and the connection, or give a folder that holds it as the detector's `encoder`."
        ) from None
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()


@cache
def _config(source: Source) -> Any:
    with _loading(source) as (transformers, place):
        return transformers.AutoConfig.from_pretrained(**place)


def resolved_revision(source: Source) -> str | None:
    """The commit that a name on the hub stands for today. A folder has none."""
    if source.stand_in or Path(source.name).is_dir():
        return None
    with _loading(source) as (transformers, _):
        return Path(transformers.utils.cached_file(source.name, "config.json")).parent.name


@cache
def _load(source: Source, depth: int, device: str, halves: bool) -> tuple[Any, Any]:
    with _loading(source) as (transformers, place):
        tokenizer = transformers.AutoTokenizer.from_pretrained(**place)
        name = place.pop("pretrained_model_name_or_path")
        encoder = transformers.AutoModel.from_pretrained(
            name, num_hidden_layers=depth, use_safetensors=True, **place
        )
    torch = require("torch", "transformers")
    encoder = encoder.to(device, torch.bfloat16 if halves else torch.float32)
    return tokenizer, encoder.eval().requires_grad_(False)


def load_for_training(source: Source, depth: int) -> tuple[Any, Any]:
    """The tokenizer, and the encoder without adapters."""
    return _load(replace(source, adapters=None), depth, _device(), False)


@lru_cache(maxsize=2)
def _load_for_prediction(source: Source, depth: int, device: str) -> tuple[Any, Any]:
    # Half precision is twice as fast where the processor has it, and far slower elsewhere.
    torch = require("torch", "transformers")
    capabilities: dict = getattr(torch.cpu, "get_capabilities", dict)()
    halves = device == "cpu" and bool(capabilities.get("avx512_bf16"))
    tokenizer, encoder = _load(replace(source, adapters=None), depth, device, halves)
    return tokenizer, merged(encoder, source.adapters) if source.adapters else encoder


def window_size(source: Source, layers: list[int], limits: Limits) -> tuple[int, int]:
    """The window and its margin in word pieces, made smaller for an encoder with few positions."""
    config = _config(replace(source, adapters=None))
    if not 0 <= min(layers) <= max(layers) <= config.num_hidden_layers:
        raise InputError(
            f"The encoder {source} has layers 0 to {config.num_hidden_layers}, and this model "
            f"reads {layers}. Name layers that it has, or another encoder."
        )
    positions = getattr(config, "max_position_embeddings", None) or sys.maxsize
    window = min(limits.window_pieces, positions - _SPECIAL_POSITIONS)
    return window, min(limits.margin_pieces, window // 8)


def _device() -> str:
    """A GPU after `spacy.prefer_gpu()` or `spacy.require_gpu()`, else the CPU."""
    ops = get_current_ops()
    return {"cupy": f"cuda:{getattr(ops, 'device_id', 0)}", "mps": "mps"}.get(ops.name, "cpu")


def _pieces(tokenizer: Any, text: Text, most: int) -> list[list[int]]:
    spelt = [" " * space + word[:_WORD_CHARACTERS] for word, space in text]
    distinct = list(dict.fromkeys(spelt))
    ids = tokenizer(distinct, add_special_tokens=False, split_special_tokens=True)["input_ids"]
    known = {word: pieces[:most] or [tokenizer.unk_token_id] for word, pieces in zip(distinct, ids)}
    return [known[word] for word in spelt]


def windows(
    source: Source, tokenizer: Any, layers: list[int], text: Text, limits: Limits
) -> Iterator[Window]:
    size, margin = window_size(source, layers, limits)
    pieces = _pieces(tokenizer, text, most=size - 2 * margin) if text else []  # So each word fits.
    flat = [piece for word in pieces for piece in word]
    bounds = np.array([0, *accumulate(map(len, pieces))])
    first = 0
    while first < len(text):
        start = max(bounds[first] - margin, 0)
        end = min(start + size, len(flat))
        last = int(np.searchsorted(bounds, end - margin * (end < len(flat)), side="right")) - 1
        ids = [tokenizer.cls_token_id, *flat[start:end], tokenizer.sep_token_id]
        yield Window(ids, bounds[first : last + 1] - start + 1)
        first = last


def _run(source: Source, layers: list[int], text: Text, limits: Limits) -> Iterator[np.ndarray]:
    torch, device = require("torch", "transformers"), _device()
    window_size(source, layers, limits)  # A layer that it lacks would be given random weights.
    tokenizer, encoder = _load_for_prediction(source, max(*layers, 1), device)
    for ids, cuts in windows(source, tokenizer, layers, text, limits):
        with torch.inference_mode():
            output = encoder(torch.tensor([ids], device=device), output_hidden_states=True)
            states = torch.cat([output.hidden_states[layer][0] for layer in layers], dim=1)
            states = states.float().cpu().numpy()
        means = states[cuts[:-1]]
        for word in np.flatnonzero(np.diff(cuts) > 1).tolist():
            means[word] = states[cuts[word] : cuts[word + 1]].mean(axis=0)
        yield means
