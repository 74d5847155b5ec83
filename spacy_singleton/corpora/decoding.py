"""From a stream of bytes to text, in the encoding that the user names or that chardet tells."""

import codecs
import io
from pathlib import Path
from typing import IO, Any

import chardet

from ..core.errors import CorpusError, InputError

_BLOCK_BYTES = 1 << 16
_ENCODINGS = """
    ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be
    cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 iso8859-2 koi8-r mac-roman mac-cyrillic
    cp932 euc-jp gb18030 big5hkscs cp949
""".split()
"""With rarer ones to choose from, a short text's few accents are often taken for theirs."""


def check_encoding(name: str | None) -> None:
    try:
        io.TextIOWrapper(io.BytesIO(), name or "utf-8")
    except LookupError:
        raise InputError(
            f"There is no encoding called {name!r}. Give a name such as utf-8 or cp1252."
        ) from None


def guess_encoding(data: bytes, path: Path) -> str:
    # A terminal's colours, or one stray NUL, would make a short text count as binary.
    stray = b"\x1b\0" if data.count(0) == 1 else b"\x1b"
    sample = data.translate(bytes.maketrans(stray, b" " * len(stray)))
    found = chardet.detect(sample, include_encodings=_ENCODINGS)
    if found["encoding"] is None:
        reason = (
            f"This is a binary file ({found['mime_type']}). Save it as plain text, or if it is "
            "text already, name its encoding with --encoding."
        )
        raise CorpusError(path, None, reason)
    return found["encoding"]


class AsUtf8(io.RawIOBase):
    """The stream's text. A guess of ASCII is made again at the first accent: a pipe cannot seek."""

    def __init__(self, stream: IO[bytes], path: Path, encoding: str, is_guess: bool) -> None:
        self._stream, self._path, self._is_guess = stream, path, is_guess
        self._line = 1
        self._use(encoding)
        self._ready = io.BytesIO()

    def _use(self, encoding: str) -> None:
        self._encoding, self._decoder = encoding, codecs.getincrementaldecoder(encoding)()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (count := self._ready.readinto(buffer)):
            block = self._stream.read(_BLOCK_BYTES)
            if self._is_guess and self._encoding == "ascii" and not block.isascii():
                block += self._stream.read(_BLOCK_BYTES)  # What follows the first accent tells.
                self._use(guess_encoding(block, self._path))
            self._ready = io.BytesIO(self._decoded(block).encode("utf-8"))
            if not block:
                break
        return count

    def _decoded(self, block: bytes) -> str:
        try:
            text = self._decoder.decode(block, final=not block)
        except UnicodeError as error:
            line = self._line + block.count(b"\n", 0, getattr(error, "start", 0))
            reason = f"These bytes are not {self._encoding}. Name the encoding with --encoding."
            raise CorpusError(self._path, line, reason) from None
        self._line += text.count("\n")
        return text
