"""Checksums of the files that the workflows read from each asset.

GitHub does not promise the same bytes for an archive, and a user may name a checkout. So they are
of the files' names and contents, and not of what was downloaded.
"""

import hashlib
from pathlib import Path

from spacy_singleton.training.steps.archives import files_under

PATTERNS = {
    "gum": r"splits\.md|(?<!/src/)dep/G[^/]+\.conllu|coref/ontogum/conllu/[^/]+\.conllu",
    "litbank": r"original/[^/]+\.txt|coref/conll/[^/]+\.conll",
    "masc": r"masc_tagged/(spoken|written)/[^/]+\.txt",
    "speeches": r"state_union/\d{4}[^/]*\.txt",
    "gap": r"gap-\w+\.tsv",
}


def checksum(name: str, source: Path) -> str:
    files = {
        (Path(path).name, hashlib.sha256(data).digest())
        for path, data in files_under(source, PATTERNS[name])
    }
    return hashlib.sha256(repr(sorted(files)).encode()).hexdigest()
