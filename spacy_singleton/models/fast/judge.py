"""The half of a detector that needs the whole document: features, antecedents and the verdict."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from thinc.api import Dropout, Model

from ...analysis.analysis import Analysis
from ...features.candidates import get_chooser
from ...features.of_mentions import MENTION_FEATURES
from ...features.of_pairs import PAIR_FEATURES, compare
from ...layers.antecedents import POINTING_WIDTH, AntecedentScorer, Choices, Compare, Pointing
from ...layers.attached import Connect, attach, connect
from ...layers.basics import Backprop, composite, relu, softmax
from ...layers.blocks import slices, with_blocks
from ...layers.dense import Dense
from ...layers.feature_weights import FeatureWeights
from ...layers.thesaurus import Thesaurus
from ..interface import Gradients, Scores, part
from .meaning import MEANING_FEATURES, Meanings
from .reader import Read, ReadGradients
from .type_task import Typed

_BLOCK_MENTIONS = 4096


class Described(NamedTuple):
    """M mentions."""

    vectors: np.ndarray
    features: np.ndarray
    pointing: np.ndarray


class Unranked(NamedTuple):
    analysis: Analysis
    vectors: np.ndarray  # (M, .)
    word_vectors: Model | None


class Ranked(NamedTuple):
    candidates: np.ndarray  # (M, K), padded with -1
    scores: np.ndarray  # (M, K)


@part("spacy-singleton.PairScorer.v1")
def build_pair_scorer(
    *,
    width: int = 80,
    features: list[str] = ["surface.v1", "entities.v1"],  # noqa: B006
    candidates: str = "entities.v1",
    meaning: bool = False,
) -> Model[Unranked, Ranked]:
    """Gives each mention's candidate antecedents and their scores.

    With `meaning` it also compares their heads, by the word vectors and by a thesaurus.
    """
    names = PAIR_FEATURES.expand(features)
    every = [*names, *MEANING_FEATURES] if meaning else names
    layers: dict[str, Model | None] = {
        "scorer": AntecedentScorer(nI=None, features=every, width=width, product=width // 3),
        "thesaurus": Thesaurus() if meaning else None,
    }
    model = composite("pair_scorer", _rank, layers, names=names, choose=get_chooser(candidates))
    return attach(model, Connect(_connect_scorer))


def _connect_scorer(model: Model, mention: int) -> None:
    model.get_ref("scorer").get_ref("roles").set_dim("nI", mention)


def _rank(model: Model, inputs: Unranked, is_train: bool) -> tuple[Ranked, Backprop]:
    analysis, vectors, word_vectors = inputs
    candidates, names = model.attrs["choose"](analysis), model.attrs["names"]
    compare_pairs: Compare = partial(compare, analysis, names)
    if (thesaurus := model.maybe_get_ref("thesaurus")) is not None:
        compare_pairs = Meanings(analysis, names, thesaurus, word_vectors).compare
    choices = Choices(vectors, candidates, compare_pairs)
    scores, backprop = model.get_ref("scorer")(choices, is_train)
    return Ranked(candidates, scores), backprop


def Judge(
    *, nI: int, features: list[str], scorer: Model | None, width: int, type_task: Model | None
) -> Model[Read, Scores]:
    """Add each mention's features and type to its vector, rank its antecedents, and classify it."""
    names = MENTION_FEATURES.expand(features)
    pointing = 0 if scorer is None else POINTING_WIDTH
    classifier = {
        "hidden": Dense("hidden", nO=width, nI=nI + pointing),
        "features": FeatureWeights("hidden_features", nO=width, features=names),
        "output": Dense("output", nO=2, nI=width, scale=0.3),
    }
    layers = {
        "features": FeatureWeights("mention_features", nO=nI, features=names),
        "dropout": Dropout(0.0),
        "type_task": type_task,
        "scorer": None if scorer is None else connect(scorer, mention=nI),
        "pointing": None if scorer is None else Pointing(),
        "classifier": with_blocks(
            composite("classifier", _classify, dict(classifier)), _split, _BLOCK_MENTIONS
        ),
    }
    return composite("judge", _judge, layers, names=names)


