"""Moosavi and Strube (2017, section 3.2): a BiLSTM over context, mention and head."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from thinc.api import Dropout, Model

from ...analysis.analysis import Analysis
from ...analysis.forms import FORMS, one_hot
from ...features.of_papers import MATCH_FEATURES, match_features
from ...layers.basics import Backprop, composite, param
from ...layers.blocks import slices, with_blocks
from ...layers.dense import Dense
from ...layers.hashed_table import HashedTable
from ...layers.lstm import BiLSTM, Sequences
from ...layers.vectors import FrozenVectors
from ..interface import Batch, Gradients, Scores, registered, settings_of
from ..targets import Targets
from .static import init_with_inputs, vector_width

_PLACEHOLDERS = np.arange(3, dtype="uint64")[:, None]
_BLOCK = 256
Padded = tuple[np.ndarray, np.ndarray]
"""A table of vectors, and (M, steps) rows of it, where -1 is no step."""


@registered("spacy-singleton.Lstm.v1")
def build_lstm(
    *,
    task: str = "both",
    lexicon: str | dict[str, str] = "en",
    embed_width: int = 96,
    embed_rows: int = 4096,
    width: int = 128,
    context_words: int = 10,
    hidden_width: int = 64,
    surface: bool = True,
    extended_vocabulary: bool = True,
) -> Model[Batch, Scores]:
    """The sequence is: left context, <gap>, right context, <mention>, its words, <head>, its head.

    Without `extended_vocabulary`, only the words of the training data keep their vectors.
    """
    features = (len(FORMS) + MATCH_FEATURES) * surface
    layers = {
        "vectors": FrozenVectors(),
        "project": Dense("vector_projection", nO=embed_width, nI=None),
        "table": HashedTable("word_table", nO=embed_width, rows=embed_rows),
        "placeholders": HashedTable("placeholders", nO=embed_width, rows=len(_PLACEHOLDERS)),
        "lstm": with_blocks(_FinalStates(width=width, nI=embed_width), _split, _BLOCK),
        "dropout": Dropout(0.0),
        "hidden": Dense("hidden", nO=hidden_width, nI=2 * width + features, activation="relu"),
        "output": Dense("output", nO=2, nI=hidden_width),
    }
    model = composite("lstm", forward, dict(layers))
    model.init = init
    if not extended_vocabulary:
        model.attrs["fit"] = _keep_training_words
    return model


def _FinalStates(*, width: int, nI: int) -> Model[Padded, np.ndarray]:
    """Padded -> (M, 2 * width): the state of each direction once it has read everything."""
    return composite(
        "final_states", _final_states, {"lstm": BiLSTM("sequence_lstm", width=width, nI=nI)}
    )


def _split(padded: Padded, size: int) -> list[Padded]:
    table, sequences = padded
    return [(table, sequences[rows]) for rows in slices(len(sequences), size)]


def _final_states(model: Model, padded: Padded, is_train: bool) -> tuple[np.ndarray, Backprop]:
    table, sequences = padded
    real = sequences >= 0
    lengths = real.sum(axis=1)
    states, backprop_lstm = model.get_ref("lstm")(
        Sequences(table, sequences[real], lengths), is_train
    )
    width = states.shape[1] // 2
    last = np.cumsum(lengths) - 1
    first = last - lengths + 1

    def backprop(d_final: np.ndarray) -> np.ndarray:
        d_states = np.zeros_like(states)
        d_states[last, :width] = d_final[:, :width]
        d_states[first, width:] = d_final[:, width:]
        return backprop_lstm(d_states)

    return np.hstack([states[last, :width], states[first, width:]]), backprop


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    init_with_inputs(model, {"project": vector_width(model)})


def _keep_training_words(model: Model, data: Iterable[tuple[Batch, Targets]]) -> None:
    vector_width(model)
    vectors = model.get_ref("vectors")
    seen = np.isin(param(vectors, "keys"), np.concatenate([b.words.hashes[:, 0] for b, _ in data]))
    vectors.set_param("keys", param(vectors, "keys")[seen])
    vectors.set_param("vectors", param(vectors, "vectors")[np.append(seen, True)])


def _sequences(batch: Batch, context: int) -> np.ndarray:
    """(M, steps) rows of the embeddings, whose last rows are the placeholders. -1 is no step."""
    words, mentions = batch.words, batch.given
    inside = mentions.starts[:, None] + np.arange(words.limits.lstm_mention_words)
    types = np.append(words.type, -1)
    gap, mention, head = (np.full((len(mentions), 1), len(words.texts) + n) for n in range(3))
    left = types[words.shifted(mentions.starts, np.arange(-context, 0))]
    right = types[words.shifted(mentions.ends - 1, np.arange(1, context + 1))]
    own = types[np.where(inside < mentions.ends[:, None], inside, -1)]
    return np.hstack([left, gap, right, mention, own, head, types[mentions.heads][:, None]])


def forward(model: Model, batch: Batch, is_train: bool) -> tuple[Scores, Backprop]:
    config, lower = settings_of(model), batch.words.hashes[:, :1]
    vectors = model.get_ref("vectors").predict(lower[:, 0])
    projected, backprop_project = model.get_ref("project")(vectors, is_train)
    learnt, backprop_table = model.get_ref("table")(lower, is_train)
    marks, backprop_marks = model.get_ref("placeholders")(_PLACEHOLDERS, is_train)
    table = np.vstack([projected + learnt, marks])
    sequences = _sequences(batch, config["context_words"])
    final, backprop_lstm = model.get_ref("lstm")((table, sequences), is_train)
    width = final.shape[1]
    final, backprop_dropout = model.get_ref("dropout")(final, is_train)
    if config["surface"]:
        analysis = Analysis(batch.words, batch.given)
        types = one_hot(analysis.forms, len(FORMS))
        final = np.hstack([final, types, match_features(analysis)])
    hidden, backprop_hidden = model.get_ref("hidden")(final, is_train)
    logits, backprop_output = model.get_ref("output")(hidden, is_train)

    def backprop(gradients: Gradients) -> None:
        d_final = backprop_hidden(backprop_output(gradients.logits))[:, :width]
        d_table = backprop_lstm(backprop_dropout(d_final))
        backprop_project(d_table[: len(lower)])
        backprop_table(d_table[: len(lower)])
        backprop_marks(d_table[len(lower) :])

    return Scores(batch.given, logits), backprop
