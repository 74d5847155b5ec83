"""A Doc's entities by token and by span. It is built once, and again when the groups change."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from weakref import WeakKeyDictionary, ref

import numpy as np
from spacy.tokens import Doc, SpanGroup

from ..annotations.clusters import (
    CLUSTER_PREFIX,
    LINK_PROB,
    Offsets,
    cluster_keys,
    cluster_parts,
    offsets,
)
from ..annotations.probabilities import MENTIONS_KEY
from ..annotations.table import types_by_characters
from ..annotations.types import TYPE, TYPES
from ..lang.guess import written_in
from ..lang.profile import KIND, profile_of_language
from ..mentions.main_mention import Core, Namer

_CHECKED_AT_ONCE = 200
"""A group can change without a sign, and looking over all the mentions at each question would cost
time in proportion to the document. So with n times this many, it is done at every nth question,
and at the first few that do not follow on from the last."""
_SPARE_CHECKS = 16
_VOTES = {KIND["content"]: 1.0, **{KIND[kind]: 0.5 for kind in ("he", "she", "i", "you", "we")}}
_VOTE_OF_OTHER_PRONOUN = 0.1
_LEAST_SHARED_TYPE = 0.5
_FOLLOWS_ON = 100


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
        self._questions, self._spare_checks, self._last_place = 0, _SPARE_CHECKS, -_FOLLOWS_ON - 1
        self._mention_count = sum(len(mentions) for _, mentions in self._state)
        self.language = written_in(doc)
        self.namer = Namer(doc, profile_of_language(self.language))
        self.spaces: list[int] = doc.to_array("SPACY").tolist()
        self.clusters: list[IndexedCluster] = []
        numbers = {key: int(key.rpartition("_")[2]) for key in cluster_keys(doc)}
        unused = count(max(numbers.values(), default=0) + 1)
        for key, rows, mentions in cluster_parts(doc):
            group, number = doc.spans[key], numbers.pop(key) if key in numbers else next(unused)
            row_of = {m: row for row, m in zip(rows, mentions) if m[0] < m[1]}
            if len(row_of) > 1:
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
    def _owners(self) -> list[Offsets | None]:
        owners: list[Offsets | None] = [None] * len(self.namer.texts)
        for start, end in sorted(self.cluster_of, key=lambda mention: mention[0] - mention[1]):
            owners[start:end] = [(start, end)] * (end - start)
        return owners

    def mention_over(self, token: int) -> Offsets | None:
        """The shortest."""
        return self._owners[token]

    def cluster_over(self, token: int) -> IndexedCluster | None:
        mention = self.mention_over(token)
        return None if mention is None else self.cluster_of[mention]

    def all_mentions(self) -> list[Offsets]:
        """The detector's, singletons too, and those of the clusters. Some come twice."""
        return [*offsets(self._live_doc().spans.get(MENTIONS_KEY, [])), *self.cluster_of]

    @cached_property
    def _continuing_tokens(self) -> set[int]:
        return {token for start, end in self.all_mentions() for token in range(start + 1, end)}

    def ends_phrase(self, mention: Offsets) -> bool:
        """Whether no longer mention goes on after it, as "Ana's bike" does after "Ana's"."""
        return mention[1] not in self._continuing_tokens

    def link_prob(self, mention: Offsets) -> float | None:
        """What was stored for the span, or else what its cluster's group has."""
        doc = self._live_doc()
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

    @cached_property
    def _types(self) -> dict[tuple[int, int], np.ndarray]:
        return types_by_characters(self._live_doc())

    def _type_probs(self, mention: Offsets) -> np.ndarray | None:
        span = self._live_doc()[slice(*mention)]
        return self._types.get((span.start_char, span.end_char))

    def type_of(self, mentions: Iterable[Offsets]) -> str | None:
        """The likeliest for these mentions together, of which a pronoun says least."""
        votes, kinds = np.zeros(len(TYPES)), Counter[int]()
        for mention in mentions:
            if (probs := self._type_probs(mention)) is not None:
                first_word = self.namer.profile.describe(self.namer.texts[mention[0]])
                kind = first_word.kind if self.namer.core(*mention).is_pronoun else KIND["content"]
                votes += probs * _VOTES.get(kind, _VOTE_OF_OTHER_PRONOUN)
                kinds[kind] += 1
        if self.language == "en" and kinds[KIND["it"]] > kinds[KIND["he"]] + kinds[KIND["she"]]:
            votes[TYPE["PERSON"]] = 0  # An unknown name, such as a firm's, looks like a person's.
        return TYPES[votes.argmax()] if votes.any() else None

    def types_agree(self, first: Offsets, second: Offsets) -> bool:
        """Whether the two may well be of one type. They may if no types are known."""
        own, other = self._type_probs(first), self._type_probs(second)
        return own is None or other is None or np.sqrt(own * other).sum() >= _LEAST_SHARED_TYPE

    def _live_doc(self) -> Doc:
        doc = self._doc()
        assert doc is not None
        return doc

    def is_current(self, doc: Doc, place: int | None) -> bool:
        """`place` is the token that is being asked about, or None for a question about all."""
        if self._sizes != (len(doc), len(doc.spans)):
            return False
        if self.clusters and not holds(doc, self.clusters[0]):
            return False
        if place is not None:
            follows_on = 0 <= place - self._last_place <= _FOLLOWS_ON
            self._last_place = place
            self._questions += _CHECKED_AT_ONCE
            if self._questions >= self._mention_count:
                self._spare_checks = min(self._spare_checks + 1, _SPARE_CHECKS)
            elif self._spare_checks and not follows_on:
                self._spare_checks -= 1
            else:
                return True
        self._questions = 0
        return all(a is b and m == n for (a, m), (b, n) in zip(_state(doc), self._state))


def _state(doc: Doc) -> list[tuple[SpanGroup, list[Offsets]]]:
    """Each group, with its mentions if it is a cluster's."""
    groups = doc.spans.data.items()
    return [(g, offsets(g) if key.startswith(CLUSTER_PREFIX) else []) for key, g in groups]


def holds(doc: Doc, cluster: IndexedCluster) -> bool:
    return doc.spans.data.get(cluster.key) is cluster.group and len(cluster.group) == cluster.size


_indexes: WeakKeyDictionary[Doc, Index] = WeakKeyDictionary()


def index_of(doc: Doc, place: int | None = None) -> Index:
    index = _indexes.get(doc)
    if index is None or not index.is_current(doc, place):
        index = _indexes[doc] = Index(doc)
    return index
