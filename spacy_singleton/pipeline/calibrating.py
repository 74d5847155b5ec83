"""Fit a detector's probabilities, and a ranker's, to labelled Docs."""

from collections.abc import Iterable

import numpy as np
from thinc.api import Model

from ..analysis.analysis import Analysis
from ..analysis.matches import mix
from ..annotations.supervision import Knows
from ..annotations.table import NONE
from ..core.errors import InputError
from ..evaluation.calibration import Calibration
from ..models.interface import Batch
from ..models.targets import Targets

LEAST_MENTIONS = 50
"""Of each class, and of links. On fewer, a fit does more harm than good."""


class TooFewLabelsError(InputError):
    def __init__(self, needed: str) -> None:
        super().__init__(
            f"Calibrating needs at least {LEAST_MENTIONS} {needed}, and these examples have "
            "fewer. Give more held-out Docs with clusters: some thousands of words."
        )


def fit_detector(model: Model, labelled: Iterable[tuple[Batch, Targets]]) -> Calibration | None:
    """None if there are too few mentions."""
    logits, boundaries, labels = [], [], []
    for batch, targets in labelled:
        scores = model.predict(batch)
        rows = targets.match(scores.mentions, by_head=False)
        doc = batch.words.doc[scores.mentions.starts]
        known = (rows != NONE) | targets.docs_knowing(Knows.UNMARKED)[doc]
        logits.append(scores.logits[known])
        labels.append(targets.labels_of(rows)[known])
        if scores.boundary_probs is not None:
            boundaries.append(scores.boundary_probs[known])
    coreferent = np.vstack(labels)[:, 0]
    if min(coreferent.sum(), (1 - coreferent).sum()) < LEAST_MENTIONS:
        return None
    boundary = np.concatenate(boundaries) if boundaries else None
    return Calibration.fit(np.vstack(logits), boundary, np.vstack(labels))


def judge_links(
    analysis: Analysis, targets: Targets, main: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Whether each mention's link to its `main` one can be judged, and whether it is right.

    A main mention that starts or ends as a noun phrase of the gold cluster does names the right
    entity, even if its other edge or its head is wrong.
    """
    rows = targets.match(analysis.mentions, by_head=True)
    cluster = np.append(targets.cluster, NONE)[rows]
    is_judged = (main != NONE) & (main != np.arange(len(main)))
    if not targets.docs_knowing(Knows.UNMARKED).all():
        is_judged &= (rows != NONE) & (rows[main] != NONE)
    is_noun = ~analysis.words.pronoun[targets.mentions.heads]
    gold, own = targets.mentions[is_noun], analysis.mentions[main]
    agrees = cluster == cluster[main]
    agrees |= np.isin(mix(cluster, own.starts), mix(targets.cluster[is_noun], gold.starts))
    agrees |= np.isin(mix(cluster, own.ends), mix(targets.cluster[is_noun], gold.ends))
    return is_judged, agrees & (cluster != NONE)
