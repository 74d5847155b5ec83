"""An encoder that adds a transformer's states to the words' own vectors."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from importlib.metadata import requires
from itertools import islice, pairwise
from pathlib import Path

import numpy as np
from thinc.api import Dropout, Model

from ...annotations.types import TYPES
from ...core.errors import InputError
from ...layers.attached import Connect, all_attached, attach, attached
from ...layers.basics import Backprop, composite, no_gradient, param
from ...layers.dense import Dense
from ...text.words import Words
from ..fast.word_encoders import build_word_encoder
from ..interface import Batch, Encoded, Fit, part
from ..targets import Targets
from .adapter_training import tuned_states
from .adapters import Adapters, first_values
from .encoder_source import CTRANSLATE2, PYTORCH, RUNTIMES, EncoderSource
from .pieces import Text
from .pytorch import config_of_encoder, load_for_training
from .states import is_installed, word_states
from .word_typer import WordTyper, has_learnt


@dataclass
class Transformer:
    """Which pretrained encoder a layer runs."""

    source: EncoderSource
    layers: list[int]
    cache: str | None = None
    """A folder in which training keeps its states."""
    is_learning: bool = False
    """Once the adapters change they are run on PyTorch, as each step would need a conversion."""
    merged: Adapters | None = None
    """Those of the last prediction, whose digest is slow to take."""


def transformers_of(model: Model) -> list[Transformer]:
    return [transformer for _, transformer in all_attached(model, Transformer)]


def requirements(transformer: Transformer) -> list[str]:
    """What a package of the pipeline must install, as pip names it."""
    extra = "accurate" if transformer.source.runtime == CTRANSLATE2 else "transformers"
    declared = (line.partition("; ") for line in requires("spacy-singleton") or [])
    return [package for package, _, marker in declared if marker == f'extra == "{extra}"']


@part("spacy-singleton.TransformerEncoder.v1")
def build_transformer_encoder(
    *,
    name: str,
    revision: str | None = None,
    layers: list[int] = [9],  # noqa: B006
    width: int = 768,
    words: Model | None = None,
    adapter_rank: int = 0,
    adapt_from: int = 1,
    runtime: str = PYTORCH,
    running_text: bool = False,
    types: bool = False,
) -> Model[Words, Encoded]:
    """The named layers of a Hugging Face encoder, averaged over each word's pieces, and projected
    to add to the vector that `words` gives and to the word's state.

    Without a `revision`, the one that training finds is saved with the weights. With an
    `adapter_rank`, the layers from `adapt_from` on are tuned through adapters of that rank.
    `runtime` runs it for prediction. With `running_text`, "it," is cut into pieces as one string.
    With `types` it tells what kind of thing each word stands for, if its weights have learnt that.
    """
    if runtime not in RUNTIMES:
        raise InputError(f"runtime must be one of {', '.join(RUNTIMES)}, not {runtime!r}.")
    if runtime == CTRANSLATE2 and (len(layers) != 1 or not layers[0]):
        raise InputError(f"{runtime} gives one layer, from 1 up, and not {layers}. Name just one.")
    words = words or build_word_encoder()
    parts = {
        "words": words,
        "scaler": Model("transformer_scaler", _scale, params={"mean": None, "scale": None}),
        "dropout": Dropout(0.0),
        "project": Dense("transformer_projection", nO=None, nI=width * len(layers), scale=0.1),
    }
    if types:
        parts["typer"] = WordTyper(nI=width * len(layers))
    if adapter_rank:
        if not 1 <= adapt_from <= max(layers):
            raise InputError(f"adapt_from must be from 1 to {max(layers)}, not {adapt_from}.")
        shape = {"shape": Adapters(adapter_rank, adapt_from)}
        parts["adapters"] = Model("transformer_adapters", _hold, params={"W": None}, attrs=shape)
    model = composite("transformer", forward, dict(parts), nO=words.get_dim("nO"))
    transformer = Transformer(
        EncoderSource(name, revision, runtime=runtime, running_text=running_text), list(layers)
    )
    return attach(model, transformer, Connect(_connect), Fit(_fit))


def _connect(model: Model, state: int) -> None:
    model.get_ref("project").set_dim("nO", model.get_dim("nO") + state)


def _fit(model: Model, data: Iterable[tuple[Batch, Targets]]) -> None:
    """A few of an encoder's dimensions are huge, and would drown the others."""
    scaler, transformer = model.get_ref("scaler"), attached(model, Transformer)
    source = transformer.source
    adapters = model.get_ref("adapters") if model.has_ref("adapters") else None
    if adapters is not None and not adapters.has_param("W"):
        source.check_config(config_of_encoder(source), transformer.layers)
        source.check_bert_family(config_of_encoder(source), "adapters")
        encoder = load_for_training(source, max(transformer.layers))
        adapters.set_param("W", first_values(encoder, adapters.attrs["shape"]))
    if not scaler.has_param("mean"):
        batches = (batch for batch, _ in islice(data, 2))
        sample = np.vstack([states for batch in batches for states in _stream(model, batch.words)])
        scaler.set_param("mean", sample.mean(axis=0))
        scaler.set_param("scale", 1 / (sample.std(axis=0) + 1e-3))
    if source.revision is None and not source.stand_in and not Path(source.name).is_dir():
        commit = source.file("config.json").parent.name  # What the name stands for today.
        transformer.source = replace(source, revision=commit)


