"""What a frozen transformer adds to the encoder."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

import numpy as np
from thinc.api import Dropout, Model

from ..core.errors import InputError
from ..layers.common import Backprop, composite, param
from ..layers.dense import Dense
from ..mentions.lexicon import normalise
from ..mentions.words import Words
from .hugging_face import word_states
from .interface import Batch
from .targets import Targets


def TransformerContext(*, name: str, layers: list[int], width: int, nO: int) -> Model:
    """Words -> (N, nO): the named layers, averaged over each word's pieces, then projected."""
    parts = {
        "scaler": Model("transformer_scaler", _scale, params={"mean": None, "scale": None}),
        "dropout": Dropout(0.0),
        "project": Dense("transformer_projection", nO=nO, nI=width * len(layers), scale=0.1),
    }
    return composite(
        "transformer", forward, dict(parts), encoder=name, depths=list(layers), fit=_fit_scaler
    )


def _fit_scaler(model: Model, data: Iterable[tuple[Batch, Targets]]) -> None:
    """A few of an encoder's dimensions are huge, and would drown the others."""
    scaler = model.get_ref("scaler")
    if not scaler.has_param("mean"):
        sample = [states for batch, _ in islice(data, 2) for states in _stream(model, batch.words)]
        scaler.set_param("mean", np.vstack(sample).mean(axis=0))
        scaler.set_param("scale", 1 / (np.vstack(sample).std(axis=0) + 1e-3))


def _scale(model: Model, X: np.ndarray, is_train: bool) -> tuple[np.ndarray, None]:
    return (X - param(model, "mean")) * param(model, "scale"), None


def forward(model: Model, words: Words, is_train: bool) -> tuple[np.ndarray, Backprop]:
    project = model.get_ref("project")
    Y = np.empty((len(words), project.get_dim("nO")), param(project, "W").dtype)
    tape, done = [], 0
    for states in _stream(model, words):
        dropped, _ = model.get_ref("dropout")(model.get_ref("scaler").predict(states), is_train)
        rows = slice(done, done + len(states))
        Y[rows], backprop_project = project(dropped, is_train)
        done = rows.stop
        if is_train:
            tape.append((rows, backprop_project))

    def backprop(dY: np.ndarray) -> None:
        for rows, backprop_project in tape:
            backprop_project(dY[rows])

    return Y, backprop


def _stream(model: Model, words: Words) -> Iterator[np.ndarray]:
    """The states of all the words in order, a block at a time."""
    name, layers = model.attrs["encoder"], model.attrs["depths"]
    spellings = [normalise(text) for text in words.texts]
    for start, end in pairwise(words.bounds.tolist()):
        texts = [spellings[word] for word in words.type[start:end].tolist()]
        spaces = words.space_before[start:end].tolist()
        for states in word_states(name, layers, texts, spaces, model.attrs.get("cache")):
            if states.shape[1] != model.get_ref("project").get_dim("nI"):
                raise InputError(
                    f"The encoder {name} is {states.shape[1] // len(layers)} wide, which this "
                    "model was not built for. Check `transformer` and `transformer_width`."
                )
            yield states
