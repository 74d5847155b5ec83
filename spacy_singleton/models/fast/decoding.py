"""From the scores of each head's boundaries to spans that never cross."""

import numpy as np

from ...core.arrays import rows_where
from ...layers.basics import softmax
from ...mentions.spans import Mentions

_LEAST_EDGE_PROB = 0.01
_LEAST_SPAN_PROB = 0.03


def decode(
    heads: np.ndarray, head_probs: np.ndarray, start_scores: np.ndarray, end_scores: np.ndarray
) -> tuple[Mentions, np.ndarray]:
    """One span for each head, none crossing or repeated, and the probability of its boundaries.

    Where two spans clash, the less sure head takes its best span that fits, if it has one.
    """
    left, right = softmax(start_scores), softmax(end_scores)
    starts = heads - left.argmax(axis=1)
    ends = heads + right.argmax(axis=1) + 1
    probs = left.max(axis=1) * right.max(axis=1)
    sure = probs * head_probs
    reach = left.shape[1] + right.shape[1]
    placed = ~_losers(Mentions(starts, ends, heads), sure, left.shape[1])
    for row in sorted(rows_where(~placed).tolist(), key=lambda row: -sure[row]):
        head = heads[row]
        near = slice(*np.searchsorted(heads, [head - reach, head + reach]))
        taken_starts, taken_ends = starts[near][placed[near]], ends[near][placed[near]]
        lefts = rows_where(left[row] > _LEAST_EDGE_PROB)
        rights = rows_where(right[row] > _LEAST_EDGE_PROB)
        start, end = (head - lefts)[:, None, None], (head + rights + 1)[None, :, None]
        joint = np.outer(left[row, lefts], right[row, rights])
        joint[_clash(start, end, taken_starts, taken_ends).any(axis=2)] = 0
        if joint.size and joint.max() * head_probs[row] > _LEAST_SPAN_PROB:
            i, j = np.unravel_index(joint.argmax(), joint.shape)
            starts[row] = head - lefts[i]
            ends[row] = head + rights[j] + 1
            probs[row] = joint.max()
            placed[row] = True
    order = rows_where(placed)[np.lexsort((ends[placed], starts[placed]))]
    return Mentions(starts, ends, heads)[order], probs[order]


def _clash(start: np.ndarray, end: np.ndarray, first: np.ndarray, last: np.ndarray) -> np.ndarray:
    crossing = ((start < first) & (first < end) & (end < last)) | (
        (first < start) & (start < last) & (last < end)
    )
    return crossing | ((start == first) & (end == last))


def _losers(spans: Mentions, sure: np.ndarray, left: int) -> np.ndarray:
    """Which spans clash with a surer one. None starts more than `left` words before its head."""
    starts, ends, heads = spans.starts, spans.ends, spans.heads
    # Each span is compared with the later ones that could reach back into it.
    counts = heads.searchsorted(ends + left) - np.arange(len(heads)) - 1
    rows = np.arange(len(heads)).repeat(counts)
    others = rows + 1 + np.arange(len(rows)) - (counts.cumsum() - counts).repeat(counts)
    clash = _clash(starts[rows], ends[rows], starts[others], ends[others])
    losers = np.zeros(len(heads), bool)
    losers[np.where(sure[rows] < sure[others], rows, others)[clash]] = True
    return losers
