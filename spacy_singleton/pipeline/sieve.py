"""The `coref_sieve` component."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example

from ..analysis.analysis import Analysis
from ..annotations.clusters import set_clusters
from ..annotations.probabilities import get_mentions
from ..annotations.table import NONE, MentionTable
from ..core.errors import InputError, check_fractions
from ..entities.extensions import register_extensions
from ..lang.profile import get_profile
from ..mentions.spans import from_tokens
from ..resolvers.sieve.parsed_mentions import describe
from ..resolvers.sieve.passes import Filter, resolve
from ..text.words import Words
from .language import can_read
from .scoring import Scorer


@dataclass
class CorefSieve:
    name: str
    spans_key: str
    prefix: str
    filter: str | None
    threshold: float
    filter_names: bool
    scorer: Scorer | None

    def __post_init__(self) -> None:
        if self.filter not in ("mentions", "pairs", None):
            raise InputError(f"filter must be 'mentions', 'pairs' or null, not {self.filter!r}.")
        check_fractions(threshold=self.threshold)

    def __call__(self, doc: Doc) -> Doc:
        register_extensions()
        group = get_mentions(doc, self.spans_key, self.name)
        if not can_read(self.name, "en", doc):
            set_clusters(doc, [], self.prefix)
            return doc
        if len(group) and not (doc.has_annotation("DEP") and doc.has_annotation("POS")):
            raise InputError(
                f"{self.name} needs a dependency parse and parts of speech. Add it to a pipeline "
                "such as en_core_web_sm, or use coref_ranker, which needs neither."
            )
        table = MentionTable.read(group)
        assert table.singleton_probs is not None
        words = Words([doc], get_profile("en"))
        found, became = from_tokens(words, [np.column_stack([table.spans, table.heads])])
        rows = np.zeros(len(found), int)
        rows[became[became != NONE]] = np.flatnonzero(became != NONE)
        analysis = Analysis(words, found)
        spans = [group[row] for row in rows.tolist()]
        mentions = (
            describe(doc, analysis, spans, table.singleton_probs[rows].tolist()) if spans else []
        )
        chosen = Filter(self.threshold, self.filter == "pairs", self.filter_names)
        set_clusters(doc, resolve(mentions, analysis, chosen if self.filter else None), self.prefix)
        return doc

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return self.scorer(examples, **{**kwargs, "prefix": self.prefix}) if self.scorer else {}
