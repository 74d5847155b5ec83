"""Converted encoders in the user's cache, each under the digest of what it was made from."""

import atexit
import hashlib
import shutil
import warnings
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from ...core.errors import InputError, require
from ...core.output import whole_folder
from ...core.provenance import read_record, write_record
from .conversion import convert
from .encoder_source import READ_ONLY, EncoderSource

_CONVERSION = 1
"""Raise it when `convert` would write something else."""


def converted(source: EncoderSource, depth: int) -> Path:
    """The folder, which is made if it is missing or damaged."""
    assets = require("huggingface_hub.constants", "accurate").HF_ASSETS_CACHE
    home, name = Path(assets) / "spacy-singleton", _digest(source, depth)
    try:
        try:
            return _made(home / name, source, depth, None)
        except OSError as error:
            if error.errno not in READ_ONLY:
                raise
            warnings.warn(
                f"{error.filename or home} cannot be written, so the encoder is prepared again in "
                "each process. Set HF_HOME to a folder that can.",
                stacklevel=2,
            )
        return _made(_scratch() / name, source, depth, _scratch())
    except OSError as error:
        raise InputError(
            f"The encoder {source} cannot be stored in {home}: {error.strerror}. Free 1 GB, or "
            "set HF_HOME to a folder on another disk."
        ) from None


def _made(folder: Path, source: EncoderSource, depth: int, download_folder: Path | None) -> Path:
    if read_record(folder) is not None:
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with require("filelock", "accurate").FileLock(folder.with_suffix(".lock")):
        if read_record(folder) is None:  # Another process may have made it meanwhile.
            for left in folder.parent.glob(f".{folder.name}.*.partial"):  # By one that was killed.
                shutil.rmtree(left, ignore_errors=True)
            with whole_folder(folder) as partial:
                convert(source, depth, partial, download_folder)
            write_record(folder, {"encoder": str(source)})
    return folder


def _digest(source: EncoderSource, depth: int) -> str:
    adapters = source.adapters and (source.adapters.first_layer, source.adapters.digest)
    made_from: list[object] = [_CONVERSION, str(source), source.pinned_revision, depth, adapters]
    if (folder := Path(str(source))).is_dir():
        files = ((path.resolve(), path.stat()) for path in sorted(folder.glob("*.*")))
        made_from += [(str(path), stat.st_size, stat.st_mtime_ns) for path, stat in files]
    return hashlib.sha256(repr(made_from).encode()).hexdigest()[:32]


@cache
def _scratch() -> Path:
    folder = Path(mkdtemp(prefix="spacy-singleton-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
