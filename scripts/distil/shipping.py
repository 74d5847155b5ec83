"""The last steps for the shipped weights: calibration, and the copy into the package."""

from pathlib import Path
from typing import Any

import spacy

from spacy_singleton.core.output import whole_folder
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.models.interface import setup_of
from spacy_singleton.pipeline.loading import detector_of, with_detector
from spacy_singleton.saving.saved import Saved, find_pretrained
from spacy_singleton.training.corpus import to_example

from ..data.gum_scheme import in_own_scheme


def calibrate_english(
    gum: Path, dev_path: Path, detectors: dict[str, str], ranker: str, output: Path
) -> None:
    """Leaves each detector in a folder of its name, and the ranker in `en_ranker`.

    All take today's profile, as they share their work only if they have the same.
    `link_prob` is fitted on GUM's own scheme, as OntoGUM's conversion loses links.
    """
    dev = list(read_corpus(dev_path))
    own_dev, detected = in_own_scheme(gum, dev), []
    with whole_folder(output) as folder:
        for name, trained in detectors.items():
            nlp = with_detector(trained)
            detector = detector_of(nlp)
            setup_of(detector.model).profile = get_profile("en")
            detector.calibrate([to_example(nlp, doc) for doc in dev])
            detector.to_disk(folder / name)
            for gold in own_dev:
                detected.append(example := to_example(nlp, gold))
                detector(example.predicted)
        pipe: Any = spacy.blank("en").add_pipe("coref_ranker", config={"pretrained": ranker})
        setup_of(pipe.model).profile = get_profile("en")
        pipe.calibrate(detected)
        pipe.to_disk(folder / "en_ranker")


def ship(trained: Path, component: str, target: Path) -> None:
    """Copy a trained component, in half precision."""
    saved = Saved.from_disk(find_pretrained(str(trained), component), component)
    saved.to_disk(target, small=True)


def renew_profiles(component: str, folder: Path) -> None:
    """Give a multilingual component today's profiles. Its weights and calibrations stay."""
    saved = Saved.from_disk(folder, component)
    model = saved.cfg["model"]
    saved.cfg["profile"] = get_profile(model["profile"]).to_dict()
    saved.cfg["languages"] = {name: get_profile(name).to_dict() for name in model["languages"]}
    saved.to_disk(folder, small=True)
