"""Run a transformer on CTranslate2, with its weights as 8-bit integers."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from ...core.errors import require
from .conversion import convert
from .pieces import Runner, read_cutter
from .source import CONFIG, TOKENIZER, Source, device
from .store import converted


def load(source: Source, layers: list[int]) -> Runner:
    try:
        if not (source.adapters and source.adapters.in_training):
            return _read(converted(source, layers), layers, source.threads)
        with TemporaryDirectory() as folder:  # Each step's adapters would fill the cache.
            convert(source, layers, Path(folder))
            return _read(Path(folder), layers, source.threads)
    except OSError as error:
        raise source.cannot_store(error) from None


def _read(folder: Path, layers: list[int], threads: int) -> Runner:
    ctranslate2 = require("ctranslate2", "accurate")
    kind, _, number = device().replace("mps", "cpu").partition(":")
    # Only when it is asked for no compute type does it take another on a device without int8.
    options = {"device": kind, "device_index": int(number or 0), "intra_threads": threads}
    networks = [ctranslate2.Encoder(str(folder / str(layer)), **options) for layer in layers]

    def last_states(network: Any, ids: list[list[int]]) -> np.ndarray:
        states = network.forward_batch(ids).last_hidden_state
        if states.device != "cpu":
            states = states.to_device(ctranslate2.Device.cpu)
        return np.asarray(states, "float32")

    cutter = read_cutter(folder / TOKENIZER, json.loads((folder / CONFIG).read_bytes()))
    return Runner(cutter, lambda ids: np.dstack([last_states(each, ids) for each in networks]))
