"""What an output was made from, so that a later run can tell whether it still holds."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from .output import write_text

_READ_BYTES = 1 << 20
_RECORDS = ".made-from"


def digest(path: Path) -> str:
    """Of a file's content, or of the names and contents of all the files under a folder.

    Our records do not count: an output that is made again with the same content is the same.
    """
    found = hashlib.sha256()
    if path.is_dir():
        for file in sorted(path.rglob("*")):
            if file.is_file() and file.parent.name != _RECORDS:
                found.update(f"{file.relative_to(path).as_posix()}:{digest(file)}".encode())
    else:
        with path.open("rb") as stream:
            while block := stream.read(_READ_BYTES):
                found.update(block)
    return found.hexdigest()


def _record_path(output: Path) -> Path:
    """Hidden, so that no reader takes it for input. A hash keeps its name short."""
    name = hashlib.sha256(output.name.encode("utf-8", "surrogateescape")).hexdigest()[:20]
    return output.parent / _RECORDS / f"{name}.json"


def write_record(output: Path, sources: dict[str, Any]) -> None:
    """Call this once the output is whole. A record holds only for that very content."""
    record = {**sources, "output": digest(output)}
    write_text(_record_path(output), json.dumps(record, sort_keys=True))


def read_record(output: Path) -> dict[str, Any] | None:
    """None if the output is absent, has no record, or has changed since."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        record = json.loads(_record_path(output).read_bytes())
        if record.pop("output") == digest(output):
            return record
    return None
