"""Open users' files: folders, compression, encodings and line ends are dealt with here alone."""

import codecs
import gzip
import io
import os
import re
import sys
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import chardet

from ..core.errors import CorpusError, InputError

Lines = Iterator[tuple[int, str]]
"""Lines without their ends, each with its number."""
Warn = Callable[[str], None]

HEAD_BYTES = 1 << 17
"""These tell a file's format, and the encoding of a pipe, which must not be waited for."""
SAMPLE_BYTES = 1 << 21
"""These tell a file's encoding. Its first accent may come late."""
MAX_CHARACTERS = 5_000_000
"""For one document. That is about half as long again as War and Peace."""
MAX_LINE_CHARACTERS = 64_000_000
"""For one line or record: enough for the longest document with its labels."""
TOO_LONG = f"(a line of more than {MAX_LINE_CHARACTERS:,} characters)"
"""This very object stands in for such a line, which is never held whole."""
_READ_CHARACTERS = 1 << 20
_EXTENSIONS = re.compile(r"(?<=.)(\.[a-z0-9_]{1,20})??(\.gz|\.bz2)?$", re.IGNORECASE)
_PACKINGS = {b"\x1f\x8b\x08": ".gz", b"BZh": ".bz2"}
_ENCODINGS = """
    ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be
    cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 iso8859-2 koi8-r mac-roman mac-cyrillic
    cp932 euc-jp gb18030 big5hkscs cp949
""".split()
"""With rarer ones to choose from, a short text's few accents are often taken for theirs."""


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
    return "stdin" if str(path) == "-" else _EXTENSIONS.sub("", path.name, count=1)


def suffix(path: Path) -> str:
    """In lower case, and that of the content if the file is compressed."""
    return Path(re.sub(r"\.(gz|bz2)$", "", path.name.lower())).suffix


class Source:
    """An open file, which may be read once: as bytes, as text or as lines."""

    def __init__(self, path: Path, stream: Any, given: str | None, warn: Warn, peek: int) -> None:
        """The first `peek` bytes tell the encoding, unless it is `given`."""
        self.path, self.given_encoding, self.warn, self._peek = path, given, warn, peek
        self.stream = io.BufferedReader(stream, peek + 1)  # Then chardet knows that more follows.
        self.head = self.stream.peek()[:HEAD_BYTES]

    @cached_property
    def _guess(self) -> chardet.DetectionDict:
        start = self.stream.peek().replace(b"\x1b", b" ")  # A log's colours do not make it binary.
        return chardet.detect(start, max_bytes=self._peek, include_encodings=_ENCODINGS)

    @property
    def is_binary(self) -> bool:
        return not (self.given_encoding or self._guess["encoding"])

    @property
    def encoding(self) -> str:
        if self.is_binary:
            reason = (
                f"This is a binary file ({self._guess['mime_type']}). Save it as plain text, or if "
                "it is text already, name its encoding with --encoding."
            )
            raise CorpusError(self.path, None, reason)
        guess = self.given_encoding or str(self._guess["encoding"]).replace("ascii", "utf-8")
        return codecs.lookup(guess).name

    @cached_property
    def sample(self) -> list[str]:
        """The lines at the start of the file that are not blank, to tell its format by."""
        text = self.head.decode(self.encoding, "replace").lstrip("\ufeff")
        return [line for line in re.split(r"\r\n?|\n", text) if line.strip()]

    def pieces(self, keep_line_ends: bool = False) -> Iterator[str]:
        """The text, cut after each line and within long ones. Line ends become line feeds."""
        encoding, newline, line = self.encoding, "" if keep_line_ends else None, 1
        if not self.given_encoding and not encoding.startswith("utf"):
            self.warn(f"{self.path} is read as {encoding}. If that is wrong, give --encoding.")
        try:
            with io.TextIOWrapper(self.stream, encoding, newline=newline) as text:
                while piece := text.readline(_READ_CHARACTERS):
                    yield piece.removeprefix("\ufeff")  # Files that were joined have marks within.
                    line += piece.endswith("\n")
        except UnicodeError as error:
            line += getattr(error, "object", b"").count(b"\n", 0, getattr(error, "start", 0))
            reason = f"These bytes are not {encoding}. Name the encoding with --encoding."
            raise CorpusError(self.path, line, reason) from None

    def text(self, limit: int = MAX_CHARACTERS, keep_line_ends: bool = False) -> str:
        text = io.StringIO(newline="")
        for piece in self.pieces(keep_line_ends):
            text.write(piece)
            check_length(text.tell(), self.path, None, limit)
        return text.getvalue()

    def lines(self) -> Lines:
        pieces = self.pieces()
        for number, piece in enumerate(pieces, 1):
            parts, size = [piece], len(piece)
            while not piece.endswith("\n") and (piece := next(pieces, "")):
                size += len(piece)
                if size <= MAX_LINE_CHARACTERS:
                    parts.append(piece)
            yield number, "".join(parts).rstrip("\n") if size <= MAX_LINE_CHARACTERS else TOO_LONG


def check_length(length: int, path: Path, line: int | None, limit: int = MAX_CHARACTERS) -> None:
    if length > limit:
        reason = f"The document has more than {limit:,} characters. Split it into parts."
        raise CorpusError(path, line, reason)


@contextmanager
def open_source(
    path: Path, encoding: str | None = None, warn: Warn = warnings.warn
) -> Iterator[Source]:
    """Open a file, or standard input for "-", and unpack it if it is compressed."""
    try:
        io.TextIOWrapper(io.BytesIO(), encoding or "utf-8")
    except LookupError:
        raise InputError(f"There is no encoding called {encoding!r}. Try utf-8.") from None
    try:
        with ExitStack() as stack:
            stream = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
            if stream.closed:
                raise CorpusError(path, None, "Standard input can be read once. Name a file.")
            peek = SAMPLE_BYTES if stream.seekable() else HEAD_BYTES
            source = Source(path, stream, encoding, warn, peek)
            if packing := _PACKINGS.get(source.head[:3]):
                from smart_open import compression  # Late, as it is slow to import.

                unpacked = compression.compression_wrapper(source.stream, "rb", packing)
                source = Source(path, unpacked, encoding, warn, peek)
            yield source
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        reason = f"The file is damaged or cut short ({error}). Copy or save it again."
        raise CorpusError(path, None, reason) from None
    except OSError as error:
        reason = f"The file cannot be read: {error.strerror or error}."
        raise CorpusError(path, None, reason) from None
