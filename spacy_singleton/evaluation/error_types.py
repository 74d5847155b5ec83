"""The seven types of error of Kummerfeld and Klein (2013).

The response is turned into the key step by step: spans are mended, clusters are split, spurious
mentions are removed, missing ones are added, and the pieces are merged. Each step is an error.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, cast

from ..core.clusters import Cluster, Offsets
from .metrics import partition

ERROR_TYPES = (
    *("span_error", "conflated_entities", "extra_mention", "extra_entity"),
    *("divided_entity", "missing_mention", "missing_entity"),
)


class CorefError(NamedTuple):
    type: str
    mentions: tuple[Offsets, ...]
    """Those at fault. For a span error, the response's span and then the key's."""


def find_errors(key: Sequence[Cluster], response: Sequence[Cluster]) -> list[CorefError]:
    """One document's errors. Singletons count on neither side."""
    keys, responses = (
        sorted(sorted(cast(set[Offsets], c)) for c in partition(side, singletons=False))
        for side in (key, response)
    )
    entity = {mention: n for n, cluster in enumerate(keys) for mention in cluster}
    mended = _mend_spans(keys, responses)
    errors = [CorefError("span_error", pair) for pair in mended.items()]
    # For each entity, its mentions that the response has rightly put together.
    pieces: dict[int, list[list[Offsets]]] = defaultdict(list)
    for cluster in responses:
        parts: dict[int | None, list[Offsets]] = defaultdict(list)
        for mention in (mended.get(mention, mention) for mention in cluster):
            parts[entity.get(mention)].append(mention)
        spurious = parts.pop(None, [])
        if all(len(part) == 1 for part in parts.values()) and len(parts) < 2:
            errors.append(CorefError("extra_entity", tuple(cluster)))
            continue
        errors += [CorefError("extra_mention", (mention,)) for mention in spurious]
        largest = max(parts.values(), key=len)
        for number, part in parts.items():
            pieces[cast(int, number)].append(part)
            if part is not largest:
                errors.append(CorefError("conflated_entities", tuple(part)))
    for number, cluster in enumerate(keys):
        found = sorted(pieces[number], key=len, reverse=True)
        if not found:
            errors.append(CorefError("missing_entity", tuple(cluster)))
            continue
        errors += [CorefError("divided_entity", tuple(piece)) for piece in found[1:]]
        placed = {mention for piece in found for mention in piece}
        errors += [CorefError("missing_mention", (m,)) for m in cluster if m not in placed]
    return errors


def _mend_spans(keys: list[Cluster], responses: list[Cluster]) -> dict[Offsets, Offsets]:
    """Pair spurious with missing mentions. The paper asks for one head; lacking a parse, we ask
    for a shared first or last word, and take the nearest in length.
    """
    gold, given = ({m for cluster in side for m in cluster} for side in (keys, responses))
    by_edge = defaultdict(list)
    for start, end in gold - given:
        by_edge["start", start].append((start, end))
        by_edge["end", end].append((start, end))
    options = sorted(
        (abs(start - other[0]) + abs(end - other[1]), (start, end), other)
        for start, end in given - gold
        for other in by_edge["start", start] + by_edge["end", end]
    )
    mended: dict[Offsets, Offsets] = {}
    taken = set()
    for _, wrong, right in options:
        if wrong not in mended and right not in taken:
            mended[wrong] = right
            taken.add(right)
    return mended
