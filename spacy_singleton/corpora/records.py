"""Whatever a user wants annotated: plain text, JSON Lines, or a corpus."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..core.errors import CorpusError
from .draft import Report
from .jsonlines import parse_record
from .read import blank_vocab, corpus_format, read_source
from .source import Source, list_files, open_source, stem

MAX_CHARACTERS = 5_000_000
"""For one document. That is about half as long again as War and Peace."""
_JSON_NAME = re.compile(r"\.(jsonl?|jsonlines|ndjson)(\.gz)?$", re.IGNORECASE)
_JSON_START = re.compile(r'\s*\{\s*"[^"]*"\s*:')


@dataclass
class Record:
    id: Any
    content: str | Doc
    fields: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Reading:
    kind: str = "auto"  # auto, text or jsonl
    text_field: str = "text"
    skip_bad: bool = False


def named_files(paths: list[Path]) -> list[tuple[Path, Path]]:
    """Each file, and its path below the folder that was given."""
    found = []
    for path in paths:
        files = list_files(path)
        if not files:
            raise CorpusError(path, None, "There are no files in this folder. Check the path.")
        found += [(f, f.relative_to(path) if path.is_dir() else Path(f.name)) for f in files]
    return found


def read_records(path: Path, relative: Path, reading: Reading, report: Report) -> Iterator[Record]:
    name = (relative.parent / stem(relative)).as_posix()
    name = name.encode("utf-8", "replace").decode()  # A file's name need not be valid Unicode.
    try:
        with open_source(path) as source:
            kind = _kind(source) if reading.kind == "auto" else reading.kind
            if kind == "text":
                yield Record(name, _checked(source.text(MAX_CHARACTERS + 1), path, None))
            elif kind == "jsonl":
                yield from _read_jsonl(source, name, reading, report)
            else:
                for doc in read_source(source, kind, blank_vocab(), report, reading.skip_bad):
                    yield Record(doc.user_data["id"], doc)
    except CorpusError as error:
        if not reading.skip_bad:
            raise
        report.skip(error)


def _kind(source: Source) -> str:
    if kind := corpus_format(source):
        return kind
    named = _JSON_NAME.search(source.path.name)
    return "jsonl" if named or any(map(_JSON_START.match, source.sample()[:1])) else "text"


def _checked(text: str, path: Path, line: int | None) -> str:
    if len(text) > MAX_CHARACTERS:
        reason = f"The document has more than {MAX_CHARACTERS:,} characters. Split it into parts."
        raise CorpusError(path, line, reason)
    return text


def _read_jsonl(source: Source, name: str, reading: Reading, report: Report) -> Iterator[Record]:
    lines = ((number, line) for number, line in source.lines() if line.strip())
    for count, (number, line) in enumerate(lines, 1):
        try:
            fields = parse_record(source.path, number, line)
            text = fields.get(reading.text_field)
            if not isinstance(text, str):
                raise CorpusError(
                    source.path,
                    number,
                    f"The record has no text in {reading.text_field!r}. Its fields are "
                    f"{', '.join(list(fields)[:12]) or 'none'}: name the one with --text-field.",
                )
            yield Record(
                fields.get("id", f"{name}-{count}"), _checked(text, source.path, number), fields
            )
        except CorpusError as error:
            if not reading.skip_bad:
                raise
            report.skip(error)
