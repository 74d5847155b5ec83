"""Whatever a user wants annotated: plain text, JSON, CSV, or a corpus."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..core.errors import CorpusError
from .draft import Report
from .formats.csv_records import csv_records, is_table
from .formats.json_records import Parse, json_records, starts_json
from .read import blank_vocab, corpus_format, read_source
from .source import MAX_CHARACTERS, Source, open_source

INPUT_FORMATS = ("auto", "text", "jsonl", "csv")
_JSON_NAME = re.compile(r"\.(jsonl?|jsonlines|ndjson)(\.gz)?$", re.IGNORECASE)
_TEXT_NAME = re.compile(r"\.(txt|text|md)(\.gz)?$", re.IGNORECASE)
_CSV_NAME = re.compile(r"\.[ct]sv(\.gz)?$", re.IGNORECASE)


@dataclass
class Record:
    id: Any
    content: str | Doc
    fields: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Reading:
    kind: str = "auto"  # One of INPUT_FORMATS.
    text_field: str = "text"
    skip_bad: bool = False
    encoding: str | None = None


def read_records(path: Path, name: str, reading: Reading, report: Report) -> Iterator[Record]:
    """`name` is the id of a text, and the start of the ids of records that have none."""
    try:
        with open_source(path, reading.encoding) as source:
            kind = _kind(source, reading) if reading.kind == "auto" else reading.kind
            if kind == "text":
                yield Record(name, _checked(source.text(MAX_CHARACTERS + 1), path, None))
            elif kind == "jsonl":
                yield from _with_text(path, json_records(source), name, reading, report)
            elif kind == "csv":
                rows = csv_records(source, reading.text_field)
                yield from _with_text(path, rows, name, reading, report)
            else:
                for doc in read_source(source, kind, blank_vocab(), report, reading.skip_bad):
                    yield Record(doc.user_data["id"], doc)
    except CorpusError as error:
        if not reading.skip_bad:
            raise
        report.skip(error)


def _kind(source: Source, reading: Reading) -> str:
    if kind := corpus_format(source):
        return kind
    if _JSON_NAME.search(source.path.name) or starts_json(source):
        return "jsonl"
    # A spreadsheet's "text" file has tabs. With commas, such a file is prose.
    only_tabs = bool(_TEXT_NAME.search(source.path.name))
    is_csv = _CSV_NAME.search(source.path.name) or is_table(
        source.sample(), reading.text_field, only_tabs
    )
    return "csv" if is_csv else "text"


def _checked(text: str, path: Path, line: int | None) -> str:
    if len(text) > MAX_CHARACTERS:
        reason = f"The document has more than {MAX_CHARACTERS:,} characters. Split it into parts."
        raise CorpusError(path, line, reason)
    return text


def _with_text(
    path: Path, records: Iterator[tuple[int, Parse]], name: str, reading: Reading, report: Report
) -> Iterator[Record]:
    for count, (number, parse) in enumerate(records, 1):
        try:
            fields = parse()
            if reading.text_field not in fields and isinstance(fields.get("data"), dict):
                inner = fields.pop("data")  # As a task of Label Studio has them.
                fields = {**fields, **inner}
            text = fields.get(reading.text_field)
            if not isinstance(text, str):
                raise CorpusError(
                    path,
                    number,
                    f"The record has no text in {reading.text_field!r}. Its fields are "
                    f"{', '.join(list(fields)[:12]) or 'none'}: name the one with --text-field.",
                )
            yield Record(fields.get("id", f"{name}-{count}"), _checked(text, path, number), fields)
        except CorpusError as error:
            if not reading.skip_bad:
                raise
            report.skip(error)
