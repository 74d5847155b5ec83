"""Cross-entropy for each thing that a model scores, where the supervision knows it."""

from collections.abc import Iterator

import numpy as np
from thinc.api import Model

from ..analysis.forms import FORM
from ..annotations.supervision import Knows, Supervision
from ..core.arrays import sigmoid
from ..layers.antecedents import antecedent_probs
from ..layers.basics import MASKED, gather, softmax
from ..mentions.spans import lookup
from ..text.words import Words
from .interface import TASKS, Batch, Gradients, Guesses, Scores, setup_of
from .targets import Targets

Loss = tuple[float, np.ndarray]
"""With its gradient."""
_LEAST_COUNT = 150  # So that a batch of one sentence does not take the step of a whole document.
_TYPE_WEIGHT = 0.5
_SCHEMES_DIFFER = [FORM[name] for name in ("indefinite", "bare", "list")]
"""Whether a mention of such a form refers back depends on the corpus."""


def backpropagate(model: Model, parts: list[tuple[Batch, Targets]]) -> float:
    """Add the gradient of one step's batches to the model's, and give their loss."""
    every, total = sum(len(targets.mentions) for _, targets in parts), 0.0
    for batch, targets in parts:
        batch.gold_heads = targets.mentions.heads
        batch.classify = not targets.docs_with(Supervision.FINDER).all()
        scores, backprop = model.begin_update(batch)
        others = every - len(targets.mentions)
        loss, gradients = get_loss(batch.words, scores, targets, setup_of(model).tasks, others)
        backprop(gradients)
        total += loss
    return total


def get_loss(
    words: Words, scores: Scores, targets: Targets, tasks: list[str], others: int = 0
) -> tuple[float, Gradients]:
    """The loss for each mention, on average, and its gradient.

    A model's own mentions take the labels of the gold mention with the same head: a wrong
    boundary is the finder's fault alone. `others` counts the mentions of the step's other batches.
    """
    guesses, rows = scores.guesses, targets.match(scores.mentions, scores.guesses is not None)
    doc = words.doc[scores.mentions.starts]
    is_known = (rows >= 0) | targets.docs_knowing(Knows.UNMARKED)[doc]
    has_verdict = is_known & targets.docs_knowing(Knows.VERDICTS)[doc]
    mask = has_verdict[:, None] & np.array([task in tasks for task in TASKS])
    losses = {"logits": _binary(scores.logits, targets.labels_of(rows), mask)}
    if scores.antecedents is not None:
        losses["antecedents"] = _antecedents(scores, targets, rows, is_known, doc)
    if scores.type_probs is not None:
        types = gather(targets.types, rows) if len(targets.types) else 0 * scores.type_probs
        losses["type_logits"] = _categorical(scores.type_probs, _TYPE_WEIGHT * types)
    if guesses is not None:
        losses["head_logits"] = _binary(guesses.head_logits, *_true_heads(words, guesses, targets))
        probs = softmax(guesses.starts), softmax(guesses.ends)
        sides = list(map(_categorical, probs, _true_boundaries(words, guesses, targets)))
        losses["boundaries"] = sum(loss for loss, _ in sides), np.hstack([d for _, d in sides])
    own = len(scores.mentions if guesses is None else targets.mentions)
    count, dtype = max(own + others, _LEAST_COUNT), scores.logits.dtype
    gradients = {name: (d / count).astype(dtype) for name, (_, d) in losses.items()}
    return sum(loss for loss, _ in losses.values()) / count, Gradients(**gradients)


def _binary(logits: np.ndarray, truth: np.ndarray, mask: np.ndarray) -> Loss:
    losses = np.logaddexp(0, logits) - truth * logits
    return float((losses * mask).sum()), (sigmoid(logits) - truth) * mask


def _categorical(probs: np.ndarray, truth: np.ndarray) -> Loss:
    """A row of `truth` sums to its weight, so one of zeros teaches nothing."""
    return -float((truth * np.log(probs)).sum()), probs * truth.sum(axis=1, keepdims=True) - truth


