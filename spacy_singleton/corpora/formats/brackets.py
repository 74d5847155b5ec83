"""The bracket notation that CoNLL-2012 and CorefUD share: `(7`, `7)` and `(7)`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...annotations.clusters import Cluster, Offsets
from ..draft import Draft

_BRACKET = re.compile(r"\|?(\(?)([^()|]+)(\)?)")


class Opening(NamedTuple):
    line: int
    label: str
    word: int
    node: int
    """The position among words and empty nodes together."""


class Brackets:
    """Pairs each closing bracket with the latest open mention of its entity."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._open: dict[str, list[Opening]] = defaultdict(list)

    def split(self, line: int, cell: str) -> Iterator[tuple[bool, str, bool]]:
        """Whether each bracket of the cell opens, its label, and whether it closes."""
        position = 0
        while position < len(cell):
            match = _BRACKET.match(cell, position)
            if match is None or not (match[1] or match[3]):
                raise self._draft.error(
                    line, f"{cell!r} is not coreference brackets such as (1, 1) or (1)|(2. Mend it."
                )
            yield bool(match[1]), match[2], bool(match[3])
            position = match.end()

    def without_continuations(self, cell: str) -> str:
        """Potsdam's files repeat a mention's number on each word inside it."""
        return "|".join(item for item in cell.split("|") if not self._open.get(item))

    def open(self, entity: str, opening: Opening) -> None:
        self._open[entity].append(opening)

    def close(self, entity: str, line: int) -> Opening:
        if not self._open[entity]:
            raise self._draft.error(
                line,
                f"A mention of entity {entity} closes here, but none is open. Mend its brackets.",
            )
        return self._open[entity].pop()

    def finish(self) -> None:
        left = [(stack[0].line, entity) for entity, stack in self._open.items() if stack]
        if left:
            line, entity = min(left)
            raise self._draft.error(
                line, f"The mention of entity {entity} that opens here is never closed. Close it."
            )


def crosses_itself(cluster: Cluster) -> bool:
    """Whether two mentions of one cluster overlap without nesting, which brackets cannot show."""
    ends: list[int] = []
    for start, end in sorted(cluster, key=lambda mention: (mention[0], -mention[1])):
        while ends and ends[-1] <= start + 1:  # One shared word can close and open.
            ends.pop()
        if ends and ends[-1] < end:
            return True
        ends.append(end)
    return False


def bracket_cells(clusters: Sequence[Cluster]) -> dict[int, list[tuple[int, Offsets, str]]]:
    """For each word, its brackets in writing order: the cluster, the mention and "(", ")" or "()".

    Mentions that end on a word close before others open on it, so that they pair up again. One of a
    single word comes last if any opens there, and otherwise first, as CorefUD wants.
    """
    cells = defaultdict(list)
    opening = {start for cluster in clusters for start, end in cluster if end - start > 1}
    for number, cluster in enumerate(clusters):
        for start, end in cluster:
            if end - start == 1:
                cells[start].append(
                    ((2 if start in opening else -1, 0, number), (number, (start, end), "()"))
                )
            else:
                cells[start].append(((1, -end, number), (number, (start, end), "(")))
                cells[end - 1].append(((0, -start, -number), (number, (start, end), ")")))
    return {word: [bracket for _, bracket in sorted(cell)] for word, cell in cells.items()}
