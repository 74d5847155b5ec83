"""The seven types of error of Kummerfeld and Klein (2013), by the rules of their analyser.

Spans are mended first. Then each cluster of one side is cut into pieces by the other side's, and
every piece but one is an error.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from ..annotations.clusters import Cluster, Offsets
from .metrics import partition

ERROR_TYPES = (
    *("span_error", "conflated_entities", "extra_mention", "extra_entity"),
    *("divided_entity", "missing_mention", "missing_entity"),
)


class CorefError(NamedTuple):
    type: str
    mentions: tuple[Offsets, ...]
    """Those at fault. For a span error, the response's span and then the key's."""


class _Side(NamedTuple):
    """What one side's faults are called."""

    entity: str
    mention: str
    piece: str


_RESPONSE = _Side("extra_entity", "extra_mention", "conflated_entities")
_KEY = _Side("missing_entity", "missing_mention", "divided_entity")


def find_errors(
    key: Sequence[Cluster],
    response: Sequence[Cluster],
    *,
    pronouns: Collection[Offsets] = (),
    heads: Mapping[Offsets, int] | None = None,
) -> list[CorefError]:
    """One document's errors. Singletons count on neither side.

    `pronouns` are the spans that are pronouns, and `heads` the head tokens that are known.
    """
    keys, responses = (
        sorted(sorted(cast(set[Offsets], c)) for c in partition(side, singletons=False))
        for side in (key, response)
    )
    mended = _mend_spans(keys, responses, heads or {})
    responses = [sorted(mended.get(mention, mention) for mention in c) for c in responses]
    return [
        *(CorefError("span_error", pair) for pair in mended.items()),
        *_cut(responses, keys, pronouns, _RESPONSE),
        *_cut(keys, responses, pronouns, _KEY),
    ]


def _cut(
    clusters: list[Cluster], others: list[Cluster], pronouns: Collection[Offsets], names: _Side
) -> Iterator[CorefError]:
    entity = {mention: number for number, cluster in enumerate(others) for mention in cluster}
    for cluster in clusters:
        shared = [mention for mention in cluster if mention in entity]
        if len(cluster) - len(shared) > 1 and all(mention in pronouns for mention in shared):
            yield CorefError(names.entity, tuple(cluster))
            continue
        # A mention that the other side lacks is a piece of its own.
        pieces: dict[object, list[Offsets]] = defaultdict(list)
        for mention in cluster:
            pieces[entity.get(mention, mention)].append(mention)
        free = next((mention for mention in cluster if mention not in pronouns), cluster[0])
        for piece in pieces.values():
            if free not in piece:
                yield CorefError(names.piece if piece[0] in entity else names.mention, tuple(piece))


def _mend_spans(
    keys: list[Cluster], responses: list[Cluster], heads: Mapping[Offsets, int]
) -> dict[Offsets, Offsets]:
    """Pair spurious with missing mentions that have one head, the nearest in length first.

    Where either head is unknown, a shared first or last word will do.
    """
    gold, given = ({m for cluster in side for m in cluster} for side in (keys, responses))

    def clues(mention: Offsets) -> list[tuple[str, int | None]]:
        return [("start", mention[0]), ("end", mention[1]), ("head", heads.get(mention))]

    missing = defaultdict(list)
    for mention in gold - given:
        for clue in clues(mention):
            missing[clue].append(mention)
    missing.pop(("head", None), None)
    options = sorted(
        (abs(wrong[0] - right[0]) + abs(wrong[1] - right[1]), wrong, right)
        for wrong in given - gold
        for clue in clues(wrong)
        for right in missing.get(clue, [])
        if wrong not in heads or right not in heads or heads[wrong] == heads[right]
    )
    mended: dict[Offsets, Offsets] = {}
    taken = set()
    for _, wrong, right in options:
        if wrong not in mended and right not in taken:
            mended[wrong] = right
            taken.add(right)
    return mended
