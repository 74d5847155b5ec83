"""Tell whether an asset is the pinned one, by the files that the workflows read from it.

GitHub does not promise the same bytes for an archive, and a user may name a checkout. So a
checksum is of those files' names and contents, and not of what was downloaded.
"""

import hashlib
import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from spacy.util import get_package_path, is_package

from spacy_singleton.core.errors import InputError
from spacy_singleton.training.steps import gum
from spacy_singleton.training.steps.archives import files_under

from ..languages import ancora, dutch, french, german, norwegian
from . import linked_texts, litbank, profile_tables, pronoun_corpora, texts, wordnet

Files = dict[str, bytes]
"""Contents, by names that are the same however the asset is packed."""
_PARSER_FILES = r"(tok2vec|tagger|parser)/model|attribute_ruler/patterns"
_VECTOR_FILES = r"vocab/(vectors|key2row)"


def _matching(*patterns: str) -> Callable[[Path], Files]:
    return partial(_by_matched_path, "|".join(patterns))


def _by_matched_path(pattern: str, source: Path) -> Files:
    before_match = re.compile(f"^(.*?/)??(?=({pattern})$)")
    return {before_match.sub("", path): data for path, data in files_under(source, pattern)}


def _whole_file(source: Path) -> Files:
    if not source.is_file():
        raise InputError(f"{source} is a folder. Name the file itself.")
    return {"": source.read_bytes()}


def _vectors(source: Path) -> Files:
    """A GloVe file, or a spaCy pipeline's table."""
    return _whole_file(source) if source.is_file() else _by_matched_path(_VECTOR_FILES, source)


_FILES_OF: dict[str, Callable[[Path], Files]] = {
    "gum": _matching(gum.SPLITS_FILE, gum.OWN_SCHEME_FILES, gum.ONTOGUM_FILES),
    "litbank": _matching(texts.BOOK_FILES, litbank.EXCERPT_FILES),
    "masc": _matching(texts.MASC_FILES),
    "speeches": _matching(texts.SPEECH_FILES),
    "wikipedia": _whole_file,
    "craft": texts.open_articles,
    "craft_chains": pronoun_corpora.open_chains,
    "gicoref": _matching(pronoun_corpora.GICOREF_FILE),
    "grounded": _matching(pronoun_corpora.GROUNDED_FILES),
    "tne": _matching(linked_texts.TNE_FILES),
    "gap": _matching(linked_texts.GAP_FILES),
    "wordnet": _matching(wordnet.FILES),
    "names": _matching(profile_tables.BIRTH_FILES),
    "host": _matching(_PARSER_FILES),
    "vectors": _vectors,
    "ancora": _matching(ancora.FILES),
    "democrat": _matching(french.DEMOCRAT_FILES),
    "fr_litbank": _matching(french.NOVEL_FILES),
    "gerdracor": _matching(german.FILES),
    "openboek": _matching(dutch.FILES),
    "narc": _matching(norwegian.BOKMAAL_FILES),
    "narc_nynorsk": _matching(norwegian.NYNORSK_FILES),
}


def _git_id(data: bytes) -> str:
    """As `git ls-tree` lists it, so that a pin can be checked without the file's content."""
    found = hashlib.sha1(b"blob %d\0" % len(data), usedforsecurity=False)
    found.update(data)
    return found.hexdigest()


def checksum(name: str, source: Path) -> str:
    files = _FILES_OF[name](source)
    listing = "".join(f"{_git_id(files[path])} {path}\n" for path in sorted(files))
    return hashlib.sha256(listing.encode()).hexdigest()


def verified(name: str, place: str, checksums: Path) -> str:
    """The checksum of the asset at this path, or in this installed package, if it is a known one.

    The file of `checksums` describes each known copy of each asset, the pinned one first.
    """
    copies = json.loads(checksums.read_bytes()).get(name)
    if not copies or name not in _FILES_OF:
        raise InputError(f"{checksums} has no asset called {name!r}. Give NAME=PATH for each.")
    pinned = next(iter(copies))
    source = Path(place)
    if not source.exists() and is_package(place):
        source = get_package_path(place)
    if not source.exists():
        raise InputError(
            f"{place} is not there. Get {pinned} as docs/training.md says, or name your copy "
            f"with --vars.{name}."
        )
    found = checksum(name, source)
    if found not in copies.values():
        raise InputError(
            f"{place} differs from {pinned}. Delete it and get it again. To train on it as it is, "
            f"add its checksum under {name!r} in {checksums}: {found}"
        )
    return found
