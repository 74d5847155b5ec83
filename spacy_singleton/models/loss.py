"""Cross-entropy for each thing that a model scores."""

import numpy as np

from ..analysis.forms import FORM
from ..annotations.supervision import Supervision
from ..layers.antecedents import antecedent_probs
from ..layers.basics import MASKED, gather, sigmoid, softmax
from ..mentions.spans import lookup
from ..text.words import Words
from .interface import TASKS, Gradients, Guesses, Scores
from .targets import Targets

_LEAST_COUNT = 150  # So that a batch of one sentence does not take the step of a whole document.
_TYPE_WEIGHT = 0.5
_IN_PART = (Supervision.PARTIAL, Supervision.LINKS)
_SCHEMES_DIFFER = [FORM[name] for name in ("indefinite", "bare", "list")]
"""Whether a mention of such a form refers back depends on the corpus."""


def get_loss(
    words: Words, scores: Scores, targets: Targets, tasks: list[str], others: int = 0
) -> tuple[float, Gradients]:
    """The loss for each mention, on average, and its gradient.

    A model's own mentions take the labels of the gold mention with the same head: a wrong
    boundary is the finder's fault alone. `others` counts the mentions of the step's other batches.
    """
    guesses = scores.guesses
    rows = targets.match(scores.mentions, by_head=guesses is not None)
    doc = words.doc[scores.mentions.starts]
    partial = targets.docs_with(*_IN_PART)[doc]
    only_links = targets.docs_with(Supervision.LINKS)[doc]
    known = ~targets.docs_with(Supervision.FINDER)[doc] & ((rows >= 0) | ~partial)
    weights = (known & ~only_links)[:, None] * np.array([task in tasks for task in TASKS])
    loss, d_logits = _binary(scores.logits, targets.labels_of(rows), weights)
    arrays = {"logits": d_logits}
    if scores.antecedents is not None:
        if scores.analysis is not None:
            known &= ~(only_links & np.isin(scores.analysis.forms, _SCHEMES_DIFFER))
        antecedent_loss, arrays["antecedents"] = _antecedents(scores, targets, rows, known, doc)
        loss += antecedent_loss
    if scores.type_probs is not None:
        type_loss, arrays["type_logits"] = _types(scores.type_probs, targets, rows)
        loss += type_loss
    if guesses is not None:
        head_loss, arrays["head_logits"] = _heads(words, guesses, targets)
        boundary_loss, arrays["boundaries"] = _boundaries(words, guesses, targets)
        loss += head_loss + boundary_loss
    own = len(scores.mentions if guesses is None else targets.mentions)
    count = max(own + others, _LEAST_COUNT)
    dtype = scores.logits.dtype
    return loss / count, Gradients(**{k: (v / count).astype(dtype) for k, v in arrays.items()})


def _binary(logits: np.ndarray, truth: np.ndarray, weights: np.ndarray) -> tuple[float, np.ndarray]:
    losses = np.logaddexp(0, logits) - truth * logits
    return float((losses * weights).sum()), (sigmoid(logits) - truth) * weights


def _types(probs: np.ndarray, targets: Targets, rows: np.ndarray) -> tuple[float, np.ndarray]:
    truth = _TYPE_WEIGHT * gather(targets.types, rows) if len(targets.types) else 0 * probs
    return -float((truth * np.log(probs)).sum()), probs * truth.sum(axis=1, keepdims=True) - truth


def _heads(words: Words, guesses: Guesses, targets: Targets) -> tuple[float, np.ndarray]:
    # Where singletons are not marked, an unmarked head is no mistake: keep the model's choice.
    unsure = targets.docs_with(Supervision.CLUSTERS)[words.doc]
    truth = (unsure & (guesses.head_logits > 0)).astype(float)
    truth[targets.mentions.heads] = targets.weight
    return _binary(guesses.head_logits, truth, ~targets.docs_with(*_IN_PART)[words.doc])


