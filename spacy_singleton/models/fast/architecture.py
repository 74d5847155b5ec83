"""The architecture of the shipped models, which needs no parser."""

from typing import Any

import numpy as np
from thinc.api import Model

from ...analysis.analysis import Analysis
from ...features.of_mentions import MENTION_FEATURES
from ...layers.antecedents import POINTING_WIDTH, Pointing
from ...layers.basics import MASKED, Backprop, composite, init_layers, softmax
from ...mentions.spans import Mentions, lookup
from ..interface import Batch, Gradients, Scores, connect, registered
from .classifier import AddFeatures, Classifier, Described
from .context import build_bilstm
from .finder import build_finder
from .pair_scorer import Unranked, build_pair_scorer
from .reader import Reader
from .reducer import build_reducer
from .type_task import Typed, TypeTask
from .word_encoders import build_word_encoder


@registered("spacy-singleton.Fast.v2")
def build_fast(
    *,
    encoder: Model | None = None,
    context: Model | None = None,
    finder: Model | None = None,
    reducer: Model | None = None,
    scorer: Model | None = None,
    antecedents: bool = True,
    features: list[str] = ["surface.v1", "entities.v1"],  # noqa: B006
    hidden_width: int = 80,
    reconcile: bool = True,
    types: bool = False,
    type_task: bool = False,
    task: str = "both",
    profile: str | dict[str, Any] = "en",
    languages: list[str] | None = None,
    limits: dict[str, int] | None = None,
) -> Model[Batch, Scores]:
    """Encode the words, put them in context, find the mentions, reduce each to a vector, score
    its antecedents, and classify it. A part that is not given has its default settings.

    With `reconcile`, the detector then mends the probabilities as `pipeline/reconciling.py` says.
    With `type_task`, which saved configs may call `types`, it learns what kind of thing each
    mention is, and links by that too. Each of `languages` is read with its own profile, and any
    other with `profile`.
    """
    reader = Reader(
        encoder=(encoder := encoder or build_word_encoder()),
        context=context or build_bilstm(),
        finder=(finder := finder or build_finder()),
        reducer=reducer or build_reducer(),
    )
    width, names = reader.get_dim("nO"), MENTION_FEATURES.expand(features)
    classified = width + POINTING_WIDTH * antecedents
    scorer = connect(scorer or build_pair_scorer(), mention=width) if antecedents else None
    layers = {
        "reader": reader,
        "add_features": AddFeatures(width=width, features=names),
        "type_task": TypeTask(width=width) if type_task or types else None,
        "pair_scorer": scorer,
        "pointing": Pointing() if antecedents else None,
        "classifier": Classifier(nI=classified, width=hidden_width, features=names),
    }
    model = composite("fast", forward, layers, feature_names=names)
    vectors = next((node for node in encoder.walk() if node.name == "vectors"), None)
    model.set_ref("vectors", vectors)
    model.set_ref("finder", finder)
    model.init = init
    return model


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    finder = model.get_ref("finder")
    if not all(node.has_param(name) for node in finder.walk() for name in node.param_names):
        finder.attrs["trained"] = False
    init_layers(model)


def forward(model: Model, batch: Batch, is_train: bool) -> tuple[Scores, Backprop]:
    """For M mentions, each with K candidate antecedents."""
    layer = model.maybe_get_ref
    (found, vectors, encoders_types), backprop_reader = layer("reader")(batch, is_train)
    analysis = Analysis(batch.words, found.mentions)
    features = MENTION_FEATURES.table(model.attrs["feature_names"], analysis, len(analysis))
    vectors, backprop_features = layer("add_features")((vectors, features), is_train)  # (M, width)
    candidates = antecedents = type_logits = None  # (M, K), (M, K), (M, TYPES)
    if layer("type_task"):
        (vectors, type_logits), backprop_types = layer("type_task")(vectors, is_train)
    pointing = np.zeros((len(vectors), 0), vectors.dtype)
    if layer("pair_scorer"):
        unranked = Unranked(analysis, vectors, layer("vectors"))
        (candidates, antecedents), backprop_pairs = layer("pair_scorer")(unranked, is_train)
        pointing, backprop_pointing = layer("pointing")((antecedents, candidates), is_train)
    described = Described(vectors, features, pointing)
    logits, backprop_classifier = layer("classifier")(described, is_train)  # (M, 2)

    def backprop(gradients: Gradients) -> None:
        d_vectors, d_pointing = backprop_classifier(gradients.logits)
        if layer("pair_scorer"):
            d_antecedents = backprop_pointing(d_pointing) + gradients.antecedents
            d_vectors = d_vectors + backprop_pairs(d_antecedents)
        if layer("type_task"):
            d_vectors = backprop_types(Typed(d_vectors, gradients.type_logits))
        backprop_reader((backprop_features(d_vectors), gradients))

    type_logits = type_logits if encoders_types is None else encoders_types
    scores = Scores(
        **found._asdict(),
        logits=logits,
        candidates=candidates,
        antecedents=antecedents,
        analysis=analysis,
        type_probs=None if type_logits is None else softmax(type_logits),
    )
    has_context = batch.mentions is not None and len(batch.given) < len(analysis)
    return _only(scores, batch.given) if has_context else scores, backprop


def _only(scores: Scores, given: Mentions) -> Scores:
    """Without the mentions that the finder added as context."""
    rows = lookup(scores.mentions.keys, given.keys)
    kept = Scores(scores.mentions[rows], scores.logits[rows])
    if scores.type_probs is not None:
        kept.type_probs = scores.type_probs[rows]
    if scores.candidates is not None and scores.antecedents is not None:
        kept.candidates = lookup(rows, scores.candidates[rows])
        kept.antecedents = np.where(kept.candidates < 0, MASKED, scores.antecedents[rows])
    return kept
