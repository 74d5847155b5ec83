"""An entity, and the getters of the extensions that lead to one."""

from collections.abc import Callable

from spacy.tokens import Doc, Span, Token

from ..annotations.clusters import link_note, notes_key, read_notes
from .index import Index, IndexedCluster, index_of
from .naming.phrases import aliases, short_phrase
from .naming.words import EntityWords
from .rewriter import Rewriter, Wanted


class Entity:
    """Two or more mentions of one thing: the group `doc.spans[f"coref_clusters_{id}"]`."""

    def __init__(self, doc: Doc, index: Index, cluster: IndexedCluster) -> None:
        self._doc, self._index, self._cluster = doc, index, cluster

    @property
    def id(self) -> int:
        return self._cluster.id

    @property
    def mentions(self) -> list[Span]:
        """In the order of the text."""
        return [self._index.span(self._cluster, mention) for mention in self._cluster.mentions]

    @property
    def main(self) -> Span:
        """The mention that says best what it is."""
        mention, _ = self._index.main(self._cluster)
        return self._index.span(self._cluster, mention)

    @property
    def name(self) -> str:
        """A short string, such as "Ana" or "the bike"."""
        names = self._index.names
        if self.id not in names:
            rewriter = Rewriter(self._doc, self._index, Wanted())
            names[self.id] = rewriter.entitys_name(self._cluster)
        return names[self.id]

    @property
    def aliases(self) -> list[str]:
        """The names that the text gives it, or else its descriptions, the commonest first."""
        return aliases(EntityWords(self._index, self._cluster))

    @property
    def type(self) -> str | None:
        """One of GUM's ten, from all its mentions. None if the detector gave no types."""
        return self._index.type_of(self._cluster.mentions)

    @property
    def ents(self) -> list[Span]:
        """Those of `doc.ents` that name it."""
        index = self._index
        return [ent for ent in self._doc.ents if _named_by(index, ent) is self._cluster]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entity) and (self._doc, self.id) == (other._doc, other.id)

    def __hash__(self) -> int:
        return hash((id(self._doc), self.id))

    def __reduce__(self) -> tuple:
        """It takes its Doc along, as its spans need that."""
        return _unpickle, (self._doc, self.id)

    def __repr__(self) -> str:
        return f"Entity({self.id}, {self.name!r}, {len(self._cluster.mentions)} mentions)"


def entities_of(doc: Doc) -> list[Entity]:
    index = index_of(doc)
    return [Entity(doc, index, cluster) for cluster in index.clusters]


def _unpickle(doc: Doc, number: int) -> Entity:
    index = index_of(doc)
    return Entity(doc, index, next(each for each in index.clusters if each.id == number))


def _find(doc: Doc, ask: Callable[[Index], IndexedCluster | None]) -> Entity | None:
    cluster = ask(index := index_of(doc))
    return None if cluster is None else Entity(doc, index, cluster)


def entity_of_token(token: Token) -> Entity | None:
    return _find(token.doc, lambda index: index.cluster_over(token.i))


def entity_of_span(span: Span) -> Entity | None:
    return _find(span.doc, lambda index: index.cluster_of.get((span.start, span.end)))


def entity_of(span: Span) -> Entity | None:
    """The entity that a span such as one of `doc.ents` names, whatever the mention's edges."""
    return _find(span.doc, lambda index: _named_by(index, span))


def _named_by(index: Index, span: Span) -> IndexedCluster | None:
    """ "Lima" names no entity of "Ana from Lima", and "Ana" does."""
    if exact := index.cluster_of.get((span.start, span.end)):
        return exact
    words = [token.i for token in span if token.text[0].isalnum()]
    for token in (*words[-1:], *words[:1]):
        if (mention := index.mention_over(token)) is not None:
            cluster = index.cluster_of[mention]
            name = short_phrase(EntityWords(index, cluster), mention)
            if span.start <= name.tokens[-1] < span.end and name.tokens[0] <= token:
                return cluster
    return None


def get_mention_type(span: Span) -> str | None:
    return index_of(span.doc).type_of([(span.start, span.end)])


def get_link_prob(span: Span) -> float | None:
    return index_of(span.doc).link_prob((span.start, span.end))


def set_link_prob(span: Span, prob: float | None) -> None:
    doc, mention = span.doc, (span.start, span.end)
    note = link_note(doc, mention, prob)
    if notes_key() not in doc.spans:
        doc.spans[notes_key()] = [
            link_note(doc, *each) for each in read_notes(doc).link_probs.items()
        ]
    doc.spans[notes_key()].append(note)
    index = index_of(doc)
    index.notes.link_probs[mention] = None if prob is None else float(note.label_)
    index.names.clear()
