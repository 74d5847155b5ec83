"""Pair a response's mentions with the key's by part or by head, as the CorefUD scorer does."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from ..annotations.clusters import Cluster, Offsets
from .metrics import best_pairs

MATCHES = ("exact", "partial", "head")
Heads = Mapping[Offsets, int]


def matched(
    key: list[Cluster], response: list[Cluster], key_heads: Heads, heads: Heads, match: str
) -> list[Cluster]:
    """The response, with each mention that pairs with one of the key's given that one's span.

    Mentions pair one to one, and equal spans pair first. Of the rest, `partial` asks that the
    response's lie inside the key's and hold its head, and `head` that both have one head.
    """
    gold, given = ({mention for cluster in side for mention in cluster} for side in (key, response))
    equal = {m for m in gold & given if match != "head" or key_heads[m] == heads[m]}
    missing, spurious = sorted(gold - equal), sorted(given - equal)
    with_head = defaultdict(list)
    for row, mention in enumerate(missing):
        with_head[key_heads[mention]].append(row)
    cells = []
    for column, (start, end) in enumerate(spurious):
        for head in [heads[start, end]] if match == "head" else range(start, end):
            for row in with_head.get(head, []):
                first, last = missing[row]
                if match == "head" or first <= start < end <= last:
                    overlap = (min(end, last) - max(start, first)) / (last - first)
                    cells.append((row, column, overlap))
    # One that pairs with nothing must not pass for the key's mention with the same span.
    renamed = {(start, end): (start, -end) for start, end in gold.intersection(spurious)}
    if cells:
        rows, columns, fit = map(np.array, zip(*cells))
        earliest = 1e-9 * (2 - rows / len(missing) - columns / len(spurious))
        for cell in best_pairs(rows, columns, fit + earliest):
            renamed[spurious[columns[cell]]] = missing[rows[cell]]
    return [[renamed.get(mention, mention) for mention in cluster] for cluster in response]
