"""Adapt a pipeline's detector to a user's labelled documents."""

import random
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.training.batchers import minibatch_by_words
from thinc.api import Adam, fix_random_seed

from ..annotations.clusters import Cluster, get_clusters, gold_labels, offsets
from ..annotations.probabilities import MENTIONS_KEY, get_probabilities
from ..core.errors import InputError
from ..corpora.draft import UNCHECKED
from ..evaluation.metrics import score
from ..evaluation.significance import SAMPLES, paired_bootstrap
from ..lang.guess import ANY_LANGUAGE
from ..lang.profile import NEUTRAL
from ..lang.shipped import has_profile
from ..models.interface import setup_of
from ..pipeline.calibrating import TooFewLabelsError
from ..pipeline.loading import detector_of
from .batches import endless_batches
from .corpus import to_example
from .user_labels import as_training_docs, pieces

SAVED_NAMES = {
    "config.cfg",
    "meta.json",
    "tokenizer",
    "vocab",
    "singleton_detector",
    "coref_ranker",
}
_HELD_OUT_SHARE, _MOST_HELD_OUT = 0.2, 100
_BATCH_WORDS = 900
_LEAST_STEPS, _MOST_STEPS, _EPOCHS = 120, 4000, 16
_CHECKS, _PATIENCE = 10, 3
_RATE, _DROPOUT = 0.001, 0.3
_LEAST_LINKS = 200  # To fit `link_prob` on.
_RUN = 25  # With few documents, the interval of F1 resamples runs of so many mentions.


class Change(NamedTuple):
    before: float
    after: float
    low: float
    high: float


class _Answers(NamedTuple):
    """For each held-out document."""

    called: list[set]
    clusters: list[list[Cluster]]


def labelled_only(docs: list[Doc], say: Callable[[str], None]) -> list[Doc]:
    """One without a label would teach that nothing corefers, and a suggestion what is known."""
    kept = [doc for doc in docs if get_clusters(doc) and not doc.user_data.get(UNCHECKED)]
    if len(kept) < len(docs):
        say(f"Leaving out {len(docs) - len(kept)} documents that nobody has labelled yet.")
    return kept


def split(docs: list[Doc], dev: list[Doc] | None) -> tuple[list[Doc], list[Doc]]:
    docs = list({doc.text: doc for doc in docs}.values())  # Or a copy could be held out.
    if dev is None:
        docs = random.Random(0).sample(docs, len(docs))
        docs.sort(key=lambda doc: not any(gold_labels(doc)))  # Those with clusters can be scored.
        labelled = sum(any(gold_labels(doc)) for doc in docs)
        count = min(max(round(_HELD_OUT_SHARE * labelled), 1), _MOST_HELD_OUT)
        docs, dev = docs[count:], docs[:count]
    elif shared := {doc.text for doc in docs} & {doc.text for doc in dev}:
        raise InputError(f"{len(shared)} documents of --dev are in the corpus too. Take them out.")
    if not all(any(any(gold_labels(doc)) for doc in side) for side in (docs, dev)):
        raise InputError(
            "Tuning needs documents with clusters to train on and to hold out: two at the least, "
            "and ten or more to do some good."
        )
    return docs, dev


class _Judge:
    def __init__(self, nlp: Language, dev: list[Doc], partial: bool) -> None:
        self._nlp, self._dev, self._partial = nlp, dev, partial
        self._keys = [get_clusters(doc) for doc in dev]
        self._coreferent = [gold_labels(doc)[0] for doc in dev]

    def answers(self) -> _Answers:
        """Where only some kinds of mention are labelled, only those are judged."""
        found = _Answers([], [])
        docs = (to_example(self._nlp, doc).predicted for doc in self._dev)
        for doc, key in zip(self._nlp.pipe(docs), self._keys):
            group, clusters = doc.spans[MENTIONS_KEY], get_clusters(doc)
            called = {m for m, p in zip(offsets(group), get_probabilities(group)) if p < 0.5}
            if self._partial:
                marked = {mention for cluster in key for mention in cluster}
                called &= marked
                clusters = [[m for m in cluster if m in marked] for cluster in clusters]
            found.called.append(called)
            found.clusters.append(clusters)
        return found

    def score(self, answers: _Answers | None = None) -> float:
        answers = answers or self.answers()
        conll = score(zip(self._keys, answers.clusters), singletons=False)["conll"]
        counts = np.array([_counts(*pair) for pair in zip(answers.called, self._coreferent)])
        return (conll + _f1(counts.sum(axis=0))) / 2

    def changes(self, before: _Answers, after: _Answers) -> dict[str, Change]:
        conll = paired_bootstrap(self._keys, before.clusters, after.clusters, singletons=False)[
            "conll"
        ]
        counts = []
        for true, first, second in zip(self._coreferent, before.called, after.called):
            every = sorted(true | first | second)
            size = _RUN if len(self._dev) < _CHECKS else max(len(every), 1)
            for run in (set(every[start : start + size]) for start in range(0, len(every), size)):
                counts.append([_counts(side & run, true & run) for side in (first, second)])
        shares = np.full(len(counts), 1 / len(counts))
        drawn = np.random.default_rng(0).multinomial(len(counts), shares, SAMPLES)
        resampled = _f1(np.tensordot(drawn, np.array(counts), 1))
        low, high = np.quantile(resampled[:, 1] - resampled[:, 0], [0.025, 0.975])
        if len(self._dev) < 2:  # One document cannot be resampled, so nothing is known.
            conll.update(low=-1.0, high=1.0)
        f1_before, f1_after = _f1(np.sum(counts, axis=0))
        return {
            "coreferent F1": Change(f1_before, f1_after, low, high),
            "CoNLL F1": Change(conll["first"], conll["second"], conll["low"], conll["high"]),
        }


