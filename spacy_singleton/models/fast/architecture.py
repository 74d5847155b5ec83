"""The architecture of the shipped models, which needs no parser."""

from typing import Any

import numpy as np
from thinc.api import Model

from ...core.errors import InputError
from ...features.of_mentions import MENTION_FEATURES
from ...layers.basics import MASKED, Backprop, composite, init_layers, softmax
from ...mentions.spans import Mentions, lookup
from ..interface import Batch, Gradients, Scores, architecture
from .context import build_bilstm
from .finder import build_finder, finding_of
from .judge import Judge, build_pair_scorer
from .reader import Reader
from .reducer import build_reducer
from .type_task import TypeTask
from .typer import Typer, type_probs
from .word_encoders import build_word_encoder


@architecture("spacy-singleton.Fast.v2")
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
    With `type_task` it learns what kind of thing each mention is, and links by that too. `types`
    also has layers that tell it from the word vectors alone, which some saved models use instead.
    Each of `languages` is read with its own profile, and any other with `profile`.
    """
    reader = Reader(
        encoder=(encoder := encoder or build_word_encoder()),
        context=context or build_bilstm(),
        finder=(finder := finder or build_finder()),
        reducer=reducer or build_reducer(),
    )
    width = reader.get_dim("nO")
    judge = Judge(
        nI=width,
        features=features,
        scorer=(scorer or build_pair_scorer()) if antecedents else None,
        width=hidden_width,
        type_task=TypeTask(width=width, optional=not type_task) if type_task or types else None,
    )
    vectors = next((node for node in encoder.walk() if node.name == "vectors"), None)
    typer = None
    if types:
        if vectors is None:
            raise InputError("`types` needs word vectors. Use WordEncoder.v1, or leave it out.")
        names = MENTION_FEATURES.expand(features)
        typer = Typer(vector_width=vectors.get_dim("nO"), features=names)
    model = composite("fast", forward, {"reader": reader, "judge": judge, "typer": typer})
    model.set_ref("vectors", vectors)
    model.set_ref("finder", finder)
    model.init = init
    return model


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    finder = model.get_ref("finder")
    if not all(node.has_param(name) for node in finder.walk() for name in node.param_names):
        finding_of(model).trained = False
    init_layers(model)


def forward(model: Model, batch: Batch, is_train: bool) -> tuple[Scores, Backprop]:
    read, backprop_reader = model.get_ref("reader")(batch, is_train)
    vectors = model.maybe_get_ref("vectors")
    read = read._replace(word_vectors=vectors)
    scores, backprop_judge = model.get_ref("judge")(read, is_train)
    if not is_train and (typer := model.maybe_get_ref("typer")) is not None:
        assert scores.analysis is not None and scores.features is not None and vectors is not None
        if (told := type_probs(typer, vectors, scores.analysis, scores.features)) is not None:
            scores.type_probs = told
    if read.type_logits is not None:
        scores.type_probs = softmax(read.type_logits)
    if batch.mentions is not None and len(batch.mentions) < len(scores.mentions):
        scores = _only(scores, batch.mentions)

    def backprop(gradients: Gradients) -> None:
        backprop_reader(backprop_judge(gradients))

    return scores, backprop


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
