import numpy as np
import pytest
from thinc.api import Adam, fix_random_seed

from spacy_singleton.layers.antecedents import AntecedentScorer, Choices, Pointing
from spacy_singleton.layers.basics import MASKED, param
from spacy_singleton.layers.boundaries import Boundaries, Heads
from spacy_singleton.layers.dense import Dense
from spacy_singleton.layers.hashed_table import HashedTable
from spacy_singleton.layers.lstm import BiLSTM
from spacy_singleton.layers.rae import RAE, reconstruction_error
from spacy_singleton.layers.vectors import FrozenVectors, set_vectors
from spacy_singleton.layers.weights import pack, unpack

from ..helpers import check_gradients

CANDIDATES = np.array([[-1, -1], [0, -1], [1, 0], [2, 0]])
STARTS, ENDS = np.array([0, 0, 2, 4]), np.array([1, 4, 6, 6])


def normal(*shape):
    return np.random.default_rng(1).normal(size=shape)


FEATURES = normal(4, 4, 2)
LEFT, RIGHT = 20, 44
CASES = {
    "affine": (Dense("d", nO=3, nI=4), normal(5, 4), ()),
    "relu": (Dense("d", nO=3, nI=4, activation="relu"), normal(5, 4), ()),
    "tanh": (Dense("d", nO=3, nI=4, activation="tanh"), normal(5, 4), ()),
    "lstm": (
        BiLSTM("l", width=3, nI=4),
        normal(6, 4),
        (np.array([0, 1, 1, 2, 0, 3, 5, 1, 0]), np.array([2, 1, 4, 2])),
    ),
    "rae": (RAE(width=4, decoder=False), normal(6, 4), (STARTS, ENDS)),
    "boundaries": (
        Boundaries(nI=4, width=3, reach=LEFT + RIGHT),
        normal(7, 4),
        (np.array([1, 2, 5]), np.arange(7) // 4, LEFT, RIGHT),
    ),
    "pairs": (
        AntecedentScorer(nI=3, features=["a", "b"], width=6, product=2),
        normal(4, 3),
        (CANDIDATES, lambda later, earlier: FEATURES[later, earlier]),
    ),
    "pointing": (Pointing(), np.where(CANDIDATES < 0, MASKED, normal(4, 2)), (CANDIDATES,)),
}


@pytest.mark.parametrize("name", CASES)
def test_gradients(name):
    fix_random_seed(0)
    layer, X, rest = CASES[name]

    def run():
        inputs = Choices(X, *rest) if name == "pairs" else (X, *rest) if rest else X
        Y, backprop = layer(inputs, is_train=True)
        weights = normal(*Y.shape) * (Y > MASKED)
        return (Y * weights).sum(), lambda: [backprop(weights)]

    check_gradients(layer.initialize(), run, [X], samples=12)


def test_table_gradient_counts_repeated_rows():
    table, hashes = (
        HashedTable("t", nO=2, rows=3).initialize(),
        np.array([[0, 3], [1, 0]], "uint64"),
    )

    def run():
        Y, backprop = table(hashes, is_train=True)
        return (Y * normal(2, 2)).sum(), lambda: backprop(normal(2, 2))

    check_gradients(table, run)


def test_reconstruction_gradient():
    rae, spans = RAE(width=4).initialize(), (normal(6, 4), STARTS, ENDS)

    def run():
        return reconstruction_error(rae, spans, False), lambda: reconstruction_error(
            rae, spans, True
        )

    assert check_gradients(rae, run, samples=20) == {"rae_encoder", "rae_decoder"}


def test_rae_branches_left_and_weights_its_error_by_words():
    rae, X = RAE(width=2).initialize(), normal(3, 2)
    encode, decode = (rae.get_ref(name).predict for name in ("encoder", "decoder"))
    first_pair = X[:2].reshape(1, 4)
    second_pair = np.hstack([encode(first_pair), X[2:]])
    spans = X, np.array([0, 2]), np.array([3, 3])
    np.testing.assert_allclose(rae.predict(spans), np.vstack([encode(second_pair), X[2]]))
    first, second = ((decode(encode(pair)) - pair)[0] ** 2 for pair in (first_pair, second_pair))
    expected = first.sum() / 2 + (2 * second[:2].sum() + second[2:].sum()) / 3
    assert reconstruction_error(rae, spans, False) == pytest.approx(expected)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", [1, 1000], ids=["plain", "saturated"])
def test_lstm_follows_its_equations(size):
    lstm, table = BiLSTM("l", width=3, nI=4).initialize(), size * normal(3, 4).astype("float32")
    items = np.array([1, 2, 0, 2, 1])
    Y = lstm.predict((table, items, np.array([1, 4])))
    for side, places in ((0, [0]), (1, [0]), (0, [1, 2, 3, 4]), (1, [4, 3, 2, 1])):
        W, U, b = (param(lstm, name)[side] for name in "WUb")
        h = c = np.zeros(3)
        for place in places:
            i, f, o, g = np.tanh(table[items[place]] @ W + h @ U + b).reshape(4, 3)
            c = (1 + f) / 2 * c + (1 + i) / 2 * g
            h = (1 + o) / 2 * np.tanh(c)
            np.testing.assert_allclose(Y[place].reshape(2, 3)[side], h, atol=1e-5)


def test_lstm_learns_to_copy_from_two_steps_away_on_both_sides():
    fix_random_seed(0)
    lstm, out = BiLSTM("l", width=12, nI=2).initialize(), Dense("o", nO=2, nI=24).initialize()
    optimizer = Adam(0.02)
    for _ in range(250):
        bits = np.random.randint(2, size=(16, 8))
        states, backprop_lstm = lstm((np.eye(2, dtype="f"), bits.ravel(), np.full(16, 8)), True)
        Y, backprop_out = out(states, True)
        wanted = np.stack([np.roll(bits, 2, 1), np.roll(bits, -2, 1)], 2)
        error = Y.reshape(16, 8, 2) - wanted
        error[:, :2] = error[:, -2:] = 0
        backprop_lstm(backprop_out(error.reshape(-1, 2).astype("f")))
        lstm.finish_update(optimizer)
        out.finish_update(optimizer)
    assert np.abs(error).max() < 0.3


def test_lstm_packs_its_weights_again_when_they_change():
    lstm = BiLSTM("l", width=3, nI=4).initialize()
    inputs = normal(3, 4).astype("f"), np.arange(3), np.array([3])
    first = lstm.predict(inputs)
    packed = lstm.attrs["packed"]
    lstm.predict(inputs)
    assert lstm.attrs["packed"] is packed
    lstm.set_param("W", -param(lstm, "W"))
    Y, backprop = lstm(inputs, is_train=True)
    backprop(Y)
    second = lstm.predict(inputs)
    lstm.finish_update(Adam(0.1))
    assert not np.allclose(first, second) and not np.allclose(second, lstm.predict(inputs))


def test_boundaries_stay_within_the_segment():
    layer = Boundaries(nI=4, width=3, reach=LEFT + RIGHT).initialize()
    heads = Heads(normal(7, 4), np.array([4]), np.array([0, 0, 0, 1, 1, 1, 1]), LEFT, RIGHT)
    allowed = layer.predict(heads)[0] > MASKED
    assert np.flatnonzero(allowed).tolist() == [0, 1, LEFT, LEFT + 1, LEFT + 2]


def test_unknown_words_get_the_mean_vector():
    layer = FrozenVectors()
    set_vectors(layer, np.array([9, 5], "uint64"), np.array([[1.0, 2], [3, 6]]))
    assert layer.predict(np.array([5, 9, 7, 99], "uint64")).tolist() == [
        [3, 6],
        [1, 2],
        [2, 4],
        [2, 4],
    ]
    assert param(layer, "vectors").dtype == np.float32


def test_weights_are_saved_exactly_and_pickles_are_refused():
    weights = {
        "a": normal(3).astype("f"),
        "b": np.array([0.5], "f"),
        "c": np.array([2**63], "uint64"),
    }
    for name, array in unpack(pack(weights)).items():
        np.testing.assert_array_equal(array, weights[name], strict=True)
    with pytest.raises(ValueError, match="pickle"):
        unpack(pack({"a": np.array([{}])}))
