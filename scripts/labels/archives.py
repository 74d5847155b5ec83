"""Read a source's files alike from an archive, a checkout or a single file."""

import re
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

Files = dict[str, bytes]
"""Contents by their path in the source, in the order of the paths."""


def read_files(source: Path, pattern: str) -> Files:
    """The files whose whole path matches. An archive's top folder is no part of the path."""
    return dict(sorted(_matching(source, re.compile(pattern))))


def _matching(source: Path, pattern: re.Pattern[str]) -> Iterator[tuple[str, bytes]]:
    if source.is_dir():
        for path in source.rglob("*"):
            name = path.relative_to(source).as_posix()
            if pattern.fullmatch(name):
                yield name, path.read_bytes()
    elif source.suffix == ".zip":
        with zipfile.ZipFile(source) as zipped:
            for path_in_zip in zipped.namelist():
                if pattern.fullmatch(name := _below_top(path_in_zip)):
                    yield name, zipped.read(path_in_zip)
    elif ".tar" in source.suffixes:
        with tarfile.open(source) as tar:
            for member in tar:
                name = _below_top(member.name)
                if pattern.fullmatch(name) and (stream := tar.extractfile(member)):
                    yield name, stream.read()
    else:
        yield source.name, source.read_bytes()


def _below_top(path: str) -> str:
    return path.partition("/")[2]


def decoded(data: bytes) -> str:
    """The text, whichever line ends the checkout has."""
    return data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
