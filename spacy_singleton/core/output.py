"""Write a file or a folder whole, or not at all."""

import os
import re
import shutil
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from gzip import GzipFile
from itertools import count, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import IO, cast

from .errors import InputError

if sys.platform != "win32":
    import fcntl

_NAME_LENGTH = 50  # How much of an output's name its unfinished file has.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A text's own control characters could take over the terminal."""
    return _CONTROL.sub(lambda match: "" if match[0] == "\r" else "\ufffd", text)


def is_terminal(path: str | Path | None) -> bool:
    return (path is None or str(path) == "-") and sys.stdout.isatty()


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """A writer's sign of life. Windows needs none, as it removes no file that is open."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            descriptor = os.open(path, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


@contextmanager
def _unfinished(path: Path, is_folder: bool) -> Iterator[Path]:
    """A hidden file or folder beside the output, which no more people can read than the output.

    It takes the first free number, so those of killed writers are found without listing a folder.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    start, rest = path.name[:_NAME_LENGTH], zlib.crc32(os.fsencode(path.name[_NAME_LENGTH:]))
    names = (path.with_name(f".{start}{rest or ''}.{number}.partial") for number in count())
    mode = path.stat().st_mode if path.exists() else 0o777 if is_folder else 0o666
    taken = []
    for partial in names:
        with suppress(FileExistsError):
            if is_folder:
                partial.mkdir(mode | stat.S_IRWXU)
            else:
                partial.touch(mode | stat.S_IRUSR | stat.S_IWUSR, exist_ok=False)
            break
        taken.append(partial)
    with ExitStack() as stack:
        with suppress(OSError):  # Some network file systems have no locks.
            stack.enter_context(_locked(partial))
        try:
            yield partial
        except BaseException:
            _remove(partial)
            raise
    for other in (*taken, *takewhile(Path.exists, names)):
        with suppress(OSError), _locked(other):
            _remove(other)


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
    with _unfinished(path, is_folder=False) as partial:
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


def write_text(path: str | Path | None, text: str) -> None:
    with whole_file(path) as stream:
        stream.write(text.encode("utf-8"))


@contextmanager
def whole_folder(path: str | Path) -> Iterator[Path]:
    """Give a hidden folder that replaces `path` once it is complete."""
    path = Path(path).resolve()
    with _unfinished(path, is_folder=True) as partial:
        yield partial
        with TemporaryDirectory(".partial", ".", path.parent) as old:
            if path.exists():
                shutil.copymode(path, partial)
                path.rename(Path(old, path.name))
            partial.rename(path)
