"""Choose each mention's candidate antecedents, and score them."""

from functools import partial
from typing import NamedTuple

import numpy as np
from thinc.api import Model

from ...analysis.analysis import Analysis
from ...features.candidates import get_chooser
from ...features.of_pairs import PAIR_FEATURES, compare
from ...layers.antecedents import AntecedentScorer, Choices, Compare
from ...layers.basics import Backprop, composite
from ...layers.thesaurus import Thesaurus
from ..interface import registered
from .meaning import MEANING_FEATURES, Meanings


class Unranked(NamedTuple):
    analysis: Analysis
    vectors: np.ndarray  # (M, .)
    word_vectors: Model | None


class Ranked(NamedTuple):
    candidates: np.ndarray  # (M, K), padded with -1
    scores: np.ndarray  # (M, K)


@registered("spacy-singleton.PairScorer.v1")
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
        "pairs": AntecedentScorer(nI=None, features=every, width=width, product=width // 3),
        "thesaurus": Thesaurus() if meaning else None,
    }
    choose = get_chooser(candidates)
    return composite("pair_scorer", _rank, layers, names=names, choose=choose, connect=_connect)


def _connect(model: Model, mention: int) -> None:
    model.get_ref("pairs").get_ref("roles").set_dim("nI", mention)


def _rank(model: Model, inputs: Unranked, is_train: bool) -> tuple[Ranked, Backprop]:
    analysis, vectors, word_vectors = inputs
    candidates, names = model.attrs["choose"](analysis), model.attrs["names"]
    compare_pairs: Compare = partial(compare, analysis, names)
    if (thesaurus := model.maybe_get_ref("thesaurus")) is not None:
        compare_pairs = Meanings(analysis, names, thesaurus, word_vectors).compare
    choices = Choices(vectors, candidates, compare_pairs)
    scores, backprop = model.get_ref("pairs")(choices, is_train)
    return Ranked(candidates, scores), backprop
