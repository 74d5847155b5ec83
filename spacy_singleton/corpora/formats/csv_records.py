"""Rows of a CSV or TSV file, as a spreadsheet or pandas saves it."""

import csv
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import Any

from ...core.errors import CorpusError
from ..source import MAX_LINE_CHARACTERS, TOO_LONG, Source
from .json_records import Parse

_DELIMITERS = ",\t;|"
_TITLE_LINES = 20  # That may stand above the header.


def _cells(line: str, delimiter: str) -> list[str]:
    return [
        cell.strip()
        for cell in next(csv.reader([line[:100_000].replace("\0", "")], delimiter=delimiter), [])
    ]


def find_header(lines: list[str], text_field: str) -> tuple[int, str] | None:
    """The index of the first line that names the text's column, and its delimiter."""
    for index, line in enumerate(lines[:_TITLE_LINES]):
        for delimiter in _DELIMITERS:
            if text_field.lower() in map(str.lower, _cells(line, delimiter)):
                return index, delimiter
    return None


def csv_records(source: Source, text_field: str) -> Iterator[tuple[int, Parse]]:
    """Each row's first line, and a function that gives its fields."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))
    lines = (line for _, line in source.lines())
    top = list(islice(lines, _TITLE_LINES))
    if (found := find_header(top, text_field)) is None:
        header = next(filter(str.strip, top), "")[:200]
        reason = f"No column of {header!r} is called {text_field!r}. Name one with --text-field."
        raise CorpusError(source.path, 1, reason)
    skipped, delimiter = found
    names = _names(_cells(top[skipped], delimiter), text_field)

    def body() -> Iterator[str]:
        for line in chain(top[skipped + 1 :], lines):
            if line is TOO_LONG:
                raise csv.Error(f"a line has more than {MAX_LINE_CHARACTERS:,} characters")
            yield line + "\n"

    reader = csv.reader(
        body(), delimiter=delimiter, strict=True, skipinitialspace=delimiter != "\t"
    )
    while True:
        line = skipped + reader.line_num + 2
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            reason = f"This row cannot be read ({error}). Save the file again as CSV."
            raise CorpusError(source.path, line, reason) from None
        if any(map(str.strip, cells)):
            yield line, partial(_fields, source, line, names, cells)


def _names(header: list[str], text_field: str) -> list[str]:
    """Each column's own name, so that none hides another."""
    if text_field not in header:
        header = [text_field if name.lower() == text_field.lower() else name for name in header]
    names: list[str] = []
    for number, name in enumerate(header, 1):
        names.append(f"{name or 'column'}_{number}" if not name or name in names else name)
    return names


def _fields(source: Source, line: int, names: list[str], cells: list[str]) -> dict[str, Any]:
    if any(map(str.strip, cells[len(names) :])):
        reason = (
            f"The row has {len(cells)} cells, and the header {len(names)}. Put its text in quotes."
        )
        raise CorpusError(source.path, line, reason)
    padded = cells + [""] * (len(names) - len(cells))
    return {n: c for n, c in zip(names, padded) if c or not n.startswith("column_")}
