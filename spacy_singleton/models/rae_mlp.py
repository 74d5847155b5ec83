"""Haagsma (2015): the RAE's vector of a mention, and its context, into one tanh layer."""

from typing import Any

import numpy as np
from thinc.api import Dropout, Model

from ..core.errors import InputError
from ..features.matches import Matches
from ..features.surface import MENTION_TYPES, mention_types
from ..layers.common import Backprop, backprop_gather, blocks, composite, gather, span_means
from ..layers.dense import Dense
from ..layers.rae import RAE
from ..layers.vectors import FrozenVectors
from ..mentions.lexicon import PRONOUNS
from .interface import Batch, Gradients, Scores, architecture
from .static import init_with_inputs, vector_width, word_vectors

_GROUP = np.array([0 if t in PRONOUNS else 1 if t == "name" else 2 for t in MENTION_TYPES])
_BLOCK = 2048


@architecture("spacy-singleton.RaeMlp.v1")
def build_rae_mlp(
    *,
    task: str = "both",
    lexicon: str | dict[str, str] = "en",
    hidden_width: int = 150,
    words_left: int = 1,
    words_right: int = 1,
    mentions_left: int = 2,
    mentions_right: int = 2,
    head: bool = False,
    composition: str = "rae",
    tune_rae: bool = False,
    per_type: bool = False,
) -> Model:
    """Each output is a softmax over two classes, written as one logit.

    `composition` is "rae" or "mean". `per_type` gives pronouns, names and the other mentions
    an MLP each.
    """
    if composition not in ("rae", "mean"):
        raise InputError(f"composition must be 'rae' or 'mean', not {composition!r}.")
    layers = {
        "vectors": FrozenVectors(),
        "rae": RAE(width=None, decoder=False) if composition == "rae" else None,
        "dropout": Dropout(0.0),
    }
    groups = 3 if per_type else 1
    for n in range(groups):
        layers[f"hidden_{n}"] = Dense(f"hidden_{n}", nO=hidden_width, nI=None, activation="tanh")
        layers[f"output_{n}"] = Dense(f"output_{n}", nO=2, nI=hidden_width)
    model = composite("rae_mlp", forward, layers, groups=groups)
    model.init = init
    return model


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    width, config, rae = vector_width(model), model.attrs["config"], model.maybe_get_ref("rae")
    if rae is not None and not rae.get_ref("encoder").has_param("W"):
        raise InputError(
            "The RAE has no weights. Run the workflow's `pretrain` step, and name its output "
            "in the detector's `start_from` under [initialize]."
        )
    parts = ("words_left", "words_right", "mentions_left", "mentions_right", "head")
    nI = width * (1 + sum(config[part] for part in parts))
    init_with_inputs(model, {f"hidden_{n}": nI for n in range(model.attrs["groups"])})


def _context(batch: Batch, config: dict[str, Any]) -> tuple[np.ndarray, np.ndarray]:
    """The words and the mentions that make up each mention's input, -1 beyond its document."""
    words, mentions = batch.words, batch.given
    near_words = [
        words.shifted(mentions.starts, -np.arange(1, config["words_left"] + 1)),
        words.shifted(mentions.ends - 1, np.arange(1, config["words_right"] + 1)),
        mentions.heads[:, None][:, : config["head"]],
    ]
    steps = np.arange(-config["mentions_left"], config["mentions_right"] + 1)
    others, doc = np.arange(len(mentions))[:, None] + steps, words.doc[mentions.starts]
    first, last = (np.searchsorted(doc, doc, side)[:, None] for side in ("left", "right"))
    return np.hstack(near_words), np.where((others >= first) & (others < last), others, -1)


def forward(model: Model, batch: Batch, is_train: bool) -> tuple[Scores, Backprop]:
    config, mentions, rae = model.attrs["config"], batch.given, model.maybe_get_ref("rae")
    X, tuned = word_vectors(model, batch.words), config["tune_rae"] and rae is not None
    if rae is None:
        composed = span_means(X, mentions.starts, mentions.ends)
    else:
        composed, backprop_rae = rae((X, mentions.starts, mentions.ends), is_train and tuned)
    near_words, near_mentions = _context(batch, config)
    group = np.zeros(len(mentions), int)
    if config["per_type"]:
        group = _GROUP[mention_types(Matches(batch.words, mentions))]
    logits, tape = np.zeros((len(mentions), 2), X.dtype), []
    for n in np.unique(group).tolist():
        members = np.flatnonzero(group == n)
        for rows in (members[block] for block in blocks(len(members), _BLOCK, is_train)):
            parts = gather(composed, near_mentions[rows]), gather(X, near_words[rows])
            inputs = np.concatenate(parts, axis=1).reshape(len(rows), -1)
            inputs, backprop_dropout = model.get_ref("dropout")(inputs, is_train)
            hidden, backprop_hidden = model.get_ref(f"hidden_{n}")(inputs, is_train)
            logits[rows], backprop_output = model.get_ref(f"output_{n}")(hidden, is_train)
            if is_train:
                tape.append((rows, backprop_dropout, backprop_hidden, backprop_output))

    def backprop(gradients: Gradients) -> None:
        d_composed, width = np.zeros_like(composed), near_mentions.shape[1] * X.shape[1]
        for rows, backprop_dropout, backprop_hidden, backprop_output in tape:
            d_inputs = backprop_hidden(backprop_output(gradients.logits[rows]))
            if tuned:
                backprop_gather(
                    d_composed, near_mentions[rows], backprop_dropout(d_inputs)[:, :width]
                )
        if tuned:
            backprop_rae(d_composed)

    return Scores(mentions, logits), backprop
