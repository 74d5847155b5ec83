"""Scores for each mention's candidate antecedents, and what they say about the mention."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from thinc.api import Model

from .basics import MASKED, Backprop, composite, no_gradient, relu, scatter_add, softmax
from .blocks import slices, with_blocks
from .dense import Dense
from .feature_weights import FeatureWeights

POINTING_WIDTH = 4
_BLOCK_PAIRS = 4096
Compare = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""From p mentions and their p candidates to the pairs' (p, features) array."""


class Choices(NamedTuple):
    vectors: np.ndarray  # (m, nI)
    candidates: np.ndarray  # (m, k), padded with -1
    compare: Compare


class Pairs(NamedTuple):
    roles: np.ndarray
    """(2 * m, width + product). For each mention a row as the later one of a pair, and a row as the
    earlier one: a term, and then a factor."""
    later: np.ndarray  # (p,)
    earlier: np.ndarray  # (p,)
    compare: Compare


def AntecedentScorer(
    *, nI: int | None, features: Sequence[str], width: int, product: int
) -> Model[Choices, np.ndarray]:
    """Choices -> (m, k) scores, masked for padding.

    For mention i and candidate j, the first layer is relu(a_i + b_j + [u_i * v_j, features] W).
    """
    parts = {
        "joint": Dense("pair_joint", nO=width, nI=product),
        "features": FeatureWeights("pair_features", nO=width, features=features),
        "hidden": Dense("pair_hidden", nO=width // 2, nI=width, activation="relu"),
        "score": Dense("pair_score", nO=1, nI=width // 2, scale=0.3),
    }
    layers = {
        "roles": Dense("pair_roles", nO=2 * (width + product), nI=nI),
        "pairs": with_blocks(composite("pairs", _score_pairs, dict(parts)), _split, _BLOCK_PAIRS),
    }
    return composite("antecedents", _score_choices, dict(layers))


def _split(pairs: Pairs, size: int) -> Iterator[Pairs]:
    for rows in slices(len(pairs.later), size):
        yield pairs._replace(later=pairs.later[rows], earlier=pairs.earlier[rows])


def _score_choices(model: Model, choices: Choices, is_train: bool) -> tuple[np.ndarray, Backprop]:
    joined, backprop_roles = model.get_ref("roles")(choices.vectors, is_train)
    roles = joined.reshape(-1, joined.shape[1] // 2)
    real = choices.candidates >= 0
    later = np.arange(len(real), dtype="int32").repeat(real.sum(axis=1))
    pairs = Pairs(roles, later, choices.candidates[real], choices.compare)
    pair_scores, backprop_pairs = model.get_ref("pairs")(pairs, is_train)
    scores = np.full(real.shape, MASKED, joined.dtype)
    scores[real] = pair_scores
    if not is_train:  # A backprop would keep the roles in memory.
        return scores, no_gradient

    def backprop(d_scores: np.ndarray) -> np.ndarray:
        return backprop_roles(backprop_pairs(d_scores[real]).reshape(joined.shape))

    return scores, backprop


def _score_pairs(model: Model, pairs: Pairs, is_train: bool) -> tuple[np.ndarray, Backprop]:
    later, earlier = pairs.later.astype(np.intp), pairs.earlier.astype(np.intp)
    rows = np.array([2 * later, 2 * earlier + 1])
    taken, width = pairs.roles.take(rows, axis=0), model.get_ref("joint").get_dim("nO")
    later_term, earlier_term = taken[..., :width]
    later_factor, earlier_factor = taken[..., width:]
    first, backprop_joint = model.get_ref("joint")(later_factor * earlier_factor, is_train)
    weighed, backprop_features = model.get_ref("features")(pairs.compare(later, earlier), is_train)
    first += weighed
    first += later_term
    first += earlier_term
    relu(first)
    hidden, backprop_hidden = model.get_ref("hidden")(first, is_train)
    scores, backprop_score = model.get_ref("score")(hidden, is_train)

    def backprop(d_scores: np.ndarray) -> np.ndarray:
        d_first = backprop_hidden(backprop_score(d_scores[:, None])) * (first > 0)
        backprop_features(d_first)
        d_product = backprop_joint(d_first)
        d_later = np.hstack([d_first, d_product * earlier_factor])
        d_earlier = np.hstack([d_first, d_product * later_factor])
        return scatter_add(np.zeros_like(pairs.roles), rows, np.array([d_later, d_earlier]))

    return scores[:, 0], backprop


def antecedent_probs(scores: np.ndarray) -> np.ndarray:
    """(m, k) scores -> (m, 1 + k). The first column, whose score is 0, is "no antecedent"."""
    return softmax(np.hstack([np.zeros((len(scores), 1), scores.dtype), scores]))


def Pointing() -> Model[tuple[np.ndarray, np.ndarray], np.ndarray]:
    """((m, k) scores, (m, k) candidates) -> (m, POINTING_WIDTH).

    The chance that a mention points back, and how many mentions are expected to point at
    it, each squashed and as a logarithm.
    """
    return Model("pointing", _forward_pointing)


def _forward_pointing(
    model: Model, inputs: tuple[np.ndarray, np.ndarray], is_train: bool
) -> tuple[np.ndarray, Backprop]:
    scores, candidates = inputs
    probs, real = antecedent_probs(scores), candidates >= 0
    back = probs[:, 1:].sum(axis=1)
    at = np.bincount(candidates[real], probs[:, 1:][real], len(scores)).astype(scores.dtype)
    Y = np.array([2 * back, np.log(back + 0.01) / 2, 2 * np.tanh(at), np.log(at + 0.01) / 2]).T

    def backprop(dY: np.ndarray) -> np.ndarray:
        d_back = 2 * dY[:, 0] + dY[:, 1] / (2 * (back + 0.01))
        d_at = 2 * dY[:, 2] * (1 - np.tanh(at) ** 2) + dY[:, 3] / (2 * (at + 0.01))
        d_probs = d_back[:, None] + d_at[candidates] * real
        return probs[:, 1:] * (d_probs - (d_probs * probs[:, 1:]).sum(axis=1, keepdims=True))

    return Y, backprop
