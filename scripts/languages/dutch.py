"""Dutch novels: OpenBoek."""

import re
from collections.abc import Iterator
from pathlib import Path

from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.training.steps.archives import unpacked

from .marked import Marked, from_doc

FILES = r"coref/[^/]+\.conll"
_NOUNS = re.compile(r"N\[|SPEC\[deeleigen|VNW\[(pers|pr|refl)|\w+\[.*\bnom\b")
_SPLITS = {"Nescio_Titaantjes": "dev", "Verne_ReisOmDeWereld": "test"}


def read_openboek(source: Path) -> Iterator[tuple[str, Marked]]:
    with unpacked(source, FILES) as folder:
        for path in sorted(folder.iterdir()):
            for doc in read_corpus(path):
                yield _SPLITS.get(path.stem, "train"), from_doc(doc, _NOUNS)
