"""Scores for each mention's candidate antecedents, and what they say about the mention."""

from collections.abc import Callable

import numpy as np
from thinc.api import Model

from .boundaries import MASKED
from .common import Backprop, blocks, composite, relu, scatter_add, softmax
from .dense import Dense

POINTING_WIDTH = 4
_MENTIONS, _PAIRS = 512, 2048  # At a time, so that the arrays stay in the processor's cache.


def PairScorer(*, nI: int, features: int, width: int, product: int) -> Model:
    """((m, nI) mentions, (m, k) candidates, features) -> (m, k) scores, masked for -1.

    `features(rows)` gives the (features, rows, k) array of some mentions, so that a long
    document never holds all of it. For mention i and candidate j, the first layer is
    relu(a_i + b_j + [u_i * v_j, features] W).
    """
    layers = {
        "roles": Dense("pair_roles", nO=2 * (width + product), nI=nI),
        "joint": Dense("pair_joint", nO=width, nI=product + features),
        "hidden": Dense("pair_hidden", nO=width // 2, nI=width, activation="relu"),
        "score": Dense("pair_score", nO=1, nI=width // 2, scale=0.3),
    }
    return composite("pairs", _forward_pairs, dict(layers))


def _forward_pairs(
    model: Model, inputs: tuple[np.ndarray, np.ndarray, Callable], is_train: bool
) -> tuple[np.ndarray, Backprop]:
    mentions, candidates, get_features = inputs
    width = model.get_ref("joint").get_dim("nO")
    roles, backprop_roles = model.get_ref("roles")(mentions, is_train)
    middle = roles.shape[1] // 2
    a, u, b, v = map(np.ascontiguousarray, np.split(roles, [width, middle, middle + width], 1))
    del roles
    scores = np.full(candidates.shape, MASKED, a.dtype)
    for rows in blocks(len(mentions), _MENTIONS, is_train):
        features = get_features(rows)
        real = np.flatnonzero(candidates[rows] >= 0)  # About a third of the table is padding.
        features = features.reshape(len(features), -1).take(real, axis=1)
        own, others = real // candidates.shape[1] + rows.start, candidates[rows].ravel()[real]
        for pairs in blocks(len(real), _PAIRS, is_train):
            i, j = own[pairs], others[pairs]
            product = u.take(i, axis=0) * v.take(j, axis=0)
            joined = np.concatenate([product.T, features[:, pairs]]).T
            first, backprop_joint = model.get_ref("joint")(joined, is_train)
            first += a.take(i, axis=0)
            first += b.take(j, axis=0)
            relu(first)
            hidden, backprop_hidden = model.get_ref("hidden")(first, is_train)
            score, backprop_score = model.get_ref("score")(hidden, is_train)
            scores[rows].reshape(-1)[real[pairs]] = score[:, 0]

    def backprop(d_scores: np.ndarray) -> np.ndarray:
        d_first = backprop_hidden(backprop_score(d_scores.reshape(-1, 1)[real])) * (first > 0)
        d_product = backprop_joint(d_first)[:, : u.shape[1]]
        parts = (a, i, d_first), (u, i, d_product * v[j]), (b, j, d_first), (v, j, d_product * u[i])
        d_roles = [scatter_add(np.zeros_like(role), at, values) for role, at, values in parts]
        return backprop_roles(np.hstack(d_roles))

    return scores, backprop


def antecedent_probs(scores: np.ndarray) -> np.ndarray:
    """(m, k) scores -> (m, 1 + k). The first column, whose score is 0, is "no antecedent"."""
    return softmax(np.hstack([np.zeros((len(scores), 1), scores.dtype), scores]))


def Pointing() -> Model:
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
    Y = np.stack([2 * back, np.log(back + 0.01) / 2, 2 * np.tanh(at), np.log(at + 0.01) / 2], 1)

    def backprop(dY: np.ndarray) -> np.ndarray:
        d_back = 2 * dY[:, 0] + dY[:, 1] / (2 * (back + 0.01))
        d_at = 2 * dY[:, 2] * (1 - np.tanh(at) ** 2) + dY[:, 3] / (2 * (at + 0.01))
        d_probs = d_back[:, None] + d_at[candidates] * real
        return probs[:, 1:] * (d_probs - (d_probs * probs[:, 1:]).sum(axis=1, keepdims=True))

    return Y, backprop
