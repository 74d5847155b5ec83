"""The transformers that this process has loaded for prediction."""

import atexit
import ctypes
import os
import threading
from collections import defaultdict
from dataclasses import replace
from multiprocessing import parent_process

from ...core.errors import InputError, MissingExtraError, require
from . import int8, pytorch
from .conversion import obstacle
from .pieces import Runner
from .source import TOKENIZER, Source, device
from .store import folder_of

_MOST_LOADED = 2
# By process. Threads do not survive a fork, so a child must neither use nor free its parent's.
_loaded: dict[int, dict[tuple, Runner]] = defaultdict(dict)
_locks: dict[int, threading.Lock] = {}


@atexit.register
def _keep_inherited() -> None:
    """Freeing one would wait for ever for its threads, so it gets a reference that never goes."""
    for process in _loaded.keys() - {os.getpid()}:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(_loaded[process]))


def runner_of(source: Source, layers: list[int]) -> Runner:
    own, key = _loaded[os.getpid()], (source, *layers, device())
    with _locks.setdefault(os.getpid(), threading.Lock()):
        if key not in own:
            if len(own) == _MOST_LOADED:
                del own[next(iter(own))]
            own[key] = _load(source, layers)
        return own[key]


def _load(source: Source, layers: list[int]) -> Runner:
    """In int8, if that can be done."""
    # A worker keeps to one thread. After a fork, OpenMP would wait for those of the parent.
    is_worker = len(_loaded) > 1 or parent_process() is not None
    require("ctranslate2", "accurate")  # Before anything is fetched.
    if os.path.isdir(folder_of(source, layers)) or not (reason := _needs_pytorch(source)):
        return int8.load(replace(source, threads=1) if is_worker else source, layers)
    try:
        return pytorch.load(source, layers, is_worker)
    except MissingExtraError as error:
        raise MissingExtraError(f"The encoder {source} has {reason}. {error}") from None


def _needs_pytorch(source: Source) -> str | None:
    reason = obstacle(source.config())
    if not reason and not source.running_text:  # Any tokenizer of transformers' will then do.
        try:
            source.file(TOKENIZER)
        except InputError:
            return f"no {TOKENIZER}"
    return reason
