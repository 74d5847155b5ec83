"""Small operations on arrays of one axis.

NumPy has most of them, but its checks cost several times the work on a short text's arrays.
benchmarks/shortcuts.py shows it.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import DTypeLike

_ROWS_AT_ONCE = 2048


def rows_where(flags: np.ndarray) -> np.ndarray:
    return flags.nonzero()[0]


def before(values: np.ndarray) -> np.ndarray:
    """Each item's left neighbour. The first gets the last."""
    return np.concatenate([values[-1:], values[:-1]])


def after(values: np.ndarray) -> np.ndarray:
    return np.concatenate([values[1:], values[:1]])


def appended(values: np.ndarray, last: float) -> np.ndarray:
    """With one more row, which is what the index -1 then takes."""
    longer = np.empty((len(values) + 1, *values.shape[1:]), values.dtype)
    longer[:-1], longer[-1] = values, last
    return longer


def running(values: np.ndarray, dtype: DTypeLike = int) -> np.ndarray:
    """The sum of the items before each one, and last the sum of all."""
    totals = np.zeros(len(values) + 1, dtype)
    totals[1:] = values
    return np.add.accumulate(totals, out=totals)


def run_starts(values: np.ndarray) -> np.ndarray:
    """Whether each item differs from the one before it. The first does."""
    starts = np.empty(len(values), bool)
    starts[:1], starts[1:] = True, values[1:] != values[:-1]
    return starts


def distinct(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where each distinct value first stands, in the values' order, and which one each item is."""
    order = values.argsort(kind="stable")
    is_first = run_starts(values[order])
    which = np.empty(len(values), np.intp)
    which[order] = is_first.cumsum() - 1
    return order[is_first], which


def or_else(values: np.ndarray, default: float) -> np.ndarray:
    """With the default in place of NaN."""
    return np.where(np.isnan(values), default, values)


def within(values: np.ndarray, least: float, most: float) -> np.ndarray:
    return np.minimum(np.maximum(values, least), most)


def python_rows(rows: np.ndarray, *columns: np.ndarray) -> Iterator[tuple]:
    """Each row's number and its values. A book's would be large as Python objects all at once."""
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[first : first + _ROWS_AT_ONCE]
        yield from zip(some.tolist(), *(column[some].tolist() for column in columns))


def sigmoid(scores: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(0.5 * scores)
