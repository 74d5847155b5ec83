"""A deterministic multi-pass resolver, after Lee et al. (2013).

Each pass links the first mention of an entity to the first earlier entity that it accepts.
Precise passes come first, so that later ones can use what the entities have gathered.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

from ...analysis.analysis import Analysis
from ...annotations.clusters import Cluster
from ...lang.profile import get_profile
from ..clustering import Clustering
from .parsed_mentions import Mention, is_coordination, is_pleonastic

PRONOUN_SENTENCES = 3
MOST_CANDIDATES = 50
_LEAST_FIT = 0.2


@dataclass(frozen=True)
class Filter:
    """The filters of Haagsma (2015, section 2.5.1).

    A mention is a likely singleton from a singleton probability of `threshold`. `pairs` skips a
    link between two of those; otherwise each is dropped. `names=False` spares names.
    """

    threshold: float
    pairs: bool
    names: bool

    def flags(self, mention: Mention) -> bool:
        return mention.singleton_prob >= self.threshold and (self.names or not mention.is_name)


class _Gathered:
    """An entity's mentions so far, with their words and attributes."""

    def __init__(self, mention: Mention, order: int) -> None:
        self.mentions, self.first, self.order = [mention], mention, order
        self.content = set(mention.content)
        self.agreement = [{value} - {None} for value in mention.agreement]

    def absorb(self, other: "_Gathered") -> None:
        self.mentions += other.mentions
        self.content |= other.content
        self.agreement = [ours | theirs for ours, theirs in zip(self.agreement, other.agreement)]
        if other.order < self.order:
            self.first, self.order = other.first, other.order

    def agrees_with(self, other: "_Gathered") -> bool:
        pairs = zip(self.agreement, other.agreement)
        return all(not ours or not theirs or ours & theirs for ours, theirs in pairs)


def resolve(
    mentions: list[Mention], analysis: Analysis, singleton_filter: Filter | None
) -> list[Cluster]:
    """The clusters of two mentions or more."""
    flagged = set(filter(singleton_filter.flags, mentions)) if singleton_filter else set()
    if singleton_filter and not singleton_filter.pairs:
        mentions = [mention for mention in mentions if mention not in flagged]
    mentions = [mention for mention in mentions if not is_pleonastic(mention)]
    state = _Resolver(
        sorted(mentions, key=lambda m: (m.span.start, -m.span.end)), analysis, flagged
    )
    state.run()
    entities = {id(entity): entity for entity in state.entity.values()}.values()
    clusters = ({(m.span.start, m.span.end) for m in entity.mentions} for entity in entities)
    return [sorted(cluster) for cluster in clusters if len(cluster) > 1]


def _nested(mention: Mention, other: Mention) -> bool:
    return other.span.start <= mention.span.start and mention.span.end <= other.span.end


