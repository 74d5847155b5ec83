"""Turn a model's scores into probabilities that mean what they say."""

from dataclasses import dataclass

import numpy as np

from ..core.arrays import sigmoid, within

_CURVE = np.linspace(0, 1, 201)


def _apply(weights: np.ndarray, logits: np.ndarray, boundary: np.ndarray | None) -> np.ndarray:
    """Platt's scaling. A mention that a model found itself must also have the right boundaries."""
    probs = sigmoid(weights[0] * logits + weights[1])
    if boundary is None:
        return probs
    sure = within(boundary, 1e-4, 1 - 1e-4)
    return probs * sigmoid(weights[2] * np.log(sure / (1 - sure)) + weights[3])


@dataclass
class Calibration:
    weights: list[list[float]]
    """For being coreferent and for being anaphoric: two slopes, each with its intercept."""
    curve: list[float]
    """Evenly spaced quantiles of the singleton probability among dev's coreferent mentions."""

    @classmethod
    def fit(
        cls, logits: np.ndarray, boundary: np.ndarray | None, labels: np.ndarray
    ) -> "Calibration":
        """`logits` and `labels` are (M, 2), and `boundary` is (M,)."""
        from scipy.optimize import minimize

        neutral = np.array([1.0, 0.0, 1.0, 0.0])

        def loss(weights: np.ndarray, task: int) -> float:
            probs = _apply(weights, logits[:, task].astype(float), boundary).clip(1e-9, 1 - 1e-9)
            likelihood = np.log(np.where(labels[:, task] > 0.5, probs, 1 - probs)).sum()
            return float(0.5 * ((weights - neutral) ** 2).sum() - likelihood)

        fitted = cls([minimize(loss, neutral, args=(task,)).x.tolist() for task in (0, 1)], [])
        coreferent = probabilities(fitted, logits, boundary)[labels[:, 0] > 0.5, 0]
        fitted.curve = np.quantile(1 - coreferent, _CURVE).tolist() if len(coreferent) else []
        return fitted


def probabilities(
    calibration: Calibration | None, logits: np.ndarray, boundary: np.ndarray | None
) -> np.ndarray:
    """(M, 2): of being coreferent, and of being anaphoric."""
    logits = logits.astype(float)
    if calibration is None:
        return sigmoid(logits)
    beside_both = None if boundary is None else boundary[:, None]
    return _apply(np.array(calibration.weights).T, logits, beside_both)


def cut_offs(calibration: Calibration | None, max_loss: np.ndarray) -> np.ndarray:
    """The singleton probability above which pruning costs `max_loss` of coreferent mentions.

    With no curve, each pruned mention is to have less than that chance of being coreferent.
    """
    if calibration is None or not calibration.curve:
        return 1 - max_loss
    return np.where(max_loss == 0, 1.0, np.interp(1 - max_loss, _CURVE, calibration.curve))
