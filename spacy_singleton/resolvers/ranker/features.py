"""The ranker's features: Durrett and Klein's surface set, and Haagsma's probabilities."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ...analysis.forms import FORMS
from ...analysis.matches import mix
from ...core.arrays import or_else
from ...features.candidates import surface_candidates
from ...features.of_pairs import compare_candidates
from ..evidence import LIKELY_COREFERENT, LIKELY_SINGLETON, UNLIKELY, Evidence

FEATURE_SETS = ("none", "prob", "prob-mentions", "prob-pairs", "prob-both", "prob-both-labels")
_PROBS = ("own", "own_log", "antecedent", "antecedent_log")
DENSE_FEATURES = (
    *(f"{name}_without_links" for name in _PROBS),
    *(f"{name}_with_links" for name in _PROBS),
    *("link_log", "link", "no_link_log", "anaphoric_odds"),
)
_COLUMN = {name: column for column, name in enumerate(DENSE_FEATURES)}
_FLAGS = [
    *("same_head", "same_content", "same_string", "contained", "contains", "shares_word"),
    *("acronym", "inside", "same_start", "same_quotation", "quote_crossed"),
]
_DISTANCES = np.array([1, 2, 3, 4, 5, 7, 10, 15, 22, 30, 60, 120])
_NO_LINK = mix(np.arange(len(FORMS)), -1)
(_ANY_LINK,) = mix(np.zeros(1, int), -2)


class RankerFeatures:
    """Features for a block of mentions, over "no antecedent" in column 0 and K candidates."""

    def __init__(self, evidence: Evidence, feature_set: str, mean: float) -> None:
        self.evidence, self.feature_set = evidence, feature_set
        analysis = evidence.analysis
        # Where the detector has ranked the antecedents, only its best are ranked again.
        if evidence.antecedents is None:
            self.candidates = surface_candidates(analysis.matches, analysis.words.limits.nearest)
        else:
            self.candidates = evidence.antecedents
        self.types = analysis.forms
        self.prob = or_else(evidence.coreferent, mean)
        self.likely = (self.prob > LIKELY_COREFERENT) + 2 * (self.prob < LIKELY_SINGLETON)

    @cached_property
    def own(self) -> list[np.ndarray]:
        matches = self.evidence.analysis.matches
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
        if self.evidence.antecedents is not None:
            # The detector has weighed the surface already, and weighing it again only overfits.
            hashes = np.full((len(picked), 1 + picked.shape[1]), _ANY_LINK)
            hashes[:, 0] = _NO_LINK[types[rows]]
            yield hashes
            return
        analysis, own_rows = self.evidence.analysis, np.arange(rows.start, rows.stop)
        between = own_rows[:, None] - picked
        sentences = analysis.matches.sentence[rows, None] - analysis.matches.sentence[picked]
        flags = compare_candidates(analysis, _FLAGS, own_rows, picked)
        relation = flags["same_head"] + 2 * flags["same_content"] + 4 * flags["same_string"]
        overlap = (
            flags["contained"]
            + 2 * flags["contains"]
            + 4 * flags["shares_word"]
            + 8 * flags["acronym"]
        )
        shared = [
            np.searchsorted(_DISTANCES, between),
            np.clip(sentences, 0, 10),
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
        table = np.zeros((len(picked), 1 + picked.shape[1], len(DENSE_FEATURES)), "float32")
        alone, paired = table[:, 0], table[:, 1:]
        if self.feature_set != "none":
            case = "without_links" if evidence.antecedent_probs is None else "with_links"
            for scale, values in self.scaled_probs.items():
                alone[..., _COLUMN[f"own{scale}_{case}"]] = values[rows]
                paired[..., _COLUMN[f"antecedent{scale}_{case}"]] = values[picked]
        if evidence.antecedent_probs is not None:
            probs = evidence.antecedent_probs[rows]
            back = or_else(evidence.anaphoric[rows], 0.5)
            odds = (back + UNLIKELY) / (1 - back + UNLIKELY)
            paired[..., _COLUMN["link_log"]] = np.log(probs + UNLIKELY)
            paired[..., _COLUMN["link"]] = probs
            alone[..., _COLUMN["no_link_log"]] = np.log(1 - probs.sum(axis=1) + UNLIKELY)
            alone[..., _COLUMN["anaphoric_odds"]] = np.log(odds)
        return table

    @cached_property
    def scaled_probs(self) -> dict[str, np.ndarray]:
        return {"": 2 * self.prob, "_log": np.log(self.prob + UNLIKELY) / 2}
