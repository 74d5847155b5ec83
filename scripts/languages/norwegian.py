"""Bokmål and Nynorsk: NARC."""

import re
from collections.abc import Iterator
from pathlib import Path

from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.training.steps.archives import unpacked

from .marked import Marked, from_doc

UD_NOUNS = re.compile("NOUN|PROPN|PRON")
_SPLIT_FILES = r"(train|dev|test)/[^/]+\.conllu"
# The source has a folder for each standard. A copy of Bokmål alone may lack its name.
BOKMAAL_FILES = f"(?<!UD_ALIGNED_nynorsk/){_SPLIT_FILES}"
NYNORSK_FILES = f"(?<=UD_ALIGNED_nynorsk/){_SPLIT_FILES}"


def read_narc(source: Path, files: str) -> Iterator[tuple[str, Marked]]:
    """`files` is the pattern of one standard's."""
    for split in ("train", "dev", "test"):
        with unpacked(source, f"(?={split}/){files}") as folder:
            for doc in read_corpus(folder):
                yield split, from_doc(doc, UD_NOUNS, has_spacing=True)
