"""Bokmål and Nynorsk: NARC."""

import re
from collections.abc import Iterator
from pathlib import Path

from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.training.steps.archives import files_under, unpacked

from .marked import Marked, from_doc

UD_NOUNS = re.compile("NOUN|PROPN|PRON")


def read_narc(source: Path, standard: str) -> Iterator[tuple[str, Marked]]:
    """`standard` names the folder to read, of an archive that has both."""
    folder = f"UD_ALIGNED_{standard}/"
    has_folder = any(folder in path for path, _ in files_under(source, r"dev/[^/]+\.conllu"))
    for split in ("train", "dev", "test"):
        with unpacked(source, rf"{folder * has_folder}{split}/[^/]+\.conllu") as files:
            for doc in read_corpus(files):
                yield split, from_doc(doc, UD_NOUNS, has_spacing=True)
