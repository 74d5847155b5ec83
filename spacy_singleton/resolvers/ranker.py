"""A log-linear mention-ranking resolver, after Durrett and Klein (2013)."""

from collections import defaultdict
from typing import Any

import numpy as np
from thinc.api import Model, NumpyOps

from ..core.errors import InputError
from ..layers.boundaries import MASKED
from ..layers.common import Backprop, blocks, param, softmax
from .ranker_features import DENSE_FEATURES, FEATURE_SETS, Evidence, RankerFeatures

_BLOCK = 512


def build_ranker(
    *,
    features: str = "prob-both",
    antecedent_scores: bool = False,
    lexicon: str | dict[str, str] = "en",
    buckets: int = 524_287,
    missed_link_cost: float = 2.0,
) -> Model:
    """Evidence -> ((M, K) candidates, (M, 1 + K) scores), where column 0 is "no antecedent".

    With `antecedent_scores` it uses the detector's, where the Doc has them.
    """
    config = {"@architectures": "spacy-singleton.Ranker.v1", **locals()}
    if features not in FEATURE_SETS:
        raise InputError(f"features must be one of {', '.join(FEATURE_SETS)}, not {features!r}.")
    params = {"sparse": None, "dense": None, "mean_prob": None}
    return Model(
        "ranker", forward, init=init, params=params, attrs={"config": config}, ops=NumpyOps()
    )


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    """`X` is the training mentions' probabilities, whose mean stands in for unknown ones."""
    known = np.zeros(0) if X is None else X[~np.isnan(X)]
    dense = np.zeros(DENSE_FEATURES, "float32")
    dense[[8, 10]] = 1  # Begin by agreeing with the detector's antecedents.
    model.set_param("sparse", np.zeros(model.attrs["config"]["buckets"], "float32"))
    model.set_param("dense", dense)
    model.set_param("mean_prob", np.array([known.mean() if len(known) else 0.5], "float32"))


def forward(
    model: Model, evidence: Evidence, is_train: bool
) -> tuple[tuple[np.ndarray, np.ndarray], Backprop]:
    weights, mean = param(model, "sparse"), float(param(model, "mean_prob")[0])
    features = RankerFeatures(evidence, model.attrs["config"]["features"], mean)
    parts = []
    for rows in blocks(len(features.candidates), _BLOCK, is_train):
        buckets = (np.array(list(features.sparse(rows))) % np.uint64(len(weights))).view("int64")
        dense = features.dense(rows)
        parts.append(weights[buckets].sum(axis=0) + dense @ param(model, "dense"))
    scores = np.vstack(parts)
    scores[:, 1:][features.candidates < 0] = MASKED

    def backprop(d_scores: np.ndarray) -> None:
        d_scores = d_scores * (scores > MASKED)
        repeated = np.broadcast_to(d_scores, buckets.shape).ravel()
        d_weights = np.bincount(buckets.ravel(), repeated, len(weights))
        model.inc_grad("sparse", d_weights.astype(weights.dtype))
        model.inc_grad("dense", np.tensordot(d_scores, dense, 2).astype(weights.dtype))

    return (features.candidates, scores), backprop


def ranking_loss(
    candidates: np.ndarray, scores: np.ndarray, cluster: np.ndarray, missed_link_cost: float
) -> tuple[float, np.ndarray]:
    """The softmax-margin loss, in which a missed link costs more than a false or a wrong one.

    `cluster` is each mention's gold cluster, or -1.
    """
    right = (candidates >= 0) & (cluster[candidates] == cluster[:, None]) & (cluster[:, None] >= 0)
    anaphoric = right.any(axis=1, keepdims=True)
    gold = np.hstack([~anaphoric, right])
    cost = np.where(anaphoric, 1.0, 0.1) * ~gold
    cost[:, :1] = missed_link_cost * anaphoric
    probs = softmax(scores + cost)
    mass = (probs * gold).sum(axis=1, keepdims=True)
    return -float(np.log(mass).sum()), probs - probs * gold / mass


def decode(candidates: np.ndarray, scores: np.ndarray, gender: np.ndarray) -> list[list[int]]:
    """Surest first, each mention joins the cluster whose members' chances sum highest.

    `gender` is a number for each of he, she and it, and 0 for other mentions. No cluster gets
    two of them: in a long text, one such link would run all the characters together.
    """
    probs = softmax(scores)
    parent, genders = list(range(len(candidates))), gender.tolist()

    def root(row: int) -> int:
        while parent[row] != row:
            parent[row] = parent[parent[row]]
            row = parent[row]
        return row

    rows = np.flatnonzero(probs[:, 0] < 0.5)
    for row in rows[np.argsort(-probs[rows, 1:].max(axis=1), kind="stable")].tolist():
        votes: dict[int, float] = defaultdict(float)
        for column in np.flatnonzero(probs[row, 1:] > 0.01).tolist():
            other = root(candidates[row, column])
            if genders[other] == genders[row] or 0 in (genders[other], genders[row]):
                votes[other] += probs[row, column + 1]
        best = max(votes, key=votes.__getitem__, default=None)
        if best is not None and votes[best] > probs[row, 0]:
            parent[row], genders[best] = best, genders[best] or genders[row]
    members = defaultdict(list)
    for row in range(len(parent)):
        members[root(row)].append(row)
    return [rows for rows in members.values() if len(rows) > 1]
