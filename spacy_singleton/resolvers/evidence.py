"""What a resolver is given."""

from dataclasses import dataclass

import numpy as np

from ..analysis.analysis import Analysis

LIKELY_SINGLETON, LIKELY_COREFERENT = 0.15, 0.8
"""Haagsma's bounds on the probability of being coreferent."""
UNLIKELY = 0.002
"""It is added to a chance before its logarithm is taken, so that no choice is ruled out."""


@dataclass
class Evidence:
    """A batch's M mentions, and what a detector said of them."""

    analysis: Analysis
    coreferent: np.ndarray  # (M,), NaN if unknown
    anaphoric: np.ndarray  # (M,), NaN if unknown
    antecedents: np.ndarray | None = None  # (M, K): the likeliest, -1 for none
    antecedent_probs: np.ndarray | None = None  # (M, K)
    type_probs: np.ndarray | None = None  # (M, TYPES), zeros if unknown
    by_transformer: np.ndarray | None = None  # (M,): whether its antecedents are a transformer's
    language: str = ""
    """Of the batch, if the resolver tells several apart."""

    def choices(self) -> np.ndarray:
        """(M, 1 + K): the detector's chance of no antecedent, and of each."""
        assert self.antecedents is not None and self.antecedent_probs is not None
        linked = self.antecedent_probs * (self.antecedents >= 0)
        return np.column_stack([np.maximum(1 - linked.sum(axis=1), 0), linked])
