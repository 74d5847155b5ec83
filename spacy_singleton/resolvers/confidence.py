"""The chance that each mention of a cluster corefers with the cluster's main mention."""

from typing import NamedTuple

import numpy as np

from ..core.arrays import or_else, python_rows, rows_where, sigmoid, within
from ..lang.lists import KIND
from .evidence import Evidence

LinkWeights = dict[str, float]
"""A logistic model over features, by their names."""
UNCALIBRATED: LinkWeights = {"reach": 1.0}
_KNOWN_LINK = 0.97  # For a link that a name or a speaker gives.
_SURE = 0.995
_PRIOR_STRENGTH = 1.0
Features = dict[str, np.ndarray]


class Joined(NamedTuple):
    """A batch's M mentions, in clusters."""

    evidence: Evidence
    candidates: np.ndarray  # (M, K)
    probs: np.ndarray  # (M, 1 + K), with "no antecedent" first
    clusters: list[list[int]]
    main: np.ndarray
    """Each mention's main one, or -1 outside clusters."""


def logit(probs: np.ndarray) -> np.ndarray:
    probs = within(probs, 1 - _SURE, _SURE)
    return np.log(probs / (1 - probs))


class _Links(NamedTuple):
    """For each mention of a cluster."""

    reach: np.ndarray
    """The chance that its links lead to the main mention."""
    grounded: np.ndarray
    """The chance that they lead to any mention that is no pronoun."""
    own: np.ndarray
    """The chance that its own link stays in the cluster."""
    is_alike: np.ndarray
    """Whether it has the main mention's head, or is known to be the same."""


def _follow_links(joined: Joined) -> _Links:
    evidence, candidates, probs, _, main = joined
    analysis, rows = evidence.analysis, rows_where(main >= 0)
    entity, head = analysis.identities.root, analysis.matches.head.key
    is_pronoun = analysis.matches.pronoun
    is_alike = (entity == entity[main]) | ((head == head[main]) & ~is_pronoun)
    is_same = (entity == entity[main]) | (is_alike & analysis.attributes.is_persons_name)
    inside = probs[:, 1:] * ((main[candidates] == main[:, None]) & (candidates >= 0))
    previous = analysis.identities.links.previous
    known = np.where(main[previous] == main, previous, -1)
    # Each has a last item for row -1.
    to_first, to_main, grounded = ([0.0] * (len(main) + 1) for _ in range(3))
    # A cluster's mentions up to the first that is known to be the same as the main one.
    waiting: dict[int, list[int]] = {}
    arrived: set[int] = set()
    columns = main, is_same, is_alike, is_pronoun, known, candidates, inside
    for row, cluster, same, alike, pronoun, twin, others, chances in python_rows(rows, *columns):
        links = [(other, chance) for other, chance in zip(others, chances) if chance]
        grounded[row] = _through(links, twin, grounded) if pronoun else 1.0
        if cluster in arrived:
            as_alike = _KNOWN_LINK * (1 if same else alike * sum(chances))
            to_main[row] = 1.0 if row == cluster else max(_through(links, twin, to_main), as_alike)
            continue
        earlier = waiting.setdefault(cluster, [])
        to_first[row] = _through(links, twin, to_first) if earlier else 1.0
        if same:
            arrived.add(cluster)
            to_main[row] = 1.0 if row == cluster else _KNOWN_LINK
            for other in earlier:
                to_main[other] = to_first[other] * to_first[row]
        earlier.append(row)
    own = np.maximum(inside.sum(axis=1), _KNOWN_LINK * (known >= 0))
    return _Links(np.array(to_main[:-1]), np.array(grounded[:-1]), own, is_alike)


def _through(links: list[tuple[int, float]], twin: int, onwards: list[float]) -> float:
    """The chance of getting somewhere, by the likely antecedents or by the known one."""
    return max(sum(chance * onwards[other] for other, chance in links), _KNOWN_LINK * onwards[twin])


def link_features(joined: Joined) -> Features:
    evidence, main, analysis = joined.evidence, joined.main, joined.evidence.analysis
    links, rows = _follow_links(joined), np.arange(len(main))
    kind, mentions = analysis.matches.kind, analysis.mentions
    coreferent = logit(or_else(evidence.coreferent, 0.5))
    reach = logit(links.reach)
    is_person = (kind == KIND["he"]) | (kind == KIND["she"])
    is_third = is_person | (kind == KIND["it"]) | (kind == KIND["they"])
    is_description = (kind == KIND["content"]) & ~links.is_alike & ~analysis.attributes.is_name
    type_agrees = type_agreement(evidence.type_probs, rows, main)
    features = {
        "bias": np.ones(len(main)),
        "reach": reach,
        "reach_of_pronoun": reach * is_third,
        "own_link": logit(links.own),
        "coreferent": coreferent,
        "main_coreferent": coreferent[main],
        "alike": links.is_alike,
        "third_person": is_third,
        "he_or_she": is_person,
        "main_is_person": analysis.attributes.is_persons_name[main],
        "main_is_pronoun": analysis.matches.pronoun[main],
        "main_length": np.log((mentions.ends - mentions.starts)[main]),
        "grounded": logit(links.grounded) * is_third,
        "reach_of_he_or_she": reach * is_person,
        "they": kind == KIND["they"],
        "description": is_description,
        "reach_of_description": reach * is_description,
        "type_agrees": type_agrees * is_third,
        "type_agrees_of_description": type_agrees * is_description,
        "main_is_name": analysis.attributes.is_name[main],
        "main_is_later": is_third & (main > rows),
    }
    return for_each_detector(features, evidence, rows) | of_language(evidence, reach)


def of_language(evidence: Evidence, odds: np.ndarray) -> Features:
    """A bias and a slope of its own, as a multilingual detector knows some languages better."""
    if not evidence.language:
        return {}
    return {
        f"bias_in_{evidence.language}": np.ones(len(odds)),
        f"odds_in_{evidence.language}": odds,
    }


def for_each_detector(features: Features, evidence: Evidence, rows: np.ndarray) -> Features:
    """Again for the links that are a transformer's, so that one fit serves both kinds."""
    if evidence.by_transformer is None or not (is_theirs := evidence.by_transformer[rows]).any():
        return features
    return features | {f"{name}_by_transformer": own * is_theirs for name, own in features.items()}


def type_agreement(probs: np.ndarray | None, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """From -1 to 1: whether each pair of mentions is of one type. 0 if the types are unknown."""
    if probs is None:
        return np.zeros(len(rows))
    shared = np.sqrt(probs[rows] * probs[others]).sum(axis=1)
    return np.where(shared > 0, 2 * shared - 1, 0)


def calibrated(features: Features, weights: LinkWeights) -> np.ndarray:
    own = np.array([weights.get(name, 0.0) for name in features])
    return sigmoid(own @ np.array(list(features.values()), float))


def fit_weights(parts: list[Features], right: np.ndarray, start: LinkWeights) -> dict[str, float]:
    """Logistic regression, drawn towards `start`. A feature that a part lacks is 0 there."""
    from scipy.optimize import minimize

    names = list(dict.fromkeys(name for part in parts for name in part))
    blocks = [np.broadcast_arrays(*(part.get(name, 0.0) for name in names)) for part in parts]
    X, prior = np.hstack(blocks).T, np.array([start.get(name, 0.0) for name in names])

    def loss(weights: np.ndarray) -> float:
        logits = X @ weights
        misfit = (np.logaddexp(0, logits) - right * logits).sum()
        return misfit + _PRIOR_STRENGTH * ((weights - prior) ** 2).sum() / 2

    return dict(zip(names, minimize(loss, prior).x.tolist()))
