"""One vector for each mention: its RAE composition, its edges, its window and its features."""

import numpy as np
from thinc.api import Dropout, Model

from ..layers.common import Backprop, backprop_gather, blocks, composite, gather, scatter_add
from ..layers.dense import Dense
from ..layers.rae import RAE
from ..mentions.spans import Mentions
from ..mentions.words import Words
from .encoder import Encoded

_BLOCK = 1024
Inputs = tuple[Words, Mentions, Encoded, np.ndarray]


def MentionVectors(
    *,
    nO: int,
    embed_width: int,
    state_width: int,
    features: int,
    width: int,
    window: int,
    rae: bool,
) -> Model:
    """(words, mentions, encoded words, (M, .) features) -> (M, nO)."""
    nI = 3 * state_width + (2 * window + 1 + rae) * width + features
    layers = {
        "narrow": Dense("word_narrowing", nO=width, nI=embed_width, activation="tanh"),
        "rae": RAE(width=width, decoder=False) if rae else None,
        "merge": Dense("mention_vector", nO=nO, nI=nI, activation="relu"),
        "dropout": Dropout(0.0),
    }
    return composite("mention_vectors", forward, layers, window=window)


def forward(model: Model, inputs: Inputs, is_train: bool) -> tuple[np.ndarray, Backprop]:
    words, every, (embedded, row_of, states), features = inputs
    narrowed, backprop_narrow = model.get_ref("narrow")(embedded, is_train)
    narrow = narrowed.take(row_of, axis=0)
    rae, steps = model.maybe_get_ref("rae"), np.arange(1, model.attrs["window"] + 1)
    parts = []
    for rows in blocks(len(every), _BLOCK, is_train):
        starts, ends, heads = every.starts[rows], every.ends[rows], every.heads[rows]
        edges = np.stack([heads, starts, ends - 1], axis=1)
        window = np.hstack(
            [heads[:, None], words.shifted(starts, -steps), words.shifted(ends - 1, steps)]
        )
        taken = [states.take(edges, axis=0), gather(narrow, window)]
        columns = [part.reshape(len(heads), part.shape[1] * part.shape[2]) for part in taken]
        columns.append(features[rows])
        if rae is not None:
            composed, backprop_rae = rae((narrow, starts, ends), is_train)
            columns.append(composed)
        merged, backprop_merge = model.get_ref("merge")(np.hstack(columns), is_train)
        parts.append(merged)
    Y, backprop_dropout = model.get_ref("dropout")(np.vstack(parts), is_train)

    def backprop(dY: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        cuts = np.cumsum([column.shape[1] for column in columns])[:-1]
        d_columns = np.split(backprop_merge(backprop_dropout(dY)), cuts, axis=1)
        d_narrow = np.zeros_like(narrow) if rae is None else backprop_rae(d_columns[3])
        backprop_gather(d_narrow, window, d_columns[1])
        d_embedded = backprop_narrow(scatter_add(np.zeros_like(narrowed), row_of, d_narrow))
        return d_embedded, scatter_add(np.zeros_like(states), edges, d_columns[0])

    return Y, backprop
