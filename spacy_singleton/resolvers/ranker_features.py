"""The ranker's features: Durrett and Klein's surface set, and Haagsma's probabilities."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..features.matches import Matches, mix
from ..features.pairs import Pairs, candidate_antecedents
from ..features.surface import mention_types

FEATURE_SETS = ("none", "prob", "prob-mentions", "prob-pairs", "prob-both", "prob-both-labels")
LIKELY_SINGLETON, LIKELY_COREFERENT = 0.15, 0.8
"""The paper's bounds on the probability of being coreferent."""
DENSE_FEATURES = 12
_DISTANCES = np.array([1, 2, 3, 4, 5, 7, 10, 15, 22, 30, 60, 120])
_UNLIKELY = 0.002


@dataclass
class Evidence:
    """A batch's mentions, and what a detector said of them."""

    matches: Matches
    coreferent: np.ndarray  # (M,), NaN if unknown
    anaphoric: np.ndarray  # (M,), NaN if unknown
    links: np.ndarray | None = None  # (M, n): its likeliest antecedents, -1 for none
    link_probs: np.ndarray | None = None


class RankerFeatures:
    """Features for a block of mentions, over "no antecedent" in column 0 and K candidates."""

    def __init__(self, evidence: Evidence, feature_set: str, mean: float) -> None:
        matches, self.evidence, self.feature_set = evidence.matches, evidence, feature_set
        # Where the detector has ranked the antecedents, only its best are ranked again.
        links = evidence.links
        self.candidates = candidate_antecedents(matches) if links is None else links
        self.types = mention_types(matches)
        self.prob = np.nan_to_num(evidence.coreferent, nan=mean)
        self.likely = (self.prob > LIKELY_COREFERENT) + 2 * (self.prob < LIKELY_SINGLETON)

    @cached_property
    def pairs(self) -> Pairs:
        return Pairs(self.evidence.matches, self.candidates)

    @cached_property
    def own(self) -> list[np.ndarray]:
        matches = self.evidence.matches
        words, mentions = matches.words, matches.mentions
        lower = np.append(words.lower, np.uint64(0))
        own = [
            self.types,
            np.minimum(mentions.ends - mentions.starts, 10),
            matches.string_hash,
            *lower[[mentions.heads, mentions.starts, mentions.ends - 1]],
            lower[words.shifted(mentions.starts, np.array([-1]))[:, 0]],
            lower[words.shifted(mentions.ends - 1, np.array([1]))[:, 0]],
        ]
        if self.feature_set.startswith(("prob-mentions", "prob-both")):
            own.append(self.likely)
        return own

    def sparse(self, rows: slice) -> Iterator[np.ndarray]:
        """(rows, 1 + K) hashes. Each feature stands alone, and joined with the mentions' types."""
        picked, types = self.candidates[rows], self.types
        if self.evidence.links is not None:
            # The detector has weighed the surface already, and weighing it again only overfits.
            yield np.column_stack([mix(types[rows], -1), mix(picked * 0, -2)])
            return
        between = np.arange(rows.start, rows.stop)[:, None] - picked
        flags = self.pairs.flags(rows)
        relation = flags["same_head"] + 2 * flags["same_content"] + 4 * flags["same_string"]
        overlap = (
            flags["contained"]
            + 2 * flags["contains"]
            + 4 * flags["shares_word"]
            + 8 * flags["acronym"]
        )
        shared = [
            np.searchsorted(_DISTANCES, between),
            np.minimum(self.pairs.sentences(rows), 10),
            relation,
            overlap + 16 * flags["same_head"],
            flags["inside"] + 2 * flags["same_start"],
            flags["same_quotation"] + 2 * flags["quote_crossed"],
        ]
        if self.feature_set.startswith(("prob-pairs", "prob-both")):
            shared.append(self.likely[picked] * (self.likely[picked] == self.likely[rows, None]))
        templates = [(values[rows], values[picked]) for values in self.own]
        templates += [(np.zeros(len(picked), int), values) for values in shared]
        own_type = np.broadcast_to(types[rows, None], (len(picked), 1 + picked.shape[1]))
        both_types = own_type * 32 + np.column_stack([np.full(len(picked), 31), types[picked]])
        for n, (alone, paired) in enumerate(templates):
            hashes = np.column_stack([mix(alone, 2 * n), mix(paired, 2 * n + 1)])
            yield hashes
            yield mix(hashes, own_type)
            yield mix(hashes, both_types + 1024)

    def dense(self, rows: slice) -> np.ndarray:
        """(rows, 1 + K, DENSE_FEATURES): the probabilities as numbers."""
        picked, evidence = self.candidates[rows], self.evidence
        table = np.zeros((len(picked), 1 + picked.shape[1], DENSE_FEATURES), "float32")
        if self.feature_set != "none":
            column = 0 if evidence.link_probs is None else 4
            for n, values in enumerate((2 * self.prob, np.log(self.prob + _UNLIKELY) / 2)):
                table[:, 0, column + n], table[:, 1:, column + 2 + n] = values[rows], values[picked]
        if evidence.link_probs is not None:
            probs = evidence.link_probs[rows]
            table[:, 1:, 8], table[:, 1:, 9] = np.log(probs + _UNLIKELY), probs
            table[:, 0, 10] = np.log(1 - probs.sum(axis=1) + _UNLIKELY)
            back = np.nan_to_num(evidence.anaphoric[rows], nan=0.5)
            table[:, 0, 11] = np.log((back + _UNLIKELY) / (1 - back + _UNLIKELY))
        return table
