"""Features by name. A model is saved with its list of names, and a name never changes meaning."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

import numpy as np

from ..core.errors import InputError

Subject = TypeVar("Subject")
Function = TypeVar("Function", bound=Callable)
_HALF_LOGS = np.log1p(np.arange(1 << 16, dtype="float32")) / 2


class Features(Generic[Subject]):
    """Functions from a subject, such as a batch's mentions, to one column or to several."""

    def __init__(self) -> None:
        self.sets: dict[str, list[str]] = {}
        """Lists of names, which a config can give in one word. A released one never changes."""
        self._sources: dict[str, tuple[Callable[[Subject], Any], int | None]] = {}

    def add(self, *names: str) -> Callable[[Function], Function]:
        """Decorate a function that gives the column of one name, or the columns of several."""

        def register(function: Function) -> Function:
            for place, name in enumerate(names):
                self._sources[name] = function, place if len(names) > 1 else None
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
        results: dict[Callable, Any] = {}
        columns = []
        for name in names:
            function, place = self._sources[name]
            if function not in results:
                results[function] = function(subject)
            columns.append(results[function] if place is None else results[function][place])
        return columns

    def table(self, names: Sequence[str], subject: Subject, rows: int) -> np.ndarray:
        """(rows, names)."""
        table = np.empty((len(names), rows), "float32")
        for row, column in zip(table, self.columns(names, subject)):
            row[:] = column
        return table.T


@lru_cache
def _logs_up_to(most: int) -> np.ndarray:
    return _HALF_LOGS[: most + 1]


def squashed(counts: np.ndarray, most: int) -> np.ndarray:
    """Half the logarithm of one more than each count, which is first brought within 0 to `most`."""
    return _logs_up_to(most).take(counts, mode="clip")
