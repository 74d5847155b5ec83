"""MUC, B-cubed, CEAF, BLANC and LEA, as the reference scorer counts them (Pradhan et al. 2014).

Each document gives counts, which are summed before they are divided. Resampling documents is
then a matter of summing other rows.
"""

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

Clusters = Sequence[Collection[Hashable]]
METRICS = ("muc", "bcub", "ceafm", "ceafe", "blanc", "lea")
_ROWS = ("muc", "bcub", "ceafm", "ceafe", "lea", "links", "non_links")


def partition(clusters: Clusters, singletons: bool) -> list[set[Hashable]]:
    """A mention in two clusters counts in the first alone, so that no score can pass 1."""
    seen: set[Hashable] = set()
    parts = []
    for cluster in clusters:
        if singletons or len(set(cluster)) > 1:
            parts.append(set(cluster) - seen)
            seen |= parts[-1]
    return [part for part in parts if len(part) > (0 if singletons else 1)]


def counts(key: Clusters, response: Clusters, singletons: bool = True) -> np.ndarray:
    """(7, 4): for each measure, the numerator and denominator of recall, then of precision."""
    keys, responses = partition(key, singletons), partition(response, singletons)
    k, r = (np.array([len(c) for c in side], float) for side in (keys, responses))
    where = {mention: j for j, cluster in enumerate(responses) for mention in cluster}
    cells = [(i, where[m]) for i, cluster in enumerate(keys) for m in cluster if m in where]
    cell, n = np.unique(np.array(cells, int).reshape(-1, 2), axis=0, return_counts=True)
    i, j = cell.T

    def pairs(sizes: Any) -> Any:
        return sizes * (sizes - 1) / 2

    def lea(own: np.ndarray, other: np.ndarray) -> float:
        # A singleton has one link, to itself, which only a singleton on the other side has too.
        resolved = np.where(own > 1, pairs(n) / np.maximum(pairs(own), 1), other == 1)
        return float((own * resolved).sum())

    muc, links = (n - 1).sum(), pairs(n).sum()
    ceafm, ceafe = (fit[best_pairs(i, j, fit)].sum() for fit in (n, 2 * n / (k[i] + r[j])))
    together = pairs(np.bincount(i, n)).sum() + pairs(np.bincount(j, n)).sum() - links
    apart = pairs(n.sum()) - together
    return np.array(
        [
            [muc, (k - 1).sum(), muc, (r - 1).sum()],
            [(n**2 / k[i]).sum(), k.sum(), (n**2 / r[j]).sum(), r.sum()],
            [ceafm, k.sum(), ceafm, r.sum()],
            [ceafe, len(k), ceafe, len(r)],
            [lea(k[i], r[j]), k.sum(), lea(r[j], k[i]), r.sum()],
            [links, pairs(k).sum(), links, pairs(r).sum()],
            [apart, pairs(k.sum()) - pairs(k).sum(), apart, pairs(r.sum()) - pairs(r).sum()],
        ]
    )


def best_pairs(rows: np.ndarray, columns: np.ndarray, fit: np.ndarray) -> np.ndarray:
    """Of these distinct cells, those with the greatest total fit that share no row and no column.

    The matrix is sparse, so that a book needs little memory.
    """
    if not len(rows):
        return np.zeros(0, int)
    height, width = rows.max() + 1, columns.max() + 1
    # Each row has a spare column of its own, which costs as much as a cell with no fit.
    most, spare = fit.max() + 1.0, np.arange(height)
    costs = np.concatenate([most - fit, np.full(height, most)])
    cells = np.concatenate([rows, spare]), np.concatenate([columns, width + spare])
    matrix = sparse.csr_matrix((costs, cells), shape=(height, width + height))
    _, chosen = min_weight_full_bipartite_matching(matrix)
    return np.flatnonzero(chosen[rows] == columns)


def from_counts(totals: np.ndarray) -> dict[str, Any]:
    """Scores from (..., 7, 4) counts. Each has the shape of the leading axes."""

    def divide(above: np.ndarray, below: np.ndarray) -> np.ndarray:
        return above / np.where(below > 0, below, 1)

    r, p = divide(totals[..., 0], totals[..., 1]), divide(totals[..., 2], totals[..., 3])
    parts = {"r": r, "p": p, "f": divide(2 * r * p, r + p)}
    scores = {name: {k: v[..., n] for k, v in parts.items()} for n, name in enumerate(_ROWS)}
    # BLANC is the mean over those of its two kinds of link that the key has (Luo et al. 2014).
    present = totals[..., -2:, 1] > 0
    scores["blanc"] = {
        k: divide((v[..., -2:] * present).sum(-1), present.sum(-1)) for k, v in parts.items()
    }
    conll = sum(scores[name]["f"] for name in ("muc", "bcub", "ceafe")) / 3
    return {**{name: scores[name] for name in METRICS}, "conll": conll}


def score(pairs: Iterable[tuple[Clusters, Clusters]], *, singletons: bool = True) -> dict[str, Any]:
    """Score each document's (key, response) clusters. A mention is anything hashable.

    Gives `{"muc": {"r", "p", "f"}, "bcub", "ceafm", "ceafe", "blanc", "lea", "conll"}`, as
    fractions. Without `singletons`, clusters of one mention are removed from both sides.
    """
    totals = np.zeros((len(_ROWS), 4))
    for key, response in pairs:
        totals += counts(key, response, singletons)
    scores = from_counts(totals)
    plain = {name: {k: float(v) for k, v in scores[name].items()} for name in METRICS}
    return {**plain, "conll": float(scores["conll"])}
