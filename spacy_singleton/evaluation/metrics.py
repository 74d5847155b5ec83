"""MUC, B-cubed, CEAF, BLANC and LEA, as the reference scorer counts them (Pradhan et al. 2014).

Each document gives counts, which are summed before they are divided. Resampling documents is
then a matter of summing other rows.
"""

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Any

import numpy as np
from scipy import sparse
from scipy.optimize import linear_sum_assignment
from scipy.sparse.csgraph import connected_components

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
    ceafm, ceafe = (_best_alignment(i, j, fit) for fit in (n, 2 * n / (k[i] + r[j])))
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


def _best_alignment(i: np.ndarray, j: np.ndarray, fit: np.ndarray) -> float:
    """Clusters that share nothing are aligned apart, so that a book needs no huge matrix."""
    if not len(i):
        return 0.0
    size = i.max() + j.max() + 2
    graph = sparse.coo_matrix((fit, (i, j + i.max() + 1)), shape=(size, size))
    group = connected_components(graph, directed=False)[1][i]
    order, total = np.argsort(group, kind="stable"), 0.0
    for cells in np.split(order, np.flatnonzero(np.diff(group[order])) + 1):
        rows, columns = (np.unique(side[cells], return_inverse=True)[1] for side in (i, j))
        matrix = np.zeros((rows.max() + 1, columns.max() + 1))
        matrix[rows, columns] = fit[cells]
        total += matrix[linear_sum_assignment(-matrix)].sum()
    return total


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
