"""One vector for each span: its RAE composition, the states at its edges, and its window."""

from typing import NamedTuple

import numpy as np
from thinc.api import Model

from ...layers.basics import Backprop, backprop_gather, composite, gather, scatter_add, used_rows
from ...layers.dense import Dense
from ...layers.rae import RAE
from ...mentions.spans import Mentions
from ...text.words import Words
from ..interface import Encoded, registered

_EDGES = 3  # The head, the first word and the last.


class Spans(NamedTuple):
    words: Words
    encoded: Encoded
    mentions: Mentions
    states: np.ndarray
    """Of the words from `first` on, as far as the mentions reach."""
    first: int


@registered("spacy-singleton.SpanReducer.v1")
def build_reducer(
    *, width: int = 192, word_width: int = 48, context_words: int = 2, rae: bool = True
) -> Model[Spans, np.ndarray]:
    """Spans -> (M, width), with no activation, as the mentions' features are still to be added."""
    layers = {
        "narrow": Dense("word_narrowing", nO=word_width, activation="tanh"),
        "rae": RAE(width=word_width, decoder=False) if rae else None,
        "merge": Dense("mention_vector", nO=width),
    }
    return composite("reducer", forward, layers, nO=width, window=context_words, connect=_connect)


def _connect(model: Model, word: int, state: int) -> None:
    narrow = model.get_ref("narrow")
    narrow.set_dim("nI", word)
    composed = model.maybe_get_ref("rae") is not None
    words = 1 + 2 * model.attrs["window"] + composed  # The head, the context and the RAE's vector.
    model.get_ref("merge").set_dim("nI", _EDGES * state + words * narrow.get_dim("nO"))


def forward(model: Model, spans: Spans, is_train: bool) -> tuple[np.ndarray, Backprop]:
    words, encoded, mentions, states, first = spans
    starts, ends, heads = mentions.starts, mentions.ends, mentions.heads
    rae, margin = model.maybe_get_ref("rae"), model.attrs["window"]
    near = slice(max(first - margin, 0), first + len(states) + margin)
    used, rows = used_rows(encoded.rows[near], len(encoded.table))
    narrowed, backprop_narrow = model.get_ref("narrow")(encoded.table[used], is_train)
    narrow = narrowed.take(rows, axis=0)
    steps = np.arange(1, margin + 1)
    window = np.hstack(
        [heads[:, None], words.shifted(starts, -steps), words.shifted(ends - 1, steps)]
    )
    window = np.where(window < 0, -1, window - near.start)
    edges = np.array([heads, starts, ends - 1]).T - first
    columns = [_flat(states.take(edges, axis=0)), _flat(gather(narrow, window))]
    if rae is not None:
        composed_from = np.maximum(starts, ends - words.limits.rae_words)
        composed, backprop_rae = rae(
            (narrow, composed_from - near.start, ends - near.start), is_train
        )
        columns.append(composed)
    Y, backprop_merge = model.get_ref("merge")(np.hstack(columns), is_train)

    def backprop(dY: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Gives the gradients of the encoded table and of the states."""
        cuts = np.cumsum([column.shape[1] for column in columns[:2]])
        d_edges, d_window, d_composed = np.split(backprop_merge(dY), cuts, axis=1)
        d_narrow = np.zeros_like(narrow) if rae is None else backprop_rae(d_composed)
        backprop_gather(d_narrow, window, d_window)
        d_table = np.zeros_like(encoded.table)
        d_table[used] = backprop_narrow(scatter_add(np.zeros_like(narrowed), rows, d_narrow))
        return d_table, scatter_add(np.zeros_like(states), edges, d_edges)

    return Y, backprop


def _flat(vectors: np.ndarray) -> np.ndarray:
    count, places, width = vectors.shape
    return vectors.reshape(count, places * width)
