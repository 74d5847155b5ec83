"""Run an encoder on CTranslate2, with its weights as 8-bit integers."""

import json
import os
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from multiprocessing import parent_process
from typing import Any, NamedTuple

import numpy as np
from spacy.util import minibatch

from ...core.errors import require
from ...text.limits import Limits
from .conversion import CONFIG, TOKENIZER
from .encoder_source import EncoderSource, device
from .pieces import Cutter, Text, Window, read_cutter, windows
from .store import converted

_GATHERED_PIECES = 8192
"""So many are read ahead, to find windows of one length."""
_CALL_PIECES = 512
_MOST_LOADED = 2


class _Loaded(NamedTuple):
    cutter: Cutter
    encoder: Any


_loaded: dict[int, dict[tuple, _Loaded]] = defaultdict(dict)
"""By process. An encoder's threads do not survive a fork, so a child must neither use nor free
its parent's."""
_LOCK = threading.Lock()


def _load(source: EncoderSource, depth: int) -> _Loaded:
    own, key = _loaded[os.getpid()], (source, depth, device())
    with _LOCK:
        if key not in own:
            ctranslate2 = require("ctranslate2", "accurate")
            if len(own) == _MOST_LOADED:
                del own[next(iter(own))]
            folder = converted(source, depth)
            cutter = read_cutter(folder / TOKENIZER, json.loads((folder / CONFIG).read_bytes()))
            kind, _, number = device().replace("mps", "cpu").partition(":")
            encoder = ctranslate2.Encoder(
                str(folder),
                kind,
                device_index=int(number or 0),
                compute_type="int8_float32",
                intra_threads=1 if parent_process() else source.threads,
            )
            own[key] = _Loaded(cutter, encoder)
        return own[key]


def run(
    source: EncoderSource, depth: int, texts: Iterable[Text], limits: Limits
) -> Iterator[np.ndarray]:
    """The words' states, a window at a time."""
    cutter, encoder = _load(source, depth)
    gathered: list[Window] = []
    pieces = 0
    for text in texts:
        for window in windows(cutter, text, limits, source.running_text):
            gathered.append(window)
            pieces += len(window.ids)
            if pieces >= _GATHERED_PIECES:
                yield from _states(encoder, gathered)
                gathered, pieces = [], 0
    yield from _states(encoder, gathered)


def _states(encoder: Any, gathered: list[Window]) -> list[np.ndarray]:
    """Only windows of one length share a call. Padding would change the rounding, which 8 bits
    magnify, and a text's result would then depend on its batch.
    """
    by_length = defaultdict(list)
    for number, window in enumerate(gathered):
        by_length[len(window.ids)].append(number)
    means = {}
    for length, numbers in by_length.items():
        for some in minibatch(numbers, max(_CALL_PIECES // length, 1)):
            states = encoder.forward_batch([gathered[n].ids for n in some]).last_hidden_state
            if states.device != "cpu":
                states = states.to_device(require("ctranslate2", "accurate").Device.cpu)
            for number, own in zip(some, np.asarray(states)):
                means[number] = gathered[number].means(own)
    return [means[number] for number in range(len(gathered))]
