"""The `coref_ranker` component."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example, validate_get_examples
from thinc.api import Model, Optimizer

from ..analysis.analysis import Analysis
from ..analysis.matches import mix
from ..annotations.clusters import Cluster, Offsets, set_clusters
from ..annotations.probabilities import get_mentions, get_probabilities
from ..annotations.supervision import Supervision
from ..annotations.table import NONE, MentionTable
from ..core.arrays import appended, rows_where
from ..core.errors import InputError, check_fractions
from ..layers.attached import attached
from ..layers.basics import softmax
from ..legacy.naming_v2 import naming_profile
from ..mentions.main_mention import Namer
from ..mentions.spans import from_tokens
from ..models.interface import settings_of, setup_of
from ..models.targets import Targets, get_targets
from ..resolvers.ranker.confidence import UNCALIBRATED, fit_link_weights, link_features, link_probs
from ..resolvers.ranker.evidence import Evidence
from ..resolvers.ranker.model import Joining, ranking_loss
from ..saving.model_state import start_model_from
from ..saving.saved import Saved, find_pretrained
from . import handover
from .base import PretrainedPipe
from .detector import SingletonDetector
from .language import ENGLISH_RANKER, MULTILINGUAL_RANKER, warn_of_pipeline
from .scoring import Scorer


class Resolved(NamedTuple):
    clusters: list[Cluster]
    link_probs: dict[Offsets, float]


class _Joined(NamedTuple):
    """A batch's clusters, as rows of its mentions."""

    clusters: list[list[int]]
    main: np.ndarray
    """Each mention's main one, or -1."""
    features: dict[str, np.ndarray]


def _shares_an_edge(
    analysis: Analysis, targets: Targets, main: np.ndarray, cluster: np.ndarray
) -> np.ndarray:
    """Whether each main mention starts or ends as a noun phrase of the mention's gold cluster does.

    It then names the right entity, even if its other edge or its head is wrong.
    """
    is_noun = ~analysis.words.pronoun[targets.mentions.heads]
    gold, own = targets.mentions[is_noun], analysis.mentions[main]
    clusters = targets.cluster[is_noun]
    same_start = np.isin(mix(cluster, own.starts), mix(clusters, gold.starts))
    return same_start | np.isin(mix(cluster, own.ends), mix(clusters, gold.ends))


