"""Encoders, which give each word a vector: from its spelling, or from any spaCy tok2vec."""

from typing import Any

import numpy as np
from thinc.api import Dropout, Model, to_numpy

from ...core.errors import InputError
from ...layers.basics import Backprop, composite, scatter_add
from ...layers.dense import Dense
from ...layers.hashed_table import HashedTable
from ...layers.vectors import FrozenVectors
from ...text.words import Words
from ..interface import Encoded, registered

_LOWER, _STEM, _SUFFIX, _SHAPE = range(4)  # The columns of `Words.hashes`.


@registered("spacy-singleton.WordEncoder.v1")
def build_word_encoder(
    *, width: int = 128, vector_width: int = 128, rows: int = 8192, word_dropout: float = 0.04
) -> Model[Words, Encoded]:
    """Frozen word vectors, plus hashed lower case, suffix and shape.

    `word_dropout` is the share of content words that training shows as unknown ones.
    """
    layers = {
        "vectors": FrozenVectors(nO=vector_width),
        "project": Dense("vector_projection", nO=width, nI=vector_width, scale=0.5),
        "table": HashedTable("word_table", nO=width, rows=rows),
        "dropout": Dropout(0.0),
    }
    return composite("word_encoder", _encode_words, layers, nO=width, word_dropout=word_dropout)


def _encode_words(model: Model, words: Words, is_train: bool) -> tuple[Encoded, Backprop]:
    hashes = words.hashes
    if is_train and model.get_ref("dropout").attrs["dropout_rate"]:
        # Hide all uses of some words, as an unknown name is unknown throughout.
        hidden = np.random.random(len(hashes)) < model.attrs["word_dropout"]
        hidden[words.type[~words.content]] = False
        hashes = hashes.copy()
        hashes[hidden, _LOWER] = np.random.randint(1 << 30, size=hidden.sum())
    vectors = model.get_ref("vectors").predict(hashes[:, _LOWER])
    types, backprop_project = model.get_ref("project")(vectors, is_train)
    hashed, backprop_table = model.get_ref("table")(hashes[:, [_LOWER, _SUFFIX, _SHAPE]], is_train)
    types += hashed

    def backprop(d_encoded: Encoded) -> None:
        d_types = scatter_add(np.zeros_like(types), words.type, d_encoded.table)
        backprop_project(d_types)
        backprop_table(d_types)

    if is_train:  # Dropout must then tell the words of one spelling apart.
        return Encoded(types[words.type], np.arange(len(words))), backprop
    return Encoded(types, words.type), backprop


@registered("spacy-singleton.Tok2VecEncoder.v1")
def build_tok2vec_encoder(*, tok2vec: Model, width: int | None = None) -> Model[Words, Encoded]:
    """Any spaCy tok2vec or listener. `width` is needed only if it does not know its own yet."""
    width = width or tok2vec.maybe_get_dim("nO")
    if width is None:
        raise InputError("The width of this tok2vec is not known yet. Give it as `width`.")
    attrs = {"foreign": True, "fit": _initialize_tok2vec}
    return Model("tok2vec", _encode_tokens, dims={"nO": width}, layers=[tok2vec], attrs=attrs)


def _initialize_tok2vec(model: Model, data: Any) -> None:
    (tok2vec,) = model.layers
    if not all(node.has_param(name) for node in tok2vec.walk() for name in node.param_names):
        tok2vec.initialize(X=next((list(batch.words.docs) for batch, _ in data), None))


def _encode_tokens(model: Model, words: Words, is_train: bool) -> tuple[Encoded, Backprop]:
    (tok2vec,) = model.layers
    arrays, backprop_tok2vec = tok2vec(list(words.docs), is_train)
    width = model.get_dim("nO")
    tokens = np.vstack([to_numpy(array).reshape(-1, width) for array in arrays])
    bounds = np.cumsum([0, *map(len, arrays)])
    rows = bounds[words.doc] + words.token

    def backprop(d_encoded: Encoded) -> None:
        d_tokens = scatter_add(np.zeros_like(tokens), rows, d_encoded.table)
        backprop_tok2vec([tok2vec.ops.asarray(d) for d in np.split(d_tokens, bounds[1:-1])])

    return Encoded(tokens[rows], np.arange(len(words))), backprop
