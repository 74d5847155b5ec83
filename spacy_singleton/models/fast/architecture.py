"""The architecture of the shipped models, which needs no parser."""

from typing import Any

import numpy as np
from thinc.api import Model

from ...layers.basics import MASKED, Backprop, composite, init_layers, softmax
from ...mentions.spans import Mentions, lookup
from ..interface import Batch, Gradients, Scores, architecture
from .context import build_bilstm
from .finder import build_finder, finding_of
from .judge import Judge, build_pair_scorer
from .reader import Reader
from .reducer import build_reducer
from .type_task import TypeTask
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
    is another name for that.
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
        type_task=TypeTask(width=width) if type_task or types else None,
    )
    vectors = next((node for node in encoder.walk() if node.name == "vectors"), None)
    model = composite("fast", forward, {"reader": reader, "judge": judge})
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
