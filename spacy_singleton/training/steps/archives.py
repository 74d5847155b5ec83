"""Read a corpus from a checkout or from an archive alike."""

import re
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from ...core.errors import InputError

T = TypeVar("T")


def files_under(source: Path, pattern: str) -> list[tuple[str, bytes]]:
    """The name and content of each file whose path ends in the pattern, sorted by name."""
    wanted = re.compile(f"(^|/)({pattern})$").search
    if not source.exists():
        raise InputError(
            f"{source} is not there. Fetch it with 'spacy project assets', or name your own "
            "checkout or archive with --vars (see project.yml)."
        )
    try:
        if source.is_dir():
            paths = (path for path in source.rglob("*") if path.is_file())
            found = [
                (p.as_posix(), p.read_bytes()) for p in paths if wanted(p.resolve().as_posix())
            ]
        elif zipfile.is_zipfile(source):
            with zipfile.ZipFile(source) as zipped:
                found = [(name, zipped.read(name)) for name in zipped.namelist() if wanted(name)]
        else:
            with tarfile.open(source) as archive:
                members = (m for m in archive if m.isfile() and wanted(m.name))
                found = [(m.name, archive.extractfile(m).read()) for m in members]  # type: ignore[union-attr]
    except (tarfile.TarError, zipfile.BadZipFile, EOFError):
        raise InputError(f"{source} is not a folder or a whole archive. Fetch it again.") from None
    if not found:
        raise InputError(f"{source} has no file like {pattern}. Is it the right corpus?")
    return sorted(found)


@contextmanager
def unpacked(source: Path, pattern: str) -> Iterator[Path]:
    """A temporary folder with the files that match, under their own last names."""
    with TemporaryDirectory() as folder:
        for name, data in files_under(source, pattern):
            (Path(folder) / Path(name).name).write_bytes(data)
        yield Path(folder)


def at_least_one(documents: Iterable[T], source: Path, kind: str) -> list[T]:
    if found := list(documents):
        return found
    raise InputError(f"{source} gives no {kind} document. Is it the right corpus and version?")
