"""From each older format version to the next. Released steps never change."""

from dataclasses import asdict
from typing import Any

import numpy as np

from ..features.of_mentions import MENTION_FEATURES
from ..features.of_pairs import PAIR_FEATURES
from ..layers.weights import Weights
from ..models import first_release

_FAST, _SURFACE = "spacy-singleton.Fast.v1", "surface.v1"


def from_version_1(cfg: dict[str, Any], weights: Weights) -> None:
    """Write down what version 1 left to the code, and set the features' weights apart."""
    model = cfg["model"]
    cfg["profile"] = first_release.profile_of(model["lexicon"]).to_dict()
    cfg["limits"] = asdict(first_release.LIMITS)
    cfg["features"] = {}
    if model["@architectures"] != _FAST:
        return
    if name := model["transformer"]:
        cfg["encoder"] = {"name": name, "revision": first_release.ENCODER_REVISIONS.get(name)}
    own = MENTION_FEATURES.sets[_SURFACE] if model["surface"] else []
    composed = model["span_width"] * model["rae"]
    # The layer, its new neighbour, the features, and how many rows came after theirs.
    moves = [("mention_vector", "mention_features", own, composed)]
    moves.append(("hidden", "hidden_features", own, 4 * model["antecedents"]))
    if model["antecedents"]:
        moves.append(("pair_joint", "pair_features", PAIR_FEATURES.sets[_SURFACE], 0))
    for layer, neighbour, names, rows_after in moves:
        cfg["features"][neighbour] = names
        if (W := weights.get(f"{layer}.W")) is not None:
            end = len(W) - rows_after
            rows = slice(end - len(names), end)
            weights[f"{neighbour}.W"] = W[rows].copy()
            weights[f"{layer}.W"] = np.delete(W, rows, axis=0)


def from_version_2(cfg: dict[str, Any], weights: Weights) -> None:
    """A ranker's `link_prob` was fitted to main mentions that its own profile did not choose."""
    if cfg["component"] == "coref_ranker":
        cfg["names_by_own_profile"] = False


MIGRATIONS = {1: from_version_1, 2: from_version_2}
