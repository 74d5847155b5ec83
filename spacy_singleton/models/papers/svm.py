"""Moosavi and Strube (2017, section 3.3): an anchored SVM with a kernel of degree two.

The kernel is expanded into hashed pairs of feature values, so that prediction is a sum of
weights. Anchoring gives each example a feature of its own under a hard margin, which is the
same problem as the squared hinge loss that LIBLINEAR solves.
"""

from collections.abc import Iterable, Iterator

import numpy as np
from thinc.api import Model

from ...analysis.analysis import Analysis
from ...analysis.matches import mix
from ...core.errors import InputError, require
from ...features.of_papers import match_features
from ...features.of_syntax import require_annotations
from ...layers.basics import Backprop, no_gradient, param
from ...mentions.spans import lookup
from ..interface import TASKS, Batch, Scores, registered, settings_of, setup_of
from ..targets import Targets


@registered("spacy-singleton.Svm.v1")
def build_svm(
    *,
    task: str = "both",
    lexicon: str | dict[str, str] = "en",
    min_count: int = 10,
    cost: float = 0.001,
    buckets: int = 2_000_003,
) -> Model[Batch, Scores]:
    """It is solved when it is initialized, and gradient steps leave it as it is."""
    params = {"values": None, "W": None, "b": None}
    return Model("svm", forward, params=params, attrs={"fit": _fit})


def _features(batch: Batch) -> np.ndarray:
    """(M, slots) hashes of feature values, 0 for an empty slot."""
    words, mentions = batch.words, batch.given
    require_annotations(words, "POS")
    analysis = Analysis(words, mentions)
    starts, ends = mentions.starts, mentions.ends
    inside = starts[:, None] + np.arange(words.limits.svm_mention_words)
    inside = np.where(inside < ends[:, None], inside, -1)
    around = np.hstack(
        [words.shifted(starts, np.array([-2, -1])), words.shifted(ends - 1, np.array([1, 2]))]
    )
    columns = []
    slots = [analysis.matches.string_hash, np.minimum(ends - starts, 12), analysis.forms]
    for n, (attr, fallback) in enumerate((("LEMMA", words.lower), ("TAG", words.column("POS")))):
        values = words.column(attr)
        values = np.append(np.where(values != 0, values, fallback), np.uint64(0))
        columns.append(np.where(inside >= 0, mix(values[inside], 100 + n), np.uint64(0)))
        slots += list(values[around].T)
    slots += list(match_features(analysis).T[:-1])
    return np.column_stack([*columns, *(mix(slot, n) for n, slot in enumerate(slots))])


def _expand(model: Model, features: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The mention and the bucket of each known value and each pair of them, a slot at a time."""
    known = np.sort(lookup(param(model, "values"), features), axis=1)
    known[:, 1:][known[:, 1:] == known[:, :-1]] = -1
    for slot in range(known.shape[1]):
        rows, later = np.nonzero((known[:, slot:] >= 0) & (known[:, slot, None] >= 0))
        pairs = mix(known[rows, slot], known[rows, slot + later])
        yield rows, (pairs % np.uint64(settings_of(model)["buckets"])).astype("int32")


def _fit(model: Model, data: Iterable[tuple[Batch, Targets]]) -> None:
    from scipy.sparse import csr_matrix

    solver, config = require("sklearn.svm", "svm"), settings_of(model)
    read = [(_features(b), t.labels_of(t.match(b.given, by_head=False))) for b, t in data]
    features, labels = (np.vstack(part) for part in zip(*read))
    values, counts = np.unique(features[features != 0], return_counts=True)
    model.set_param("values", values[counts >= config["min_count"]])
    rows, buckets = (np.concatenate(part) for part in zip(*_expand(model, features)))
    X = csr_matrix((np.ones(len(rows)), (rows, buckets)), (len(features), config["buckets"]))
    W, b = np.zeros((config["buckets"], 2), "float32"), np.zeros(2, "float32")
    for n in (TASKS.index(task) for task in setup_of(model).tasks):
        if len(np.unique(labels[:, n])) < 2:
            raise InputError(f"The SVM needs examples on both sides of the {TASKS[n]} task.")
        solved = solver.LinearSVC(C=config["cost"], tol=0.01, dual=True, random_state=0)
        solved.fit(X, labels[:, n])
        W[:, n], b[n] = solved.coef_[0], solved.intercept_[0]
    model.set_param("W", W)
    model.set_param("b", b)


def forward(model: Model, batch: Batch, is_train: bool) -> tuple[Scores, Backprop]:
    W, count = param(model, "W"), len(batch.given)
    margins = np.tile(param(model, "b").astype(float), (count, 1))
    for rows, buckets in _expand(model, _features(batch)):
        margins += np.column_stack([np.bincount(rows, w, count) for w in W[buckets].T])
    return Scores(batch.given, margins), no_gradient
