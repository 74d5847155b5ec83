"""What kind of thing a mention stands for, in GUM's scheme."""

from collections.abc import Sequence

import numpy as np

TYPES = (
    *("PERSON", "ORGANIZATION", "PLACE", "TIME", "EVENT"),
    *("OBJECT", "SUBSTANCE", "ANIMAL", "PLANT", "ABSTRACT"),
)
"""In the order of a model's columns."""
TYPE = {name: column for column, name in enumerate(TYPES)}


def one_hot_types(names: Sequence[str | None]) -> np.ndarray:
    """(n, TYPES), with a row of zeros for an unknown type."""
    rows = [[name == each for each in TYPES] for name in names]
    return np.array(rows, "float32").reshape(len(names), len(TYPES))
