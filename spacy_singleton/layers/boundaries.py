"""Where the phrase of a head begins and ends."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from thinc.api import Model

from .basics import MASKED, Backprop, composite, scatter_add
from .blocks import slices, with_blocks
from .dense import Dense

_BLOCK_HEADS = 512


class Heads(NamedTuple):
    states: np.ndarray  # (n, nI)
    heads: np.ndarray  # (m,), sorted
    segments: np.ndarray  # (n,)
    left: int
    right: int
    """How many words a mention may have up to its head, and from its head on."""


def Boundaries(*, nI: int | None, width: int, reach: int) -> Model[Heads, np.ndarray]:
    """Heads -> (m, reach) scores, where reach is left + right.

    The first `left` columns score each word as the first, going back from the head. The others
    score each as the last: query(head) . key(word) + bias(head, column). Words of another
    segment are masked.
    """
    layers = {
        "keys": Dense("boundary_keys", nO=2 * width, nI=nI),
        "hidden": Dense("boundary_hidden", nO=3 * width, nI=nI, activation="relu"),
        "queries": Dense("boundary_queries", nO=2 * width + reach, nI=3 * width, scale=0.3),
    }
    layer = composite("boundaries", forward, dict(layers), width=width)
    return with_blocks(layer, _split, _BLOCK_HEADS)


def _split(inputs: Heads, size: int) -> Iterator[Heads]:
    if len(inputs.heads) <= size:
        yield inputs
        return
    for rows in slices(len(inputs.heads), size):
        heads = inputs.heads[rows]
        near = slice(max(heads[0] - inputs.left, 0), heads[-1] + inputs.right)
        yield inputs._replace(
            states=inputs.states[near], heads=heads - near.start, segments=inputs.segments[near]
        )


def forward(model: Model, inputs: Heads, is_train: bool) -> tuple[np.ndarray, Backprop]:
    states, heads, segments, left, right = inputs
    width = model.attrs["width"]
    keys, backprop_keys = model.get_ref("keys")(states, is_train)
    hidden, backprop_hidden = model.get_ref("hidden")(states[heads], is_train)
    queries, backprop_queries = model.get_ref("queries")(hidden, is_train)
    places = heads[:, None] + np.concatenate([-np.arange(left), np.arange(right)])
    words = np.minimum(np.maximum(places, 0), len(states) - 1)
    allowed = (words == places) & (segments[words] == segments[heads][:, None])
    # A word has a row for each side, so one gather serves both.
    side_of_column = np.arange(left + right) >= left
    rows = 2 * words + side_of_column
    near = keys.reshape(-1, width).take(rows, axis=0)
    sides = [(slice(0, left), slice(0, width)), (slice(left, None), slice(width, 2 * width))]
    scores = queries[:, 2 * width :].copy()
    for columns, query in sides:
        scores[:, columns] += (near[:, columns] @ queries[:, query, None])[..., 0]
    scores[~allowed] = MASKED

    def backprop(d_scores: np.ndarray) -> np.ndarray:
        d_scores = d_scores * allowed
        d_queries = [(d_scores[:, None, columns] @ near[:, columns])[:, 0] for columns, _ in sides]
        mention, column = np.nonzero(allowed)
        asked = queries[:, : 2 * width].reshape(-1, width)[2 * mention + side_of_column[column]]
        d_keys = np.zeros_like(keys).reshape(-1, width)
        scatter_add(d_keys, rows[allowed], asked * d_scores[allowed][:, None])
        d_heads = backprop_hidden(backprop_queries(np.hstack([*d_queries, d_scores])))
        return scatter_add(backprop_keys(d_keys.reshape(keys.shape)), heads, d_heads)

    return scores, backprop