def _boundaries(words: Words, guesses: Guesses, targets: Targets) -> tuple[float, np.ndarray]:
    gold = targets.mentions
    rows = lookup(guesses.heads, gold.heads)
    # The boundaries of coreferent mentions are the ones that users are scored on.
    weights = targets.weight * (0.7 + 0.6 * targets.labels[:, 0])
    weights *= ~targets.docs_with(*_IN_PART)[words.doc[gold.heads]]
    loss, gradients = 0.0, []
    sides = (guesses.starts, gold.heads - gold.starts), (guesses.ends, gold.ends - 1 - gold.heads)
    for scores, steps in sides:
        usable = (rows >= 0) & (steps < scores.shape[1])
        usable[usable] = scores[rows[usable], steps[usable]] > MASKED
        truth = np.zeros(scores.shape)
        np.add.at(truth, (rows[usable], steps[usable]), weights[usable])
        probs = softmax(scores)
        loss -= float((truth * np.log(probs)).sum())
        gradients.append(probs * truth.sum(axis=1, keepdims=True) - truth)
    return loss, np.hstack(gradients)


def _antecedents(
    scores: Scores, targets: Targets, rows: np.ndarray, known: np.ndarray, doc: np.ndarray
) -> tuple[float, np.ndarray]:
    """For gold, the likelihood of any right antecedent. For a teacher, its distribution over
    entities, which are single mentions unless its table says more.

    Columns are "no antecedent" and then the candidates. Where only links are known, an unmarked
    candidate may be right or wrong, so it takes no part.
    """
    assert scores.antecedents is not None and scores.candidates is not None
    taught = targets.docs_with(Supervision.TAUGHT)[doc]
    others = np.where(scores.candidates < 0, -1, rows[scores.candidates])
    is_unknown = targets.docs_with(Supervision.LINKS)[doc, None] & (others < 0)
    probs = antecedent_probs(np.where(is_unknown, MASKED, scores.antecedents))
    truth = probs * _right_choices(targets, rows, others) * (known & ~taught)[:, None]
    mass = truth.sum(axis=1, keepdims=True)
    loss = -float(np.log(mass[mass > 0]).sum())
    truth /= np.where(mass > 0, mass, 1)
    if taught.any():
        taught_loss, truth[taught] = _taught(targets, rows[taught], others[taught], probs[taught])
        loss += taught_loss
    return loss, (probs * truth.sum(axis=1, keepdims=True) - truth)[:, 1:]


def _right_choices(targets: Targets, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    cluster = np.append(targets.cluster, -1)
    right = (cluster[others] == cluster[rows][:, None]) & (cluster[others] >= 0)
    # A mention whose antecedents are all out of reach has no right choice, and teaches nothing.
    alone = ~right.any(axis=1) & (targets.labels_of(rows)[:, 1] == 0)
    return np.column_stack([alone, right])


def _taught(
    targets: Targets, rows: np.ndarray, others: np.ndarray, probs: np.ndarray
) -> tuple[float, np.ndarray]:
    """The loss, and the teacher's chance for each choice. That of a link is shared among the
    candidates of the same entity, as the model itself would share it.
    """
    entity = np.where(targets.cluster >= 0, targets.cluster, np.arange(len(targets.cluster)))
    entity = np.append(entity, -1)
    matched = np.flatnonzero(rows >= 0)
    linked, chances = entity[targets.links[rows[matched]]], targets.link_probs[rows[matched]]
    # (mentions, candidates, the teacher's links)
    same = (entity[others[matched]][:, :, None] == linked[:, None]) & (linked[:, None] >= 0)
    parts = same * probs[matched, 1:, None].astype(float)
    totals = np.where(same.any(axis=1), parts.sum(axis=1), 1)
    wanted = np.zeros(probs.shape)
    wanted[:, 0] = 1
    wanted[matched, 0] -= chances.sum(axis=1)
    wanted[matched, 1:] = (parts * (chances / totals)[:, None]).sum(axis=2)
    return -float((chances * np.log(totals)).sum() + wanted[:, 0] @ np.log(probs[:, 0])), wanted
