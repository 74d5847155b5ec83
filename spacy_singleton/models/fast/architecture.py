"""The architecture of the shipped models, which needs no parser."""

from typing import Any

from thinc.api import Model

from ...layers.basics import Backprop, composite, init_layers
from ..interface import Batch, Gradients, Scores, architecture
from .context import build_bilstm
from .finder import build_finder, finding_of
from .judge import Judge, build_pair_scorer
from .reader import Reader
from .reducer import build_reducer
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
    task: str = "both",
    profile: str | dict[str, Any] = "en",
    limits: dict[str, int] | None = None,
) -> Model[Batch, Scores]:
    """Encode the words, put them in context, find the mentions, reduce each to a vector, score
    its antecedents, and classify it. A part that is not given has its default settings.

    With `reconcile`, the detector then mends the probabilities as `pipeline/reconciling.py` says.
    """
    reader = Reader(
        encoder=encoder or build_word_encoder(),
        context=context or build_bilstm(),
        finder=(finder := finder or build_finder()),
        reducer=reducer or build_reducer(),
    )
    judge = Judge(
        nI=reader.get_dim("nO"),
        features=features,
        scorer=(scorer or build_pair_scorer()) if antecedents else None,
        width=hidden_width,
    )
    model = composite("fast", forward, {"reader": reader, "judge": judge})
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
    scores, backprop_judge = model.get_ref("judge")(read, is_train)

    def backprop(gradients: Gradients) -> None:
        backprop_reader(backprop_judge(gradients))

    return scores, backprop
