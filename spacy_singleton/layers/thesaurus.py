"""A frozen table of which nouns may stand for which, kept in the model as its vectors are."""

from typing import Any, NamedTuple

import numpy as np
from thinc.api import Model

from .basics import Backprop, no_gradient, param
from .vectors import rows_of_keys

RELATIONS = {"synonym": 6, "hypernym": 8, "far_hypernym": 10}
"""How many words of each relation a noun keeps, in the order of the table's columns."""


class Entries(NamedTuple):
    """Of n words. A noun's forms share a number, and 0 stands for none."""

    noun: np.ndarray  # (n,)
    related: np.ndarray  # (n, all of RELATIONS)


def Thesaurus() -> Model[np.ndarray, Entries]:
    """(n,) hashes of words in lower case -> their entries."""
    params = {"keys": None, "nouns": None, "related": None}
    return Model("thesaurus", forward, init=init, params=params)


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    """With no table to load, no word is a noun."""
    set_entries(model, np.zeros(0, "uint64"), np.zeros(0), np.zeros((1, sum(RELATIONS.values()))))


def set_entries(model: Model, keys: np.ndarray, nouns: np.ndarray, related: np.ndarray) -> None:
    """`nouns` is the number of each key, and `related` has a row for each number from 0."""
    order = np.argsort(keys)
    model.set_param("keys", keys[order])
    model.set_param("nouns", np.append(nouns[order], 0).astype("uint16"))
    model.set_param("related", related.astype("uint16"))


def forward(model: Model, hashes: np.ndarray, is_train: bool) -> tuple[Entries, Backprop]:
    nouns = param(model, "nouns")[rows_of_keys(param(model, "keys"), hashes)]
    return Entries(nouns, param(model, "related")[nouns]), no_gradient
