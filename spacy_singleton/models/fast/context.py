"""Words in context: stacked BiLSTMs over each sentence."""

import numpy as np
from thinc.api import Dropout, Model

from ...layers.basics import Backprop, composite
from ...layers.lstm import BiLSTM, Sequences
from ..interface import registered


@registered("spacy-singleton.BiLstm.v1")
def build_bilstm(*, width: int = 96, depth: int = 2) -> Model[Sequences, np.ndarray]:
    """Sequences -> (n, 2 * width) states. Each layer after the first adds to its input."""
    layers: dict[str, Model | None] = {"dropout": Dropout(0.0)}
    for n in range(depth):
        layers[f"lstm_{n}"] = BiLSTM(f"lstm_{n}", width=width, nI=2 * width if n else None)
    return composite("context", forward, layers, nO=2 * width, depth=depth, connect=_connect)


def _connect(model: Model, word: int) -> None:
    model.get_ref("lstm_0").set_dim("nI", word)


def forward(model: Model, sentences: Sequences, is_train: bool) -> tuple[np.ndarray, Backprop]:
    X, items, lengths = sentences
    tape = []
    for n in range(model.attrs["depth"]):
        dropped, backprop_dropout = model.get_ref("dropout")(X, is_train)
        Y, backprop_lstm = model.get_ref(f"lstm_{n}")(Sequences(dropped, items, lengths), is_train)
        if n:
            Y += X
        X, items = Y, np.arange(len(Y))
        tape.append((backprop_dropout, backprop_lstm) if is_train else None)

    def backprop(dY: np.ndarray) -> np.ndarray:
        for n, steps in reversed(list(enumerate(tape))):
            assert steps is not None
            backprop_dropout, backprop_lstm = steps
            d_below = backprop_dropout(backprop_lstm(dY))
            dY = dY + d_below if n else d_below
        return dY

    return X, backprop
