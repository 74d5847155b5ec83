"""The labels as they are kept: LANG/SOURCE.jsonl, with offsets and checksums and no text."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from .records import CONTROL, Labels, Passage, Record, read_records, write_records


def pack(labelled: Iterable[tuple[Passage, Labels]], folder: Path) -> int:
    """Add passages to those in `folder`, and count them. Later labels replace a passage's old."""
    new = defaultdict(list)
    for passage, labels in labelled:
        if passage.split != CONTROL:
            path = folder / passage.lang / f"{passage.source}.jsonl"
            new[path].append(_record(passage, labels))
    for path, records in new.items():
        old = read_records(path) if path.exists() else []
        by_place = {(record["document"], record["start"]): record for record in old + records}
        write_records((by_place[place] for place in sorted(by_place)), path)
    return sum(map(len, new.values()))


def _record(passage: Passage, labels: Labels) -> Record:
    return {
        "document": passage.document,
        "start": passage.start,
        "end": passage.end,
        "checksum": passage.checksum,
        "genre": passage.genre,
        "split": passage.split,
        "words": passage.words,
        **asdict(labels),
    }


def stored(folder: Path) -> list[Record]:
    """Every record, with the `lang` and `source` that its path gives."""
    return [
        {"lang": path.parent.name, "source": path.stem, **record}
        for path in sorted(folder.glob("*/*.jsonl"))
        for record in read_records(path)
    ]
