"""A Doc's entities by token and by span. It is built once, and again when the groups change."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from weakref import WeakKeyDictionary, ref

import numpy as np
from spacy.tokens import Doc, Span

from ..annotations.clusters import Offsets, cluster_keys, cluster_parts, offsets, read_notes
from ..annotations.groups import checked, watch
from ..annotations.probabilities import MENTIONS_KEY
from ..annotations.table import types_by_characters
from ..annotations.types import TYPE, TYPES
from ..lang.guess import written_in
from ..lang.lists import KIND
from ..lang.profile import profile_of_language
from ..mentions.main_mention import main_mention
from ..mentions.namer import Core, Namer

_VOTES = {KIND["content"]: 1.0, **{KIND[kind]: 0.5 for kind in ("he", "she", "i", "you", "we")}}
_VOTE_OF_OTHER_PRONOUN = 0.1
_LEAST_SHARED_TYPE = 0.5


@dataclass
class IndexedCluster:
    id: int
    key: str
    mentions: list[Offsets]
    """Sorted, and each once."""
    row_of: dict[Offsets, int]
    """Each mention's place in the group."""


class Index:
    """It holds no Span, which would keep its Doc alive."""

    def __init__(self, doc: Doc) -> None:
        self._doc, self._length = ref(doc), len(doc)
        self._edits: list[str] = []
        numbers = {key: int(key.rpartition("_")[2]) for key in cluster_keys(doc)}
        unwatched = [key for key in numbers if not watch(doc, key, self._edits)]
        if MENTIONS_KEY in doc.spans:
            checked(doc.spans[MENTIONS_KEY])
        self.notes = read_notes(doc)
        self._unwatched = {key: offsets(doc.spans[key]) for key in unwatched}
        self._groups = dict(doc.spans.data)
        self.language = written_in(doc)
        self.namer = Namer(doc, profile_of_language(self.language))
        self.spaces = self.namer.spaces
        self.clusters: list[IndexedCluster] = []
        unused = count(max(numbers.values(), default=0) + 1)
        for key, rows, mentions in cluster_parts(doc):
            number = numbers.pop(key) if key in numbers else next(unused)
            row_of = {m: row for row, m in zip(rows, mentions) if m[0] < m[1]}
            if len(row_of) > 1:
                self.clusters.append(IndexedCluster(number, key, sorted(row_of), row_of))
        self.clusters.sort(key=lambda cluster: cluster.mentions[0])
        self.cluster_of = {
            m: cluster for cluster in reversed(self.clusters) for m in cluster.mentions
        }
        self._mains: dict[int, tuple[Offsets, Core]] = {}
        self.names: dict[int, str] = {}

    def is_current(self, doc: Doc) -> bool:
        if self._edits or self._length != len(doc) or self._groups != doc.spans.data:
            return False
        return all(offsets(doc.spans[key]) == own for key, own in self._unwatched.items())

    def span(self, cluster: IndexedCluster, mention: Offsets) -> Span:
        """As its group has it, with its label."""
        group, row = self._groups[cluster.key], cluster.row_of[mention]
        is_there = row < len(group) and offsets([group[row]]) == [mention]
        return group[row] if is_there else self._live_doc()[slice(*mention)]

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

    @cached_property
    def longest_from(self) -> dict[int, int]:
        """The end of the longest mention that starts at a token."""
        return dict(sorted(self.all_mentions()))

    @cached_property
    def ends_of_mentions(self) -> set[int]:
        return {end for _, end in self.all_mentions()}

    def ends_phrase(self, mention: Offsets) -> bool:
        """Whether no longer mention goes on after it, as "Ana's bike" does after "Ana's"."""
        return mention[1] not in self._continuing_tokens

    def link_prob(self, mention: Offsets) -> float | None:
        return self.notes.link_probs.get(mention)

    def main(self, cluster: IndexedCluster) -> tuple[Offsets, Core]:
        if cluster.id not in self._mains:
            # A resolver's own choice stands: its `link_prob` is of being linked to that mention.
            chosen = [m for m in cluster.mentions if m in self.notes.mains] or cluster.mentions
            place, core = main_mention(self.namer, chosen)
            self._mains[cluster.id] = chosen[place], core
        return self._mains[cluster.id]

    def source(self, mention: Offsets) -> Offsets:
        """The mention whose words stand for this one: the main one, unless the resolver is surer
        of another.
        """
        cluster, noted = self.cluster_of[mention], self.notes.sources.get(mention)
        return noted if noted in cluster.row_of else self.main(cluster)[0]

    @cached_property
    def _types(self) -> dict[tuple[int, int], np.ndarray]:
        return types_by_characters(self._live_doc())

    def _type_probs(self, mention: Offsets) -> np.ndarray | None:
        span = self._live_doc()[slice(*mention)]
        return self._types.get((span.start_char, span.end_char))

    def kind(self, mention: Offsets) -> int:
        first_word = self.namer.profile.describe(self.namer.texts[mention[0]])
        return first_word.kind if self.namer.core(*mention).is_pronoun else KIND["content"]

    def type_votes(self, mention: Offsets) -> np.ndarray:
        """Its chance of each type, of which a pronoun says least. Zeros if they are unknown."""
        if (probs := self._type_probs(mention)) is None:
            return np.zeros(len(TYPES))
        return probs * _VOTES.get(self.kind(mention), _VOTE_OF_OTHER_PRONOUN)

    def type_of(self, mentions: list[Offsets]) -> str | None:
        """The likeliest for these mentions together."""
        votes, kinds = (
            np.sum([*map(self.type_votes, mentions)], 0),
            Counter(map(self.kind, mentions)),
        )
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


_indexes: WeakKeyDictionary[Doc, Index] = WeakKeyDictionary()


def index_of(doc: Doc) -> Index:
    index = _indexes.get(doc)
    if index is None or not index.is_current(doc):
        index = _indexes[doc] = Index(doc)
    return index
