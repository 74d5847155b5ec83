"""Cross-entropy for each thing that a model scores."""

import numpy as np

from ..layers.antecedents import antecedent_probs
from ..layers.boundaries import LEFT, MASKED, RIGHT
from ..layers.common import sigmoid, softmax
from ..mentions.spans import lookup
from ..mentions.words import Words
from .interface import TASKS, Found, Gradients, Scores
from .targets import Targets

_LEAST_COUNT = 150  # So that a batch of one sentence does not take the step of a whole document.


def get_loss(
    words: Words, scores: Scores, targets: Targets, tasks: list[str]
) -> tuple[float, Gradients]:
    """The loss for each mention, on average, and its gradient.

    A model's own mentions take the labels of the gold mention with the same head: a wrong
    boundary is the finder's fault alone.
    """
    rows = targets.match(scores.mentions, by_head=scores.found is not None)
    doc = words.doc[scores.mentions.starts]
    known = targets.labelled[doc] & ((rows >= 0) | ~targets.partial[doc])
    weights = known[:, None] * np.array([task in tasks for task in TASKS])
    loss, d_logits = _binary(scores.logits, targets.labels_of(rows), weights)
    arrays = {"logits": d_logits}
    if scores.antecedents is not None:
        more, arrays["antecedents"] = _antecedents(
            scores, targets, rows, known, targets.taught[doc]
        )
        loss += more
    if scores.found is not None:
        more, arrays["head_logits"] = _heads(words, scores.found, targets)
        most, arrays["boundaries"] = _boundaries(words, scores.found, targets)
        loss += more + most
    count = max(len(targets.mentions if scores.found else scores.mentions), _LEAST_COUNT)
    dtype = scores.logits.dtype
    return loss / count, Gradients(**{k: (v / count).astype(dtype) for k, v in arrays.items()})


def _binary(logits: np.ndarray, truth: np.ndarray, weights: np.ndarray) -> tuple[float, np.ndarray]:
    losses = np.logaddexp(0, logits) - truth * logits
    return float((losses * weights).sum()), (sigmoid(logits) - truth) * weights


def _heads(words: Words, found: Found, targets: Targets) -> tuple[float, np.ndarray]:
    # Where singletons are not marked, an unmarked head is no mistake: keep the model's choice.
    truth = np.where(targets.complete[words.doc], 0.0, found.head_logits > 0)
    truth[targets.mentions.heads] = targets.weight
    return _binary(found.head_logits, truth, ~targets.partial[words.doc])


def _boundaries(words: Words, found: Found, targets: Targets) -> tuple[float, np.ndarray]:
    gold = targets.mentions
    rows, loss = lookup(found.heads, gold.heads), 0.0
    # The boundaries of coreferent mentions are the ones that users are scored on.
    weights = targets.weight * (0.7 + 0.6 * targets.labels[:, 0])
    weights *= ~targets.partial[words.doc[gold.heads]]
    gradient = np.zeros_like(found.boundaries)
    sides = (0, LEFT, gold.heads - gold.starts), (LEFT, RIGHT, gold.ends - 1 - gold.heads)
    for first, size, steps in sides:
        scores = found.boundaries[:, first : first + size]
        usable = (rows >= 0) & (steps < size)
        usable[usable] = scores[rows[usable], steps[usable]] > MASKED
        truth = np.zeros(scores.shape)
        np.add.at(truth, (rows[usable], steps[usable]), weights[usable])
        probs = softmax(scores)
        loss -= float((truth * np.log(probs)).sum())
        gradient[:, first : first + size] = probs * truth.sum(axis=1, keepdims=True) - truth
    return loss, gradient


def _antecedents(
    scores: Scores, targets: Targets, rows: np.ndarray, known: np.ndarray, taught: np.ndarray
) -> tuple[float, np.ndarray]:
    """For gold, the likelihood of any right antecedent. For a teacher, its distribution."""
    assert scores.antecedents is not None and scores.candidates is not None
    probs = antecedent_probs(scores.antecedents)
    others = np.where(scores.candidates < 0, -1, rows[scores.candidates])
    cluster = np.append(targets.cluster, -1)
    right = (cluster[others] == cluster[rows][:, None]) & (cluster[others] >= 0)
    # A mention whose antecedents are all out of reach teaches nothing.
    alone = ~right.any(axis=1) & (targets.labels_of(rows)[:, 1] == 0)
    truth = probs * np.column_stack([alone, right]) * (known & ~taught)[:, None]
    mass = truth.sum(axis=1, keepdims=True)
    loss = -float(np.log(mass[mass > 0]).sum())
    truth /= np.where(mass > 0, mass, 1)
    if taught.any():
        wanted = np.zeros_like(truth)
        wanted[:, 0] = 1
        matched = np.flatnonzero(rows >= 0)
        links, link_probs = targets.links[rows[matched]], targets.link_probs[rows[matched]]
        same = (others[matched, :, None] == links[:, None]) & (links[:, None] >= 0)
        wanted[matched, 1:] = (same * link_probs[:, None]).sum(axis=2)
        wanted[matched, 0] = 1 - link_probs.sum(axis=1)
        wanted *= taught[:, None]
        loss -= float((wanted * np.log(probs)).sum())
        truth += wanted
    return loss, (probs * truth.sum(axis=1, keepdims=True) - truth)[:, 1:]
