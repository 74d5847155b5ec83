"""Run an encoder on PyTorch, which is imported only then."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

import numpy as np

from ...core.errors import require
from ...text.limits import Limits
from .adapters import merged
from .encoder_source import EncoderSource, device
from .pieces import Cut, Cutter, Text, positions_of, read_cutter, windows

_WORTH_HALVING = 512  # A narrower encoder trains no faster in half precision.


@contextmanager
def _loading(source: EncoderSource) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Gives the library, kept quiet, and the arguments that name the source to it."""
    require("torch", "transformers")
    transformers = require("transformers", "transformers")
    logging = transformers.logging
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()  # It would list the layers that are left out.
    if not sys.stderr.isatty():
        logging.disable_progress_bar()
    try:
        place = {"pretrained_model_name_or_path": str(source), "revision": source.pinned_revision}
        yield transformers, place
    except (OSError, ValueError) as error:
        raise source.cannot_load(str(error)) from None
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()


def _plain(source: EncoderSource) -> EncoderSource:
    """What pipelines may share."""
    return EncoderSource(source.name, source.revision, source.stand_in)


def config_of_encoder(source: EncoderSource) -> dict[str, Any]:
    return _config(_plain(source))


@cache
def _config(source: EncoderSource) -> dict[str, Any]:
    with _loading(source) as (transformers, place):
        config = transformers.AutoConfig.from_pretrained(**place)
    return {**config.to_dict(), "num_hidden_layers": config.num_hidden_layers}


def cutter_of(source: EncoderSource) -> Cutter:
    return _cutter(_plain(source), source.running_text)


@cache
def _cutter(source: EncoderSource, running_text: bool) -> Cutter:
    if running_text:  # As CTranslate2 will have it.
        return read_cutter(source.file("tokenizer.json"), _config(source))
    with _loading(source) as (transformers, place):
        tokenizer = transformers.AutoTokenizer.from_pretrained(**place)

    def cut(words: list[str]) -> list[Cut]:
        ids = tokenizer(words, add_special_tokens=False, split_special_tokens=True)["input_ids"]
        return [(own, []) for own in ids]

    marks = tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.unk_token_id
    return Cutter(cut, *marks, positions_of(_config(source)))


@cache
def _load(
    source: EncoderSource, depth: int, device: str, halves: bool, attention: str | None = None
) -> Any:
    with _loading(source) as (transformers, place):
        name = place.pop("pretrained_model_name_or_path")
        encoder = transformers.AutoModel.from_pretrained(
            name,
            num_hidden_layers=depth,
            use_safetensors=True,
            attn_implementation=attention,
            **place,
        )
    torch = require("torch", "transformers")
    encoder = encoder.to(device, torch.bfloat16 if halves else torch.float32)
    return encoder.eval().requires_grad_(False)


def _has_halves(device: str) -> bool:
    """Half precision is twice as fast where the processor has it, and far slower elsewhere."""
    torch = require("torch", "transformers")
    capabilities: dict = getattr(torch.cpu, "get_capabilities", dict)()
    return device == "cpu" and bool(capabilities.get("avx512_bf16"))


def load_for_training(source: EncoderSource, depth: int) -> Any:
    """The encoder without adapters."""
    is_wide = config_of_encoder(source).get("hidden_size", 0) >= _WORTH_HALVING
    halves = is_wide and _has_halves(device())
    attention = "eager" if halves else None  # The fused one is slow backwards in half precision.
    return _load(_plain(source), depth, device(), halves, attention)


@lru_cache(maxsize=2)
def _load_for_prediction(source: EncoderSource, depth: int, device: str) -> Any:
    encoder = _load(_plain(source), depth, device, _has_halves(device))
    return merged(encoder, source.adapters) if source.adapters else encoder


def run(
    source: EncoderSource, layers: list[int], texts: Iterable[Text], limits: Limits
) -> Iterator[np.ndarray]:
    """The words' states, a window at a time."""
    torch, place = require("torch", "transformers"), device()
    source.check_config(
        config_of_encoder(source), layers
    )  # It would make up a layer that it lacks.
    encoder = _load_for_prediction(source, max(*layers, 1), place)
    for text in texts:
        for window in windows(cutter_of(source), text, limits, source.running_text):
            with torch.inference_mode():
                output = encoder(
                    torch.tensor([window.ids], device=place), output_hidden_states=True
                )
                states = torch.cat([output.hidden_states[layer][0] for layer in layers], dim=1)
            yield window.means(states.float().cpu().numpy())
