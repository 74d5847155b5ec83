"""A transformer's state for each word."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from spacy.util import minibatch

from ...core.output import whole_file
from ...text.limits import Limits
from .pieces import Runner, Text, Window, windows
from .runners import runner_of
from .source import Source

_GATHERED_PIECES = 8192
"""So many are read ahead, to find windows of one length."""
_CALL_PIECES = 512


def word_states(
    source: Source, layers: list[int], texts: Iterable[Text], limits: Limits, folder: str | None
) -> Iterator[np.ndarray]:
    """Blocks of (words, len(layers) * width) states for the texts, each a mean of pieces.

    States are kept in `folder`, if one is given, so that training runs the transformer only once.
    """
    if not folder:
        yield from _run(source, layers, texts, limits)
        return

    def whole(text: Text) -> np.ndarray:
        return np.vstack(list(_run(source, layers, [text], limits)))

    settings = layers, source.running_text, limits.window_pieces, limits.margin_pieces
    for text in filter(None, texts):
        yield kept(folder, source, (settings, text), partial(whole, text))


def kept(
    folder: str | None, source: Source, given: tuple, compute: Callable[[], np.ndarray]
) -> np.ndarray:
    """The states that the source makes of what is given, which are computed once for a folder."""
    if not folder:
        return compute()
    key = repr((str(source), source.revision, source.adapters and source.adapters.digest, given))
    path = Path(folder) / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.npy"
    if not path.exists():
        with whole_file(path) as stream:
            np.save(stream, compute().astype("float16"))
    return np.load(path).astype("float32")


def _run(
    source: Source, layers: list[int], texts: Iterable[Text], limits: Limits
) -> Iterator[np.ndarray]:
    runner = runner_of(source, layers)
    gathered: list[Window] = []
    pieces = 0
    for text in texts:
        for window in windows(runner.cutter, text, limits, source.running_text):
            gathered.append(window)
            pieces += len(window.ids)
            if pieces >= _GATHERED_PIECES:
                yield from _states(runner, gathered)
                gathered, pieces = [], 0
    yield from _states(runner, gathered)


def _states(runner: Runner, gathered: list[Window]) -> list[np.ndarray]:
    """Only windows of one length share a call. Padding would change the rounding, which 8 bits
    magnify, and a text's result would then depend on its batch.
    """
    by_length = defaultdict(list)
    for number, window in enumerate(gathered):
        by_length[len(window.ids)].append(number)
    means = {}
    for length, numbers in by_length.items():
        for some in minibatch(numbers, max(_CALL_PIECES // length, 1)):
            for number, own in zip(some, runner.forward([gathered[n].ids for n in some])):
                means[number] = gathered[number].means(own)
    return [means[number] for number in range(len(gathered))]
