"""The `coref_ranker` component."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example, validate_get_examples
from thinc.api import Model, Optimizer

from ..core.clusters import Cluster, Offsets, set_clusters
from ..core.probabilities import get_mentions, get_probabilities
from ..core.table import NONE, MentionTable
from ..features.analysis import Analysis
from ..layers.common import softmax
from ..mentions.spans import from_tokens
from ..models.targets import get_targets
from ..resolvers.ranker import ranking_loss
from ..resolvers.ranker_features import Evidence
from . import handover
from .base import PretrainedPipe
from .model_state import start_model_from
from .saved import Saved, find_pretrained
from .scoring import Scorer


class CorefRanker(PretrainedPipe):
    """Links each mention to its best antecedent, or to none."""

    component = "coref_ranker"

    def __init__(
        self,
        nlp: Language,
        name: str,
        *,
        model: Model | None,
        pretrained: str,
        spans_key: str,
        prefix: str,
        scorer: Scorer | None,
    ) -> None:
        super().__init__(nlp.vocab, model, name, pretrained)
        self.spans_key, self.prefix, self.scorer = spans_key, prefix, scorer

    def _table(self, doc: Doc) -> MentionTable:
        table = MentionTable.read(get_mentions(doc, self.spans_key, self.name))
        if not self.model.attrs["settings"]["antecedent_scores"]:
            return replace(table, antecedents=None, antecedent_probs=None)
        return table

    def _analysis(self, docs: list[Doc], tables: list[MentionTable]) -> tuple[Analysis, np.ndarray]:
        """Of the Docs' distinct mentions, and the mention that each row of the tables became."""
        attrs = self.model.attrs
        ready = handover.collect(docs, attrs["profile"], attrs["limits"])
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
        source[became[became != NONE]] = np.flatnonzero(became != NONE)
        whole = MentionTable.concatenate(tables, self.model.attrs["limits"].top_antecedents)
        assert whole.singleton_probs is not None and whole.anaphoric_probs is not None
        evidence = Evidence(analysis, 1 - whole.singleton_probs[source], whole.anaphoric_probs[source])
        if whole.antecedents is not None and whole.antecedent_probs is not None:
            evidence.links = np.append(became, NONE)[whole.antecedents[source]]
            evidence.link_probs = whole.antecedent_probs[source]
        return evidence, [(start, end) for start, end in whole.spans[source].tolist()]

    def predict(self, docs: Iterable[Doc]) -> list[list[Cluster]]:
        self.check_initialized()
        docs = list(docs)
        tables = [self._table(doc) for doc in docs]
        clusters: list[list[Cluster]] = [[] for _ in docs]
        # Docs with the detector's antecedents are ranked in another way than those without.
        alike = defaultdict(list)
        for number, table in enumerate(tables):
            alike[table.antecedents is None and len(table) > 0].append(number)
        for numbers in alike.values():
            evidence, spans = self._evidence([docs[n] for n in numbers], [tables[n] for n in numbers])
            candidates, scores = self.model.predict(evidence)
            for rows in self.model.attrs["join"](evidence, candidates, softmax(scores)):
                number = numbers[evidence.analysis.matches.doc[rows[0]]]
                clusters[number].append([spans[row] for row in rows])
        return clusters

    def set_annotations(self, docs: Iterable[Doc], scores: Sequence[list[Cluster]]) -> None:
        for doc, clusters in zip(docs, scores, strict=True):
            set_clusters(doc, clusters, self.prefix)

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None, start_from: str | None = None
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
        """The predicted Docs need mentions, from a detector that has not learnt from them."""
        self.check_initialized()
        config, total = self.model.attrs["settings"], 0.0
        for example in examples:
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
