"""From trained weights to something to use: calibrate, and assemble."""

import warnings
from pathlib import Path
from typing import cast

import spacy

from ...core.output import whole_folder
from ...pipeline.calibrating import TooFewLabelsError
from ...pipeline.loading import detector_of, load_host
from ..corpus import make_corpus


def calibrate(trained: Path, dev: Path, output: Path) -> None:
    nlp = load_host(str(trained))
    try:
        detector_of(nlp).calibrate(make_corpus(str(dev), parsed=True)(nlp))
    except TooFewLabelsError as error:
        warnings.warn(f"{dev} is too small, so {output} is not calibrated. {error}", stacklevel=2)
    with whole_folder(output) as folder:
        nlp.to_disk(folder)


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
