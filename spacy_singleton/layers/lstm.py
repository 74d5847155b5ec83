"""A bidirectional LSTM (Hochreiter and Schmidhuber 1997) over sequences of any lengths.

Thinc's CPU LSTM has wrong gradients, and its `bidirectional` does not reverse the input.
"""

from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from thinc.api import Model

from .basics import Backprop, glorot, param, scatter_add, used_rows

_DIRECTIONS, _GATES = 2, 4
_INPUT, _FORGET, _OUTPUT, _CELL = range(_GATES)
_DIRECTION = np.arange(_DIRECTIONS)[:, None]
_PLACE_OF_GATE = _DIRECTION * _GATES + np.arange(_GATES)[:, None, None]
_ONE, _TWO = np.ones((), "float32"), np.full((), 2, "float32")  # Quicker than Python's numbers.
_FEW_VALUES = 1000
_FEW_SEQUENCES = 4


class Sequences(NamedTuple):
    table: np.ndarray
    """(t, nI) vectors."""
    items: np.ndarray
    """(n,) rows of the table: the sequences end to end."""
    lengths: np.ndarray


class _Packed(NamedTuple):
    """The weights times -2, laid out for the steps, and the arrays that they were made from."""

    input: np.ndarray
    bias: np.ndarray
    recurrent: np.ndarray
    sources: list[np.ndarray]


class _Step(NamedTuple):
    """What the backward pass needs of one time step, each (direction, sequence, width)."""

    input: np.ndarray
    forget: np.ndarray
    output: np.ndarray
    candidate: np.ndarray
    squashed_cell: np.ndarray
    state_before: np.ndarray
    cell_before: np.ndarray


def BiLSTM(name: str, *, width: int, nI: int | None = None) -> Model[Sequences, np.ndarray]:
    """Sequences -> (n, 2 * width).

    [i, f, o] = s and g = 2 s - 1, with s = sigmoid(2 (x W + h U + b)), so that one exponential
    serves all four gates. Both directions, and all sequences, advance together.
    """
    params = {"W": None, "U": None, "b": None}
    return Model(name, forward, init=init, dims={"nO": 2 * width, "nI": nI}, params=params)


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    width = model.get_dim("nO") // _DIRECTIONS
    bias = np.zeros((_DIRECTIONS, 1, _GATES, width), "float32")
    bias[:, :, _FORGET] = 0.5  # Remember, at first.
    model.set_param("W", glorot(_DIRECTIONS, model.get_dim("nI"), _GATES * width))
    model.set_param("U", glorot(_DIRECTIONS, width, _GATES * width) * 0.7)
    model.set_param("b", bias.reshape(_DIRECTIONS, 1, -1))


def _packed(model: Model, is_train: bool) -> _Packed:
    """Kept from call to call, unless an optimizer may be changing the weights in place."""
    W, U, b = sources = [param(model, name) for name in "WUb"]
    learning = is_train or model.has_grad("W")
    kept = model.attrs.get("packed")
    if kept is not None and not learning and all(a is b for a, b in zip(kept.sources, sources)):
        return kept
    width = U.shape[1]
    recurrent = U.reshape(_DIRECTIONS, width, _GATES, width).transpose(2, 0, 1, 3)
    packed = _Packed(
        np.hstack(-2 * W), np.hstack(-2 * b), np.ascontiguousarray(-2 * recurrent), sources
    )
    model.attrs["packed"] = None if learning else packed
    return packed


@lru_cache(maxsize=1)  # The layers of a stack read the same sequences.
def _schedule(counts: tuple[int, ...]) -> tuple[np.ndarray, list[int]]:
    """The items in the order that each direction reads them, and where each time step begins.

    Longer sequences come first, so the ones still running are always a prefix.
    """
    lengths = np.array(counts, int)
    order = (-lengths).argsort(kind="stable")
    starts = (lengths.cumsum() - lengths)[order]
    lengths = lengths[order]
    step, sequence = (np.arange(lengths.max(initial=0))[:, None] < lengths).nonzero()
    forwards = starts[sequence] + step
    backwards = starts[sequence] + lengths[sequence] - 1 - step
    return np.array([forwards, backwards]), [0, *np.bincount(step).cumsum().tolist()]


def _tanh(denominators: np.ndarray) -> np.ndarray:
    """From 1 + exp(-2 x) to tanh(x), in place."""
    np.divide(_TWO, denominators, out=denominators)
    denominators -= _ONE
    return denominators


def _squashed(cell: np.ndarray) -> np.ndarray:
    """tanh. Without AVX-512 NumPy's own is twice as slow, but for a few values it saves calls."""
    if cell.size < _FEW_VALUES:
        return np.tanh(cell)
    denominators = -2 * cell
    np.exp(denominators, out=denominators)
    denominators += _ONE
    return _tanh(denominators)


