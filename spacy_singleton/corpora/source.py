"""Open users' files: folders, gzip and line ends are dealt with here alone."""

import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO, Any

from ..core.errors import CorpusError
from .decoding import AsUtf8, check_encoding, guess_encoding

Lines = Iterator[tuple[int, str]]
"""Lines without their ends, each with its number."""

HEAD_BYTES = 1 << 16
MAX_CHARACTERS = 5_000_000
"""For one document. That is about half as long again as War and Peace."""
MAX_LINE_CHARACTERS = 64_000_000
"""For one line or record: enough for the longest document with its labels."""
TOO_LONG = f"(a line of more than {MAX_LINE_CHARACTERS:,} characters)"
"""This very object stands in for such a line, which is never held whole."""
_READ_CHARACTERS = 1 << 20
_EXTENSION = re.compile(r"(?<=.)(\.[a-z0-9_]{1,20})?(\.gz)?$", re.IGNORECASE)


def list_files(path: Path) -> list[Path]:
    """The file itself, or a folder's files at any depth, sorted and without hidden ones."""
    if not path.is_dir():
        if str(path) != "-" and not path.exists():
            raise CorpusError(path, None, "There is no such file or folder. Check the path.")
        return [path]
    return sorted(_walk(path, {path.resolve()}))


def _walk(folder: Path, above: set[Path]) -> Iterator[Path]:
    """Links are followed, unless they lead back up. A broken one is given, and fails to open."""
    try:
        names = os.listdir(folder)
    except OSError as error:
        raise CorpusError(folder, None, f"The folder cannot be read: {error.strerror}.") from None
    for path in (folder / name for name in names if not name.startswith((".", "__MACOSX"))):
        if not path.is_dir():
            if path.is_file() or not path.exists():
                yield path
        elif path.resolve() not in above:
            yield from _walk(path, {*above, path.resolve()})


def stem(path: Path) -> str:
    """The name less its extension. "Mr. Smith" has none."""
    return "stdin" if str(path) == "-" else _EXTENSION.sub("", path.name, count=1)


class _Rejoined(io.RawIOBase):
    """A stream with the bytes that were taken from its start put back, as pipes cannot seek."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._head.readinto(buffer) or self._rest.readinto(buffer)  # type: ignore[attr-defined]


class Source:
    """An open file, which may be read once: as bytes, as text or as lines."""

    def __init__(self, path: Path, stream: IO[bytes], given_encoding: str | None) -> None:
        self.path, self.given_encoding = path, given_encoding
        self.head = stream.read(HEAD_BYTES) + stream.readline(HEAD_BYTES)  # No half character.
        self.stream = io.BufferedReader(_Rejoined(self.head, stream))

    @cached_property
    def encoding(self) -> str:
        return self.given_encoding or guess_encoding(self.head, self.path)

    def sample(self) -> list[str]:
        """The lines at the start of the file that are not blank, to tell its format by."""
        text = self.head.decode(self.encoding, "replace").lstrip("\ufeff")
        return [line for line in re.split(r"\r\n?|\n", text) if line.strip()]

    def text(self, limit: int = -1, keep_line_ends: bool = False) -> str:
        """Up to `limit` characters, by default with every line end as a line feed."""
        return self._decoded("" if keep_line_ends else None).read(limit)

    def blocks(self, size: int) -> Iterator[str]:
        stream = self._decoded()
        while block := stream.read(size):
            yield block

    def lines(self) -> Lines:
        stream, number = self._decoded(), 0
        while part := stream.readline(_READ_CHARACTERS):
            number += 1
            if len(part) == _READ_CHARACTERS:
                part = _rest_of_line(stream, part)
            # Files that were joined together have byte order marks in the middle.
            yield number, part if part is TOO_LONG else part.rstrip("\n").lstrip("\ufeff")

    def _decoded(self, newline: str | None = None) -> IO[str]:
        recoded = AsUtf8(self.stream, self.path, self.encoding, self.given_encoding is None)
        return io.TextIOWrapper(io.BufferedReader(recoded), "utf-8-sig", newline=newline)


def _rest_of_line(stream: IO[str], start: str) -> str:
    parts, size, part = [start], len(start), start
    while not part.endswith("\n") and (part := stream.readline(_READ_CHARACTERS)):
        size += len(part)
        if size <= MAX_LINE_CHARACTERS:
            parts.append(part)
    return "".join(parts) if size <= MAX_LINE_CHARACTERS else TOO_LONG


@contextmanager
def open_source(path: Path, encoding: str | None = None) -> Iterator[Source]:
    """Open a file, or standard input for "-", and unpack it if it is gzipped."""
    check_encoding(encoding)
    try:
        with ExitStack() as stack:
            stream = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
            source = Source(path, stream, encoding)
            if source.head.startswith(b"\x1f\x8b"):
                source = Source(path, stack.enter_context(gzip.open(source.stream)), encoding)  # type: ignore[arg-type]
            yield source
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        reason = f"The file is damaged or cut short ({error}). Copy or save it again."
        raise CorpusError(path, None, reason) from None
    except OSError as error:
        raise CorpusError(path, None, f"The file cannot be read: {error.strerror}.") from None
