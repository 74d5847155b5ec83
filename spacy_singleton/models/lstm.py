"""Moosavi and Strube (2017, section 3.2): a BiLSTM over context, mention and head."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from thinc.api import Dropout, Model

from ..features.matches import Matches
from ..features.surface import MATCH_FEATURES, MENTION_TYPES, match_features, mention_types, one_hot
from ..layers.common import Backprop, blocks, composite, param
from ..layers.dense import Dense
from ..layers.lstm import BiLSTM
from ..layers.table import HashedTable
from ..layers.vectors import FrozenVectors
from .interface import Batch, Gradients, Scores, architecture
from .static import init_with_inputs, vector_width
from .targets import Targets

MENTION_WORDS = 20
_PLACEHOLDERS = np.arange(3, dtype="uint64")[:, None]
_BLOCK = 256


@architecture("spacy-singleton.Lstm.v1")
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
) -> Model:
    """The sequence is: left context, <gap>, right context, <mention>, its words, <head>, its head.

    Without `extended_vocabulary`, only the words of the training data keep their vectors.
    """
    features = (len(MENTION_TYPES) + MATCH_FEATURES) * surface
    layers = {
        "vectors": FrozenVectors(),
        "project": Dense("vector_projection", nO=embed_width, nI=None),
        "table": HashedTable("word_table", nO=embed_width, rows=embed_rows),
        "placeholders": HashedTable("placeholders", nO=embed_width, rows=len(_PLACEHOLDERS)),
        "lstm": BiLSTM("sequence_lstm", width=width, nI=embed_width),
        "dropout": Dropout(0.0),
        "hidden": Dense("hidden", nO=hidden_width, nI=2 * width + features, activation="relu"),
        "output": Dense("output", nO=2, nI=hidden_width),
    }
    model = composite("lstm", forward, dict(layers))
    model.init = init
    if not extended_vocabulary:
        model.attrs["fit"] = _keep_training_words
    return model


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
    inside = mentions.starts[:, None] + np.arange(MENTION_WORDS)
    types = np.append(words.type, -1)
    gap, mention, head = (np.full((len(mentions), 1), len(words.texts) + n) for n in range(3))
    left = types[words.shifted(mentions.starts, np.arange(-context, 0))]
    right = types[words.shifted(mentions.ends - 1, np.arange(1, context + 1))]
    own = types[np.where(inside < mentions.ends[:, None], inside, -1)]
    return np.hstack([left, gap, right, mention, own, head, types[mentions.heads][:, None]])


def forward(model: Model, batch: Batch, is_train: bool) -> tuple[Scores, Backprop]:
    config, lower = model.attrs["config"], batch.words.hashes[:, :1]
    vectors = model.get_ref("vectors").predict(lower[:, 0])
    projected, backprop_project = model.get_ref("project")(vectors, is_train)
    learnt, backprop_table = model.get_ref("table")(lower, is_train)
    marks, backprop_marks = model.get_ref("placeholders")(_PLACEHOLDERS, is_train)
    table, width = np.vstack([projected + learnt, marks]), config["width"]
    sequences, finals = _sequences(batch, config["context_words"]), []
    for rows in blocks(len(sequences), _BLOCK, is_train):
        real = sequences[rows] >= 0
        steps, lengths = sequences[rows][real], real.sum(axis=1)
        states, backprop_lstm = model.get_ref("lstm")((table, steps, lengths), is_train)
        last = np.cumsum(lengths) - 1
        finals.append(np.hstack([states[last, :width], states[last - lengths + 1, width:]]))
    final, backprop_dropout = model.get_ref("dropout")(np.vstack(finals), is_train)
    if config["surface"]:
        matches = Matches(batch.words, batch.given)
        types = one_hot(mention_types(matches), len(MENTION_TYPES))
        final = np.hstack([final, types, match_features(matches)])
    hidden, backprop_hidden = model.get_ref("hidden")(final, is_train)
    logits, backprop_output = model.get_ref("output")(hidden, is_train)

    def backprop(gradients: Gradients) -> None:
        d_final = backprop_dropout(
            backprop_hidden(backprop_output(gradients.logits))[:, : 2 * width]
        )
        d_states = np.zeros_like(states)
        d_states[last, :width], d_states[last - lengths + 1, width:] = np.hsplit(d_final, 2)
        d_table = backprop_lstm(d_states)
        backprop_project(d_table[: len(lower)])
        backprop_table(d_table[: len(lower)])
        backprop_marks(d_table[len(lower) :])

    return Scores(batch.given, logits), backprop
