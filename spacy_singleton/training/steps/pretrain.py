"""Pretrain the recursive autoencoder on mentions, without their labels."""

from pathlib import Path

import numpy as np
from thinc.api import SGD, Adam, Model, fix_random_seed

from ...core.errors import InputError
from ...core.output import whole_file
from ...core.progress import progress
from ...corpora.read import read_corpus
from ...lang.profile import Profile
from ...layers.rae import RAE, Spans, reconstruction_error
from ...layers.vectors import FrozenVectors
from ...layers.weights import get_weights, pack, set_weights, unpack
from ...mentions.from_parse import find_mentions
from ...mentions.spans import from_tokens
from ...text.words import Words
from ..stopping import should_stop


def _phrases(corpus: Path, vectors: Model, profile: Profile) -> list[np.ndarray]:
    """The word vectors of each mention that has something to compose."""
    phrases = []
    for doc in read_corpus(corpus):
        words = Words([doc], profile)
        mentions, _ = from_tokens(words, [find_mentions(doc)])
        X = vectors.predict(words.hashes[:, 0])[words.type]
        starts = np.maximum(mentions.starts, mentions.ends - words.limits.rae_words)
        phrases += [X[s:e] for s, e in zip(starts, mentions.ends) if e - s > 1]
    if not phrases:
        raise InputError(f"{corpus} has no mention of two words or more to pretrain on.")
    return phrases


def _join(phrases: list[np.ndarray]) -> Spans:
    ends = np.cumsum([len(phrase) for phrase in phrases])
    return np.vstack(phrases), np.append(0, ends[:-1]), ends


def pretrain_rae(
    vectors: Path,
    train: Path,
    dev: Path,
    output: Path,
    *,
    profile: Profile,
    epochs: int = 8,
    plain_sgd: bool = False,
) -> list[float]:
    """Write the vectors and the best RAE as one file for `start_from`. Return dev's errors.

    `plain_sgd` is the paper's way: a step of 0.005 after each mention.
    """
    fix_random_seed(0)
    weights, table = unpack(vectors.read_bytes()), FrozenVectors()
    set_weights(table, weights)
    rae = RAE(width=weights["vectors.vectors"].shape[1]).initialize()
    phrases, held_out = _phrases(train, table, profile), _phrases(dev, table, profile)
    optimizer = (
        SGD(0.005, grad_clip=0, use_averages=False)
        if plain_sgd
        else Adam(0.001, use_averages=False)
    )
    size, errors = 1 if plain_sgd else 256, []
    for _ in (bar := progress(range(epochs), desc="Pretraining the RAE", unit="epoch")):
        order = np.random.permutation(len(phrases))
        for start in range(0, len(order), size):
            reconstruction_error(
                rae, _join([phrases[i] for i in order[start : start + size]]), True
            )
            rae.finish_update(optimizer)
        parts = (_join(held_out[start : start + 2000]) for start in range(0, len(held_out), 2000))
        errors.append(sum(reconstruction_error(rae, part, False) for part in parts) / len(held_out))
        bar.set_postfix(dev_error=errors[-1])
        if errors[-1] == min(errors):
            weights.update({name: array.copy() for name, array in get_weights(rae).items()})
        if should_stop([-error for error in errors], least=4):
            break
    with whole_file(output) as stream:
        stream.write(pack(weights))
    return errors
