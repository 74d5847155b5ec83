"""A transformer's state for each word, from whichever runtime the model was made for."""

import hashlib
import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from ...core.output import whole_file
from ...text.limits import Limits
from . import int8, pytorch
from .encoder_source import CTRANSLATE2, EncoderSource
from .pieces import Text


def word_states(
    source: EncoderSource,
    layers: list[int],
    texts: Iterable[Text],
    limits: Limits,
    folder: str | None,
) -> Iterator[np.ndarray]:
    """Blocks of (words, len(layers) * width) states for the texts, each a mean of pieces.

    States are kept in `folder`, if one is given, so that training runs the encoder only once.
    """
    filled = (text for text in texts if text)
    if not folder:
        yield from _run(source, layers, filled, limits)
        return
    for text in filled:
        made_from = str(source), source.revision, source.runtime, source.running_text, text
        window = limits.window_pieces, limits.margin_pieces
        adapted = [source.adapters.digest] if source.adapters else []
        key = hashlib.sha256(repr((made_from, window, *adapted)).encode()).hexdigest()[:24]
        paths = [Path(folder) / f"{key}-{layer}.npy" for layer in layers]
        if not all(path.exists() for path in paths):
            states = np.vstack(list(_run(source, layers, [text], limits))).astype("float16")
            for path, part in zip(paths, np.hsplit(states, len(layers))):
                with whole_file(path) as stream:
                    np.save(stream, part)
        yield np.hstack([np.load(path) for path in paths], dtype="float32")


def _run(
    source: EncoderSource, layers: list[int], texts: Iterable[Text], limits: Limits
) -> Iterator[np.ndarray]:
    if source.runtime != CTRANSLATE2:
        return pytorch.run(source, layers, texts, limits)
    if not is_installed("ctranslate2") and is_installed("transformers"):
        warnings.warn(
            "Without ctranslate2 this model runs on PyTorch, more slowly and with slightly other "
            'results. In the spacy-singleton checkout, run: pip install ".[accurate]"',
            stacklevel=2,
        )
        return pytorch.run(source, layers, texts, limits)
    return int8.run(source, layers[0], texts, limits)


@cache
def is_installed(module: str) -> bool:
    return find_spec(module) is not None
