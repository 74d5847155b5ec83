"""The anaphoricity module of Clark and Manning (2016), as Moosavi and Strube describe it.

It is trained alone here, and not together with a resolver.
"""

from typing import Any

import numpy as np
from thinc.api import Dropout, Model, chain

from ...analysis.forms import FORMS, mention_forms, one_hot
from ...analysis.matches import Matches
from ...features.of_syntax import parents
from ...layers.basics import Backprop, composite, gather, span_means
from ...layers.dense import Dense
from ...layers.vectors import FrozenVectors
from ..interface import Batch, Gradients, Scores, registered
from .static import init_with_inputs, vector_width, word_vectors

_INPUTS = ("words", "averages", "features")
_LENGTHS = np.array([1, 2, 3, 4, 7, 15, 31])


@registered("spacy-singleton.Joint.v1")
def build_joint(
    *, task: str = "both", lexicon: str | dict[str, str] = "en", width: int = 128
) -> Model[Batch, Scores]:
    """Three layers, for single words, averages and features, then two hidden layers."""
    layers = {name: Dense(name, nO=width, nI=None, activation="relu") for name in _INPUTS}
    layers["vectors"], layers["dropout"] = FrozenVectors(), Dropout(0.0)
    layers["mlp"] = chain(
        Dense("hidden_0", nO=width, nI=3 * width, activation="relu"),
        Dense("hidden_1", nO=width // 2, nI=width, activation="relu"),
        Dense("output", nO=2, nI=width // 2),
    )
    model = composite("joint", forward, dict(layers))
    model.init = init
    return model


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    width, features = vector_width(model), len(FORMS) + len(_LENGTHS) + 3
    init_with_inputs(model, dict(zip(_INPUTS, (8 * width, 5 * width, features))))


def _inputs(model: Model, batch: Batch) -> list[np.ndarray]:
    words, mentions = batch.words, batch.given
    starts, ends, heads = mentions.starts, mentions.ends, mentions.heads
    X, matches = word_vectors(model, words), Matches(words, mentions)
    single = [
        np.column_stack([heads, starts, ends - 1, parents(words)[heads]]),
        words.shifted(starts, np.array([-2, -1])),
        words.shifted(ends - 1, np.array([1, 2])),
    ]
    first, last = words.bounds[matches.doc], words.bounds[matches.doc + 1]
    sentence = words.sentence[heads]
    stretches = [
        (np.maximum(starts - 5, first), starts),
        (ends, np.minimum(ends + 5, last)),
        (starts, ends),
        (np.searchsorted(words.sentence, sentence), np.searchsorted(words.sentence, sentence + 1)),
        (first, last),
    ]
    features = [
        one_hot(mention_forms(matches), len(FORMS)),
        one_hot(np.searchsorted(_LENGTHS, ends - starts), len(_LENGTHS) + 1),
        np.column_stack([(starts - first) / (last - first), matches.embedded]).astype("float32"),
    ]
    return [
        gather(X, np.hstack(single)).reshape(len(mentions), 8 * X.shape[1]),
        np.hstack([span_means(X, *stretch) for stretch in stretches]),
        np.hstack(features),
    ]


def forward(model: Model, batch: Batch, is_train: bool) -> tuple[Scores, Backprop]:
    encoded = [
        model.get_ref(name)(model.get_ref("dropout")(X, is_train)[0], is_train)
        for name, X in zip(_INPUTS, _inputs(model, batch))
    ]
    logits, backprop_mlp = model.get_ref("mlp")(np.hstack([Y for Y, _ in encoded]), is_train)

    def backprop(gradients: Gradients) -> None:
        for (_, backprop_part), dY in zip(encoded, np.hsplit(backprop_mlp(gradients.logits), 3)):
            backprop_part(dY)

    return Scores(batch.given, logits), backprop
