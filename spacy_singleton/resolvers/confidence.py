"""The chance that each mention of a cluster corefers with the cluster's main mention."""

from collections.abc import Mapping

import numpy as np

from ..layers.common import sigmoid
from ..mentions.profile import KIND
from .ranker_features import Evidence

LinkWeights = Mapping[str, float]
"""A logistic model over the features of `link_features`, by name."""
UNCALIBRATED: LinkWeights = {"reach": 1.0}
_KNOWN_LINK = 0.97  # For a link that a name or a speaker gives.
_SURE = 0.995
_PRIOR_STRENGTH = 1.0


def _logit(probs: np.ndarray) -> np.ndarray:
    probs = np.clip(probs, 1 - _SURE, _SURE)
    return np.log(probs / (1 - probs))


def _chances(
    evidence: Evidence, candidates: np.ndarray, probs: np.ndarray, main: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each mention: the chance that its links lead to the main one, that its own link stays in
    the cluster, and whether it has the main one's head or is known to be the same.

    `main` is each mention's main one, or -1 outside clusters.
    """
    analysis, rows = evidence.analysis, np.flatnonzero(main >= 0)
    entity, head = analysis.identities.entity, analysis.matches.head.key
    is_alike = (entity == entity[main]) | ((head == head[main]) & ~analysis.matches.pronoun)
    inside = probs[:, 1:] * ((main[candidates] == main[:, None]) & (candidates >= 0))
    previous = analysis.identities.links.previous
    known = np.where(main[previous] == main, previous, -1)
    # Each has a last item for row -1.
    to_first, to_main = [0.0] * (len(main) + 1), [0.0] * (len(main) + 1)
    before_main: dict[int, list[int]] = {}
    columns = main, is_alike, known, candidates, inside
    for row, own_main, alike, same, others, chances in zip(
        rows.tolist(), *(c[rows].tolist() for c in columns)
    ):
        links = [(other, chance) for other, chance in zip(others, chances) if chance]
        if row <= own_main:
            earlier = before_main.setdefault(own_main, [])
            summed = sum(chance * to_first[other] for other, chance in links)
            to_first[row] = max(summed, _KNOWN_LINK * to_first[same]) if earlier else 1.0
            earlier.append(row)
            if row == own_main:
                for other in earlier:
                    to_main[other] = to_first[other] * to_first[row]
                to_main[row] = 1.0
        else:
            summed = sum(chance * to_main[other] for other, chance in links)
            to_main[row] = max(
                summed, _KNOWN_LINK * to_main[same], _KNOWN_LINK * alike * sum(chances)
            )
    own = np.maximum(inside.sum(axis=1), _KNOWN_LINK * (known >= 0))
    return np.array(to_main[:-1]), own, is_alike


def link_features(
    evidence: Evidence, candidates: np.ndarray, probs: np.ndarray, main: np.ndarray
) -> dict[str, np.ndarray]:
    analysis = evidence.analysis
    reach, own, is_alike = _chances(evidence, candidates, probs, main)
    kind, mentions = analysis.matches.kind, analysis.mentions
    coreferent = _logit(np.nan_to_num(evidence.coreferent, nan=0.5))
    is_person = (kind == KIND["he"]) | (kind == KIND["she"])
    is_third = is_person | (kind == KIND["it"]) | (kind == KIND["they"])
    return {
        "bias": np.ones(len(main)),
        "reach": _logit(reach),
        "reach_of_pronoun": _logit(reach) * is_third,
        "own_link": _logit(own),
        "coreferent": coreferent,
        "main_coreferent": coreferent[main],
        "alike": is_alike,
        "third_person": is_third,
        "he_or_she": is_person,
        "main_is_person": analysis.attributes.is_persons_name[main],
        "main_is_pronoun": analysis.matches.pronoun[main],
        "main_length": np.log((mentions.ends - mentions.starts)[main]),
    }


def link_probs(
    features: dict[str, np.ndarray], weights: LinkWeights, main: np.ndarray
) -> np.ndarray:
    probs = sigmoid(sum(weight * features[name] for name, weight in weights.items()))  # type: ignore[arg-type]
    return np.where(main == np.arange(len(main)), 1.0, probs)


def fit_link_weights(features: dict[str, np.ndarray], right: np.ndarray) -> dict[str, float]:
    """Logistic regression by Newton's method, drawn towards the uncalibrated weights."""
    X = np.column_stack(list(features.values())).astype(float)
    prior = np.array([UNCALIBRATED.get(name, 0.0) for name in features])
    weights = np.zeros(len(prior))
    for _ in range(25):
        probs = sigmoid(X @ weights)
        gradient = X.T @ (probs - right) + _PRIOR_STRENGTH * (weights - prior)
        curvature = (X.T * (probs * (1 - probs))) @ X + _PRIOR_STRENGTH * np.eye(len(prior))
        weights -= np.linalg.solve(curvature, gradient)
    return dict(zip(features, weights.tolist()))
