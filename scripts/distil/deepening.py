"""The weights before and after a stage that adapts more layers than the one before it did."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from thinc.api import fix_random_seed

from spacy_singleton.core.output import whole_file, whole_folder
from spacy_singleton.layers.weights import get_weights, pack, set_weights, unpack
from spacy_singleton.models.transformer.encoder import transformers_of
from spacy_singleton.pipeline.loading import detector_of, with_detector

from .stage import load_stage

_ADAPTERS = "transformer_adapters.W"
_START_SHARE = 0.35


def add_adapters(trained: str, stage: Path, output: Path) -> None:
    """Write a detector's weights with the adapters that `stage` adds. They have no effect yet."""
    model = detector_of(with_detector(trained)).model
    (source,) = (transformer.source for transformer in transformers_of(model))
    assert source.adapters is not None
    encoder = load_stage(stage)["components"]["singleton_detector"]["model"]["encoder"]
    lower = range(encoder["adapt_from"] - 1, source.adapters.layers.start)
    fix_random_seed(0)
    added = replace(source.adapters, layers=lower).first_values(source.config())
    weights = get_weights(model)
    weights[_ADAPTERS] = np.concatenate([added, weights[_ADAPTERS]])
    with whole_file(output) as stream:
        stream.write(pack(weights))


def blend(start: Path, trained: str, output: Path) -> None:
    """Write a pipeline whose weights lie between a stage's first and its last.

    The stage learns pronouns, but overfits OntoGUM. The blend keeps the gain without that loss.
    """
    nlp = with_detector(trained)
    model, first = detector_of(nlp).model, unpack(start.read_bytes())
    weights = get_weights(model)
    for name, last in weights.items():
        if last.dtype == np.float32:  # The others are keys of tables.
            weights[name] = last + _START_SHARE * (first[name] - last)
    set_weights(model, weights)
    with whole_folder(output) as folder:
        nlp.to_disk(folder)
