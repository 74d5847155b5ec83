"""The shipped resolver, which has no weights: it takes the detector's antecedents as they are."""

from typing import Any

import numpy as np
from thinc.api import Model

from ..layers.basics import MASKED, Backprop, no_gradient
from ..models.interface import registered
from .evidence import UNLIKELY, Evidence


@registered("spacy-singleton.Linker.v1")
def build_linker(
    *,
    least_known: float = 0.3,
    profile: str | dict[str, Any] = "en",
    languages: list[str] | None = None,
    limits: dict[str, int] | None = None,
) -> Model[Evidence, tuple[np.ndarray, np.ndarray]]:
    """Evidence -> ((M, K) candidates, (M, 1 + K) scores), where column 0 is "no antecedent"."""
    return Model("linker", forward)


def forward(
    model: Model, evidence: Evidence, is_train: bool
) -> tuple[tuple[np.ndarray, np.ndarray], Backprop]:
    assert evidence.antecedents is not None
    scores = np.log(evidence.choices() + UNLIKELY)
    scores[:, 1:][evidence.antecedents < 0] = MASKED
    return (evidence.antecedents, scores), no_gradient
