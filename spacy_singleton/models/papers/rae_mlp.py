"""Haagsma (2015): the RAE's vector of a mention, and its context, into one tanh layer."""

from typing import Any, NamedTuple

import numpy as np
from thinc.api import Dropout, Model

from ...analysis.forms import FORMS, mention_forms
from ...analysis.matches import Matches
from ...core.errors import InputError
from ...lang.lists import PRONOUNS
from ...layers.basics import Backprop, backprop_gather, composite, gather, span_means
from ...layers.blocks import slices, with_blocks
from ...layers.dense import Dense
from ...layers.rae import RAE
from ...layers.vectors import FrozenVectors
from ..interface import Batch, Gradients, Scores, registered, settings_of
from .static import init_with_inputs, vector_width, word_vectors

_GROUP = np.array([0 if t in PRONOUNS else 1 if t == "name" else 2 for t in FORMS])
_BLOCK = 2048


class _Surroundings(NamedTuple):
    """For some mentions, the rows of two tables that make up their input."""

    composed: np.ndarray
    near_mentions: np.ndarray
    vectors: np.ndarray
    near_words: np.ndarray

    def take(self, rows: np.ndarray | slice) -> "_Surroundings":
        return self._replace(
            near_mentions=self.near_mentions[rows], near_words=self.near_words[rows]
        )


@registered("spacy-singleton.RaeMlp.v1")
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
) -> Model[Batch, Scores]:
    """Each output is a softmax over two classes, written as one logit.

    `composition` is "rae" or "mean". `per_type` gives pronouns, names and the other mentions
    an MLP each.
    """
    if composition not in ("rae", "mean"):
        raise InputError(f"composition must be 'rae' or 'mean', not {composition!r}.")
    layers = {
        "vectors": FrozenVectors(),
        "rae": RAE(width=None, decoder=False) if composition == "rae" else None,
    }
    groups = 3 if per_type else 1
    for n in range(groups):
        mlp = {
            "dropout": Dropout(0.0),
            "hidden": Dense(f"hidden_{n}", nO=hidden_width, activation="tanh"),
            "output": Dense(f"output_{n}", nO=2, nI=hidden_width),
        }
        layers[f"mlp_{n}"] = with_blocks(composite("mlp", _classify, mlp), _split, _BLOCK)
    model = composite("rae_mlp", forward, layers, groups=groups)
    for node in model.walk():
        if node.name.startswith("hidden_"):
            model.set_ref(node.name, node)
    model.init = init
    return model


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    width, config, rae = vector_width(model), settings_of(model), model.maybe_get_ref("rae")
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
    config, mentions, rae = settings_of(model), batch.given, model.maybe_get_ref("rae")
    X, tuned = word_vectors(model, batch.words), config["tune_rae"] and rae is not None
    if rae is None:
        composed = span_means(X, mentions.starts, mentions.ends)
    else:
        starts = np.maximum(mentions.starts, mentions.ends - batch.words.limits.rae_words)
        composed, backprop_rae = rae((X, starts, mentions.ends), is_train and tuned)
    near_words, near_mentions = _context(batch, config)
    group = np.zeros(len(mentions), int)
    if config["per_type"]:
        group = _GROUP[mention_forms(Matches(batch.words, mentions))]
    every = _Surroundings(composed, near_mentions, X, near_words)
    logits = np.zeros((len(mentions), 2), X.dtype)
    tape = []
    for n in np.unique(group).tolist():
        rows = np.flatnonzero(group == n)
        logits[rows], backprop_mlp = model.get_ref(f"mlp_{n}")(every.take(rows), is_train)
        tape.append((rows, backprop_mlp))

    def backprop(gradients: Gradients) -> None:
        d_composed = sum(backprop_mlp(gradients.logits[rows]) for rows, backprop_mlp in tape)
        if tuned and tape:
            backprop_rae(d_composed)

    return Scores(mentions, logits), backprop


def _split(inputs: _Surroundings, size: int) -> list[_Surroundings]:
    return [inputs.take(rows) for rows in slices(len(inputs.near_words), size)]


def _classify(model: Model, inputs: _Surroundings, is_train: bool) -> tuple[np.ndarray, Backprop]:
    composed, near_mentions, vectors, near_words = inputs
    parts = gather(composed, near_mentions), gather(vectors, near_words)
    X = np.concatenate(parts, axis=1).reshape(len(near_words), -1)
    X, backprop_dropout = model.get_ref("dropout")(X, is_train)
    hidden, backprop_hidden = model.get_ref("hidden")(X, is_train)
    logits, backprop_output = model.get_ref("output")(hidden, is_train)

    def backprop(d_logits: np.ndarray) -> np.ndarray:
        dX = backprop_dropout(backprop_hidden(backprop_output(d_logits)))
        d_composed = np.zeros_like(composed)
        backprop_gather(d_composed, near_mentions, dX[:, : parts[0][0].size])
        return d_composed

    return logits, backprop
