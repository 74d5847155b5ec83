"""Open users' files: folders, gzip, encodings and line ends are dealt with here alone."""

import codecs
import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

from ..core.errors import CorpusError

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
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_BINARY = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\xfd7zXZ": "an xz archive",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"\xd0\xcf\x11\xe0": "an Office document",
}
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_ESCAPED = re.compile("[\udc80-\udcff]")
# Bytes that are not UTF-8 are read as Windows-1252; its five gaps keep their number.
_WINDOWS = {0xDC00 + b: bytes([b]).decode("cp1252", "ignore") or chr(b) for b in range(128, 256)}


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

    def __init__(self, path: Path, stream: IO[bytes]) -> None:
        self.path = path
        self.head = stream.read(HEAD_BYTES)
        self.stream = io.BufferedReader(_Rejoined(self.head, stream))

    def encoding(self) -> str:
        for mark, encoding in _MARKS:
            if self.head.startswith(mark):
                return encoding
        kind = next((k for start, k in _BINARY.items() if self.head.startswith(start)), None)
        if kind is None:
            if _looks_like_text(self.head):
                return "utf-8"
            # Latin script in UTF-16 has a zero in every other byte.
            even, odd = self.head[::2], self.head[1::2]
            for high, encoding in ((odd, "utf-16-le"), (even, "utf-16-be")):
                decoded = self.head.decode(encoding, "ignore").encode()
                if 2 * high.count(0) > len(high) and _looks_like_text(decoded):
                    return encoding
        what = f"a binary file ({kind})" if kind else "a binary file"
        raise CorpusError(self.path, None, f"This is {what}, not text. Save it as plain text.")

    def sample(self) -> list[str]:
        """The lines at the start of the file that are not blank, to tell its format by."""
        text = self.head.decode(self.encoding(), "replace").lstrip("\ufeff")
        return [line for line in re.split(r"\r\n?|\n", text) if line.strip()]

    def text(self, limit: int = -1, keep_line_ends: bool = False) -> str:
        """Up to `limit` characters, by default with every line end as a line feed."""
        return _mend(self._decoded("" if keep_line_ends else None).read(limit))

    def blocks(self, size: int) -> Iterator[str]:
        stream = self._decoded()
        while block := stream.read(size):
            yield _mend(block)

    def lines(self) -> Lines:
        stream, number = self._decoded(), 0
        while part := stream.readline(_READ_CHARACTERS):
            number += 1
            if len(part) == _READ_CHARACTERS:
                part = _rest_of_line(stream, part)
            # Files that were joined together have byte order marks in the middle.
            yield number, part if part is TOO_LONG else _mend(part).rstrip("\n").lstrip("\ufeff")

    def _decoded(self, newline: str | None = None) -> IO[str]:
        encoding = self.encoding()
        errors = "surrogateescape" if encoding.startswith("utf-8") else "strict"
        return io.TextIOWrapper(self.stream, encoding, errors, newline)


def _rest_of_line(stream: IO[str], start: str) -> str:
    parts, size, part = [start], len(start), start
    while not part.endswith("\n") and (part := stream.readline(_READ_CHARACTERS)):
        size += len(part)
        if size <= MAX_LINE_CHARACTERS:
            parts.append(part)
    return "".join(parts) if size <= MAX_LINE_CHARACTERS else TOO_LONG


def _looks_like_text(data: bytes) -> bool:
    """A stray control character or NUL, as some exports leave, does not make a file binary."""
    few_nuls = data.count(0) <= max(len(data) // 200, 1)
    return few_nuls and len(_CONTROL.findall(data)) <= max(len(data) // 20, 1)


def _mend(text: str) -> str:
    return text.translate(_WINDOWS) if _ESCAPED.search(text) else text


@contextmanager
def open_source(path: Path) -> Iterator[Source]:
    """Open a file, or standard input for "-", and unpack it if it is gzipped."""
    try:
        with ExitStack() as stack:
            stream = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
            source = Source(path, stream)
            if source.head.startswith(b"\x1f\x8b"):
                source = Source(path, stack.enter_context(gzip.open(source.stream)))  # type: ignore[arg-type]
            yield source
    except (EOFError, zlib.error, gzip.BadGzipFile, UnicodeError) as error:
        reason = f"The file is damaged or cut short ({error}). Copy or save it again."
        raise CorpusError(path, None, reason) from None
    except OSError as error:
        raise CorpusError(path, None, f"The file cannot be read: {error.strerror}.") from None
