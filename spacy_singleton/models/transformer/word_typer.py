"""Tell a mention's type from the transformer's state for its head, which is alike in any language.

Only saved detectors have one that has learnt. New ones learn types by `type_task`.
"""

import numpy as np
from thinc.api import Dropout, Model, chain

from ...annotations.types import TYPES
from ...layers.basics import param
from ...layers.dense import Dense

_WIDTH = 160


def WordTyper(*, nI: int) -> Model[np.ndarray, np.ndarray]:
    """(n, nI) states -> (n, TYPES) logits. They are all zero until it has been trained."""
    hidden = Dense("word_type_hidden", nO=_WIDTH, nI=nI, activation="relu")
    output = Dense("word_type_output", nO=len(TYPES), nI=_WIDTH, scale=0.0)
    return chain(Dropout(0.0), hidden, output)


def has_learnt(typer: Model) -> bool:
    return bool(param(typer.layers[-1], "b").any())