def _split(described: Described, size: int) -> list[Described]:
    blocks = slices(len(described.vectors), size)
    return [Described(*(array[rows] for array in described)) for rows in blocks]


def _classify(model: Model, described: Described, is_train: bool) -> tuple[np.ndarray, Backprop]:
    vectors, features, pointing = described
    hidden, backprop_hidden = model.get_ref("hidden")(np.hstack([vectors, pointing]), is_train)
    weighed, backprop_features = model.get_ref("features")(features, is_train)
    hidden += weighed
    relu(hidden)
    logits, backprop_output = model.get_ref("output")(hidden, is_train)

    def backprop(d_logits: np.ndarray) -> list[np.ndarray]:
        """Gives the gradients of the vectors and of the pointing."""
        d_hidden = backprop_output(d_logits) * (hidden > 0)
        backprop_features(d_hidden)
        return np.hsplit(backprop_hidden(d_hidden), [vectors.shape[1]])

    return logits, backprop


def _with_features(
    model: Model, vectors: np.ndarray, features: np.ndarray, is_train: bool
) -> tuple[np.ndarray, Callable]:
    """In place, as these vectors are most of a book's memory."""
    for rows in [slice(None)] if is_train else slices(len(vectors), _BLOCK_MENTIONS):
        weighed, backprop_features = model.get_ref("features")(features[rows], is_train)
        vectors[rows] += weighed
    np.maximum(vectors, 0, out=vectors)
    dropped, backprop_dropout = model.get_ref("dropout")(vectors, is_train)

    def backprop(d_dropped: np.ndarray) -> np.ndarray:
        d_vectors = backprop_dropout(d_dropped) * (vectors > 0)
        backprop_features(d_vectors)
        return d_vectors

    return dropped, backprop


def _judge(model: Model, read: Read, is_train: bool) -> tuple[Scores, Backprop]:
    batch, found, vectors = read.batch, read.found, read.vectors
    analysis = Analysis(batch.words, found.mentions)
    features = MENTION_FEATURES.table(model.attrs["names"], analysis, len(analysis))
    vectors, backprop_vectors = _with_features(model, vectors, features, is_train)
    candidates = antecedents = type_logits = None
    if (type_task := model.maybe_get_ref("type_task")) is not None:
        (vectors, type_logits), backprop_types = type_task(vectors, is_train)
    pointing = np.zeros((len(vectors), 0), vectors.dtype)
    if (scorer := model.maybe_get_ref("scorer")) is not None:
        unranked = Unranked(analysis, vectors, read.word_vectors)
        (candidates, antecedents), backprop_scorer = scorer(unranked, is_train)
        pointing, backprop_pointing = model.get_ref("pointing")((antecedents, candidates), is_train)
    described = Described(vectors, features, pointing)
    logits, backprop_classifier = model.get_ref("classifier")(described, is_train)

    def backprop(gradients: Gradients) -> ReadGradients:
        d_vectors, d_pointing = backprop_classifier(gradients.logits)
        if scorer is not None:
            d_antecedents = backprop_pointing(d_pointing) + gradients.antecedents
            d_vectors = d_vectors + backprop_scorer(d_antecedents)
        if type_task is not None:
            d_vectors = backprop_types(Typed(d_vectors, gradients.type_logits))
        return ReadGradients(backprop_vectors(d_vectors), gradients)

    scores = Scores(
        found.mentions,
        logits,
        head_probs=found.head_probs,
        boundary_probs=found.boundary_probs,
        guesses=found.guesses,
        candidates=candidates,
        antecedents=antecedents,
        analysis=analysis,
        type_probs=None if type_logits is None else softmax(type_logits),
    )
    return scores, backprop
