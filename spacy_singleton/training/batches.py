"""Batches for as many steps as a training takes."""

import random
from collections.abc import Callable, Iterator
from itertools import count

from spacy.training import Example

from ..core.errors import InputError


def endless_batches(
    examples: list[Example], batcher: Callable, seed: int
) -> Iterator[list[Example]]:
    if not examples:
        raise InputError("There is nothing to train on. Check the corpora.")
    for epoch in count():
        random.Random(seed + epoch).shuffle(examples)
        yield from batcher(examples)
