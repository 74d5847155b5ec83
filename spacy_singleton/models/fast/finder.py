"""A learnt mention finder: which words are heads, and how far each one's phrase reaches."""

from typing import NamedTuple

import numpy as np
from thinc.api import Model

from ...core.arrays import appended, rows_where, sigmoid
from ...layers.basics import Backprop, composite, softmax
from ...layers.boundaries import Boundaries, Heads
from ...layers.dense import Dense
from ...mentions.spans import Mentions
from ..interface import Gradients, Guesses, registered
from .decoding import decode


class Search(NamedTuple):
    states: np.ndarray  # (n, nI)
    segments: np.ndarray  # (n,), negative for a word that heads nothing
    given: Mentions | None
    gold_heads: np.ndarray | None
    classify: bool
    certain: Mentions | None = None
    """They take the place of any that the finder sees in their words."""


class Found(NamedTuple):
    mentions: Mentions
    head_probs: np.ndarray | None = None
    boundary_probs: np.ndarray | None = None
    guesses: Guesses | None = None


@registered("spacy-singleton.MentionFinder.v1")
def build_finder(
    *, width: int = 48, threshold: float = 0.3, left: int = 20, right: int = 44
) -> Model[Search, Found]:
    """A mention has at most `left` words up to its head, and `right` from its head on.

    Where mentions are given, their heads are chosen and nothing is learnt. In prediction the
    finder's own join them, since a mention is judged by the others and a user may give only some.
    """
    layers = {
        "hidden": Dense("head_hidden", nO=width, activation="relu"),
        "head": Dense("head_score", nO=1, nI=width, scale=0.3),
        "boundaries": Boundaries(nI=None, width=width, reach=left + right),
    }
    # `trained` turns false with first weights, and true once those have had a gradient.
    attrs = {"left": left, "right": right, "threshold": threshold, "trained": True}
    return composite("finder", forward, dict(layers), connect=_connect, **attrs)


def _connect(model: Model, state: int) -> None:
    for node in model.walk():
        if node.has_dim("nI") is None:
            node.set_dim("nI", state)


def forward(model: Model, search: Search, is_train: bool) -> tuple[Found, Backprop]:
    hidden, backprop_hidden = model.get_ref("hidden")(search.states, is_train)
    logits, backprop_head = model.get_ref("head")(hidden, is_train)
    logits = logits[:, 0]
    probs = sigmoid(logits)
    likely = (probs > model.attrs["threshold"]) & (search.segments >= 0) & search.classify
    if search.given is not None:
        mentions = _with_given(model, search, probs, likely, is_train)
        return Found(mentions), lambda gradients: np.zeros_like(search.states)
    asked = likely.copy()
    if search.gold_heads is not None:
        asked[search.gold_heads] = True
    heads = rows_where(asked)
    starts, ends, backprop_boundaries = _boundaries(model, search, heads, is_train)
    kept = likely[heads]
    mentions, boundary_probs = decode(heads[kept], probs[heads[kept]], starts[kept], ends[kept])
    if search.certain is not None:
        mentions, boundary_probs = _with_certain(mentions, boundary_probs, search.certain)
        probs[search.certain.heads] = 1
    guesses = Guesses(logits, heads, starts, ends) if is_train else None

    def backprop(gradients: Gradients) -> np.ndarray:
        assert gradients.head_logits is not None
        model.attrs["trained"] = True
        d_states = backprop_hidden(backprop_head(gradients.head_logits[:, None]))
        return d_states + backprop_boundaries(gradients.boundaries)

    return Found(mentions, probs[mentions.heads], boundary_probs, guesses), backprop


def _with_certain(
    found: Mentions, boundary_probs: np.ndarray, certain: Mentions
) -> tuple[Mentions, np.ndarray]:
    following = certain.ends.searchsorted(found.starts, side="right")
    is_clear = appended(certain.starts, found.ends.max(initial=0))[following] >= found.ends
    both = Mentions.concatenate([found[is_clear], certain])
    probs = np.concatenate([boundary_probs[is_clear], np.ones(len(certain), boundary_probs.dtype)])
    order = both.keys.argsort()
    return both[order], probs[order]


def _boundaries(
    model: Model, search: Search, heads: np.ndarray, is_train: bool
) -> tuple[np.ndarray, np.ndarray, Backprop]:
    left = model.attrs["left"]
    inputs = Heads(search.states, heads, search.segments, left, model.attrs["right"])
    scores, backprop = model.get_ref("boundaries")(inputs, is_train)
    return scores[:, :left], scores[:, left:], backprop


def _with_given(
    model: Model, search: Search, probs: np.ndarray, likely: np.ndarray, is_train: bool
) -> Mentions:
    assert search.given is not None
    if not model.attrs["trained"]:  # Its guesses would be noise.
        return search.given
    mentions = _choose_heads(model, search, search.given, probs)
    if is_train:
        return mentions
    likely[mentions.heads] = False
    heads = rows_where(likely)
    starts, ends, _ = _boundaries(model, search, heads, is_train=False)
    own, _ = decode(heads, probs[heads], starts, ends)
    both = Mentions.concatenate([mentions, own])
    return both[np.unique(both.keys, return_index=True)[1]]


def _choose_heads(model: Model, search: Search, given: Mentions, probs: np.ndarray) -> Mentions:
    """For each span, the word that is likeliest to be a head with just those boundaries."""
    firsts, lasts = given.starts[:, None], given.ends[:, None] - 1
    places = np.minimum(firsts + np.arange(model.attrs["left"]), lasts)
    words, rows = np.unique(places, return_inverse=True)
    rows = rows.reshape(places.shape)
    starts, ends, _ = _boundaries(model, search, words, is_train=False)
    fit = probs[places] + 1e-6
    fit *= softmax(starts)[rows, places - firsts] + 0.01
    fit *= softmax(ends)[rows, np.minimum(lasts - places, model.attrs["right"] - 1)] + 0.01
    return Mentions(given.starts, given.ends, places[np.arange(len(given)), fit.argmax(axis=1)])
