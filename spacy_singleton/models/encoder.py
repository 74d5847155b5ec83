"""Words in context: vectors and hashed features through a BiLSTM, a sentence at a time."""

from typing import NamedTuple

import numpy as np
from thinc.api import Dropout, Model

from ..layers.common import Backprop, composite, scatter_add
from ..layers.dense import Dense
from ..layers.lstm import BiLSTM
from ..layers.table import HashedTable
from ..layers.vectors import FrozenVectors
from ..mentions.words import Words

PIECE_WORDS = 96
_BLOCK_WORDS = 6000
_WORD_DROPOUT = 0.04


class Encoded(NamedTuple):
    """Word n has the embedding `embedded[row_of[n]]` and the state `states[n]`."""

    embedded: np.ndarray
    row_of: np.ndarray
    states: np.ndarray


def Encoder(
    *, vector_width: int, embed_width: int, rows: int, width: int, depth: int, context: Model | None
) -> Model:
    """Words -> embeddings that are `embed_width` wide, and states that are `2 * width` wide.

    `context`, if there is one, maps Words to what a transformer adds to both, side by side.
    """
    sizes = [embed_width] + [2 * width] * (depth - 1)
    layers = {
        "vectors": FrozenVectors(nO=vector_width),
        "project": Dense("vector_projection", nO=embed_width, nI=vector_width, scale=0.5),
        "table": HashedTable("word_table", nO=embed_width, rows=rows),
        "context": context,
        "dropout": Dropout(0.0),
        **{f"lstm_{n}": BiLSTM(f"lstm_{n}", width=width, nI=nI) for n, nI in enumerate(sizes)},
    }
    return composite("encoder", forward, layers, depth=depth, width=2 * width)


def _embed(model: Model, words: Words, is_train: bool) -> tuple[np.ndarray, Backprop]:
    hashes = words.hashes
    if is_train and model.get_ref("dropout").attrs["dropout_rate"]:
        # Hide all uses of some words, as an unknown name is unknown throughout.
        hashes = hashes.copy()
        hidden = np.random.random(len(hashes)) < _WORD_DROPOUT
        hidden[words.type[~words.is_kind("content")]] = False
        hashes[hidden, :2] = np.random.randint(1 << 30, size=(hidden.sum(), 2))
    vectors = model.get_ref("vectors").predict(hashes[:, 0])
    types, backprop_project = model.get_ref("project")(vectors, is_train)
    hashed, backprop_table = model.get_ref("table")(hashes[:, [0, 2, 3]], is_train)
    types += hashed

    def backprop(d_types: np.ndarray) -> None:
        backprop_project(d_types)
        backprop_table(d_types)

    return types, backprop


def forward(model: Model, words: Words, is_train: bool) -> tuple[Encoded, Backprop]:
    types, backprop_embed = _embed(model, words, is_train)
    dropout, context = model.get_ref("dropout"), model.maybe_get_ref("context")
    embedded, row_of, split = types, words.type, types.shape[1]
    if context is not None or is_train:  # A word then differs from others of its spelling.
        embedded, row_of = types[words.type], np.arange(len(words))
    states = np.zeros((len(words), model.attrs["width"]), embedded.dtype)
    if context is not None:
        added, backprop_context = context(words, is_train)
        embedded += added[:, :split]
        states += added[:, split:]
        del added
    lengths = words.pieces(PIECE_WORDS)
    starts = np.cumsum(lengths) - lengths
    # Sentences of like lengths go together, which keeps every time step a wide product.
    order = np.argsort(lengths, kind="stable")
    block = np.cumsum(lengths[order]) // (len(words) + 1 if is_train else _BLOCK_WORDS)
    tape = []
    for pieces in np.split(order, np.flatnonzero(np.diff(block)) + 1):
        sizes = lengths[pieces]
        rows = np.repeat(starts[pieces] - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())
        X, items = embedded, row_of[rows]
        for n in range(model.attrs["depth"]):
            dropped, backprop_dropout = dropout(X, is_train)
            Y, backprop_lstm = model.get_ref(f"lstm_{n}")((dropped, items, sizes), is_train)
            X, items = X + Y if n else Y, np.arange(len(rows))
            if is_train:
                tape.append((backprop_dropout, backprop_lstm))
        states[rows] = X if context is None else X + states[rows]
    dropped, backprop_states = dropout(states, is_train)

    def backprop(gradients: tuple[np.ndarray, np.ndarray]) -> None:
        d_embedded, d_states = gradients[0], backprop_states(gradients[1])
        dX = d_states[rows]
        for n, (backprop_dropout, backprop_lstm) in reversed(list(enumerate(tape))):
            below = backprop_dropout(backprop_lstm(dX))
            dX = dX + below if n else below
        d_embedded += dX
        backprop_embed(scatter_add(np.zeros_like(types), words.type, d_embedded))
        if context is not None:
            backprop_context(np.hstack([d_embedded, d_states]))

    return Encoded(embedded, row_of, dropped), backprop
