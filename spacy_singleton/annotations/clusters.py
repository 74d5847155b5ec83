"""Clusters as span groups on a Doc, and as plain offsets."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast

from spacy.tokens import Doc, Span, SpanGroup

CLUSTER_PREFIX = "coref_clusters"
LINK_PROB = "link_prob"
"""The span extension, and the attr of a cluster's group that holds the same values."""
_LABEL = "ENTITY_"
_ORIGIN = "clusters_from:"
"""In `user_data`, under a key that `Doc.from_docs` moves: where each cluster starts."""

Offsets = tuple[int, int]
"""The first token of a mention, and the token after its last."""
Cluster = list[Offsets]


def cluster_keys(doc: Doc, prefix: str = CLUSTER_PREFIX) -> list[str]:
    """The keys `prefix_1`, `prefix_2`, ... that the Doc has, in the order of their numbers."""
    start = f"{prefix}_"
    keys = [key for key in doc.spans if key.startswith(start) and key[len(start) :].isdecimal()]
    return sorted(keys, key=lambda key: (len(key), key))


def offsets(spans: Iterable[Span]) -> list[Offsets]:
    return [(span.start, span.end) for span in spans]


class Part(NamedTuple):
    """One cluster: some or all of a group's rows."""

    key: str
    rows: Sequence[int]
    mentions: list[Offsets]


def cluster_parts(doc: Doc, prefix: str = CLUSTER_PREFIX) -> Iterator[Part]:
    """`Doc.from_docs` puts its Docs' first clusters in one group, and so on. This parts them."""
    joints: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for stored in _origin_keys(doc, prefix):
        _, _, shift, _ = stored
        for key, first in doc.user_data[stored].items() if shift else ():
            joints[key].append((shift, shift + first))
    for key in cluster_keys(doc, prefix):
        group = doc.spans[key]
        mentions = offsets(group)
        if key not in joints:
            if mentions:
                yield Part(key, range(len(group)), mentions)
            continue
        starts = [span.start_char for span in group]
        known = set(starts)
        cuts = sorted(shift for shift, first in joints[key] if first in known)
        by_doc: dict[int, list[int]] = defaultdict(list)
        for row, start in enumerate(starts):
            by_doc[bisect_right(cuts, start)].append(row)
        yield from (Part(key, rows, [mentions[row] for row in rows]) for rows in by_doc.values())


def _origin_keys(doc: Doc, prefix: str) -> list[Any]:
    name = _ORIGIN + prefix
    return [key for key in doc.user_data if isinstance(key, tuple) and key[1:2] == (name,)]


def get_clusters(doc: Doc, prefix: str = CLUSTER_PREFIX) -> list[Cluster]:
    return [sorted(set(part.mentions)) for part in cluster_parts(doc, prefix)]


def given_heads(doc: Doc) -> dict[Offsets, int]:
    """The head token of each mention whose cluster's group gives it, in its attr `heads`."""
    groups = (doc.spans[key] for key in cluster_keys(doc))
    return {
        mention: int(head)
        for group in groups
        if len(group.attrs.get("heads", ())) == len(group)
        for mention, head in zip(offsets(group), group.attrs.get("heads", ()))
        if mention[0] <= head < mention[1]
    }


def set_groups(
    doc: Doc, groups: Iterable[SpanGroup], prefix: str = CLUSTER_PREFIX, *, joinable: bool = True
) -> None:
    """Replace the Doc's clusters, numbering the new ones from 1.

    Each span gets its cluster's number as its id and in its label, unless it has another's label.
    `joinable` notes in `user_data` what `cluster_parts` needs after `Doc.from_docs`.
    """
    groups, stored = list(groups), cast(dict, doc.user_data)
    for key in cluster_keys(doc, prefix):
        for span in doc.spans.pop(key):
            stored.pop(("._.", LINK_PROB, span.start_char, span.end_char), None)
    for origin in _origin_keys(doc, prefix):
        del stored[origin]
    strings, firsts = doc.vocab.strings, {}
    for number, group in enumerate(groups, 1):
        label, own_id = strings.add(f"{_LABEL}{number}"), strings.add(str(number))
        spans = list(group)
        for span in spans:
            if not span.label or span.label_.startswith(_LABEL):
                span.label, span.id = label, own_id
        for span, prob in zip(spans, group.attrs.get(LINK_PROB, ())):
            stored["._.", LINK_PROB, span.start_char, span.end_char] = prob
        name = f"{prefix}_{number}"
        doc.spans[name] = SpanGroup(doc, name=name, attrs=group.attrs, spans=spans)
        firsts[name] = spans[0].start_char if spans else 0
    if firsts and joinable:
        stored["._.", _ORIGIN + prefix, 0, 0] = firsts


def set_clusters(
    doc: Doc,
    clusters: Iterable[Sequence[Offsets]],
    prefix: str = CLUSTER_PREFIX,
    link_probs: Mapping[Offsets, float] | None = None,
) -> None:
    """Replace the Doc's clusters, in the order of their first mentions."""
    groups = []
    for cluster in sorted(sorted(cluster) for cluster in clusters if cluster):
        attrs = {} if link_probs is None else {LINK_PROB: [link_probs[m] for m in cluster]}
        groups.append(SpanGroup(doc, attrs=attrs, spans=[Span(doc, *m) for m in cluster]))
    set_groups(doc, groups, prefix)


def gold_labels(doc: Doc) -> tuple[set[Offsets], set[Offsets]]:
    """The coreferent mentions of a labelled Doc, and those of them that are anaphoric.

    A reader that had to drop some of a cluster's mentions says so in the group's attrs:
    `dropped` if there were any, `dropped_first` if the first was one of them.
    """
    coreferent: set[Offsets] = set()
    anaphoric: set[Offsets] = set()
    for key in cluster_keys(doc):
        group = doc.spans[key]
        mentions = sorted(set(offsets(group)))
        if len(mentions) > 1 or group.attrs.get("dropped"):
            coreferent.update(mentions)
            anaphoric.update(mentions if group.attrs.get("dropped_first") else mentions[1:])
    return coreferent, anaphoric


def marks_singletons(clusters: Sequence[Cluster]) -> bool:
    """Whether singletons were labelled on purpose. A stray few also occur where they were not."""
    return 5 * sum(len(cluster) == 1 for cluster in clusters) > len(clusters)
