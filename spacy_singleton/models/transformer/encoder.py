"""An encoder that adds a transformer's states to the words' own vectors."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from importlib.metadata import requires
from importlib.util import find_spec
from itertools import islice, pairwise
from pathlib import Path

import numpy as np
from thinc.api import Dropout, Model

from ...annotations.types import TYPES
from ...core.errors import InputError, MissingExtraError
from ...layers.basics import Backprop, composite, no_gradient, param
from ...layers.dense import Dense
from ...text.words import Words
from ..fast.word_encoders import build_word_encoder
from ..interface import Batch, Encoded, registered
from ..targets import Targets
from .adapter_training import tuned_states
from .adapters import Adapters
from .conversion import obstacle
from .pieces import Text
from .source import CONFIG, Source
from .states import word_states
from .word_typer import WordTyper, has_learnt


@dataclass
class Transformer:
    """Which pretrained transformer a layer runs."""

    source: Source
    layers: list[int]
    cache: str | None = None
    """A folder in which training keeps its states."""


def transformers_of(model: Model) -> list[Transformer]:
    return [node.attrs["transformer"] for node in model.walk() if "transformer" in node.attrs]


def requirements(transformer: Transformer) -> list[str]:
    """What a package of the pipeline must install, as pip names it."""
    extra = "accurate"
    with suppress(InputError, MissingExtraError):  # One that has never run has no files here yet.
        if obstacle(transformer.source.config(local_files_only=True)):
            extra = "transformers"
    declared = (line.partition("; ") for line in requires("spacy-singleton") or [])
    return [package for package, _, marker in declared if marker == f'extra == "{extra}"']


@registered("spacy-singleton.TransformerEncoder.v1")
def build_transformer_encoder(
    *,
    name: str,
    revision: str | None = None,
    layers: list[int] = [9],  # noqa: B006
    width: int = 768,
    words: Model | None = None,
    adapter_rank: int = 0,
    adapt_from: int = 1,
    runtime: str = "ctranslate2",
    running_text: bool = False,
    types: bool = False,
) -> Model[Words, Encoded]:
    """The named layers of a Hugging Face model, averaged over each word's pieces, and projected
    to add to the vector that `words` gives and to the word's state.

    Without a `revision`, the one that training finds is saved with the weights. With an
    `adapter_rank`, the layers from `adapt_from` on are tuned through adapters of that rank.
    `runtime`, which saved configs hold, has no effect.
    With `running_text`, "it," is cut into pieces as one string.
    `types`, which saved configs hold too, makes room for their `WordTyper`.
    """
    words = words or build_word_encoder()
    parts = {
        "words": words,
        "scaler": Model("transformer_scaler", _scale, params={"mean": None, "scale": None}),
        "dropout": Dropout(0.0),
        "project": Dense("transformer_projection", nO=None, nI=width * len(layers), scale=0.1),
    }
    if types:
        parts["typer"] = WordTyper(nI=width * len(layers))
    adapters = None
    if adapter_rank:
        if not 1 <= adapt_from <= max(layers):
            raise InputError(f"adapt_from must be from 1 to {max(layers)}, not {adapt_from}.")
        adapters = Adapters(adapter_rank, range(adapt_from - 1, max(layers)))
        parts["adapters"] = Model("transformer_adapters", _hold, params={"W": None})
    model = composite("transformer", forward, dict(parts), nO=words.get_dim("nO"))
    source = Source(name, revision, adapters=adapters, running_text=running_text)
    model.attrs.update(transformer=Transformer(source, list(layers)), connect=_connect, fit=_fit)
    return model


def _connect(model: Model, state: int) -> None:
    model.get_ref("project").set_dim("nO", model.get_dim("nO") + state)


def _fit(model: Model, data: Iterable[tuple[Batch, Targets]]) -> None:
    scaler, transformer = model.get_ref("scaler"), model.attrs["transformer"]
    source = transformer.source
    if source.adapters and not model.get_ref("adapters").has_param("W"):
        model.get_ref("adapters").set_param("W", source.adapters.first_values(source.config()))
    if not scaler.has_param("mean"):  # A few dimensions are huge, and would drown the others.
        batches = (batch for batch, _ in islice(data, 2))
        sample = np.vstack([states for batch in batches for states in _stream(model, batch.words)])
        scaler.set_param("mean", sample.mean(axis=0))
        scaler.set_param("scale", 1 / (sample.std(axis=0) + 1e-3))
    if source.revision is None and not source.stand_in and not Path(source.name).is_dir():
        commit = source.file(CONFIG).parent.name  # What the name stands for today.
        transformer.source = replace(transformer.source, revision=commit)


def _hold(model: Model, X: None, is_train: bool) -> tuple[np.ndarray, Backprop]:
    return param(model, "W"), lambda dW: model.inc_grad("W", dW)


def _scale(model: Model, X: np.ndarray, is_train: bool) -> tuple[np.ndarray, None]:
    return (X - param(model, "mean")) * param(model, "scale"), None


def forward(model: Model, words: Words, is_train: bool) -> tuple[Encoded, Backprop]:
    if not is_train:
        return _predict(model, words), no_gradient
    scaler = model.get_ref("scaler")
    own, backprop_words = model.get_ref("words")(words, is_train)
    states, backprop_states = _states_for_training(model, words)  # (N, len(layers) * width)
    dropped, backprop_dropout = model.get_ref("dropout")(scaler.predict(states), is_train)
    projected, backprop_project = model.get_ref("project")(dropped, is_train)  # (N, nO + state)

    def backprop(d_encoded: Encoded) -> None:
        backprop_words(d_encoded)
        assert d_encoded.states is not None
        d_projected = np.hstack([d_encoded.table, d_encoded.states])
        d_scaled = backprop_dropout(backprop_project(d_projected))
        backprop_states(d_scaled * param(scaler, "scale"))

    return _add(own, projected), backprop


def _predict(model: Model, words: Words) -> Encoded:
    """A window at a time, so that only the narrower projection is kept for a whole book."""
    project, typer = model.get_ref("project"), model.maybe_get_ref("typer")
    projected = np.empty((len(words), project.get_dim("nO")), param(project, "W").dtype)
    tells_types = typer is not None and has_learnt(typer)
    type_logits = np.empty((len(words), len(TYPES)), projected.dtype) if tells_types else None
    rows = slice(0, 0)
    for states in map(model.get_ref("scaler").predict, _stream(model, words)):
        rows = slice(rows.stop, rows.stop + len(states))
        projected[rows] = project.predict(states)
        if type_logits is not None:
            type_logits[rows] = typer.predict(states)
    return _add(model.get_ref("words").predict(words), projected)._replace(type_logits=type_logits)


def _add(own: Encoded, projected: np.ndarray) -> Encoded:
    """The projection's first columns join the words' own vectors. The rest are for their states."""
    vectors, states = np.hsplit(projected, [own.table.shape[1]])
    vectors += own.table[own.rows]
    return Encoded(vectors, np.arange(len(vectors)), states)


def _texts(words: Words) -> Iterator[Text]:
    for start, end in pairwise(words.bounds.tolist()):
        yield list(zip(words.spelt(start, end), words.space_before[start:end].tolist()))


def _states_for_training(model: Model, words: Words) -> tuple[np.ndarray, Backprop]:
    """Without PyTorch, the adapters stay as they are."""
    own, has_pytorch = model.attrs["transformer"], all(map(find_spec, ("torch", "transformers")))
    if not own.source.adapters or not len(words) or not has_pytorch:
        empty = np.zeros((0, model.get_ref("project").get_dim("nI")), "float32")
        return np.vstack([empty, *_stream(model, words)]), no_gradient
    values, backprop_values = model.get_ref("adapters")(None, is_train=True)
    adapters = replace(own.source.adapters, values=values, in_training=True)
    own.source = replace(own.source, adapters=adapters)
    states, backprop = tuned_states(own.source, own.layers, _texts(words), words.limits, own.cache)
    return states, lambda d_states: backprop_values(backprop(d_states))


def _stream(model: Model, words: Words) -> Iterator[np.ndarray]:
    """The states of all the words in order, a window at a time."""
    if not len(words):
        return
    own = model.attrs["transformer"]
    if adapters := own.source.adapters:
        values = model.get_ref("adapters").predict(None)
        if adapters.in_training or values is not adapters.values:  # A digest is slow to take.
            adapters = replace(adapters, values=values, digest=sha256(values.data).hexdigest())
            own.source = replace(own.source, adapters=adapters)
    cache = None if adapters and adapters.in_training else own.cache
    for states in word_states(own.source, own.layers, _texts(words), words.limits, cache):
        if states.shape[1] != model.get_ref("project").get_dim("nI"):
            raise InputError(
                f"The encoder {own.source} is {states.shape[1] // len(own.layers)} wide, which "
                "this model was not built for. Check the encoder's name and its width."
            )
        yield states
