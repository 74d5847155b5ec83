"""Give the shipped weights today's profile and runtime, teach them types, and calibrate them.

The weights that find and link mentions stay as they are, so a second run gives the same.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.models.transformer.encoder_source import CTRANSLATE2
from spacy_singleton.pipeline.loading import detector_of
from spacy_singleton.saving.saved import SHIPPED, Saved
from spacy_singleton.training.corpus import to_example

from ..data.gum_scheme import in_own_scheme
from .stage import CACHE
from .teach_types import teach_types, with_untaught_types

DETECTORS = ("en_fast", "en_accurate")
_LIMITS = {"sentence_words": 960}
_WINDOWS = {"window_pieces": 256, "margin_pieces": 12}


def renew(gum: Path, corpus: Path, output: Path, say: Callable[[str], None]) -> None:
    """Leaves each model in a folder of its name."""
    train, dev = (list(read_corpus(corpus / f"{split}.spacy")) for split in ("open", "dev"))
    own_train, own_dev = in_own_scheme(gum, train), in_own_scheme(gum, dev)
    examples = []
    for name in DETECTORS:
        nlp = renewed_detector(name)
        detector = detector_of(nlp)
        detector.keep_states(CACHE)
        right = teach_types(detector, own_train, own_dev)
        say(f"{name}: {100 * right:.1f}% of dev's mentions have the right type.")
        detector.calibrate([to_example(nlp, doc) for doc in dev])
        detector.to_disk(output / name)
        for gold in own_dev:
            example = to_example(nlp, gold)
            examples.append(example)
            detector(example.predicted)
    saved = Saved.from_disk(SHIPPED / "coref_ranker/en_ranker", "coref_ranker")
    saved.cfg.update(profile=get_profile("en").to_dict(), names_by_own_profile=True)
    saved.cfg["limits"].update(_LIMITS)
    ranker: Any = spacy.blank("en").add_pipe("coref_ranker")
    ranker.from_bytes(saved.to_bytes()).calibrate(examples)
    ranker.to_disk(output / "en_ranker")


def renewed_detector(name: str) -> Language:
    saved = Saved.from_disk(SHIPPED / "singleton_detector" / name, "singleton_detector")
    model = {**saved.cfg["model"], "profile": "en", "limits": _LIMITS}
    if "encoder" in saved.cfg:
        model["encoder"] = {**model["encoder"], "runtime": CTRANSLATE2}
        model["limits"] = {**_LIMITS, **_WINDOWS}
    return with_untaught_types(saved, model, "en")