def _counts(called: set, true: set) -> tuple[int, int]:
    return 2 * len(called & true), len(called) + len(true)


def _f1(counts: np.ndarray) -> Any:
    return counts[..., 0] / np.maximum(counts[..., 1], 1)


def _add_language(pipe: Any, language: str) -> None:
    """To a multilingual model, so that it gets a calibration of its own, and a profile if any."""
    if languages := setup_of(pipe.model).languages:
        languages.setdefault(language, language if has_profile(language) else NEUTRAL)


def tune(
    nlp: Language,
    train: list[Doc],
    dev: list[Doc],
    *,
    partial: bool,
    max_steps: int | None,
    say: Callable[[str], None],
    cache: str | None = None,
) -> dict[str, Change]:
    """Leaves the detector at its best on `dev`, which may be where it began.

    A transformer's states are kept in the folder `cache`.
    """
    fix_random_seed(0)
    warnings.filterwarnings("ignore", ".*is not calibrated")  # That is said once, at the end.
    detector, ranker = detector_of(nlp), nlp.get_pipe("coref_ranker")
    if nlp.lang and nlp.lang not in ANY_LANGUAGE:
        for pipe in (detector, ranker):
            _add_language(pipe, nlp.lang)
    detector.keep_states(cache)
    judge = _Judge(nlp, dev, partial)
    before = judge.answers()
    held_out = [to_example(nlp, doc) for doc in as_training_docs(nlp, dev, partial, to_judge=True)]
    docs = [
        piece
        for doc in as_training_docs(nlp, train, partial)
        for piece in pieces(doc, detector.profile)
    ]
    examples = [to_example(nlp, doc) for doc in docs]
    if max_steps is None:
        wanted = _EPOCHS * sum(map(len, docs)) // _BATCH_WORDS
        max_steps = min(max(wanted, _LEAST_STEPS), _MOST_STEPS)
    best = untuned = judge.score(before)
    say(f"Before tuning, the held-out score is {100 * best:.1f}.")
    detector.initialize(lambda: examples, cache=cache)
    kept, misses = detector.to_bytes(), 0
    for step in _train(detector, examples, max_steps):
        with suppress(TooFewLabelsError):
            detector.calibrate(held_out)
        now = judge.score()
        say(f"Step {step} of at most {max_steps}: {100 * now:.1f}")
        misses = 0 if now > best else misses + 1
        if now >= best and now > untuned:  # Of equal gains, the later has learnt more.
            best, kept = now, detector.to_bytes()
        if misses == _PATIENCE:
            break
    detector.from_bytes(kept)
    detector.keep_states(cache)
    after = judge.answers()
    links = sum(len(cluster) - 1 for clusters in after.clusters for cluster in clusters)
    if best > untuned and links >= _LEAST_LINKS:
        ranker.calibrate(held_out)  # type: ignore[attr-defined]
    if not detector.is_calibrated:
        say("Too few mentions are held out to calibrate on, so the probabilities are rough.")
    return judge.changes(before, after)


def _train(pipe: Any, examples: list[Example], steps: int) -> Iterator[int]:
    """Pauses some ten times, with the number of steps that are done."""

    def batcher(items: list[Example]) -> Iterable[list[Example]]:
        return minibatch_by_words(items, _BATCH_WORDS)

    optimizer = Adam(_RATE, beta2=0.99, L2=0.01, use_averages=False)
    for step, batch in enumerate(islice(endless_batches(examples, batcher, 0), steps), 1):
        optimizer.learn_rate = _RATE * min(step / 5, 1) * (1 - (step - 1) / steps)
        pipe.update(batch, drop=_DROPOUT, sgd=optimizer)
        if step % max(steps // _CHECKS, 1) == 0 or step == steps:
            yield step