def _true_heads(words: Words, guesses: Guesses, targets: Targets) -> tuple[np.ndarray, np.ndarray]:
    # Where singletons are not marked, an unmarked head is no mistake: keep the model's choice.
    is_open = ~targets.docs_knowing(Knows.NON_HEADS)[words.doc]
    truth = (is_open & (guesses.head_logits > 0)).astype(float)
    truth[targets.mentions.heads] = targets.weight
    return truth, targets.docs_knowing(Knows.SPANS)[words.doc]


def _true_boundaries(words: Words, guesses: Guesses, targets: Targets) -> Iterator[np.ndarray]:
    """For the starts, and then for the ends."""
    gold = targets.mentions
    rows = lookup(guesses.heads, gold.heads)
    # The boundaries of coreferent mentions are the ones that users are scored on.
    weights = targets.weight * (0.7 + 0.6 * targets.labels[:, 0])
    weights *= targets.docs_knowing(Knows.SPANS)[words.doc[gold.heads]]
    sides = (guesses.starts, gold.heads - gold.starts), (guesses.ends, gold.ends - 1 - gold.heads)
    for scores, steps in sides:
        usable = (rows >= 0) & (steps < scores.shape[1])
        usable[usable] = scores[rows[usable], steps[usable]] > MASKED
        truth = np.zeros(scores.shape)
        np.add.at(truth, (rows[usable], steps[usable]), weights[usable])
        yield truth


def _antecedents(
    scores: Scores, targets: Targets, rows: np.ndarray, is_known: np.ndarray, doc: np.ndarray
) -> Loss:
    """For gold, the likelihood of any right antecedent. For a teacher, its distribution over
    entities, which are single mentions unless its table says more.

    Columns are "no antecedent" and then the candidates. Where only some links are known, an
    unmarked candidate may be right or wrong, so it takes no part.
    """
    assert scores.antecedents is not None and scores.candidates is not None
    taught = targets.docs_with(Supervision.TAUGHT)[doc]
    in_other_scheme = ~targets.docs_knowing(Knows.VERDICTS)[doc]
    mask = is_known & targets.docs_knowing(Knows.ANTECEDENTS)[doc] & ~taught
    if scores.analysis is not None:
        mask &= ~(in_other_scheme & np.isin(scores.analysis.forms, _SCHEMES_DIFFER))
    others = np.where(scores.candidates < 0, -1, rows[scores.candidates])
    is_unknown = targets.docs_with(Supervision.LINKS)[doc, None] & (others < 0)
    probs = antecedent_probs(np.where(is_unknown, MASKED, scores.antecedents))
    truth = probs * _right_choices(targets, rows, others) * mask[:, None]
    mass = truth.sum(axis=1, keepdims=True)
    loss = -float(np.log(mass[mass > 0]).sum())
    truth /= np.where(mass > 0, mass, 1)
    if taught.any():
        taught_loss, truth[taught] = _taught(targets, rows[taught], others[taught], probs[taught])
        loss += taught_loss
    _, d_scores = _categorical(probs, truth)
    return loss, d_scores[:, 1:]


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
    linked = entity[targets.antecedents[rows[matched]]]
    chances = targets.antecedent_probs[rows[matched]]
    # (mentions, candidates, the teacher's links)
    same = (entity[others[matched]][:, :, None] == linked[:, None]) & (linked[:, None] >= 0)
    parts = same * probs[matched, 1:, None].astype(float)
    totals = np.where(same.any(axis=1), parts.sum(axis=1), 1)
    wanted = np.zeros(probs.shape)
    wanted[:, 0] = 1
    wanted[matched, 0] -= chances.sum(axis=1)
    wanted[matched, 1:] = (parts * (chances / totals)[:, None]).sum(axis=2)
    return -float((chances * np.log(totals)).sum() + wanted[:, 0] @ np.log(probs[:, 0])), wanted
