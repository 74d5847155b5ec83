"""Surface features of single mentions."""

from typing import Any

import numpy as np

from ..mentions.lexicon import KIND, PRONOUNS
from .matches import HORIZON, Chain, Matches
from .pairs import Pairs, candidate_antecedents

MENTION_TYPES = ("name", "definite", "indefinite", "bare", "list", "demonstrative", *PRONOUNS)
SURFACE_FEATURES = len(MENTION_TYPES) + 45
MATCH_FEATURES = 9


def mention_types(matches: Matches) -> np.ndarray:
    """Each mention's place in MENTION_TYPES, told from word lists and capitals."""
    words, mentions = matches.words, matches.mentions
    first = words.kind[mentions.starts]
    determined = words.is_kind("definite", "demonstrative", *PRONOUNS)[mentions.starts]
    # At the start of a sentence a capital says nothing, unless the word has one elsewhere.
    inner = np.diff(words.sentence, prepend=-1) == 0
    capitalised = np.bincount(matches.word.key, words.capital & inner, len(words) + 1) > 0
    tests = {
        **{kind: matches.kind == KIND[kind] for kind in (*PRONOUNS, "demonstrative")},
        "list": matches.kind == KIND["conjunction"],
        "name": matches.name & capitalised[matches.word.key[mentions.heads]],
        "definite": determined,
        "indefinite": first == KIND["indefinite"],
    }
    choices = [MENTION_TYPES.index(name) for name in tests]
    return np.select(list(tests.values()), choices, MENTION_TYPES.index("bare"))


def one_hot(values: np.ndarray, size: int) -> np.ndarray:
    return np.eye(size, dtype="float32")[np.minimum(values, size - 1)]


def surface_features(matches: Matches) -> np.ndarray:
    """(M, SURFACE_FEATURES): type, size, place, and the counts and distances of matches."""
    words, mentions = matches.words, matches.mentions
    starts, heads = mentions.starts, mentions.heads
    columns = [
        _log(mentions.ends - starts, 40),
        _log(heads - starts, 20),
        _log(matches.capitals, 6),
        _log(starts - words.bounds[matches.doc], 400),
        _log(words.bounds[matches.doc + 1] - mentions.ends, 400),
        matches.embedded,
        words.quotation[heads] > 0,
    ]
    chains: list[tuple[Chain, Any, np.ndarray]] = [
        (links, slice(None), starts)
        for links in (matches.string, matches.bag, matches.head, matches.stem)
    ]
    for links, rows, places in [*chains, (matches.word, heads, np.arange(len(words)))]:
        for nearest, count in ((links.previous, links.before), (links.next, links.after)):
            found = nearest[rows] >= 0
            distance = np.abs(places[nearest[rows]] - places[rows])
            columns += [found, _log(count[rows], 20), found * (4 - _log(distance, HORIZON))]
    modifiers = matches.content[:, 1:]
    real = modifiers >= 0
    for count in (matches.word.before, matches.word.after):
        seen = ((count[modifiers] > 0) & real).sum(axis=1)
        columns += [seen > 0, seen == real.sum(axis=1), seen / np.maximum(real.sum(axis=1), 1)]
        columns.append(_log((count[modifiers] * real).max(axis=1), 20))
    types = one_hot(mention_types(matches), len(MENTION_TYPES))
    return np.hstack([types, np.array(columns, "float32").T])


def match_features(matches: Matches) -> np.ndarray:
    """(M, MATCH_FEATURES) flags of Moosavi and Strube (2017): string match, head match,
    containing and being contained, each anywhere and before; and being embedded.
    """
    candidates = candidate_antecedents(matches, nearest=0)
    pairs, mentions = Pairs(matches, candidates), matches.mentions
    overlap = pairs.overlap(slice(0, len(candidates)))
    apart = (candidates >= 0) & (mentions.ends[candidates] <= mentions.starts[:, None])
    columns = []
    for links in (matches.string, matches.head):
        columns += [links.before + links.after > 0, links.before > 0]
    for relation, converse in (("contains", "contained"), ("contained", "contains")):
        before = (overlap[relation] & apart).any(axis=1)
        after = np.bincount(candidates[overlap[converse] & apart], minlength=len(candidates)) > 0
        columns += [before | after, before]
    return np.array([*columns, matches.embedded], "float32").T


def _log(values: np.ndarray, most: int) -> np.ndarray:
    return np.log1p(np.minimum(values, most)) / 2
