"""The named things of one Doc, also those that it mentions only once."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from spacy.tokens import Doc

from ..annotations.clusters import Offsets
from ..annotations.types import TYPE, TYPES
from ..lang.lists import KIND
from ..lang.profile import Profile
from .index import Index, IndexedCluster
from .proper_names import Form, proper_names
from .rewriter import DEFAULT_MIN_PROB

_HE_OR_SHE = {KIND["he"], KIND["she"]}


@dataclass
class Named:
    """All that is known to go by one form of a name."""

    profile: Profile
    spellings: Counter[str] = field(default_factory=Counter)
    votes: np.ndarray = field(default_factory=lambda: np.zeros(len(TYPES)))
    mentions: list[tuple[int, int, int]] = field(default_factory=list)
    linked_to: Counter[str] = field(default_factory=Counter)
    """The keys of the other names in its clusters."""
    is_he_or_she: bool = False
    has_own_capital: bool = False
    """False while it is one word that has only been seen at the start of a sentence."""

    @property
    def type(self) -> str | None:
        return TYPES[self.votes.round(6).argmax()] if self.votes.any() else None

    def absorb(self, other: "Named") -> None:
        self.spellings.update(other.spellings)
        self.linked_to.update(other.linked_to)
        self.votes += other.votes
        self.mentions += other.mentions
        self.is_he_or_she |= other.is_he_or_she
        self.has_own_capital |= other.has_own_capital


def named_things(doc: Doc, index: Index, number: int) -> Iterator[tuple[Form, Named]]:
    """Each name of a cluster stands for itself, so a false link cannot join two names.

    The cluster's pronouns and descriptions go with the name that is nearest before them.
    """
    alone = sorted(set(index.all_mentions()) - index.cluster_of.keys())
    clusters = [*index.clusters, *(IndexedCluster(0, "", [each], {each: 0}) for each in alone)]
    names = proper_names(doc, index, clusters)
    for cluster in clusters:
        forms = [name.form for name in map(names.get, cluster.mentions) if name]
        if not forms:
            continue
        things = {form: Named(index.namer.profile) for form in forms}
        thing, may_be_person = things[forms[0]], index.type_of(cluster.mentions) == "PERSON"
        # An unsure "she" counts here, as it only keeps the name apart from a thing's.
        is_persons = may_be_person and not _HE_OR_SHE.isdisjoint(map(index.kind, cluster.mentions))
        for mention in cluster.mentions:
            span = doc[slice(*mention)]
            if name := names.get(mention):
                thing = things[name.form]
                thing.spellings[name.spelling] += 1
                is_word = name.spelling.istitle() and name.spelling.isalpha()
                thing.has_own_capital |= not (
                    is_word and index.namer.opens_sentence(name.tokens[0])
                )
            elif mention in names or not _is_sure(index, mention):
                continue
            thing.mentions.append((number, span.start_char, span.end_char))
            thing.votes += index.type_votes(mention)
            thing.is_he_or_she |= index.kind(mention) in _HE_OR_SHE
        for form, thing in things.items():
            thing.votes[TYPE["PERSON"]] *= may_be_person or thing.is_he_or_she
            thing.linked_to.update(other.key for other in things if other != form)
            is_somebodys = is_persons and len(form.words) == 1
            yield form._replace(is_somebodys=is_somebodys), thing


def _is_sure(index: Index, mention: Offsets) -> bool:
    """Of a pronoun or a description. One that brings another name along may well be another's."""
    prob, core = index.link_prob(mention), index.namer.core(*mention)
    has_name = any(text.istitle() for text in index.namer.texts[core.start + 1 : core.end])
    is_nameless = not has_name or "capital_nouns" in index.namer.profile.rules
    return is_nameless and (prob is None or prob >= DEFAULT_MIN_PROB)
