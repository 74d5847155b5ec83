"""From trained weights to something to use: calibrate, assemble, ship."""

from pathlib import Path
from typing import Any, cast

import spacy
from spacy.language import Language

from ...core.output import whole_folder
from ...pipeline.detector import SingletonDetector
from ...saving.saved import SHIPPED, Saved, find_pretrained
from ..corpus import make_corpus
from .convert import load_host


def detector_of(nlp: Language) -> SingletonDetector:
    return cast(SingletonDetector, nlp.get_pipe("singleton_detector"))


def with_detector(pretrained: str | Path, **settings: Any) -> Language:
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector", config={"pretrained": str(pretrained), **settings})
    return nlp


def calibrate(trained: Path, dev: Path, output: Path) -> None:
    nlp = load_host(str(trained))
    detector_of(nlp).calibrate(make_corpus(str(dev), parsed=True)(nlp))
    with whole_folder(output) as folder:
        nlp.to_disk(folder)


def make_ranker(config: Path, start_from: str, detector: Path, dev: Path, output: Path) -> None:
    """A ranker of this config with another's weights, calibrated behind the detector."""
    nlp = with_detector(detector)
    settings = spacy.util.load_config(config)["components"]["coref_ranker"]
    ranker: Any = nlp.add_pipe("coref_ranker", config={"model": settings["model"]})
    examples = list(make_corpus(str(dev))(nlp))
    ranker.initialize(lambda: examples, start_from=start_from)
    ranker.calibrate(examples)
    ranker.to_disk(output)


def assemble(calibrated: Path, host: str, name: str, output: Path) -> None:
    """A pipeline that takes plain text: the detector, behind the host's parser if it needs one."""
    trained = load_host(str(calibrated))
    alone = detector_of(trained).finds_mentions
    nlp = spacy.blank(cast(str, trained.lang)) if alone else load_host(host)
    config = trained.config.interpolate()["components"]["singleton_detector"]
    config.pop("factory")
    nlp.add_pipe("singleton_detector", config=config)
    detector_of(nlp).from_bytes(detector_of(trained).to_bytes())
    # The host's name, figures and author would otherwise pass for this pipeline's.
    nlp.meta.update(name=f"singleton_{name}", version="0.1.0", author="", email="", url="")
    nlp.meta.update(
        description="A singleton detector.", performance=trained.meta.get("performance", {})
    )
    with whole_folder(output) as folder:
        nlp.to_disk(folder)


def ship(trained: Path, component: str, name: str) -> Path:
    """Copy a trained component into the package, in half precision."""
    saved = Saved.from_disk(find_pretrained(str(trained), component), component)
    saved.to_disk(SHIPPED / component / name, small=True)
    return SHIPPED / component / name
