"""The last steps for the shipped weights: the ranker, and the copy into the package."""

from pathlib import Path
from typing import Any

import spacy

from spacy_singleton.pipeline.loading import with_detector
from spacy_singleton.saving.saved import SHIPPED, Saved, find_pretrained
from spacy_singleton.training.corpus import make_corpus


def make_ranker(config: Path, start_from: str, detector: Path, dev: Path, output: Path) -> None:
    """A ranker of this config with another's weights, calibrated behind the detector."""
    nlp = with_detector(detector)
    settings = spacy.util.load_config(config)["components"]["coref_ranker"]
    ranker: Any = nlp.add_pipe("coref_ranker", config={"model": settings["model"]})
    examples = list(make_corpus(str(dev))(nlp))
    ranker.initialize(lambda: examples, start_from=start_from)
    ranker.calibrate(examples)
    ranker.to_disk(output)


def ship(trained: Path, component: str, name: str) -> Path:
    """Copy a trained component into the package, in half precision."""
    saved = Saved.from_disk(find_pretrained(str(trained), component), component)
    saved.to_disk(SHIPPED / component / name, small=True)
    return SHIPPED / component / name
