"""Fit a detector's probabilities, and a ranker's, to labelled Docs."""

from collections.abc import Iterable

import numpy as np
from thinc.api import Model

from ..analysis.matches import mix
from ..annotations.supervision import Knows
from ..annotations.table import NONE
from ..core.errors import InputError
from ..evaluation.calibration import Calibration
from ..models.interface import Batch
from ..models.targets import Targets
from ..resolvers.confidence import Features, Joined, LinkWeights, fit_weights, link_features
from ..resolvers.sources import Sources

Judged = tuple[Features, np.ndarray]
"""Some links' features, and whether each is right."""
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


def judge_links(joined: Joined, targets: Targets) -> Judged:
    """Whether each mention corefers with its main one."""
    rows = np.arange(len(joined.main))
    is_judged, is_right = _judge(joined, rows, joined.main, targets)
    is_judged &= (joined.main != NONE) & (joined.main != rows)
    return _only(link_features(joined), is_judged), is_right[is_judged]


def judge_sources(joined: Joined, pronouns: Sources, targets: Targets) -> Judged:
    """Whether the words for each pronoun are right, as they are if they have a right head."""
    is_judged, is_right = _judge(joined, pronouns.rows, pronouns.source, targets)
    words, mentions = joined.evidence.analysis.words, joined.evidence.analysis.mentions
    cluster = np.append(targets.cluster, NONE)[targets.match(mentions[pronouns.rows], True)]
    written = mix(cluster, words.lower[mentions.heads[pronouns.source]])
    has_right_head = np.isin(written, mix(targets.cluster, words.lower[targets.mentions.heads]))
    is_right |= has_right_head & (cluster != NONE)
    is_judged &= ~words.pronoun[mentions.heads[pronouns.source]]  # Nothing is written for those.
    return _only(pronouns.features, is_judged), is_right[is_judged]


def fit_judged(judged: list[Judged], start: LinkWeights) -> LinkWeights:
    parts, right = zip(*judged)
    return fit_weights(list(parts), np.concatenate(right), start)


def _only(features: Features, rows: np.ndarray) -> Features:
    return {name: values[rows] for name, values in features.items()}


def _judge(
    joined: Joined, rows: np.ndarray, others: np.ndarray, targets: Targets
) -> tuple[np.ndarray, np.ndarray]:
    """Whether each pair of mentions can be judged, and whether it corefers.

    Another that starts or ends as a noun phrase of the gold cluster does names the right entity,
    even if its other edge or its head is wrong.
    """
    analysis = joined.evidence.analysis
    matched = targets.match(analysis.mentions, by_head=True)
    is_judged = (matched[rows] != NONE) & (matched[others] != NONE)
    is_judged |= targets.docs_knowing(Knows.UNMARKED).all()
    clusters = np.append(targets.cluster, NONE)[matched]
    own, is_noun = clusters[rows], ~analysis.words.pronoun[targets.mentions.heads]
    gold, named = targets.mentions[is_noun], analysis.mentions[others]
    agrees = own == clusters[others]
    agrees |= np.isin(mix(own, named.starts), mix(targets.cluster[is_noun], gold.starts))
    agrees |= np.isin(mix(own, named.ends), mix(targets.cluster[is_noun], gold.ends))
    return is_judged, agrees & (own != NONE)
