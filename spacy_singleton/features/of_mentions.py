"""The features of single mentions."""

from functools import partial

import numpy as np

from .analysis import Analysis
from .matches import Chain
from .named import Features, squashed
from .types import MENTION_TYPES

MENTION_FEATURES = Features[Analysis]()
_MOST_MATCHES = 20
_SIDES = ("before", "after")
_TYPES = [f"is_{name}" for name in MENTION_TYPES]
_SIZES = ["length", "words_before_head", "capitals"]
_PLACES = ["words_before", "words_after", "embedded", "quoted"]
_CHAINS = ("string", "bag", "head", "stem", "word")
_MODIFIERS = [
    f"{measure}_{side}"
    for side in _SIDES
    for measure in ("any_modifier", "all_modifiers", "share_of_modifiers", "count_of_modifier")
]


def names_of_matches(chain: str) -> list[str]:
    measures = ("match", "matches", "nearness")
    return [f"{chain}_{measure}_{side}" for side in _SIDES for measure in measures]


MENTION_FEATURES.sets["surface.v1"] = [
    *(*_TYPES, *_SIZES, *_PLACES),
    *(name for chain in _CHAINS for name in names_of_matches(chain)),
    *_MODIFIERS,
]


@MENTION_FEATURES.add(*_TYPES)
def _types(analysis: Analysis) -> np.ndarray:
    return np.arange(len(MENTION_TYPES))[:, None] == analysis.types


@MENTION_FEATURES.add(*_SIZES)
def _sizes(analysis: Analysis) -> list[np.ndarray]:
    mentions = analysis.mentions
    return [
        squashed(mentions.ends - mentions.starts, 40),
        squashed(mentions.heads - mentions.starts, 20),
        squashed(analysis.matches.capitals, 6),
    ]


@MENTION_FEATURES.add(*_PLACES)
def _places(analysis: Analysis) -> list[np.ndarray]:
    bounds, mentions, matches = analysis.words.bounds, analysis.mentions, analysis.matches
    return [
        squashed(mentions.starts - bounds[matches.doc], 400),
        squashed(bounds[matches.doc + 1] - mentions.ends, 400),
        matches.embedded,
        matches.quotation > 0,
    ]


def describe_matches(
    links: Chain, places: np.ndarray, rows: np.ndarray | slice, horizon: int
) -> list[np.ndarray]:
    """On each side: whether there is a match, how many there are, and how near the nearest is."""
    nearest = np.array([links.previous[rows], links.next[rows]])
    found = nearest >= 0
    count = squashed(np.array([links.before[rows], links.after[rows]]), _MOST_MATCHES)
    nearness = found * (4 - squashed(np.abs(places[nearest] - places[rows]), horizon))
    return [measure[side] for side in range(len(_SIDES)) for measure in (found, count, nearness)]


def _matches(chain: str, analysis: Analysis) -> list[np.ndarray]:
    words, mentions = analysis.words, analysis.mentions
    links, horizon = getattr(analysis.matches, chain), words.limits.horizon
    if chain == "word":  # Any word with the head's stem, whether in a mention or not.
        return describe_matches(links, np.arange(len(words)), mentions.heads, horizon)
    return describe_matches(links, mentions.starts, slice(None), horizon)


for _chain in _CHAINS:
    MENTION_FEATURES.add(*names_of_matches(_chain))(partial(_matches, _chain))


@MENTION_FEATURES.add(*_MODIFIERS)
def _modifiers_elsewhere(analysis: Analysis) -> list[np.ndarray]:
    matches = analysis.matches
    modifiers = matches.content[:, 1:]
    real = modifiers >= 0
    count = real.sum(axis=1)
    uses = np.array([matches.word.before[modifiers], matches.word.after[modifiers]]) * real
    seen = (uses > 0).sum(axis=2)
    commonest = squashed(uses.max(axis=2), _MOST_MATCHES)
    measures = seen > 0, seen == count, seen / np.maximum(count, 1), commonest
    return [measure[side] for side in range(len(_SIDES)) for measure in measures]
