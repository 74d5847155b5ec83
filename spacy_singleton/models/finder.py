"""A learnt mention finder: which words are heads, and how far each one's phrase reaches."""

from dataclasses import astuple

import numpy as np
from thinc.api import Model

from ..layers.boundaries import LEFT, RIGHT, Boundaries
from ..layers.common import Backprop, blocks, composite, sigmoid, softmax
from ..layers.dense import Dense
from ..mentions.spans import Mentions
from .interface import Batch, Found, Gradients

_BLOCK = 512


def MentionFinder(*, nI: int, width: int, threshold: float) -> Model:
    """(batch, (N, nI) states) -> (mentions, what was seen on the way).

    If the batch has mentions, their heads are chosen and nothing is learnt. In prediction the
    finder's own join them, since a mention is judged by the others and a user may give only some.
    """
    layers = {
        "hidden": Dense("head_hidden", nO=width, nI=nI, activation="relu"),
        "head": Dense("head_score", nO=1, nI=width, scale=0.3),
        "boundaries": Boundaries(nI=nI, width=width),
    }
    return composite("finder", forward, dict(layers), threshold=threshold)


def forward(
    model: Model, inputs: tuple[Batch, np.ndarray], is_train: bool
) -> tuple[tuple[Mentions, Found | None], Backprop]:
    batch, states = inputs
    hidden, backprop_hidden = model.get_ref("hidden")(states, is_train)
    logits, backprop_head = model.get_ref("head")(hidden, is_train)
    logits, segments = logits[:, 0], batch.words.segment
    likely = sigmoid(logits) > model.attrs["threshold"]
    if batch.mentions is not None:
        mentions = _choose_heads(model, batch.mentions, states, segments, logits)
        if not is_train:
            likely[mentions.heads] = False
            heads = np.flatnonzero(likely)
            scores, _ = _score_boundaries(model, states, heads, segments, is_train)
            mentions = _union(mentions, decode(heads, sigmoid(logits[heads]), scores)[0])
        return (mentions, None), lambda gradients: np.zeros_like(states)
    asked = likely & batch.classify
    if batch.gold_heads is not None:
        asked[batch.gold_heads] = True
    heads = np.flatnonzero(asked)
    boundaries, backprop_boundaries = _score_boundaries(model, states, heads, segments, is_train)
    kept = likely[heads] & batch.classify
    mentions, boundary_probs = decode(heads[kept], sigmoid(logits[heads[kept]]), boundaries[kept])
    found = Found(logits, heads, boundaries, sigmoid(logits[mentions.heads]), boundary_probs)

    def backprop(gradients: Gradients) -> np.ndarray:
        assert gradients.head_logits is not None
        d_states = backprop_hidden(backprop_head(gradients.head_logits[:, None]))
        return d_states + backprop_boundaries(gradients.boundaries)

    return (mentions, found), backprop


def _union(first: Mentions, second: Mentions) -> Mentions:
    both = Mentions(*(np.concatenate(pair) for pair in zip(astuple(first), astuple(second))))
    return both[np.unique(both.keys, return_index=True)[1]]


def _score_boundaries(
    model: Model, states: np.ndarray, heads: np.ndarray, segments: np.ndarray, is_train: bool
) -> tuple[np.ndarray, Backprop]:
    layer, parts = model.get_ref("boundaries"), []
    if is_train or not len(heads):
        return layer((states, heads, segments), is_train)
    for rows in blocks(len(heads), _BLOCK, is_train):
        near = slice(max(heads[rows][0] - LEFT, 0), heads[rows][-1] + RIGHT)
        scores, backprop = layer((states[near], heads[rows] - near.start, segments[near]), is_train)
        parts.append(scores)
    return np.vstack(parts), backprop


def _choose_heads(
    model: Model, given: Mentions, states: np.ndarray, segments: np.ndarray, logits: np.ndarray
) -> Mentions:
    """For each span, the word that is likeliest to be a head with just those boundaries."""
    places = np.minimum(given.starts[:, None] + np.arange(LEFT), given.ends[:, None] - 1)
    words, rows = np.unique(places, return_inverse=True)
    rows = rows.reshape(places.shape)
    scores, _ = _score_boundaries(model, states, words, segments, is_train=False)
    fit = sigmoid(logits[places]) + 1e-6
    fit *= softmax(scores[:, :LEFT])[rows, places - given.starts[:, None]] + 0.01
    reach = np.minimum(given.ends[:, None] - 1 - places, RIGHT - 1)
    fit *= softmax(scores[:, LEFT:])[rows, reach] + 0.01
    return Mentions(given.starts, given.ends, places[np.arange(len(given)), fit.argmax(axis=1)])


def decode(
    heads: np.ndarray, head_probs: np.ndarray, boundaries: np.ndarray
) -> tuple[Mentions, np.ndarray]:
    """One span for each head, none crossing or repeated, and the probability of its boundaries.

    Where two spans clash, the less sure head takes its best span that fits, if it has one.
    """
    left, right = softmax(boundaries[:, :LEFT]), softmax(boundaries[:, LEFT:])
    starts, ends = heads - left.argmax(axis=1), heads + right.argmax(axis=1) + 1
    probs = left.max(axis=1) * right.max(axis=1)
    sure = probs * head_probs
    placed = ~_losers(heads, starts, ends, sure)
    for row in sorted(np.flatnonzero(~placed).tolist(), key=lambda row: -sure[row]):
        head = heads[row]
        near = slice(*np.searchsorted(heads, [head - LEFT - RIGHT, head + LEFT + RIGHT]))
        first, last = starts[near][placed[near]], ends[near][placed[near]]
        lefts, rights = np.flatnonzero(left[row] > 0.01), np.flatnonzero(right[row] > 0.01)
        start, end = (head - lefts)[:, None, None], (head + rights + 1)[None, :, None]
        joint = np.outer(left[row, lefts], right[row, rights])
        joint[_clash(start, end, first, last).any(axis=2)] = 0
        if joint.size and joint.max() * head_probs[row] > 0.03:
            i, j = np.unravel_index(joint.argmax(), joint.shape)
            starts[row], ends[row], probs[row] = head - lefts[i], head + rights[j] + 1, joint.max()
            placed[row] = True
    order = np.flatnonzero(placed)[np.lexsort((ends[placed], starts[placed]))]
    return Mentions(starts, ends, heads)[order], probs[order]


def _clash(start: np.ndarray, end: np.ndarray, first: np.ndarray, last: np.ndarray) -> np.ndarray:
    crossing = ((start < first) & (first < end) & (end < last)) | (
        (first < start) & (start < last) & (last < end)
    )
    return crossing | ((start == first) & (end == last))


def _losers(
    heads: np.ndarray, starts: np.ndarray, ends: np.ndarray, sure: np.ndarray
) -> np.ndarray:
    """Which spans clash with a surer one."""
    losers = np.zeros(len(heads), bool)
    rows = np.arange(len(heads))
    for step in range(1, LEFT + RIGHT):
        rows = rows[rows + step < len(heads)]
        rows = rows[heads[rows + step] - LEFT < ends[rows]]
        if not len(rows):
            break
        other = rows + step
        clash = _clash(starts[rows], ends[rows], starts[other], ends[other])
        losers[np.where(sure[rows] < sure[other], rows, other)[clash]] = True
    return losers