def _hold(model: Model, X: None, is_train: bool) -> tuple[Adapters, Backprop]:
    values = param(model, "W")

    def backprop(d_values: np.ndarray) -> None:
        model.inc_grad("W", d_values.astype(values.dtype))

    return replace(model.attrs["shape"], values=values), backprop


def _scale(model: Model, X: np.ndarray, is_train: bool) -> tuple[np.ndarray, None]:
    return (X - param(model, "mean")) * param(model, "scale"), None


def forward(model: Model, words: Words, is_train: bool) -> tuple[Encoded, Backprop]:
    own, backprop_words = model.get_ref("words")(words, is_train)
    project, width = model.get_ref("project"), model.get_dim("nO")
    scaler, dropout = model.get_ref("scaler"), model.get_ref("dropout")
    type_logits = None
    if is_train:
        states, backprop_states = _states_for_training(model, words)
        dropped, backprop_dropout = dropout(scaler.predict(states), is_train)
        Y, backprop_project = project(dropped, is_train)
    else:  # Only the narrower projection is kept for a whole book.
        Y = np.empty((len(words), project.get_dim("nO")), param(project, "W").dtype)
        if (typer := model.maybe_get_ref("typer")) is not None and has_learnt(typer):
            type_logits = np.empty((len(words), len(TYPES)), Y.dtype)
        done = 0
        for states in scaled_states(model, words):
            rows = slice(done, done + len(states))
            Y[rows] = project.predict(states)
            if typer is not None and type_logits is not None:
                type_logits[rows] = typer.predict(states)
            done = rows.stop
    Y[:, :width] += own.table[own.rows]

    def backprop(d_encoded: Encoded) -> None:
        backprop_words(d_encoded)
        assert d_encoded.states is not None
        d_projected = np.hstack([d_encoded.table, d_encoded.states])
        d_scaled = backprop_dropout(backprop_project(d_projected))
        backprop_states(d_scaled * param(scaler, "scale"))

    return Encoded(Y[:, :width], np.arange(len(words)), Y[:, width:], type_logits), backprop


def scaled_states(model: Model, words: Words) -> Iterator[np.ndarray]:
    """As the projection and the typer read them, a window at a time."""
    return map(model.get_ref("scaler").predict, _stream(model, words))


def _texts(words: Words) -> Iterator[Text]:
    for start, end in pairwise(words.bounds.tolist()):
        yield list(zip(words.spelt(start, end), words.space_before[start:end].tolist()))


def _states_for_training(model: Model, words: Words) -> tuple[np.ndarray, Backprop]:
    """Without PyTorch, the adapters stay as they are."""
    if not model.has_ref("adapters") or not len(words) or not is_installed("transformers"):
        empty = np.zeros((0, model.get_ref("project").get_dim("nI")), "float32")
        return np.vstack([empty, *_stream(model, words)]), no_gradient
    adapters, backprop_adapters = model.get_ref("adapters")(None, is_train=True)
    own = attached(model, Transformer)
    own.is_learning = True
    states, backprop = tuned_states(
        own.source, own.layers, list(_texts(words)), words.limits, adapters, own.cache
    )
    return states, lambda d_states: backprop_adapters(backprop(d_states))


def _source_now(model: Model) -> EncoderSource:
    transformer = attached(model, Transformer)
    if not model.has_ref("adapters"):
        return transformer.source
    adapters, last = model.get_ref("adapters").predict(None), transformer.merged
    if transformer.is_learning or last is None or last.values is not adapters.values:
        digest = hashlib.sha256(adapters.values.data).hexdigest()
        transformer.merged = replace(adapters, digest=digest)
    runtime = PYTORCH if transformer.is_learning else transformer.source.runtime
    return replace(transformer.source, adapters=transformer.merged, runtime=runtime)


def _stream(model: Model, words: Words) -> Iterator[np.ndarray]:
    """The states of all the words in order, a window at a time."""
    if not len(words):
        return
    transformer, source = attached(model, Transformer), _source_now(model)
    layers, cache = transformer.layers, None if transformer.is_learning else transformer.cache
    for states in word_states(source, layers, _texts(words), words.limits, cache):
        if states.shape[1] != model.get_ref("project").get_dim("nI"):
            raise InputError(
                f"The encoder {source} is {states.shape[1] // len(layers)} wide, which this "
                "model was not built for. Check the encoder's name and its width."
            )
        yield states
