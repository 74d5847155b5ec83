"""Sheets: N.sheet shows passages with numbered marks, and N.json says what they are."""

import json
from collections import defaultdict
from dataclasses import asdict, dataclass
from pathlib import Path

from .records import CONTROL, Passage, Span

SHEET_WORDS = 4_500
_ID_DIGITS = 8


@dataclass(frozen=True)
class Entry:
    passage: Passage
    marks: list[Span]
    """In the order of their numbers: by start, and the longer first."""

    @property
    def id(self) -> str:
        """Tells nothing of the source, so that a control looks like any other passage."""
        return self.passage.checksum[:_ID_DIGITS]


def without_braces(text: str) -> str:
    return text.replace("{", "(").replace("}", ")")


def marked(entry: Entry) -> str:
    opening: dict[int, str] = defaultdict(str)
    closing: dict[int, str] = defaultdict(str)
    for number, (start, end) in enumerate(entry.marks, 1):
        opening[start] += f"{{{number} "
        closing[end] += "}"
    letters = enumerate(without_braces(entry.passage.text))
    return "".join(opening[at] + letter + closing[at + 1] for at, letter in letters)


def deal(entries: list[Entry]) -> list[list[Entry]]:
    """Sheets of like length that mix the genres, with the controls spread evenly over them."""
    words = sum(entry.passage.words for entry in entries)
    sheets: list[list[Entry]] = [[] for _ in range(max(round(words / SHEET_WORDS), 1))]
    controls = [entry for entry in entries if entry.passage.split == CONTROL]
    for number, control in enumerate(controls):
        sheets[number * len(sheets) // len(controls)].append(control)
    others = [entry for entry in entries if entry.passage.split != CONTROL]
    for entry in sorted(others, key=lambda entry: entry.id):
        shortest = min(sheets, key=lambda sheet: sum(each.passage.words for each in sheet))
        shortest.append(entry)
    return [sorted(sheet, key=lambda entry: entry.id[::-1]) for sheet in sheets]


def write_sheet(entries: list[Entry], path: Path) -> None:
    path.with_suffix(".json").write_text(json.dumps([asdict(entry) for entry in entries]), "utf-8")
    path.write_text("".join(f"## {entry.id}\n{marked(entry)}\n\n" for entry in entries), "utf-8")


def read_sheet(path: Path) -> list[Entry]:
    """The entries of the sheet that `path`, with any suffix, belongs to."""
    records = json.loads(path.with_suffix(".json").read_bytes())
    return [
        Entry(Passage(**record["passage"]), [(start, end) for start, end in record["marks"]])
        for record in records
    ]
