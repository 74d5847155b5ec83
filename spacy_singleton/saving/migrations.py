"""From each older format version to the next. Nothing outside this package knows of them."""

import hashlib
import json
from typing import Any

import numpy as np

from ..features.of_mentions import MENTION_FEATURES
from ..features.of_pairs import PAIR_FEATURES
from ..lang.profile import RULES, ProfileSpec
from ..layers.weights import Weights
from ..resolvers import confidence, sources
from .first_architectures import FIRST_LIMITS, FIRST_REVISIONS, SURFACE

_RELEASED_PROFILES = {
    **dict.fromkeys(("5c9c7820a86a", "18a78f68cda0", "62e711aa0a42", "564b19d94d43"), "en"),
    **{"86ff93130e9c": "neutral", "b4839ed17179": "es", "e0b41132e966": "fr"},
    **{"2e6f88737d7b": "de", "596941d9169b": "nl", "a81228f327a7": "nb", "2d421818b205": "nn"},
}
"""The shipped ones that versions 2 and 3 saved whole, by the start of their SHA-256."""


def from_version_1(cfg: dict[str, Any], weights: Weights) -> None:
    """Write down what version 1 left to the code, and set the features' weights apart."""
    model = cfg["model"]
    lexicon = model["lexicon"]
    cfg["profile"] = lexicon if isinstance(lexicon, str) else {"words": lexicon}
    cfg["limits"], cfg["features"] = dict(FIRST_LIMITS), {}
    if model["@architectures"] != "spacy-singleton.Fast.v1":
        return
    if name := model["transformer"]:
        cfg["encoder"] = {"name": name, "revision": FIRST_REVISIONS.get(name)}
    own = MENTION_FEATURES.sets[SURFACE] if model["surface"] else []
    composed = model["span_width"] * model["rae"]
    # The layer, its new neighbour, the features, and how many rows came after theirs.
    moves = [("mention_vector", "mention_features", own, composed)]
    moves.append(("hidden", "hidden_features", own, 4 * model["antecedents"]))
    if model["antecedents"]:
        moves.append(("pair_joint", "pair_features", PAIR_FEATURES.sets[SURFACE], 0))
    for layer, neighbour, names, rows_after in moves:
        cfg["features"][neighbour] = names
        if (W := weights.get(f"{layer}.W")) is not None:
            end = len(W) - rows_after
            rows = slice(end - len(names), end)
            weights[f"{neighbour}.W"] = W[rows].copy()
            weights[f"{layer}.W"] = np.delete(W, rows, axis=0)


def from_version_3(cfg: dict[str, Any], weights: Weights) -> None:
    """Name the shipped profiles, so that today's rules apply."""
    cfg["profile"] = _todays(cfg["profile"])
    cfg["languages"] = {name: _todays(own) for name, own in cfg.get("languages", {}).items()}
    cfg.setdefault("calibrations", {})
    cfg["is_calibrated"] = bool(cfg.get("calibration"))
    if cfg["component"] == "coref_ranker":
        fitted = cfg.get("link_weights") or confidence.UNCALIBRATED
        cfg["link_weights"] = fitted | sources.UNCALIBRATED


def _todays(profile: ProfileSpec) -> ProfileSpec:
    """A user's own keeps its lists, and loses the names of rules that now always hold."""
    if isinstance(profile, str):
        return profile
    fields = json.dumps({name: own for name, own in profile.items() if own}, sort_keys=True)
    if name := _RELEASED_PROFILES.get(hashlib.sha256(fields.encode()).hexdigest()[:12]):
        return name
    rules = ["english_grammar" if rule == "let_us" else rule for rule in profile.get("rules", [])]
    return {**profile, "rules": [rule for rule in rules if rule in RULES]}


MIGRATIONS = {1: from_version_1, 3: from_version_3}
"""Version 2 is read as version 3 is."""