class CorefRanker(PretrainedPipe):
    """Links each mention to its best antecedent, or to none."""

    component = "coref_ranker"
    _names_by_own_profile = True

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
        detectors = (pipe for _, pipe in nlp.components if isinstance(pipe, SingletonDetector))
        if pretrained is None:
            is_multilingual = any(detector.is_multilingual for detector in detectors)
            pretrained = MULTILINGUAL_RANKER if is_multilingual else ENGLISH_RANKER
        super().__init__(nlp.vocab, model, name, pretrained)
        self.join(nlp)
        if model is None and pretrained == ENGLISH_RANKER:
            warn_of_pipeline(f"The model {pretrained}", "en", nlp.lang)
        self.min_prob = min_prob
        self.link_weights: dict[str, float] | None = None
        self.spans_key, self.prefix, self.scorer = spans_key, prefix, scorer

    def _table(self, doc: Doc) -> MentionTable:
        table = MentionTable.read(get_mentions(doc, self.spans_key, self.name))
        if not settings_of(self.model)["antecedent_scores"]:
            return replace(table, antecedents=None, antecedent_probs=None)
        return table

    def _analysis(self, docs: list[Doc], tables: list[MentionTable]) -> tuple[Analysis, np.ndarray]:
        """Of the Docs' distinct mentions, and the mention that each row of the tables became."""
        ready = handover.collect(docs, self.profile_of(docs), setup_of(self.model).limits)
        words = self.words_of(docs) if ready is None else ready.words
        mentions, became = from_tokens(words, [np.column_stack([t.spans, t.heads]) for t in tables])
        if ready is None or not handover.same_mentions(ready.mentions, mentions):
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
        if whole.type_probs is not None:
            evidence.type_probs = whole.type_probs[source]
        if whole.antecedents is not None and whole.antecedent_probs is not None:
            evidence.links = appended(became, NONE)[whole.antecedents[source]]
            evidence.link_probs = whole.antecedent_probs[source]
            evidence.by_transformer = whole.transformers_rows()[source]
        return evidence, [(start, end) for start, end in whole.spans[source].tolist()]

    def _namer(self, doc: Doc) -> Namer:
        """Never by the installed profile, as `link_prob` would then move with an upgrade."""
        own = self.profile_of([doc])
        return Namer(doc, own if self._names_by_own_profile else naming_profile(doc))

    def _join(self, evidence: Evidence, spans: list[Offsets]) -> _Joined:
        candidates, scores = self.model.predict(evidence)
        probs = softmax(scores)
        clusters = attached(self.model, Joining).join(evidence, candidates, probs)
        main = np.full(len(spans), NONE)
        docs, doc_of = evidence.analysis.words.docs, evidence.analysis.matches.doc
        namers: dict[int, Namer] = {}
        for rows in clusters:
            if (number := doc_of[rows[0]]) not in namers:
                namers[number] = self._namer(docs[number])
            main[rows] = rows[namers[number].main([spans[row] for row in rows])[0]]
        features = link_features(evidence, candidates, probs, main) if clusters else {}
        return _Joined(clusters, main, features)

    def predict(self, docs: Iterable[Doc]) -> list[Resolved]:
        self.check_initialized()
        docs = list(docs)
        tables = [self._table(doc) for doc in docs]
        results = [Resolved([], {}) for _ in docs]
        # Docs with the detector's antecedents are ranked in another way than those without.
        alike = defaultdict(list)
        for number, table in enumerate(tables):
            language = setup_of(self.model).language_of(docs[number])
            alike[language, table.antecedents is None and len(table) > 0].append(number)
        for numbers in alike.values():
            evidence, spans = self._evidence(
                [docs[n] for n in numbers], [tables[n] for n in numbers]
            )
            clusters, main, features = self._join(evidence, spans)
            if not clusters:
                continue
            probs = link_probs(features, self.link_weights or UNCALIBRATED, main).tolist()
            for rows in clusters:
                result = results[numbers[evidence.analysis.matches.doc[rows[0]]]]
                sure = {spans[row]: probs[row] for row in rows if probs[row] >= self.min_prob}
                if len(sure) > 1:
                    result.clusters.append(list(sure))
                    result.link_probs.update(sure)
        return results

    def set_annotations(self, docs: Iterable[Doc], scores: Sequence[Resolved]) -> None:
        for doc, (clusters, probs) in zip(docs, scores, strict=True):
            set_clusters(doc, clusters, self.prefix, probs)

    def _with_mentions(self, example: Example) -> Example:
        """If it has none, a copy with those of the pipeline's detector."""
        if self.spans_key in example.predicted.spans or self.pipeline is None:
            return example
        doc = example.predicted.copy()
        for _, pipe in self.pipeline.components:
            if isinstance(pipe, SingletonDetector) and self.spans_key in (
                pipe.spans_key,
                pipe.kept_key,
            ):
                doc = pipe(doc)
        return Example(doc, example.reference)

    def calibrate(self, examples: Iterable[Example]) -> None:
        """Fit `link_prob` on held-out examples."""
        parts, right = defaultdict(list), []
        for example in map(self._with_mentions, examples):
            evidence, spans = self._evidence([example.predicted])
            _, main, features = self._join(evidence, spans)
            targets = get_targets(evidence.analysis.words, [example], every_mention=False)
            rows = targets.match(evidence.analysis.mentions, by_head=True)
            cluster = np.append(targets.cluster, NONE)[rows]
            linked = (main != NONE) & (main != np.arange(len(main)))
            if targets.supervision == [Supervision.PARTIAL]:
                linked &= (rows != NONE) & (rows[main] != NONE)
            agrees = cluster == cluster[main]
            agrees |= _shares_an_edge(evidence.analysis, targets, main, cluster)
            right.append((agrees & (cluster != NONE))[linked])
            for name, values in features.items():
                parts[name].append(values[linked])
        if not any(map(len, right)):
            raise InputError("No link was made to calibrate on. Use labelled Docs with clusters.")
        features = {name: np.concatenate(values) for name, values in parts.items()}
        self.link_weights = fit_link_weights(features, np.concatenate(right))

    def saved(self) -> Saved:
        saved = super().saved()
        saved.cfg["link_weights"] = self.link_weights
        saved.cfg["names_by_own_profile"] = self._names_by_own_profile
        return saved

    def _restore_own(self, model: Model, cfg: dict[str, Any]) -> None:
        weights = cfg.get("link_weights")
        self.link_weights = {name: float(weights[name]) for name in weights} if weights else None
        self._names_by_own_profile = bool(cfg["names_by_own_profile"])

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
        self.check_initialized()
        config, total = settings_of(self.model), 0.0
        for example in map(self._with_mentions, examples):
            evidence, _ = self._evidence([example.predicted])
            targets = get_targets(evidence.analysis.words, [example], every_mention=False)
            rows = targets.match(evidence.analysis.mentions, by_head=False)
            if config["features"] == "prob-both-labels":
                evidence.coreferent = targets.labels_of(rows)[:, 0]
            # It also learns to do without antecedent scores, which not every detector gives.
            views = [evidence]
            if evidence.links is not None:
                views.append(replace(evidence, links=None, link_probs=None))
            for view in views:
                (candidates, scores), backprop = self.model.begin_update(view)
                cluster = np.append(targets.cluster, -1)[rows]
                loss, d_scores = ranking_loss(
                    candidates, scores, cluster, config["missed_link_cost"]
                )
                backprop(d_scores / max(len(rows), 1))
                total += loss / max(len(rows), 1)
        if sgd:
            self.finish_update(sgd)
        return total

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return self.scorer(examples, **{**kwargs, "prefix": self.prefix}) if self.scorer else {}
