"""What the papers' models share: frozen vectors, whose width is known only once they are loaded."""

import numpy as np
from thinc.api import Model

from ...core.errors import InputError
from ...layers.basics import init_layers, param
from ...text.words import Words


def word_vectors(model: Model, words: Words) -> np.ndarray:
    return model.get_ref("vectors").predict(words.hashes[:, 0])[words.type]


def vector_width(model: Model) -> int:
    vectors = model.get_ref("vectors")
    if not vectors.has_param("vectors"):
        raise InputError(
            "This model needs word vectors. Make a table with the workflow's `vectors` step, "
            "and name it in the detector's `start_from` under [initialize]."
        )
    return param(vectors, "vectors").shape[1]


def init_with_inputs(model: Model, inputs: dict[str, int]) -> None:
    for name, nI in inputs.items():
        model.get_ref(name).set_dim("nI", nI, force=True)
    init_layers(model)
