"""Load a transformer on PyTorch: to train adapters, or if it cannot be converted."""

import sys
from contextlib import ExitStack
from functools import cache, partial
from typing import Any

import numpy as np

from ...core.errors import require
from .adapters import SCALE, Adapters
from .pieces import Cut, Cutter, Runner, positions_of, read_cutter
from .source import TOKENIZER, Source, device

_WORTH_ROUNDING = 512  # A narrower transformer trains no faster with fewer bits.


def _pretrained(kind: str, source: Source, **options: Any) -> Any:
    require("torch", "transformers")
    transformers = require("transformers", "transformers")
    logging = transformers.logging
    with ExitStack() as restoring:
        restoring.callback(logging.set_verbosity, logging.get_verbosity())
        logging.set_verbosity_error()  # It would list the layers that are left out.
        if logging.is_progress_bar_enabled() and not sys.stderr.isatty():
            restoring.callback(logging.enable_progress_bar)
            logging.disable_progress_bar()
        read = getattr(transformers, kind).from_pretrained
        try:
            return read(str(source), revision=source.pinned_revision, **options)
        except Exception as error:  # Each library that reads one of the files has its own.
            raise source.cannot_load(f"{type(error).__name__}: {error}.") from None


def cutter_of(source: Source) -> Cutter:
    if source.running_text:
        return read_cutter(source.file(TOKENIZER), source.config())
    tokenizer = _pretrained("AutoTokenizer", source)

    def cut(word: str) -> Cut:
        return tokenizer.encode(word, add_special_tokens=False, split_special_tokens=True), []

    marks = tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.unk_token_id
    return Cutter(cut, *marks, positions_of(source.config()))


def _network(source: Source, layers: list[int], place: str, dtype: Any) -> Any:
    # It would make up a layer that it lacks.
    source.check_layers(layers, _pretrained("AutoConfig", source).num_hidden_layers)
    options = {"num_hidden_layers": max(*layers, 1), "use_safetensors": True}
    return _pretrained("AutoModel", source, **options).to(place, dtype).requires_grad_(False)


@cache
def load_for_training(source: Source, depth: int, place: str) -> Any:
    """In half precision or 8 bits if the processor has those. Elsewhere they are far slower."""
    torch = require("torch", "transformers")
    may_round = place == "cpu" and source.config()["hidden_size"] >= _WORTH_ROUNDING
    capabilities: dict = getattr(torch.cpu, "get_capabilities", dict)() if may_round else {}
    if capabilities.get("avx512_bf16"):
        return _network(source, [depth], place, torch.bfloat16)
    network = _network(source, [depth], place, torch.float32)
    if capabilities.get("avx2"):
        from .int8_training import round_linears

        round_linears(network.encoder)
    return network


def adapt(network: Any, adapters: Adapters, values: Any) -> ExitStack:
    """Until the result is closed, the network's output depends on the tensor `values`."""

    def add(A: Any, B: Any, module: Any, inputs: tuple, output: Any) -> None:
        output.flatten(0, -2).addmm_(inputs[0].flatten(0, -2) @ A.T, B.T, alpha=SCALE)

    hooks = ExitStack()
    for name, A, B in adapters.factors(network.config.to_dict(), values):
        hooks.enter_context(network.get_submodule(name).register_forward_hook(partial(add, A, B)))
    return hooks


def load(source: Source, layers: list[int], is_worker: bool) -> Runner:
    torch, place = require("torch", "transformers"), device()
    if is_worker:
        torch.set_num_threads(1)
    network = _network(source, layers, place, torch.float32)
    if source.adapters:
        adapt(network, source.adapters, torch.tensor(source.adapters.values, device=place))

    def forward(ids: list[list[int]]) -> np.ndarray:
        states = network(torch.tensor(ids, device=place), output_hidden_states=True).hidden_states
        return np.dstack([states[layer].cpu().numpy() for layer in layers])

    return Runner(cutter_of(source), forward)
