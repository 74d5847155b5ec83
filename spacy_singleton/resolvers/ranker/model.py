"""A log-linear mention-ranking resolver, after Durrett and Klein (2013)."""

from typing import Any

import numpy as np
from thinc.api import Model, chain

from ...core.errors import InputError
from ...layers.basics import MASKED, Backprop, param, softmax
from ...layers.blocks import slices, with_blocks
from ...layers.dense import Dense
from ...models.interface import registered, settings_of
from ..evidence import Evidence
from .entity_evidence import ENTITY_FEATURES, Entities
from .features import DENSE_FEATURES, FEATURE_SETS, RankerFeatures

_BLOCK = 512
_ENTITY_BLOCK = 8192
Rows = tuple[RankerFeatures, slice]


@registered("spacy-singleton.Ranker.v2")
def build_ranker(
    *,
    features: str = "prob-both",
    antecedent_scores: bool = True,
    buckets: int = 524_287,
    missed_link_cost: float = 2.0,
    least_known: float = 0.3,
    entity_width: int = 0,
    profile: str | dict[str, Any] = "en",
    languages: list[str] | None = None,
    limits: dict[str, int] | None = None,
) -> Model[Evidence, tuple[np.ndarray, np.ndarray]]:
    """Evidence -> ((M, K) candidates, (M, 1 + K) scores), where column 0 is "no antecedent".

    With `antecedent_scores` it uses the detector's, where the Doc has them. With an
    `entity_width`, a hidden layer that wide weighs them against what whole entities say. The scores
    are then used to join clusters that do not conflict.
    """
    if features not in FEATURE_SETS:
        raise InputError(f"features must be one of {', '.join(FEATURE_SETS)}, not {features!r}.")
    params = {"sparse": None, "dense": None, "mean_prob": None}
    weights = Model("ranker", _weigh, params=params, attrs={"buckets": buckets})
    layers, entities = [with_blocks(weights, _split, _BLOCK)], None
    if entity_width:
        hidden = Dense("entity_hidden", nO=entity_width, nI=len(ENTITY_FEATURES), activation="relu")
        entities = chain(hidden, Dense("entity_score", nO=1, nI=entity_width, scale=0.0))
        layers.append(entities)
    refs = {"weights": weights, "entities": entities}
    return Model("rank", forward, init=init, layers=layers, refs=refs)


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    """`X` is the training mentions' probabilities, whose mean stands in for unknown ones."""
    weights = model.get_ref("weights")
    known = np.zeros(0) if X is None else X[~np.isnan(X)]
    # Begin by agreeing with the detector's antecedents.
    dense = [name in ("link_log", "no_link_log") for name in DENSE_FEATURES]
    weights.set_param("sparse", np.zeros(weights.attrs["buckets"], "float32"))
    weights.set_param("dense", np.array(dense, "float32"))
    weights.set_param("mean_prob", np.array([known.mean() if len(known) else 0.5], "float32"))
    if (entities := model.maybe_get_ref("entities")) is not None:
        entities.initialize()


def forward(
    model: Model, evidence: Evidence, is_train: bool
) -> tuple[tuple[np.ndarray, np.ndarray], Backprop]:
    mean = float(param(model.get_ref("weights"), "mean_prob")[0])
    features = RankerFeatures(evidence, settings_of(model)["features"], mean)
    scores, backprop = model.layers[0]((features, slice(0, len(features.candidates))), is_train)
    if evidence.antecedents is None or (layer := model.maybe_get_ref("entities")) is None:
        return (features.candidates, scores), backprop
    entities = Entities(evidence)
    # Training keeps everything for the backward pass anyway, so it takes one block.
    for block in slices(len(scores), max(len(scores), 1) if is_train else _ENTITY_BLOCK):
        pairs = entities.pairs(block)
        added, backprop_entities = layer(pairs.features, is_train)
        scores[block][pairs.rows, 1 + pairs.columns] += added[:, 0]

    def backprop_both(d_scores: np.ndarray) -> None:
        backprop(d_scores)
        backprop_entities(d_scores[pairs.rows, 1 + pairs.columns, None].astype(added.dtype))

    return (features.candidates, scores), backprop_both


def _split(inputs: Rows, size: int) -> list[Rows]:
    features, _ = inputs
    return [(features, rows) for rows in slices(len(features.candidates), size)]


def _weigh(model: Model, inputs: Rows, is_train: bool) -> tuple[np.ndarray, Backprop]:
    features, rows = inputs
    weights = param(model, "sparse")
    buckets = (np.array(list(features.sparse(rows))) % np.uint64(len(weights))).view("int64")
    dense = features.dense(rows)
    scores = weights[buckets].sum(axis=0) + dense @ param(model, "dense")
    scores[:, 1:][features.candidates[rows] < 0] = MASKED

    def backprop(d_scores: np.ndarray) -> None:
        d_scores = d_scores * (scores > MASKED)
        repeated = np.broadcast_to(d_scores, buckets.shape).ravel()
        d_weights = np.bincount(buckets.ravel(), repeated, len(weights))
        model.inc_grad("sparse", d_weights.astype(weights.dtype))
        model.inc_grad("dense", np.tensordot(d_scores, dense, 2).astype(weights.dtype))

    return scores, backprop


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
