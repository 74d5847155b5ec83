"""The features of single mentions."""

from math import prod

import numpy as np

from ..analysis.analysis import Analysis
from ..analysis.forms import FORMS
from ..analysis.matches import Chain
from .registry import Features, squashed

MENTION_FEATURES = Features[Analysis]()
_MOST_MATCHES = 20
_SIDES = ("before", "after")
_TYPES = [f"is_{name}" for name in FORMS]
_SIZES = ["length", "words_before_head", "capitals"]
_PLACES = ["words_before", "words_after", "embedded", "quoted"]
_CHAINS = ("string", "bag", "head", "stem")  # As `Matches.chains` begins.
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
    *(name for chain in (*_CHAINS, "word") for name in names_of_matches(chain)),
    *_MODIFIERS,
]


@MENTION_FEATURES.add(*_TYPES)
def _types(analysis: Analysis) -> np.ndarray:
    return np.arange(len(FORMS))[:, None] == analysis.forms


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
    links: Chain, places: np.ndarray, own_places: np.ndarray, horizon: int
) -> np.ndarray:
    """On each side: whether there is a match, how many there are, and how near the nearest is.

    The fields of `links` may each hold several chains. The columns then come chain by chain.
    """
    nearest = np.array([links.previous, links.next])
    found = nearest >= 0
    count = squashed(np.array([links.before, links.after]), _MOST_MATCHES)
    nearness = found * (4 - squashed(np.abs(places[nearest] - own_places), horizon))
    columns = np.array([found, count, nearness]).T  # (M, chains, sides, measures)
    return columns.reshape(len(own_places), prod(columns.shape[1:])).T


@MENTION_FEATURES.add(*(name for chain in _CHAINS for name in names_of_matches(chain)))
def _matches(analysis: Analysis) -> np.ndarray:
    links, starts = Chain(*analysis.matches.chains[:, : len(_CHAINS)]), analysis.mentions.starts
    return describe_matches(links, starts, starts, analysis.words.limits.horizon)


@MENTION_FEATURES.add(*names_of_matches("word"))
def _word_matches(analysis: Analysis) -> np.ndarray:
    """Any word with the head's stem, whether in a mention or not."""
    words, heads = analysis.words, analysis.mentions.heads
    links = Chain(*(field[heads] for field in analysis.matches.word))
    return describe_matches(links, np.arange(len(words)), heads, words.limits.horizon)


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
