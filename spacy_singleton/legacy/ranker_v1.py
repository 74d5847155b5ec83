"""`Ranker.v1`, and how it makes clusters."""

from collections import defaultdict

import numpy as np
from thinc.api import Model

from ..core.disjoint_sets import DisjointSets
from ..models.interface import architecture
from ..resolvers.ranker.evidence import Evidence
from ..resolvers.ranker.model import build_scorer


@architecture("spacy-singleton.Ranker.v1")
def build_ranker(
    *,
    features: str = "prob-both",
    antecedent_scores: bool = False,
    lexicon: str | dict[str, str] = "en",
    buckets: int = 524_287,
    missed_link_cost: float = 2.0,
) -> Model[Evidence, tuple[np.ndarray, np.ndarray]]:
    """The scores of `Ranker.v2`, joined pair by pair."""
    return build_scorer(features, buckets, join_pairs)


def join_pairs(evidence: Evidence, candidates: np.ndarray, probs: np.ndarray) -> list[list[int]]:
    matches = evidence.analysis.matches
    is_gendered = matches.words.is_kind("he", "she", "it")[matches.mentions.heads]
    return decode(candidates, probs, matches.kind * is_gendered)


def decode(candidates: np.ndarray, probs: np.ndarray, gender: np.ndarray) -> list[list[int]]:
    """Surest first, each mention joins the cluster whose members' chances sum highest.

    `gender` is a number for each of he, she and it, and 0 for other mentions. No cluster gets
    two of them: in a long text, one such link would run all the characters together.
    """
    groups, genders = DisjointSets(len(candidates)), gender.tolist()
    rows = np.flatnonzero(probs[:, 0] < 0.5)
    for row in rows[np.argsort(-probs[rows, 1:].max(axis=1), kind="stable")].tolist():
        votes: dict[int, float] = defaultdict(float)
        for column in np.flatnonzero(probs[row, 1:] > 0.01).tolist():
            other = groups.root(candidates[row, column])
            if genders[other] == genders[row] or 0 in (genders[other], genders[row]):
                votes[other] += probs[row, column + 1]
        best = max(votes, key=votes.__getitem__, default=None)
        if best is not None and votes[best] > probs[row, 0]:
            genders[groups.join(row, best)] = genders[best] or genders[row]
    members = defaultdict(list)
    for row, root in enumerate(groups.roots()):
        members[root].append(row)
    return [rows for rows in members.values() if len(rows) > 1]
