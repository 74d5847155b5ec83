"""Corpora for the ranker: gold clusters, and mentions from a detector that never saw them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from spacy.tokens import Doc

from spacy_singleton.core.progress import progress
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.corpora.write import write_corpus
from spacy_singleton.pipeline.loading import detector_of, with_detector
from spacy_singleton.training.steps.archives import at_least_one

from ..data.open_genres import is_open


def add_mentions(
    corpus: Path, detectors: Sequence[str], output: Path, unseen: bool = False
) -> None:
    """Of n detectors, the kth takes every nth document from the kth: those that the reader's
    `hold_out = [k, n]` kept from it. `unseen` takes only GUM's genres that no shipped model saw.
    """
    pipes = [detector_of(with_detector(name)) for name in detectors]

    def docs() -> Iterator[Doc]:
        for number, doc in enumerate(progress(read_corpus(corpus), desc=corpus.name, unit="doc")):
            if not (unseen and is_open(doc)):
                yield pipes[number % len(pipes)](doc)

    write_corpus(at_least_one(docs(), corpus, "held-out"), output)
