"""The `coref_ranker` component."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, SpanGroup
from spacy.training import Example, validate_get_examples
from thinc.api import Model, Optimizer

from ..core.clusters import Cluster, Offsets, offsets, set_clusters
from ..core.probabilities import get_mentions, get_probabilities, group_array
from ..features.matches import Matches
from ..mentions.lexicon import get_lexicon
from ..mentions.spans import from_tokens
from ..mentions.words import Words
from ..models.targets import get_targets
from ..resolvers.ranker import decode, ranking_loss
from ..resolvers.ranker_features import Evidence
from .base import PretrainedPipe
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

    def _links(self, doc: Doc) -> tuple[np.ndarray, np.ndarray] | None:
        """The detector's antecedents and their probabilities, if there are any to use."""
        group = get_mentions(doc, self.spans_key, self.name)
        links, probs = (group_array(group, attr) for attr in ("antecedents", "antecedent_scores"))
        wanted = self.model.attrs["config"]["antecedent_scores"] and len(group)
        return (links, probs) if wanted and links is not None and probs is not None else None

    def _evidence(self, docs: list[Doc]) -> tuple[Evidence, list[Offsets]]:
        """What is known of the Docs' distinct mentions, and their spans as the Docs have them."""
        groups = [get_mentions(doc, self.spans_key, self.name) for doc in docs]
        words = Words(docs, get_lexicon(self.model.attrs["config"]["lexicon"]))
        tables = [_spans_and_heads(group) for group in groups]
        mentions, became = from_tokens(words, tables)
        source = np.zeros(len(mentions), int)
        source[became[became >= 0]] = np.flatnonzero(became >= 0)
        singleton, anaphoric = (
            np.concatenate([get_probabilities(group, name) for group in groups])[source]
            for name in ("singleton_prob", "anaphoric_prob")
        )
        evidence = Evidence(Matches(words, mentions), 1 - singleton, anaphoric)
        proposed = [links for links in map(self._links, docs) if links is not None]
        if len(proposed) == len(docs):
            firsts = np.cumsum([0, *map(len, groups)])
            links = [
                np.where(own < 0, -1, own + first) for (own, _), first in zip(proposed, firsts)
            ]
            evidence.links = np.append(became, -1)[np.vstack(links)[source]]
            evidence.link_probs = np.vstack([probs for _, probs in proposed])[source]
        return evidence, [(start, end) for start, end, _ in np.vstack(tables)[source].tolist()]

    def predict(self, docs: Iterable[Doc]) -> list[list[Cluster]]:
        self.check_initialized()
        docs = list(docs)
        clusters: list[list[Cluster]] = [[] for _ in docs]
        # Docs with the detector's antecedents are ranked in another way than those without.
        alike = defaultdict(list)
        for number, doc in enumerate(docs):
            alike[self._links(doc) is None].append(number)
        for numbers in alike.values():
            evidence, spans = self._evidence([docs[number] for number in numbers])
            matches = evidence.matches
            gender = matches.kind * matches.words.is_kind("he", "she", "it")[matches.mentions.heads]
            candidates, scores = self.model.predict(evidence)
            for rows in decode(candidates, scores, gender):
                clusters[numbers[matches.doc[rows[0]]]].append([spans[row] for row in rows])
        return clusters

    def set_annotations(self, docs: Iterable[Doc], scores: Sequence[list[Cluster]]) -> None:
        for doc, clusters in zip(docs, scores, strict=True):
            set_clusters(doc, clusters, self.prefix)

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None
    ) -> None:
        """Without `model`, training goes on from `pretrained`."""
        validate_get_examples(get_examples, "CorefRanker.initialize")
        if self._model_given:
            groups = (example.predicted.spans.get(self.spans_key) for example in get_examples())
            probs = [1 - get_probabilities(group) for group in groups if group is not None]
            self.model.initialize(X=np.concatenate([np.zeros(0), *probs]))

    def _learn(self, examples: list[Example], drop: float, sgd: Optimizer | None) -> float:
        """The predicted Docs need mentions, from a detector that has not learnt from them."""
        self.check_initialized()
        config, total = self.model.attrs["config"], 0.0
        for example in examples:
            evidence, _ = self._evidence([example.predicted])
            targets = get_targets(evidence.matches.words, [example], every_mention=False)
            rows = targets.match(evidence.matches.mentions, by_head=False)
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


def _spans_and_heads(group: SpanGroup) -> np.ndarray:
    """(M, 3) tokens. A head that the group does not give is -1."""
    heads = group_array(group, "heads")
    heads = np.full(len(group), -1) if heads is None else heads
    return np.column_stack([np.reshape(offsets(group), (-1, 2)), heads]).astype(int)
