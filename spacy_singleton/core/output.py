"""Write a file or a folder whole, or not at all."""

import glob
import os
import re
import shutil
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from gzip import GzipFile
from pathlib import Path
from tempfile import mkdtemp
from typing import IO, cast

from .errors import InputError

_NAME_LENGTH = 50  # How much of an output's name its unfinished file has.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A text's own control characters could take over the terminal."""
    return _CONTROL.sub(lambda match: "" if match[0] == "\r" else "\ufffd", text)


def is_terminal(path: str | Path | None) -> bool:
    return (path is None or str(path) == "-") and sys.stdout.isatty()


def _partial(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{path.name[:_NAME_LENGTH]}.{uuid.uuid4().hex[:8]}.partial")


def remove_unfinished(path: Path) -> None:
    """Remove what writers of this file left behind when they were killed."""
    for partial in path.parent.glob(f".{glob.escape(path.name[:_NAME_LENGTH])}.*.partial"):
        partial.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    """Find before a long run that its output cannot be written. Nothing is left behind."""
    existing = next(parent for parent in path.resolve().parents if parent.exists())
    try:
        os.rmdir(mkdtemp(dir=existing))
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}. Name another.") from None


@contextmanager
def whole_file(path: str | Path | None) -> Iterator[IO[bytes]]:
    """Open a hidden file that takes the name `path` once it is complete.

    None and "-" are standard output. A name that ends in .gz is compressed.
    """
    if path is None or str(path) == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    path = Path(path)
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give the name of a file to write.")
    if path.exists() and not path.is_file():  # A pipe or a device must not be replaced.
        with path.open("wb") as stream:
            yield stream
        return
    compress, path = path.suffix.lower() == ".gz", path.resolve()
    partial = _partial(path)
    try:
        with partial.open("wb") as stream:
            if compress:
                with GzipFile(filename="", mode="wb", fileobj=stream, mtime=0) as zipped:
                    yield cast(IO[bytes], zipped)
            else:
                yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: str | Path | None, text: str) -> None:
    with whole_file(path) as stream:
        stream.write(text.encode("utf-8"))


@contextmanager
def whole_folder(path: str | Path) -> Iterator[Path]:
    """Give a hidden folder that replaces `path` once it is complete."""
    path = Path(path).resolve()
    partial, old = _partial(path), _partial(path)
    partial.mkdir()
    try:
        yield partial
        if path.exists():
            path.rename(old)
        partial.rename(path)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
    shutil.rmtree(old, ignore_errors=True)
