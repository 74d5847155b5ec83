"""Where the phrase of a head begins and ends."""

import numpy as np
from thinc.api import Model

from .common import Backprop, composite, scatter_add
from .dense import Dense

LEFT, RIGHT = 20, 44
"""How many words a mention may have up to its head, and from its head on."""
STEPS = np.concatenate([-np.arange(LEFT), np.arange(RIGHT)])
MASKED = -1e4


def Boundaries(*, nI: int, width: int) -> Model:
    """((n, nI) states, (m,) heads, (n,) segments) -> (m, LEFT + RIGHT) scores.

    A column scores the word `STEPS` away as the first word, or as the last:
    query(head) . key(word) + bias(head, step). Words of another segment are masked.
    """
    layers = {
        "keys": Dense("boundary_keys", nO=2 * width, nI=nI),
        "hidden": Dense("boundary_hidden", nO=3 * width, nI=nI, activation="relu"),
        "queries": Dense("boundary_queries", nO=2 * width + len(STEPS), nI=3 * width, scale=0.3),
    }
    return composite("boundaries", forward, dict(layers), width=width)


def forward(
    model: Model, inputs: tuple[np.ndarray, np.ndarray, np.ndarray], is_train: bool
) -> tuple[np.ndarray, Backprop]:
    states, heads, segments = inputs
    width = model.attrs["width"]
    keys, backprop_keys = model.get_ref("keys")(states, is_train)
    hidden, backprop_hidden = model.get_ref("hidden")(states[heads], is_train)
    queries, backprop_queries = model.get_ref("queries")(hidden, is_train)
    places = heads[:, None] + STEPS
    words = np.clip(places, 0, len(states) - 1)
    allowed = (words == places) & (segments[words] == segments[heads][:, None])
    # A word has a row for each side, so one gather serves both.
    rows = 2 * words + (np.arange(len(STEPS)) >= LEFT)
    near = keys.reshape(-1, width).take(rows, axis=0)
    sides = [(slice(0, LEFT), slice(0, width)), (slice(LEFT, None), slice(width, 2 * width))]
    scores = queries[:, 2 * width :].copy()
    for steps, query in sides:
        scores[:, steps] += (near[:, steps] @ queries[:, query, None])[..., 0]
    scores[~allowed] = MASKED

    def backprop(d_scores: np.ndarray) -> np.ndarray:
        d_scores = d_scores * allowed
        d_queries = [(d_scores[:, None, steps] @ near[:, steps])[:, 0] for steps, _ in sides]
        mention, step = np.nonzero(allowed)
        asked = queries[:, : 2 * width].reshape(-1, width)[2 * mention + (step >= LEFT)]
        d_keys = np.zeros_like(keys).reshape(-1, width)
        scatter_add(d_keys, rows[allowed], asked * d_scores[allowed][:, None])
        d_heads = backprop_hidden(backprop_queries(np.hstack([*d_queries, d_scores])))
        return scatter_add(backprop_keys(d_keys.reshape(keys.shape)), heads, d_heads)

    return scores, backprop
