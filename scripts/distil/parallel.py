"""Share each training step among processes, which all keep the same weights."""

import ctypes
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from threading import BrokenBarrierError

import numpy as np
from thinc.api import Model

from spacy_singleton.layers.basics import param

_BUFFERS = 2  # One process may write a step's gradients while another still reads the last one's.
_PATIENCE_SECONDS = 3600


class Team:
    """Forked copies of one model, each of which takes the gradient of its own batches."""

    def __init__(self, model: Model, size: int) -> None:
        self.size, self._steps = size, 0
        self._context = get_context("fork" if size > 1 else None)
        self._barrier = self._context.Barrier(size, timeout=_PATIENCE_SECONDS)
        self._params = [(node, name) for node in model.walk() for name in node.param_names]
        self._has_gradient = self._shared((len(self._params),))
        self._gradients = [self._shared(param(*each).shape) for each in self._params if size > 1]

    def _shared(self, shape: tuple[int, ...]) -> np.ndarray:
        shape = (_BUFFERS, self.size, *shape)
        memory = self._context.RawArray(ctypes.c_float, int(np.prod(shape)))
        return np.ctypeslib.as_array(memory).reshape(shape)

    def run(self, work: Callable[[int], None]) -> None:
        """Calls it with each member's number. This process is member 0."""

        def help_with(member: int) -> None:
            with suppress(BrokenBarrierError):  # The one that failed tells why.
                self._until_failure(work, member)

        helpers = [
            self._context.Process(target=help_with, args=(member,), daemon=True)  # type: ignore[attr-defined]
            for member in range(1, self.size)
        ]
        for helper in helpers:
            helper.start()
        self._until_failure(work, 0)
        for helper in helpers:
            helper.join()

    def _until_failure(self, work: Callable[[int], None], member: int) -> None:
        try:
            work(member)
        except BaseException:
            self._barrier.abort()
            raise

    def add_up_gradients(self, member: int) -> None:
        """Every member calls this at each step, and then has the sum of all their gradients."""
        if self.size == 1:
            return
        buffer, self._steps = self._steps % _BUFFERS, self._steps + 1
        has_gradient = self._has_gradient[buffer]
        for number, (node, name) in enumerate(self._params):
            has_gradient[member, number] = node.has_grad(name)
            if node.has_grad(name):
                self._gradients[number][buffer, member] = node.get_grad(name)
        self._barrier.wait()
        for number in np.flatnonzero(has_gradient.any(axis=0)).tolist():
            node, name = self._params[number]
            node.set_grad(name, self._gradients[number][buffer].sum(axis=0))
