"""An encoder that adds a frozen transformer's states to the words' own vectors."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, pairwise

import numpy as np
from thinc.api import Dropout, Model

from ..core.errors import InputError
from ..layers.common import Backprop, composite, param
from ..layers.dense import Dense
from ..mentions.words import Words
from .encoder import build_word_encoder
from .hugging_face import Source, resolved_revision, word_states
from .interface import Batch, Encoded, part
from .targets import Targets


@part("spacy-singleton.TransformerEncoder.v1")
def build_transformer_encoder(
    *,
    name: str,
    revision: str | None = None,
    layers: list[int] = [9],  # noqa: B006
    width: int = 768,
    words: Model | None = None,
) -> Model[Words, Encoded]:
    """The named layers of a Hugging Face encoder, averaged over each word's pieces, and projected
    to add to the vector that `words` gives and to the word's state.

    Without a `revision`, the one that training finds is saved with the weights.
    """
    words = words or build_word_encoder()
    parts = {
        "words": words,
        "scaler": Model("transformer_scaler", _scale, params={"mean": None, "scale": None}),
        "dropout": Dropout(0.0),
        "project": Dense("transformer_projection", nO=None, nI=width * len(layers), scale=0.1),
    }
    attrs = {"source": Source(name, revision), "depths": list(layers), "connect": _connect}
    return composite("transformer", forward, dict(parts), nO=words.get_dim("nO"), fit=_fit, **attrs)


def _connect(model: Model, state: int) -> None:
    model.get_ref("project").set_dim("nO", model.get_dim("nO") + state)


def _fit(model: Model, data: Iterable[tuple[Batch, Targets]]) -> None:
    """A few of an encoder's dimensions are huge, and would drown the others."""
    scaler, source = model.get_ref("scaler"), model.attrs["source"]
    if not scaler.has_param("mean"):
        batches = (batch for batch, _ in islice(data, 2))
        sample = np.vstack([states for batch in batches for states in _stream(model, batch.words)])
        scaler.set_param("mean", sample.mean(axis=0))
        scaler.set_param("scale", 1 / (sample.std(axis=0) + 1e-3))
    if source.revision is None:
        model.attrs["source"] = replace(source, revision=resolved_revision(source))


def _scale(model: Model, X: np.ndarray, is_train: bool) -> tuple[np.ndarray, None]:
    return (X - param(model, "mean")) * param(model, "scale"), None


def forward(model: Model, words: Words, is_train: bool) -> tuple[Encoded, Backprop]:
    own, backprop_words = model.get_ref("words")(words, is_train)
    project, width = model.get_ref("project"), model.get_dim("nO")
    Y = np.empty((len(words), project.get_dim("nO")), param(project, "W").dtype)
    tape, done = [], 0
    for states in _stream(model, words):
        dropped, _ = model.get_ref("dropout")(model.get_ref("scaler").predict(states), is_train)
        rows = slice(done, done + len(states))
        Y[rows], backprop_project = project(dropped, is_train)
        done = rows.stop
        if is_train:
            tape.append((rows, backprop_project))
    Y[:, :width] += own.table[own.rows]

    def backprop(d_encoded: Encoded) -> None:
        backprop_words(d_encoded)
        dY = np.hstack([d_encoded.table, d_encoded.states])
        for rows, backprop_project in tape:
            backprop_project(dY[rows])

    return Encoded(Y[:, :width], np.arange(len(words)), Y[:, width:]), backprop


def _stream(model: Model, words: Words) -> Iterator[np.ndarray]:
    """The states of all the words in order, a window at a time."""
    source, layers = model.attrs["source"], model.attrs["depths"]
    for start, end in pairwise(words.bounds.tolist()):
        spaces = words.space_before[start:end].tolist()
        text = list(zip(words.spelt(start, end), spaces))
        for states in word_states(source, layers, text, words.limits, model.attrs.get("cache")):
            if states.shape[1] != model.get_ref("project").get_dim("nI"):
                raise InputError(
                    f"The encoder {source} is {states.shape[1] // len(layers)} wide, which this "
                    "model was not built for. Check the encoder's name and its width."
                )
            yield states
