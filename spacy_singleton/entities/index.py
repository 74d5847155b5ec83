"""A Doc's entities by token and by span. It is built once, and again when the groups change."""

from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary, ref

import numpy as np
from spacy.tokens import Doc, SpanGroup

from ..annotations.clusters import LINK_PROB, Offsets, cluster_keys, offsets
from ..core.errors import InputError
from ..lang.profile import Profile, get_profile
from ..mentions.main_mention import Core, Namer

_CHECKED_AT_ONCE = 32
"""Looking over all the groups at each question would cost time in proportion to the document. So
with n times this many groups, it is done at every nth question."""


def profile_for(doc: Doc) -> Profile:
    """A Doc from a corpus or a DocBin may not know its language, and is then taken for English."""
    try:
        return get_profile(doc.lang_ or "en")
    except InputError:
        return get_profile("en" if doc.lang_ == "xx" else {})


@dataclass
class IndexedCluster:
    id: int
    key: str
    group: SpanGroup
    mentions: list[Offsets]
    """Sorted, and each once."""
    row_of: dict[Offsets, int]
    """Each mention's place in the group."""
    size: int


class Index:
    """It holds no Span, which would keep its Doc alive."""

    def __init__(self, doc: Doc) -> None:
        self._doc, self._state = ref(doc), _state(doc)
        self._sizes = len(doc), len(doc.spans)
        self._questions = 0
        self.namer = Namer(doc, profile_for(doc))
        self.clusters: list[IndexedCluster] = []
        for key in cluster_keys(doc):
            group = doc.spans[key]
            row_of = {m: row for row, m in enumerate(offsets(group)) if m[0] < m[1]}
            if len(row_of) > 1:
                number = int(key.rpartition("_")[2])
                self.clusters.append(
                    IndexedCluster(number, key, group, sorted(row_of), row_of, len(group))
                )
        self.clusters.sort(key=lambda cluster: cluster.mentions[0])
        self.cluster_of = {
            m: cluster for cluster in reversed(self.clusters) for m in cluster.mentions
        }
        self._mains: dict[int, tuple[Offsets, Core]] = {}
        self.names: dict[int, str] = {}

    @cached_property
    def _owners(self) -> tuple[list[IndexedCluster], list[int]]:
        longest_first = sorted(self.cluster_of, key=lambda mention: mention[0] - mention[1])
        owner = np.full(len(self.namer.texts), -1)
        for number, (start, end) in enumerate(longest_first):
            owner[start:end] = number
        return [self.cluster_of[mention] for mention in longest_first], owner.tolist()

    def cluster_over(self, token: int) -> IndexedCluster | None:
        clusters, owner = self._owners
        return None if owner[token] < 0 else clusters[owner[token]]

    def link_prob(self, mention: Offsets) -> float | None:
        """What was stored for the span, or else what its cluster's group has."""
        doc = self._doc()
        assert doc is not None
        span = doc[mention[0] : mention[1]]
        key = "._.", LINK_PROB, span.start_char, span.end_char
        if key in doc.user_data or (cluster := self.cluster_of.get(mention)) is None:
            return doc.user_data.get(key)  # type: ignore[call-overload]
        probs = cluster.group.attrs.get(LINK_PROB, ())
        prob = probs[cluster.row_of[mention]] if len(probs) == cluster.size else None
        return None if prob is None else float(prob)

    def main(self, cluster: IndexedCluster) -> tuple[Offsets, Core]:
        if cluster.id not in self._mains:
            # A resolver's own choice stands: its `link_prob` is of being linked to that mention.
            chosen = [m for m in cluster.mentions if self.link_prob(m) == 1] or cluster.mentions
            place, core = self.namer.main(chosen)
            self._mains[cluster.id] = chosen[place], core
        return self._mains[cluster.id]

    def is_current(self, doc: Doc, thoroughly: bool) -> bool:
        if self._sizes != (len(doc), len(doc.spans)):
            return False
        if self.clusters and not holds(doc, self.clusters[0]):
            return False
        self._questions += _CHECKED_AT_ONCE
        if not thoroughly and self._questions < len(self._state):
            return True
        self._questions = 0
        state = _state(doc)
        return all(a is b and m == n for (a, m), (b, n) in zip(state, self._state))


def _state(doc: Doc) -> list[tuple[SpanGroup, int]]:
    return [(group, len(group)) for group in doc.spans.data.values()]


def holds(doc: Doc, cluster: IndexedCluster) -> bool:
    return doc.spans.data.get(cluster.key) is cluster.group and len(cluster.group) == cluster.size


_indexes: WeakKeyDictionary[Doc, Index] = WeakKeyDictionary()


def index_of(doc: Doc, thoroughly: bool = False) -> Index:
    index = _indexes.get(doc)
    if index is None or not index.is_current(doc, thoroughly):
        index = _indexes[doc] = Index(doc)
    return index
