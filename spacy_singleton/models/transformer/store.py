"""Converted transformers in the user's cache, each under the digest of what it was made from."""

import hashlib
import warnings
from multiprocessing.util import get_temp_dir
from pathlib import Path

from ...core.errors import require
from ...core.output import whole_folder
from ...core.provenance import read_record, write_record
from .conversion import convert
from .source import READ_ONLY, Source

_CONVERSION = 2
"""Raise it when `convert` would write something else."""


def folder_of(source: Source, layers: list[int]) -> Path:
    adapters = source.adapters and (source.adapters.layers, source.adapters.digest)
    made_from: list[object] = [_CONVERSION, str(source), source.pinned_revision, layers, adapters]
    if (folder := Path(str(source))).is_dir():
        files = ((path.resolve(), path.stat()) for path in sorted(folder.glob("*.*")))
        made_from += [(str(path), stat.st_size, stat.st_mtime_ns) for path, stat in files]
    name = hashlib.sha256(repr(made_from).encode()).hexdigest()[:32]
    assets = require("huggingface_hub.constants", "accurate").HF_ASSETS_CACHE
    return Path(assets) / "spacy-singleton" / name


def converted(source: Source, layers: list[int]) -> Path:
    """The folder, which is made if it is missing or damaged."""
    folder = folder_of(source, layers)
    try:
        return _made(folder, source, layers)
    except OSError as error:
        if error.errno not in READ_ONLY:
            raise
    warnings.warn(
        f"{folder.parent} cannot be written, so the encoder is prepared again in each run. Set "
        "HF_HOME to a folder that can.",
        stacklevel=2,
    )
    return _made(Path(get_temp_dir()) / folder.name, source, layers)  # Workers share it.


def _made(folder: Path, source: Source, layers: list[int]) -> Path:
    if read_record(folder) is not None:
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with require("filelock", "accurate").FileLock(folder.with_suffix(".lock")):
        if read_record(folder) is None:  # Another process may have made it meanwhile.
            with whole_folder(folder) as partial:
                convert(source, layers, partial)
            write_record(folder, {"encoder": str(source)})
    return folder
