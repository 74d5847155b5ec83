"""Features by name. A model is saved with its list of names, and a name never changes meaning."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

import numpy as np

from ..core.errors import InputError

Subject = TypeVar("Subject")
Function = TypeVar("Function", bound=Callable)
Plan = tuple[list[Callable], list[tuple[int, int | None]]]
"""The functions to call, and for each name its function's number and its place in the result."""
_HALF_LOGS = np.log1p(np.arange(1 << 16, dtype="float32")) / 2


class Features(Generic[Subject]):
    """Functions from a subject, such as a batch's mentions, to one column or to several."""

    def __init__(self) -> None:
        self.sets: dict[str, list[str]] = {}
        """Lists of names, which a config can give in one word. A released one never changes."""
        self._sources: dict[str, tuple[Callable[[Subject], Any], int | None]] = {}
        self._plans: dict[tuple[str, ...], Plan] = {}

    def add(self, *names: str) -> Callable[[Function], Function]:
        """Decorate a function that gives the column of one name, or the columns of several."""

        def register(function: Function) -> Function:
            for place, name in enumerate(names):
                self._sources[name] = function, place if len(names) > 1 else None
            self._plans.clear()
            return function

        return register

    def expand(self, names: Sequence[str]) -> list[str]:
        """With each set replaced by its features."""
        expanded = [each for name in names for each in self.sets.get(name, [name])]
        if unknown := [name for name in expanded if name not in self._sources]:
            raise InputError(
                f"There is no feature called {unknown[0]!r}. Check the name, import the code "
                f"that adds it, or upgrade spacy-singleton. The sets are: {', '.join(self.sets)}."
            )
        return expanded

    def columns(self, names: Sequence[str], subject: Subject) -> list[np.ndarray]:
        functions, places = self._plan(tuple(names))
        results = [function(subject) for function in functions]
        return [results[n] if place is None else results[n][place] for n, place in places]

    def _plan(self, names: tuple[str, ...]) -> Plan:
        if names not in self._plans:
            sources = [self._sources[name] for name in names]
            functions = list(dict.fromkeys(function for function, _ in sources))
            self._plans[names] = functions, [(functions.index(f), place) for f, place in sources]
        return self._plans[names]

    def table(self, names: Sequence[str], subject: Subject, rows: int) -> np.ndarray:
        """(rows, names)."""
        return np.array(self.columns(names, subject), "float32").reshape(len(names), rows).T


@lru_cache
def _logs_up_to(most: int) -> np.ndarray:
    return _HALF_LOGS[: most + 1]


def squashed(counts: np.ndarray, most: int) -> np.ndarray:
    """Half the logarithm of one more than each count, which is first brought within 0 to `most`."""
    return _logs_up_to(most).take(counts, mode="clip")
