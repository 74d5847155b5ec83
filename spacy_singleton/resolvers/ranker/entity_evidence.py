"""What whole entities say for or against each of a detector's likely links.

The entities are those that its likeliest links would make. A candidate stands for all the mentions
that it leads back to, and a mention that would open an entity for all that follow it.
"""

from typing import NamedTuple

import numpy as np

from ...analysis.forms import FORM, FORMS
from ...annotations.types import TYPES
from ...core.arrays import or_else
from ...lang.lists import PRONOUNS
from ...layers.basics import scatter_add
from ..evidence import Evidence

_OF_MENTION = ("coreferent", "anaphoric", "linked", *FORMS)
_OF_ENTITY = ("size", "has_noun", "has_name")
ENTITY_FEATURES = (
    *("link", "link_log", "vote_log", "vote_share", "sentences_apart"),
    *("head_in_entity", "identity_in_entity", "types_differ", "pronouns_differ", "pronouns_agree"),
    *(f"own_{name}" for name in (*_OF_MENTION, *_OF_ENTITY)),
    *(f"other_{name}" for name in (*_OF_MENTION, *_OF_ENTITY)),
)
_LEAST_LINK = 0.005
_LIKELY = 0.5
_PRONOUNS_TYPE_WEIGHT = 0.3  # A pronoun's type is mostly a guess at its antecedent's.
_FORM_NUMBERS = np.arange(len(FORMS))
_PRONOUN_FORMS = [FORM[kind] for kind in PRONOUNS]
# The columns of an entity's sums.
_COUNTS = slice(len(_OF_ENTITY))
_TYPES = slice(_COUNTS.stop, _COUNTS.stop + len(TYPES))
_PRONOUNS = slice(_TYPES.stop, None)


class EntityPairs(NamedTuple):
    """P links, each a cell of the evidence's `links`."""

    rows: np.ndarray
    columns: np.ndarray
    features: np.ndarray  # (P, ENTITY_FEATURES)


class Entities:
    """root: (M + 1,) each mention's first one, and -1 for row -1."""

    def __init__(self, evidence: Evidence) -> None:
        assert evidence.antecedents is not None and evidence.antecedent_probs is not None
        self._analysis, self._links = evidence.analysis, evidence.antecedents
        self._probs = evidence.antecedent_probs * (evidence.antecedents >= 0)
        self._linked = self._probs.sum(axis=1)
        forms = evidence.analysis.forms[:, None] == _FORM_NUMBERS
        chances = [or_else(evidence.coreferent, _LIKELY), or_else(evidence.anaphoric, _LIKELY)]
        odds = _half_logit(np.array([*chances, self._linked]))
        self._of_mention = np.hstack([odds.T, forms], dtype="float32")
        own = _own_sums(evidence, forms)
        self.root, self._so_far = _follow(self._parents(), own)
        whole = scatter_add(np.zeros_like(own), self.root[:-1], own)
        is_first = self.root[:-1] == np.arange(len(own))
        self._onwards = np.where(is_first[:, None], whole, own)

    def _parents(self) -> np.ndarray:
        rows = np.arange(len(self._links))
        likeliest = self._links[rows, self._probs.argmax(axis=1)]
        return np.where((self._linked > _LIKELY) & (likeliest < rows), likeliest, -1)

    def pairs(self, block: slice) -> EntityPairs:
        """`rows` count from the block's start."""
        rows, columns = (self._probs[block] > _LEAST_LINK).nonzero()
        later = rows + block.start
        earlier, link = self._links[later, columns], self._probs[later, columns]
        entity, matches = self.root[earlier], self._analysis.matches
        vote = (self._probs[later] * (self.root[self._links[later]] == entity[:, None])).sum(axis=1)
        own, other = self._onwards[later], self._so_far[earlier]
        types_known, types_shared = _overlap(own[:, _TYPES], other[:, _TYPES])
        both_have_pronouns, pronouns_shared = _overlap(own[:, _PRONOUNS], other[:, _PRONOUNS])
        of_pair = [
            link,
            np.log(link) / 2,
            np.log(vote) / 2,
            vote / self._linked[later],
            np.log1p(np.maximum(matches.sentence[later] - matches.sentence[earlier], 0)) / 2,
            self.root[matches.head.previous[later]] == entity,
            self.root[self._analysis.identities.links.previous[later]] == entity,
            2 * (types_known - types_shared),
            both_have_pronouns - pronouns_shared,
            pronouns_shared,
        ]
        parts = [
            np.array(of_pair).T,
            *(self._of_mention[later], _squashed(own[:, _COUNTS])),
            *(self._of_mention[earlier], _squashed(other[:, _COUNTS])),
        ]
        return EntityPairs(rows, columns, np.hstack(parts, dtype="float32"))


def _half_logit(probs: np.ndarray) -> np.ndarray:
    return np.log((probs + 0.01) / (1.01 - probs)) / 2


def _squashed(counts: np.ndarray) -> np.ndarray:
    """It levels off, so that a book's entities look like a short document's largest."""
    return 2 * counts / (counts + 2)


def _own_sums(evidence: Evidence, forms: np.ndarray) -> np.ndarray:
    """(M, counts + types + pronouns): each mention as an entity of its own."""
    is_noun = ~evidence.analysis.matches.pronoun
    sums = np.zeros((len(forms), _PRONOUNS.start + len(PRONOUNS)), "float32")
    sums[:, _COUNTS] = np.array([np.ones(len(forms)), is_noun, forms[:, FORM["name"]]]).T
    if evidence.type_probs is not None:
        sums[:, _TYPES] = evidence.type_probs * np.where(is_noun, 1, _PRONOUNS_TYPE_WEIGHT)[:, None]
    sums[:, _PRONOUNS] = forms[:, _PRONOUN_FORMS]
    return sums


def _follow(parents: np.ndarray, own: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each mention's root, and the sums over its way there. Each round doubles the way."""
    root, sums = np.append(np.arange(len(own)), -1), own.copy()
    while len(rows := (parents >= 0).nonzero()[0]):
        ahead = parents[rows]
        sums[rows] += sums[ahead]
        root[rows], parents[rows] = root[ahead], parents[ahead]
    return root, sums


def _overlap(own: np.ndarray, other: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Whether both rows of counts have any, and how alike their shares are, from 0 to 1."""
    totals = own.sum(axis=1) * other.sum(axis=1)
    return totals > 0, np.sqrt(own * other).sum(axis=1) / np.sqrt(totals + 1e-9)
