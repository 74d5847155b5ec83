"""The ranker's corpus: gold clusters, and mentions from a detector that never saw them."""

from pathlib import Path

from spacy_singleton.core.output import whole_folder
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.corpora.write import write_corpus
from spacy_singleton.pipeline.loading import detector_of, with_detector
from spacy_singleton.training.corpus import make_corpus


def make_ranker_corpus(trained: Path, train: Path, dev: Path, output: Path) -> None:
    """The detector is calibrated first, as those that the ranker will follow are."""
    nlp = with_detector(trained)
    detector = detector_of(nlp)
    detector.calibrate(make_corpus(str(dev))(nlp))
    with whole_folder(output) as folder:
        for split, path in {"train": train, "dev": dev}.items():
            docs = detector.pipe(read_corpus(path, vocab=nlp.vocab))
            write_corpus(docs, folder / f"{split}.spacy")
