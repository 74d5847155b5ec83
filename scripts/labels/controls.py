"""Documents that people have labelled, mixed into the sheets to measure the answers."""

from pathlib import Path

from spacy_singleton import read_corpus

from .antecedents import Clusters
from .reading import clusters_of
from .records import CONTROL, Passage

CONTROL_COUNT = 12


def read_controls(corpus: Path, lang: str) -> dict[Passage, Clusters]:
    return {
        Passage(CONTROL, doc.user_data["id"], 0, lang, CONTROL, CONTROL, doc.text): clusters_of(doc)
        for doc in read_corpus(corpus)
    }


def some_controls(corpus: Path, lang: str) -> list[Passage]:
    """Evenly spread over the corpus, and so over its genres."""
    passages = list(read_controls(corpus, lang))
    count = min(CONTROL_COUNT, len(passages))
    return [passages[number * len(passages) // count] for number in range(count)]
