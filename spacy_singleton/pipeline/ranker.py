"""The `coref_ranker` component."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example, validate_get_examples
from thinc.api import Model, Optimizer

from ..analysis.analysis import Analysis
from ..annotations.clusters import Cluster, Notes, Offsets, set_clusters
from ..annotations.probabilities import get_mentions, get_probabilities
from ..annotations.table import NONE, MentionTable
from ..core.arrays import appended, rows_where
from ..core.errors import check_fractions
from ..lang.guess import written_in
from ..layers.basics import softmax
from ..mentions.main_mention import main_mention
from ..mentions.namer import Namer
from ..mentions.spans import from_tokens
from ..models.interface import settings_of, setup_of
from ..models.targets import Targets, get_targets
from ..resolvers import confidence, sources
from ..resolvers.confidence import Joined, calibrated, link_features
from ..resolvers.evidence import Evidence
from ..resolvers.joining import join_entities
from ..resolvers.ranker.model import ranking_loss
from ..resolvers.sources import find_sources
from ..saving.model_state import start_model_from
from ..saving.saved import Saved, find_pretrained
from .base import PretrainedPipe
from .calibrating import LEAST_MENTIONS, TooFewLabelsError, fit_judged, judge_links, judge_sources
from .detector import SingletonDetector
from .handover import Inbox
from .language import ENGLISH_RANKER, MULTILINGUAL_RANKER, default_detector
from .loading import detector_of, with_detector
from .scoring import Scorer


class Resolved(NamedTuple):
    clusters: list[Cluster]
    notes: Notes


@cache
def _shipped_detector(name: str) -> SingletonDetector:
    return detector_of(with_detector(name))


class CorefRanker(PretrainedPipe):
    """Joins the mentions into entities, and says how sure it is of each."""

    component = "coref_ranker"

    def __init__(
        self,
        nlp: Language,
        name: str,
        *,
        model: Model | None,
        pretrained: str | None,
        spans_key: str,
        prefix: str,
        min_prob: float,
        scorer: Scorer | None,
    ) -> None:
        check_fractions(min_prob=min_prob)
        if pretrained is None:
            detectors = (pipe for _, pipe in nlp.components if isinstance(pipe, SingletonDetector))
            is_multilingual = nlp.lang != "en" or any(pipe.is_multilingual for pipe in detectors)
            pretrained = MULTILINGUAL_RANKER if is_multilingual else ENGLISH_RANKER
        super().__init__(nlp, model, name, pretrained)
        self.min_prob, self.inbox = min_prob, Inbox()
        self.link_weights = confidence.UNCALIBRATED | sources.UNCALIBRATED
        self.spans_key, self.prefix, self.scorer = spans_key, prefix, scorer

    @property
    def is_trainable(self) -> bool:
        """The shipped linker is not."""
        return self.model.has_ref("weights") is True

    def _detectors(self) -> list[SingletonDetector]:
        pipes = self.pipeline.components if self.pipeline else []
        return [pipe for _, pipe in pipes if isinstance(pipe, SingletonDetector)]

    def _table(self, doc: Doc) -> MentionTable:
        table = MentionTable.read(get_mentions(doc, self.spans_key, self.name))
        if not settings_of(self.model).get("antecedent_scores", True):
            return replace(table, antecedents=None, antecedent_probs=None)
        if table.antecedent_probs is None:
            lacks_antecedents = len(table) and not self.is_trainable
        else:
            lacks_antecedents = np.isnan(table.antecedent_probs).any()
        return self._with_antecedents(doc, table) if lacks_antecedents else table

    def _with_antecedents(self, doc: Doc, table: MentionTable) -> MentionTable:
        """For a user's own spans, and for those of a detector that proposes none."""
        able = (pipe for pipe in self._detectors() if settings_of(pipe.model).get("antecedents"))
        detector = next(able, None) or _shipped_detector(default_detector(written_in(doc)))
        scored = detector.score_spans(doc, table.spans.tolist())
        return replace(
            scored, singleton_probs=table.singleton_probs, anaphoric_probs=table.anaphoric_probs
        )

    def _analysis(self, docs: list[Doc], tables: list[MentionTable]) -> tuple[Analysis, np.ndarray]:
        """Of the Docs' distinct mentions, and the mention that each row of the tables became."""
        ready = self.inbox.collect(docs, self.profile_of(docs), setup_of(self.model).limits)
        words = self.words_of(docs) if ready is None else ready.words
        mentions, became = from_tokens(words, [np.column_stack([t.spans, t.heads]) for t in tables])
        if ready is None or ready.mentions != mentions:
            return Analysis(words, mentions), became
        return ready, became

    def _evidence(
        self, docs: list[Doc], tables: list[MentionTable] | None = None
    ) -> tuple[Evidence, list[Offsets]]:
        """What is known of the Docs' distinct mentions, and their spans as the Docs have them."""
        tables = tables or [self._table(doc) for doc in docs]
        analysis, became = self._analysis(docs, tables)
        source = np.zeros(len(analysis), int)
        source[became[became != NONE]] = rows_where(became != NONE)
        whole = MentionTable.concatenate(tables, setup_of(self.model).limits.top_antecedents)
        assert whole.singleton_probs is not None and whole.anaphoric_probs is not None
        evidence = Evidence(
            analysis, 1 - whole.singleton_probs[source], whole.anaphoric_probs[source]
        )
        evidence.language = setup_of(self.model).language_of(docs[0])
        if whole.type_probs is not None:
            evidence.type_probs = whole.type_probs[source]
        if whole.antecedents is not None and whole.antecedent_probs is not None:
            evidence.antecedents = appended(became, NONE)[whole.antecedents[source]]
            evidence.antecedent_probs = whole.antecedent_probs[source]
            evidence.by_transformer = whole.transformers_rows()[source]
        return evidence, [(start, end) for start, end in whole.spans[source].tolist()]

    def _join(self, evidence: Evidence, spans: list[Offsets]) -> Joined:
        candidates, scores = self.model.predict(evidence)
        probs, words = softmax(scores), evidence.analysis.words
        least_known = settings_of(self.model)["least_known"]
        clusters = join_entities(evidence, candidates, probs, least_known)
        main = np.full(len(spans), NONE)
        namers: dict[int, Namer] = {}
        for rows in clusters:
            if (number := evidence.analysis.matches.doc[rows[0]]) not in namers:
                namers[number] = Namer(words.docs[number], words.profile)
            place, _ = main_mention(namers[number], [spans[row] for row in rows])
            main[rows] = rows[place]
        return Joined(evidence, candidates, probs, clusters, main)

    def _linked(self, joined: Joined) -> np.ndarray:
        """Each mention's chance of coreferring with its main one."""
        probs = calibrated(link_features(joined), self.link_weights)
        return np.where(joined.main == np.arange(len(probs)), 1.0, probs)

    def _resolve(self, joined: Joined, spans: list[Offsets], results: list[Resolved]) -> None:
        linked = self._linked(joined)
        pronouns = find_sources(joined, linked)
        linked[pronouns.rows] = calibrated(pronouns.features, self.link_weights)
        source_of = dict(zip(pronouns.rows.tolist(), pronouns.source.tolist()))
        probs = linked.tolist()
        for rows in joined.clusters:
            clusters, notes = results[joined.evidence.analysis.matches.doc[rows[0]]]
            main = joined.main[rows[0]]
            least = ((row, min(probs[row], probs[source_of.get(row, main)])) for row in rows)
            if len(sure := [row for row, prob in least if prob >= self.min_prob]) < 2:
                continue
            clusters.append([spans[row] for row in sure])
            notes.mains.add(spans[main])
            for row in sure:
                notes.link_probs[spans[row]] = probs[row]
                if source_of.get(row, main) != main:
                    notes.sources[spans[row]] = spans[source_of[row]]

    def predict(self, docs: Iterable[Doc]) -> list[Resolved]:
        self.check_initialized()
        docs = list(docs)
        tables = [self._table(doc) for doc in docs]
        results = [Resolved([], Notes()) for _ in docs]
        # Docs with the detector's antecedents are ranked in another way than those without.
        alike = defaultdict(list)
        for number, table in enumerate(tables):
            language = setup_of(self.model).language_of(docs[number])
            alike[language, table.antecedents is None and len(table) > 0].append(number)
        for numbers in alike.values():
            if not any(len(tables[number]) for number in numbers):
                continue
            evidence, spans = self._evidence(
                [docs[n] for n in numbers], [tables[n] for n in numbers]
            )
            if (joined := self._join(evidence, spans)).clusters:
                self._resolve(joined, spans, [results[n] for n in numbers])
        return results

    def set_annotations(self, docs: Iterable[Doc], scores: Sequence[Resolved]) -> None:
        for doc, (clusters, notes) in zip(docs, scores, strict=True):
            set_clusters(doc, clusters, self.prefix, notes)

    def _with_mentions(self, example: Example) -> Example:
        """If it has none, a copy with those of the pipeline's detector."""
        if self.spans_key in example.predicted.spans:
            return example
        doc = example.predicted.copy()
        for detector in self._detectors():
            if self.spans_key in (detector.spans_key, detector.kept_key):
                doc = detector(doc)
        return Example(doc, example.reference)

    def _labelled(self, examples: Iterable[Example]) -> Iterator[tuple[Evidence, list, Targets]]:
        for example in map(self._with_mentions, examples):
            evidence, spans = self._evidence([example.predicted])
            if spans:
                words = evidence.analysis.words
                yield evidence, spans, get_targets(words, [example], every_mention=False)

    def calibrate(self, examples: Iterable[Example]) -> None:
        """Fit `link_prob` on held-out examples."""
        labelled = self._labelled(examples)
        docs = [(self._join(evidence, spans), targets) for evidence, spans, targets in labelled]
        docs = [(joined, targets) for joined, targets in docs if joined.clusters]
        judged = [judge_links(joined, targets) for joined, targets in docs]
        if sum(len(right) for _, right in judged) < LEAST_MENTIONS:
            raise TooFewLabelsError("links")
        self.link_weights = fit_judged(judged, confidence.UNCALIBRATED) | sources.UNCALIBRATED
        judged = [
            judge_sources(joined, find_sources(joined, self._linked(joined)), targets)
            for joined, targets in docs
        ]
        self.link_weights |= fit_judged(judged, sources.UNCALIBRATED)

    def saved(self) -> Saved:
        saved = super().saved()
        saved.cfg["link_weights"] = self.link_weights
        return saved

    def _restore_own(self, model: Model, cfg: dict[str, Any]) -> None:
        self.link_weights = {name: float(weight) for name, weight in cfg["link_weights"].items()}

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        start_from: str | None = None,
    ) -> None:
        """Without `model`, training goes on from `pretrained`. With it, from `start_from`."""
        validate_get_examples(get_examples, "CorefRanker.initialize")
        if self._model_given:
            groups = (example.predicted.spans.get(self.spans_key) for example in get_examples())
            probs = [1 - get_probabilities(group) for group in groups if group is not None]
            self.model.initialize(X=np.concatenate([np.zeros(0), *probs]))
        if start_from:
            folder = find_pretrained(start_from, self.component)
            start_model_from(self.model, Saved.from_disk(folder, self.component))

    def _learn(self, examples: list[Example], drop: float, sgd: Optimizer | None) -> float:
        """The mentions are best taken from a detector that has not learnt from these Docs."""
        if not self.is_trainable:
            return 0.0
        self.check_initialized()
        config, total = settings_of(self.model), 0.0
        for evidence, _, targets in self._labelled(examples):
            rows = targets.match(evidence.analysis.mentions, by_head=False)
            if config["features"] == "prob-both-labels":
                evidence.coreferent = targets.labels_of(rows)[:, 0]
            # It also learns to do without antecedent scores, which not every detector gives.
            views = [evidence]
            if evidence.antecedents is not None:
                views.append(replace(evidence, antecedents=None, antecedent_probs=None))
            for view in views:
                (candidates, scores), backprop = self.model.begin_update(view)
                cluster = np.append(targets.cluster, -1)[rows]
                loss, d_scores = ranking_loss(
                    candidates, scores, cluster, config["missed_link_cost"]
                )
                backprop(d_scores / len(rows))
                total += loss / len(rows)
        if sgd:
            self.finish_update(sgd)
        return total

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return self.scorer(examples, **{**kwargs, "prefix": self.prefix}) if self.scorer else {}
