"""Rows of a CSV or TSV file, as a spreadsheet or pandas saves it."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import Any

from ...core.errors import CorpusError
from ..source import MAX_LINE_CHARACTERS, TOO_LONG, Source
from .json_records import Parse

_DELIMITERS = ",\t;|"
_PLAIN_HEADER = re.compile(r'[\w ."-]*([,;\t][\w."-][\w ."-]*)+(?<![.])')
_TITLE_LINES = 20  # That may stand above the header.


def _cells(line: str, delimiter: str) -> list[str]:
    return [
        cell.strip()
        for cell in next(csv.reader([line[:100_000].replace("\0", "")], delimiter=delimiter), [])
    ]


def find_header(lines: list[str], text_field: str) -> tuple[int, str] | None:
    """The index of the first line that names the text's column, and its delimiter.

    A title or the names of groups of columns may stand above it. But a line with a name of its
    own for each column is the header, and this one a row.
    """
    for index, line in enumerate(lines[:_TITLE_LINES]):
        for delimiter in _DELIMITERS:
            cells = _cells(line, delimiter)
            if text_field.lower() in map(str.lower, cells):
                above = _cells(lines[index - 1], delimiter) if index else []
                names = [name for name, cell in zip(above[1:], cells[1:]) if cell]
                is_data = len(above) == len(cells) > 1 and len({*names} - {""}) == len(names)
                is_data &= sum(map(bool, above)) > 1 and "id" not in map(str.lower, cells)
                return None if is_data else (index, delimiter)
    return None


def is_table(lines: list[str], text_field: str, only_tabs: bool) -> bool:
    """For a file whose name does not say so: its first line lists the column among others, and
    the next is a row of that table.
    """
    found = find_header(lines[:1], text_field)
    if found is None or not _PLAIN_HEADER.fullmatch(lines[0]):
        return False
    _, delimiter = found
    header, *rows = (_cells(line, delimiter) for line in lines[:2])
    # In prose a space follows each comma, so a row with too many cells can still be told.
    parted = all(
        len(re.split(rf"{re.escape(delimiter)}(?! )", line)) >= len(header) for line in lines[1:2]
    )
    fits = parted or all(len(row) == len(header) or '"' in lines[1] for row in rows)
    return fits and (delimiter == "\t" or not only_tabs)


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

    rows = _Rows(chain(top[skipped + 1 :], lines), delimiter, len(names))
    for number, cells in rows:
        line = skipped + 1 + number
        if isinstance(cells, csv.Error) or any(map(str.strip, cells)):
            yield line, partial(_fields, source, line, names, cells)


class _Rows:
    """Each row's first line, from 1, with its cells or its fault. A fault costs only that line."""

    def __init__(self, lines: Iterator[str], delimiter: str, columns: int) -> None:
        self._lines, self._delimiter, self._columns = lines, delimiter, columns
        self._put_back: deque[str] = deque()

    def _next_line(self) -> str | None:
        return self._put_back.popleft() if self._put_back else next(self._lines, None)

    def __iter__(self) -> Iterator[tuple[int, list[str] | csv.Error]]:
        number, is_tsv = 1, self._delimiter == "\t"
        while (first := self._next_line()) is not None:
            taken = [first]
            try:
                options: Any = {"delimiter": self._delimiter, "skipinitialspace": not is_tsv}
                yield number, next(csv.reader(self._taking(taken), strict=True, **options))
            except csv.Error as error:
                self._put_back.extendleft(reversed(taken[1:]))
                del taken[1:]
                # Most programs write TSV without quoting, so there a quotation mark is text.
                yield number, first.split("\t") if is_tsv and first is not TOO_LONG else error
            number += len(taken)

    def _taking(self, taken: list[str]) -> Iterator[str]:
        """The lines of one row, for as long as the reader asks for more."""
        size = 0
        while True:
            size += len(taken[-1])
            if taken[-1] is TOO_LONG or size > MAX_LINE_CHARACTERS:
                raise csv.Error(f"it has more than {MAX_LINE_CHARACTERS:,} characters")
            if len(taken) > 1 and self._is_whole_row(taken[0]) and self._is_whole_row(taken[-1]):
                raise csv.Error("a quotation is not closed")
            yield taken[-1] + "\n"
            if (line := self._next_line()) is None:
                return
            taken.append(line)

    def _is_whole_row(self, line: str) -> bool:
        """Only tabs tell, as a text may well hold commas."""
        return self._delimiter == "\t" and 0 < line.count("\t") == self._columns - 1


def _names(header: list[str], text_field: str) -> list[str]:
    """Each column's own name, so that none hides another."""
    for wanted in (text_field, "id"):
        if wanted not in header:
            header = [wanted if name.lower() == wanted.lower() else name for name in header]
    names: list[str] = []
    for number, name in enumerate(header, 1):
        names.append(f"{name or 'column'}_{number}" if not name or name in names else name)
    return names


def _fields(source: Source, line: int, names: list[str], cells: list[str] | csv.Error) -> dict:
    if isinstance(cells, csv.Error):
        reason = f"This row cannot be read ({cells}). Save the file again as CSV."
        raise CorpusError(source.path, line, reason)
    if any(map(str.strip, cells[len(names) :])):
        reason = (
            f"The row has {len(cells)} cells, and the header {len(names)}. Put its text in quotes."
        )
        raise CorpusError(source.path, line, reason)
    padded = cells + [""] * (len(names) - len(cells))
    return {n: c for n, c in zip(names, padded) if c or not n.startswith("column_")}
