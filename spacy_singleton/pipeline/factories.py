"""The factories. Every `Language()` imports this module, so the components are imported late."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from thinc.api import Model

from ..annotations.clusters import CLUSTER_PREFIX
from ..annotations.probabilities import KEPT_KEY, MENTIONS_KEY

FILTER_THRESHOLD = 0.85
_CLUSTER_SCORER = {"@scorers": "spacy-singleton.ClusterScorer.v1"}


@Language.factory(
    "singleton_detector",
    assigns=["doc.spans"],
    default_config={
        "pretrained": None,
        "model": None,
        "encoder": None,
        "threads": 1,
        "finder": {"@misc": "spacy-singleton.ParseFinder.v1"},
        "candidates_key": None,
        "spans_key": MENTIONS_KEY,
        "kept_key": KEPT_KEY,
        "threshold": 0.5,
        "max_loss": 0.05,
        "scorer": {"@scorers": "spacy-singleton.DetectorScorer.v1"},
    },
    default_score_weights={
        "coreferent_f1": 0.5,
        "anaphoric_f1": 0.5,
        "accuracy": 0.0,
        "mention_recall": 0.0,
        "mention_precision": 0.0,
    },
)
def make_detector(
    nlp: Language,
    name: str,
    pretrained: str | None,
    model: Model | None,
    encoder: str | None,
    finder: Callable,
    candidates_key: str | None,
    spans_key: str,
    kept_key: str,
    threshold: float,
    max_loss: float,
    scorer: Callable | None,
    threads: int,
) -> Any:
    from .detector import SingletonDetector

    return SingletonDetector(
        nlp,
        name,
        model=model,
        pretrained=pretrained,
        encoder=encoder,
        threads=threads,
        finder=finder,
        candidates_key=candidates_key,
        spans_key=spans_key,
        kept_key=kept_key,
        threshold=threshold,
        max_loss=max_loss,
        scorer=scorer,
    )


@Language.factory(
    "coref_ranker",
    assigns=["doc.spans"],
    requires=["doc.spans"],
    default_config={
        "pretrained": None,
        "model": None,
        "spans_key": MENTIONS_KEY,
        "prefix": CLUSTER_PREFIX,
        "min_prob": 0.0,
        "scorer": _CLUSTER_SCORER,
    },
    default_score_weights={"coref_conll_f": 1.0},
)
def make_ranker(
    nlp: Language,
    name: str,
    pretrained: str | None,
    model: Model | None,
    spans_key: str,
    prefix: str,
    scorer: Callable | None,
    min_prob: float,
) -> Any:
    from .ranker import CorefRanker

    return CorefRanker(
        nlp,
        name,
        model=model,
        pretrained=pretrained,
        spans_key=spans_key,
        prefix=prefix,
        min_prob=min_prob,
        scorer=scorer,
    )


@Language.factory(
    "coref_sieve",
    assigns=["doc.spans"],
    requires=["doc.spans", "token.dep", "token.pos"],
    default_config={
        "spans_key": MENTIONS_KEY,
        "prefix": CLUSTER_PREFIX,
        "filter": "mentions",
        "threshold": 0.7,
        "filter_names": True,
        "scorer": _CLUSTER_SCORER,
    },
    default_score_weights={"coref_conll_f": 1.0},
)
def make_sieve(
    nlp: Language,
    name: str,
    spans_key: str,
    prefix: str,
    filter: str | None,
    threshold: float,
    filter_names: bool,
    scorer: Callable | None,
) -> Any:
    from .sieve import CorefSieve

    return CorefSieve(name, spans_key, prefix, filter, threshold, filter_names, scorer)


@Language.factory(
    "singleton_filter",
    assigns=["doc.spans"],
    requires=["doc.spans"],
    default_config={
        "spans_key": MENTIONS_KEY,
        "prefix": CLUSTER_PREFIX,
        "threshold": FILTER_THRESHOLD,
        "keep_unknown": True,
    },
)
def make_filter(
    nlp: Language, name: str, spans_key: str, prefix: str, threshold: float, keep_unknown: bool
) -> Any:
    from .filter import SingletonFilter

    return SingletonFilter(name, spans_key, prefix, threshold, keep_unknown)