class _Resolver:
    def __init__(self, mentions: list[Mention], analysis: Analysis, flagged: set[Mention]) -> None:
        self.identities, self.known = analysis.identities, Clustering(analysis)
        self.mentions, self.flagged = mentions, flagged
        self.entity = {mention: _Gathered(mention, order) for order, mention in enumerate(mentions)}
        self.nouns = [m for m in mentions if not m.pronoun and m.head.pos_ != "PRON"]
        self.sentences = [mention.sentence for mention in mentions]

    def run(self) -> None:
        self.known_entities()
        self.speakers()
        self.indexed(lambda m: m.string, lambda m, a: True, any_mention=True)
        self.indexed(lambda m: m.up_to_head, self.relaxed_string)
        self.indexed(_acronym, lambda m, a: m.head.is_upper != a.head.is_upper)
        self.indexed(_head, lambda m, a: self.includes(m, a) and m.modifiers <= a.modifiers)
        self.indexed(_head, self.includes)
        self.indexed(_head, lambda m, a: bool(m.modifiers) and m.modifiers <= a.modifiers)
        self.indexed(lambda m: _head(m) if m.head.pos_ == "PROPN" else None, self.proper_heads)
        self.relaxed_heads()
        self.pronouns()

    def link(self, mention: Mention, antecedent: Mention, is_known: bool = False) -> bool:
        if mention in self.flagged and antecedent in self.flagged:
            return False
        roots = self.known.root(mention.row), self.known.root(antecedent.row)
        if roots[0] != roots[1]:
            if not is_known and self.known.fit(*roots) < _LEAST_FIT:
                return False
            self.known.join(*roots)
        small, large = sorted(map(self.entity.__getitem__, (mention, antecedent)), key=_size)
        if small is not large:
            large.absorb(small)
            self.entity.update(dict.fromkeys(small.mentions, large))
        return True

    def link_to_latest(
        self, mention: Mention, earlier: list[Mention], accepts: Callable[[Mention, Mention], bool]
    ) -> None:
        for other in reversed(earlier[-MOST_CANDIDATES:]):
            fits = not _nested(mention, other) and accepts(mention, other)
            if fits and self.link(mention, other):
                return

    def may_join(self, mention: Mention) -> bool:
        first = self.entity[mention].first  # In a quotation, "I" may come before its speaker.
        is_first = first is mention or (
            first.pronoun == "i" and first.turn >= 0 and first.sentence == mention.sentence
        )
        return is_first and not mention.is_indefinite

    def indexed(
        self,
        key: Callable[[Mention], Hashable],
        accepts: Callable[[Mention, Mention], bool],
        any_mention: bool = False,
    ) -> None:
        """A pass over the nouns that looks only at earlier ones with the same key."""
        earlier: dict[Hashable, list[Mention]] = defaultdict(list)
        for mention in self.nouns:
            if (value := key(mention)) is None:
                continue
            if any_mention or self.may_join(mention):
                self.link_to_latest(mention, earlier[value], accepts)
            earlier[value].append(mention)

    def known_entities(self) -> None:
        """What names, defined terms, speakers and the user's ids tell."""
        identities, latest = self.identities, dict[int, Mention]()
        for mention in self.mentions:
            other = latest.setdefault(identities.root[mention.row], mention)
            if identities.is_placed[mention.row] or not _nested(mention, other):
                is_guess = identities.is_guess[mention.row] or identities.is_guess[other.row]
                if self.link(mention, other, is_known=not is_guess):
                    latest[identities.root[mention.row]] = mention

    def speakers(self) -> None:
        """Within a turn, and in the narration, the other I, we and you are each one entity."""
        latest: dict[tuple[str, int], Mention] = {}
        for mention in self.mentions:
            if mention.pronoun in ("i", "we", "you") and not self.identities.is_placed[mention.row]:
                key = mention.pronoun, mention.turn
                if key in latest:
                    self.link(mention, latest[key])
                latest[key] = mention

    def relaxed_string(self, mention: Mention, other: Mention) -> bool:
        """The same once a clause after a comma or a relative pronoun is cut off."""

        def only_clause(m: Mention) -> bool:
            rest = m.span.doc[m.head.i + 1 : m.span.end]
            return not len(rest) or rest[0].tag_ in (",", "WDT", "WP", "POS", "-LRB-")

        return only_clause(mention) and only_clause(other)

    def includes(self, mention: Mention, other: Mention) -> bool:
        return self.entity[mention].content <= self.entity[other].content

    def proper_heads(self, mention: Mention, other: Mention) -> bool:
        """Two names with one head, unless a place, another name or a number tells them apart."""
        ours, theirs = (
            {t.lower_ for t in m.span if t.i < m.head.i and t.pos_ in ("PROPN", "NUM")}
            - get_profile("en")["male"]
            - get_profile("en")["female"]
            for m in (mention, other)
        )
        return (ours <= theirs or theirs <= ours) and self.entity[mention].agrees_with(
            self.entity[other]
        )

    def relaxed_heads(self) -> None:
        """A name whose head is any word of an earlier name of the same type."""
        earlier: dict[tuple[str, str], list[Mention]] = defaultdict(list)
        for mention in self.nouns:
            if not (mention.head.pos_ == "PROPN" and mention.head.ent_type_):
                continue
            if self.may_join(mention):
                names = earlier[mention.head.lower_, mention.head.ent_type_]
                self.link_to_latest(mention, names, self.includes)
            if not is_coordination(mention.span):
                for token in (mention.head, *mention.head.lefts):
                    earlier[token.lower_, mention.head.ent_type_].append(mention)

    def pronouns(self) -> None:
        reflexives = get_profile("en")["reflexive"]
        for order, mention in enumerate(self.mentions):
            if mention.pronoun not in ("he", "she", "it", "they") or not self.may_join(mention):
                continue
            reflexive, verb = mention.string in reflexives, mention.head.head
            for other in self._salient(order):
                # Two arguments of one verb differ, unless the second is reflexive.
                same_verb = other.head.head == verb and mention.head.dep_ != "poss"
                if (
                    other.pronoun not in ("i", "we", "you")
                    and (reflexive or not same_verb)
                    and not _nested(mention, other)
                    and self._may_be_pronoun(mention, other)
                    and self.link(mention, other)
                ):
                    break

    def _may_be_pronoun(self, mention: Mention, other: Mention) -> bool:
        return other.head.dep_ != "compound" and self.entity[mention].agrees_with(
            self.entity[other]
        )

    def _salient(self, order: int) -> Iterator[Mention]:
        """Sentence by sentence backwards, and in each the subjects first, from the left."""
        sentence = self.sentences[order]
        first = max(
            bisect_left(self.sentences, sentence - PRONOUN_SENTENCES), order - MOST_CANDIDATES
        )
        yield from sorted(
            self.mentions[max(first, 0) : order],
            key=lambda m: (-m.sentence, not m.head.dep_.startswith("nsubj"), not m.pronoun),
        )


def _size(entity: _Gathered) -> int:
    return len(entity.mentions)


def _head(mention: Mention) -> str | None:
    return None if is_coordination(mention.span) else mention.head.lower_


def _acronym(mention: Mention) -> str | None:
    """The one precise construct that OntoNotes links: it joins appositions and skips predicates."""
    words = [t.text for t in mention.span if t.text[0].isupper() and t.lower_ != "the"]
    if len(words) == 1:
        return words[0].replace(".", "") if words[0].isupper() and len(words[0]) > 1 else None
    return "".join(word[0] for word in words) if mention.is_name and words else None
