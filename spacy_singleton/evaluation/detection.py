"""How well a detector tells singletons from coreferent mentions."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np

BINS = 10
_COLUMN_TYPES: dict[str, type] = {
    **dict.fromkeys(("doc", "start", "end"), int),
    **dict.fromkeys(("found", "kept", "coreferent", "anaphoric", "marked"), bool),
    **dict.fromkeys(("singleton_prob", "anaphoric_prob"), float),
    **dict.fromkeys(("type", "genre"), str),
}


@dataclass
class Judged:
    """A row for each mention that was found, and for each gold coreferent one that was not."""

    doc: np.ndarray
    start: np.ndarray  # In characters.
    end: np.ndarray
    found: np.ndarray
    singleton_prob: np.ndarray  # 1 if it was not found, or if the model gives none.
    anaphoric_prob: np.ndarray  # Likewise 0.
    kept: np.ndarray
    coreferent: np.ndarray
    anaphoric: np.ndarray
    marked: np.ndarray  # Whether the corpus marks it at all.
    type: np.ndarray
    genre: np.ndarray

    @classmethod
    def from_rows(cls, rows: list[dict[str, Any]]) -> "Judged":
        columns = _COLUMN_TYPES.items()
        return cls(**{name: np.array([row[name] for row in rows], kind) for name, kind in columns})

    def __getitem__(self, rows: np.ndarray) -> "Judged":
        return Judged(*(getattr(self, field.name)[rows] for field in fields(self)))

    def called(self, task: str) -> tuple[np.ndarray, np.ndarray]:
        """What was predicted and what is true, for "coreferent" or "anaphoric"."""
        if task == "coreferent":
            return self.singleton_prob < 0.5, self.coreferent
        return self.anaphoric_prob > 0.5, self.anaphoric


def share(part: np.ndarray, whole: np.ndarray) -> float:
    return float((part & whole).sum() / max(whole.sum(), 1))


def f1(predicted: np.ndarray, true: np.ndarray) -> float:
    return float(2 * (predicted & true).sum() / max(predicted.sum() + true.sum(), 1))


def precision_recall(name: str, predicted: np.ndarray, true: np.ndarray) -> dict[str, float]:
    p, r = share(true, predicted), share(predicted, true)
    return {f"{name}_p": p, f"{name}_r": r, f"{name}_f": f1(predicted, true)}


def figures(judged: Judged) -> dict[str, float]:
    """Fractions. Those ending in _f1 count a mention that was never found as a miss; the
    others, as in the papers, are over the found mentions.
    """
    found = judged[judged.found]
    called, truth = found.called("coreferent")
    pronoun, every = found.type == "pronoun", np.ones(len(called), bool)
    return {
        "coreferent_f1": f1(*judged.called("coreferent")),
        "anaphoric_f1": f1(*judged.called("anaphoric")),
        "accuracy": share(called == truth, every),
        **precision_recall("singleton", ~called, ~truth),
        **precision_recall("coreferent", called, truth),
        "singleton_r_at_90p": recall_at_precision(found.singleton_prob, ~truth, 0.9),
        "coreferent_r_at_90p": recall_at_precision(-found.singleton_prob, truth, 0.9),
        "mention_recall": share(judged.found, judged.coreferent),
        "mention_precision": share(found.marked, every),
        "calibration_error": calibration_error(found.singleton_prob, ~truth),
        "lost": share(~found.kept, truth),
        "pruned": share(~found.kept, ~truth),
        "baseline_accuracy": share(pronoun == truth, every),
        "baseline_coreferent_f1": f1(judged.found & (judged.type == "pronoun"), judged.coreferent),
    }


def figures_by(judged: Judged, column: str) -> dict[str, dict[str, Any]]:
    values = getattr(judged, column)
    parts = {value: judged[values == value] for value in sorted(set(values.tolist()))}
    return {k: {"gold": int(part.coreferent.sum()), **figures(part)} for k, part in parts.items()}


def recall_at_precision(scores: np.ndarray, true: np.ndarray, precision: float) -> float:
    """The best recall of any threshold whose precision is high enough."""
    order = np.argsort(-scores, kind="stable")
    hits = np.cumsum(true[order])
    last_of_tie = np.diff(scores[order], append=-np.inf) != 0
    good = last_of_tie & (hits >= precision * np.arange(1, len(hits) + 1) - 1e-9)
    return float(hits[good].max(initial=0) / max(true.sum(), 1))


def reliability(probs: np.ndarray, true: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each bin that is not empty: its size, its mean probability, and the true share."""
    bins = np.minimum((probs * BINS).astype(int), BINS - 1)
    size, said, was = (np.bincount(bins, weights, BINS) for weights in (None, probs, true))
    used = size > 0
    return size[used], said[used] / size[used], was[used] / size[used]


def calibration_error(probs: np.ndarray, true: np.ndarray) -> float:
    size, said, was = reliability(probs, true)
    return float((size * np.abs(said - was)).sum() / max(size.sum(), 1))
