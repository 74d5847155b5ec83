"""Clusters as span groups on a Doc, and as plain offsets."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span, SpanGroup

from .groups import WatchedGroup, checked

CLUSTER_PREFIX = "coref_clusters"
LINK_PROB = "link_prob"
_LABEL = "ENTITY_"
_START, _MAIN, _SOURCE = "START", "MAIN", "SOURCE"
_DIGITS = 3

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


@dataclass
class Notes:
    """What a resolver says of its clusters' mentions.

    They are kept as labelled spans in a group of their own, since nothing else survives all of
    `Doc.from_docs`, DocBin and `to_json`. A span labelled START there shows where each Doc began.
    """

    link_probs: dict[Offsets, float | None] = field(default_factory=dict)
    mains: set[Offsets] = field(default_factory=set)
    sources: dict[Offsets, Offsets] = field(default_factory=dict)
    """For a pronoun that is surer of a noun than of its main mention, that noun."""


def notes_key(prefix: str = CLUSTER_PREFIX) -> str:
    return f"notes_on_{prefix}"


def read_notes(doc: Doc, prefix: str = CLUSTER_PREFIX) -> Notes:
    if notes_key(prefix) not in doc.spans:
        return Notes(_stored_link_probs(doc, prefix))
    notes = Notes()
    for span in checked(doc.spans[notes_key(prefix)]):
        mention = span.start, span.end
        if span.label_ == _MAIN:
            notes.mains.add(mention)
        elif span.label_ == _SOURCE:
            start, end = (span.start + int(step) for step in span.kb_id_.split())
            notes.sources[mention] = start, end
        elif span.label_ != _START:
            notes.link_probs[mention] = float(span.label_) if span.label else None
    return notes


def _stored_link_probs(doc: Doc, prefix: str) -> dict[Offsets, Any]:
    """Saved Docs of up to version 3 have them in the groups' attrs, or in `user_data`."""
    link_probs: dict[Offsets, Any] = {}
    for group in (checked(doc.spans[key]) for key in cluster_keys(doc, prefix)):
        if len(probs := group.attrs.get(LINK_PROB, ())) != len(group):
            keys: Any = (("._.", LINK_PROB, span.start_char, span.end_char) for span in group)
            probs = map(doc.user_data.get, keys)
        link_probs.update(zip(offsets(group), probs))
    return link_probs


def link_note(doc: Doc, mention: Offsets, prob: float | None) -> Span:
    """Few digits keep the labels few."""
    return Span(doc, *mention, "" if prob is None else str(round(float(prob), _DIGITS)))


def _notes_on(doc: Doc, mention: Offsets, notes: Notes) -> Iterator[Span]:
    if notes.link_probs.get(mention) is not None:
        yield link_note(doc, mention, notes.link_probs[mention])
    if mention in notes.mains:
        yield Span(doc, *mention, _MAIN)
    if mention in notes.sources:
        steps = (str(token - mention[0]) for token in notes.sources[mention])
        yield Span(doc, *mention, _SOURCE, kb_id=" ".join(steps))


class Part(NamedTuple):
    """One cluster: some or all of a group's spans."""

    key: str
    rows: list[int]
    mentions: list[Offsets]


def cluster_parts(doc: Doc, prefix: str = CLUSTER_PREFIX) -> Iterator[Part]:
    """`Doc.from_docs` puts its Docs' first clusters in one group, and so on. This parts them."""
    doc_starts = _doc_starts(doc, prefix)
    for key in cluster_keys(doc, prefix):
        spans, own_label = list(checked(doc.spans[key])), _LABEL + key.rpartition("_")[2]
        docs = [bisect_right(doc_starts, span.start_char) for span in spans]
        # A span that a user added to the group starts no part of its own.
        later_docs = sorted({n for n, span in zip(docs, spans) if span.label_ == own_label})[1:]
        parts: dict[int, Part] = defaultdict(lambda: Part(key, [], []))  # noqa: B023
        for row, (number, span) in enumerate(zip(docs, spans)):
            part = parts[bisect_right(later_docs, number)]
            part.rows.append(row)
            part.mentions.append((span.start, span.end))
        yield from parts.values()


def _doc_starts(doc: Doc, prefix: str) -> list[int]:
    """In characters. Saved Docs of up to version 3 have them in the keys of `user_data`."""
    if notes_key(prefix) in doc.spans:
        return [
            span.start_char
            for span in checked(doc.spans[notes_key(prefix)])
            if span.label_ == _START
        ]
    stored: Any = (key for key in doc.user_data if isinstance(key, tuple) and len(key) == 4)
    return sorted(start for _, name, start, _ in stored if name == f"clusters_from:{prefix}")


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
    doc: Doc,
    groups: Iterable[SpanGroup],
    prefix: str = CLUSTER_PREFIX,
    notes: Notes | None = None,
    joinable: bool = True,
) -> None:
    """Replace the Doc's clusters, numbering the new ones from 1.

    Each span gets its cluster's number as its id and in its label, unless it has another's label.
    """
    groups, strings = list(groups), doc.vocab.strings
    for key in (*cluster_keys(doc, prefix), notes_key(prefix)):
        doc.spans.pop(key, None)
    noted = [Span(doc, 0, 1, _START)] if groups and len(doc) and joinable else []
    for number, group in enumerate(groups, 1):
        label, own_id = strings.add(f"{_LABEL}{number}"), strings.add(str(number))
        spans = list(group)
        for span in spans:
            if not span.label or span.label_.startswith(_LABEL):
                span.label, span.id = label, own_id
            noted += _notes_on(doc, (span.start, span.end), notes) if notes else ()
        name = f"{prefix}_{number}"
        doc.spans[name] = WatchedGroup(doc, name=name, attrs=group.attrs, spans=spans)
    if noted:
        doc.spans[notes_key(prefix)] = noted


def set_clusters(
    doc: Doc,
    clusters: Iterable[Sequence[Offsets]],
    prefix: str = CLUSTER_PREFIX,
    notes: Notes | None = None,
) -> None:
    """Replace the Doc's clusters, in the order of their first mentions."""
    ordered = sorted(sorted(cluster) for cluster in clusters if cluster)
    groups = (SpanGroup(doc, spans=[Span(doc, *m) for m in cluster]) for cluster in ordered)
    set_groups(doc, groups, prefix, notes)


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