def _recur(states: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """BLAS copies the weights for a product of matrices, which a few vectors do not repay."""
    if 1 < states.shape[1] < _FEW_SEQUENCES:
        return (states[:, :, None] @ weights[:, :, None])[..., 0, :]
    return states @ weights


@np.errstate(over="ignore", under="ignore")  # Dividing by infinity shuts a gate, as it should.
def forward(model: Model, inputs: Sequences, is_train: bool) -> tuple[np.ndarray, Backprop]:
    table, items, lengths = inputs
    weights = _packed(model, is_train)
    width = weights.recurrent.shape[-1]
    order, bounds = _schedule(tuple(lengths.tolist()))
    # A row of the table is multiplied once, however often it is read.
    used, places = used_rows(items, len(table))
    projected = (table if len(used) == len(table) else table[used]) @ weights.input
    projected += weights.bias
    projected = projected.reshape(-1, width)
    # Arrays are (gate, direction, sequence, width), so that each gate is one stretch of memory.
    sources = places[order] * (_DIRECTIONS * _GATES) + _PLACE_OF_GATE
    as_read = np.empty((_DIRECTIONS, len(items), width), projected.dtype)
    state = cell = np.zeros((_DIRECTIONS, len(lengths), width), projected.dtype)
    tape = []
    for start, end in pairwise(bounds):
        if end - start < state.shape[1]:
            state, cell = state[:, : end - start], cell[:, : end - start]
        state_before, cell_before = state, cell
        inverses = projected.take(sources[..., start:end], axis=0)  # Soon 1 / s for each gate.
        if start:
            inverses += _recur(state_before, weights.recurrent)
        np.exp(inverses, out=inverses)
        inverses += _ONE
        candidate = _tanh(inverses[_CELL])
        cell = cell_before / inverses[_FORGET]
        cell += candidate / inverses[_INPUT]
        squashed = _squashed(cell)
        as_read[:, start:end] = state = squashed / inverses[_OUTPUT]
        if is_train:
            i, f, o = 1 / inverses[:_CELL]
            tape.append(_Step(i, f, o, candidate, squashed, state_before, cell_before))

    def backprop(dY: np.ndarray) -> np.ndarray:
        d_states = np.stack([dY[order[0], :width], dY[order[1], width:]])
        d_gates = _backprop_steps(model, tape, bounds, d_states)
        read = items[order]
        model.inc_grad("W", table[read].transpose(0, 2, 1) @ d_gates)
        model.inc_grad("b", d_gates.sum(axis=1, keepdims=True))
        d_read = d_gates @ param(model, "W").transpose(0, 2, 1)
        return scatter_add(np.zeros_like(table), read, d_read)

    Y = np.empty((_DIRECTIONS * len(items), width), projected.dtype)
    Y[order * _DIRECTIONS + _DIRECTION] = as_read
    return Y.reshape(-1, _DIRECTIONS * width), backprop


def _backprop_steps(
    model: Model, tape: list[_Step], bounds: list[int], d_states: np.ndarray
) -> np.ndarray:
    """From the (direction, item, width) gradient of the states to that of the gates' inputs."""
    _, count, width = d_states.shape
    d_cells = np.zeros_like(d_states)
    states_before = np.zeros_like(d_states)
    d_gates = np.empty((_DIRECTIONS, count, _GATES, width), d_states.dtype)
    flat = d_gates.reshape(_DIRECTIONS, count, _GATES * width)
    transposed = np.ascontiguousarray(param(model, "U").transpose(0, 2, 1))
    for number, step in reversed(list(enumerate(tape))):
        i, f, o, g, squashed = step[:5]
        now = slice(bounds[number], bounds[number + 1])
        d_cell = d_cells[:, now] + d_states[:, now] * o * (1 - squashed * squashed)
        d_gates[:, now, _INPUT] = d_cell * g * 2 * i * (1 - i)
        d_gates[:, now, _FORGET] = d_cell * step.cell_before * 2 * f * (1 - f)
        d_gates[:, now, _OUTPUT] = d_states[:, now] * squashed * 2 * o * (1 - o)
        d_gates[:, now, _CELL] = d_cell * i * (1 - g * g)
        if number:
            before = slice(bounds[number - 1], bounds[number - 1] + now.stop - now.start)
            d_cells[:, before] += d_cell * f
            d_states[:, before] += flat[:, now] @ transposed
            states_before[:, now] = step.state_before
    model.inc_grad("U", states_before.transpose(0, 2, 1) @ flat)
    return flat
