"""Documents, passages and labels, and the files that hold them."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Span = tuple[int, int]
"""The first character, and the one after the last."""
Record = dict[str, Any]

TRAIN = "train"
HELD_OUT = "held-out"
CONTROL = "control"
"""The split of documents that people have labelled, which only measure the answers."""

_CHECKSUM_DIGITS = 16
_HELD_OUT_ONE_IN = 10


class LabelError(Exception):
    """A fault in the input, with a message for the user."""


def checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:_CHECKSUM_DIGITS]


def split_of(document: str) -> str:
    """A tenth of the documents are held out, by their name alone."""
    return TRAIN if int(checksum(document), 16) % _HELD_OUT_ONE_IN else HELD_OUT


def word_count(text: str) -> int:
    return len(text.split())


@dataclass(frozen=True)
class Document:
    name: str
    lang: str
    genre: str
    text: str


@dataclass(frozen=True)
class Passage:
    source: str
    document: str
    start: int
    lang: str
    genre: str
    split: str
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def words(self) -> int:
        return word_count(self.text)

    @property
    def checksum(self) -> str:
        return checksum(self.text)


@dataclass
class Labels:
    """Offsets count from the start of the passage."""

    clusters: list[list[Span]] = field(default_factory=list)
    groups: list[Record] = field(default_factory=list)
    """Each has a plural `mention`, and one mention of each of its `members`."""
    unclear: list[Span] = field(default_factory=list)


def read_records(path: Path) -> list[Record]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write_records(records: Iterable[Record], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = (json.dumps(record, ensure_ascii=False, separators=(",", ":")) for record in records)
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
