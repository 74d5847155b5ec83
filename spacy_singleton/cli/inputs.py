"""The files that `annotate` was given: their ids, and which of them it wrote itself."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ..core.errors import CorpusError
from ..core.provenance import read_record
from ..corpora.formats.brat import annotations_of
from ..corpora.source import list_files, stem
from ..corpora.write import Names
from .common import is_same_file


@dataclass(frozen=True)
class Input:
    path: Path
    relative: Path
    """Its path below the folder that was given."""
    id: str


def find_inputs(paths: list[Path], say: Callable[[str], None]) -> list[Input]:
    """A folder's files come without any that an earlier run wrote there."""
    found = []
    for path in paths:
        files = list_files(path)
        if path.is_dir():
            if earlier := set(filter(_is_our_output, files)):
                say(
                    f"Leaving out {len(earlier)} earlier outputs in {path}, such as {min(earlier)}."
                )
            labels = set(map(annotations_of, files))
            files = [file for file in files if file not in earlier and file not in labels]
        if not files:
            raise CorpusError(
                path, None, "There are no files to read in this folder. Check the path."
            )
        for file in files:
            relative = file.relative_to(path) if path.is_dir() else Path(file.name)
            found.append(Input(file, relative, (relative.parent / stem(file)).as_posix()))
    return list(_with_own_ids(found))


def _is_our_output(path: Path) -> bool:
    """By the record that a run leaves in a folder that it reads. Its looks prove nothing."""
    return read_record(path) is not None or is_same_file(path, sys.stdout)


def _with_own_ids(inputs: list[Input]) -> Iterator[Input]:
    """Where two would share an id, both keep their extensions, or else their whole paths."""
    for longer in (lambda each: each.relative, lambda each: each.path):
        uses = Counter(each.id for each in inputs)
        inputs = [replace(i, id=longer(i).as_posix()) if uses[i.id] > 1 else i for i in inputs]
    names = Names()
    for each in inputs:  # A file's name need not be valid Unicode.
        yield replace(each, id=names.unique(each.id.encode("utf-8", "replace").decode()))
