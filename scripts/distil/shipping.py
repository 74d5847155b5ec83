"""The last steps for the shipped weights: calibration, and the copy into the package."""

from pathlib import Path
from typing import Any

import spacy

from spacy_singleton.core.output import whole_folder
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.pipeline.loading import detector_of, with_detector
from spacy_singleton.saving.saved import Saved, find_pretrained
from spacy_singleton.training.corpus import to_example

from ..data.gum_scheme import in_own_scheme

LINKER = {"@architectures": "spacy-singleton.Linker.v1"}


def calibrate_english(
    gum: Path, dev_path: Path, held_out: Path, detectors: dict[str, str], output: Path
) -> None:
    """Leaves each detector in a folder of its name, and their linker in `en_ranker`.

    `link_prob` is fitted on dev in GUM's own scheme, as OntoGUM's conversion loses links, and on
    the held-out model-labelled passages, which have other genres.
    """
    dev = list(read_corpus(dev_path))
    linked, detected = [*in_own_scheme(gum, dev), *read_corpus(held_out)], []
    with whole_folder(output) as folder:
        for name, trained in detectors.items():
            nlp = with_detector(trained)
            detector = detector_of(nlp)
            detector.calibrate([to_example(nlp, doc) for doc in dev])
            detector.to_disk(folder / name)
            for gold in linked:
                detected.append(example := to_example(nlp, gold))
                detector(example.predicted)
        pipe: Any = spacy.blank("en").add_pipe("coref_ranker", config={"model": LINKER})
        pipe.calibrate(detected)
        pipe.to_disk(folder / "en_ranker")


def ship(trained: Path, component: str, target: Path) -> None:
    """Copy a trained component, in half precision."""
    saved = Saved.from_disk(find_pretrained(str(trained), component), component)
    saved.to_disk(target, small=True)
