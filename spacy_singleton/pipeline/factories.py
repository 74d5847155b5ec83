"""The factories. Every `Language()` imports this module, so the components are imported late."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from thinc.api import Model

from ..core.clusters import CLUSTER_PREFIX
from ..core.probabilities import KEPT_KEY, MENTIONS_KEY, register_extensions

# Here too, so that Docs that were annotated elsewhere can be read without the component.
register_extensions()

_CLUSTER_SCORER = {"@scorers": "spacy-singleton.ClusterScorer.v1"}


@Language.factory(
    "singleton_detector",
    assigns=["doc.spans"],
    default_config={
        "pretrained": "en_fast",
        "model": None,
        "encoder": None,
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
    pretrained: str,
    model: Model | None,
    encoder: str | None,
    finder: Callable,
    candidates_key: str | None,
    spans_key: str,
    kept_key: str,
    threshold: float,
    max_loss: float,
    scorer: Callable | None,
) -> Any:
    from .detector import SingletonDetector

    return SingletonDetector(
        nlp,
        name,
        model=model,
        pretrained=pretrained,
        encoder=encoder,
        finder=finder,
        candidates_key=candidates_key,
        spans_key=spans_key,
        kept_key=kept_key,
        threshold=threshold,
        max_loss=max_loss,
        scorer=scorer,
    )
