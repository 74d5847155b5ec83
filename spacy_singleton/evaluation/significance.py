"""Whether a difference between two systems could be chance."""

from collections.abc import Sequence

import numpy as np

from .metrics import METRICS, Clusters, counts, from_counts

SAMPLES = 10_000


def paired_bootstrap(
    keys: Sequence[Clusters],
    first: Sequence[Clusters],
    second: Sequence[Clusters],
    *,
    singletons: bool = True,
    samples: int = SAMPLES,
    seed: int = 0,
) -> dict[str, dict[str, float]]:
    """Resample documents (Koehn 2004). For each measure's F1: `first`, `second`, their
    `difference`, its 95% interval from `low` to `high`, and the two-sided `p`.

    One document cannot be resampled, so it gives p = 1.
    """
    sides = [
        np.array(
            [counts(key, response, singletons) for key, response in zip(keys, side, strict=True)]
        )
        for side in (first, second)
    ]
    count = len(keys)
    drawn = np.random.default_rng(seed).multinomial(count, np.full(count, 1 / count), samples)
    weights = np.vstack([np.ones(count), drawn])
    scores = [from_counts(np.tensordot(weights, side, 1)) for side in sides]
    result = {}
    for name in (*METRICS, "conll"):
        a, b = (side[name] if name == "conll" else side[name]["f"] for side in scores)
        gaps = (b - a)[1:]
        low, high = np.quantile(gaps, [0.025, 0.975])
        tail = min((gaps <= 1e-12).sum(), (gaps >= -1e-12).sum())
        p = min(1, 2 * (tail + 1) / (samples + 1)) if count > 1 else 1
        values = dict(first=a[0], second=b[0], difference=b[0] - a[0], low=low, high=high, p=p)  # noqa: C408
        result[name] = {key: float(value) for key, value in values.items()}
    return result


def approximate_randomisation(
    truth: Sequence[bool] | np.ndarray,
    first: Sequence[bool] | np.ndarray,
    second: Sequence[bool] | np.ndarray,
    *,
    measure: str = "accuracy",
    samples: int = SAMPLES,
    seed: int = 0,
) -> float:
    """The two-sided p of two detectors' difference in "accuracy" or "f1" (Yeh 2000).

    Each mention's two answers are swapped at random. Only those that differ matter, so the
    swaps are drawn as two binomial counts.
    """
    if measure not in ("accuracy", "f1"):
        raise ValueError(f"measure must be 'accuracy' or 'f1', not {measure!r}.")
    true, a, b = (np.asarray(values, bool) for values in (truth, first, second))
    hits, false = ((a != b) & true).sum(), ((a != b) & ~true).sum()
    both_hit, both_false = (a & b & true).sum(), (a & b & ~true).sum()

    def value(own_hits: np.ndarray, own_false: np.ndarray) -> np.ndarray:
        if measure == "accuracy":
            return own_hits - own_false
        right = both_hit + own_hits
        return 2 * right / np.maximum(right + both_false + own_false + true.sum(), 1)

    rng = np.random.default_rng(seed)
    own_hits = np.append((a & ~b & true).sum(), rng.binomial(hits, 0.5, samples))
    own_false = np.append((a & ~b & ~true).sum(), rng.binomial(false, 0.5, samples))
    gaps = np.abs(value(own_hits, own_false) - value(hits - own_hits, false - own_false))
    return float((gaps >= gaps[0] - 1e-12).mean())
