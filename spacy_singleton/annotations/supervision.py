"""What a labelled Doc can teach."""

from enum import Enum, Flag, auto

from spacy.tokens import Doc

from .clusters import get_clusters, marks_singletons
from .probabilities import GOLD_KEY

ATTR = "supervision"
"""Of the `gold_mentions` group. Where it is absent, the Doc's content tells."""
ENTITIES_ATTR = "entities"
"""Of a teacher's `gold_mentions` group: for each row, the first row of its entity."""


class Knows(Flag):
    """What a kind of supervision is sure of."""

    SPANS = auto()
    """The heads and the boundaries of its mentions."""
    NON_HEADS = auto()
    """That no other word heads a mention."""
    VERDICTS = auto()
    """Which of its mentions are coreferent, and anaphoric, in our scheme."""
    ANTECEDENTS = auto()
    UNMARKED = auto()
    """That a mention which it does not mark is a singleton."""


class Supervision(Enum):
    GOLD = "gold"
    """Every mention is marked, and every cluster."""
    CLUSTERS = "clusters"
    """Every cluster is marked but no singleton, as in OntoNotes."""
    ANTECEDENTS = "antecedents"
    """Every cluster is marked, but its links are surer than its boundaries or its verdicts."""
    PARTIAL = "partial"
    """Only some kinds of mention are marked, perhaps with boundaries that are not ours."""
    LINKS = "links"
    """Some mentions are marked, in a scheme that tells only which of them stand for one thing."""
    TAUGHT = "taught"
    """A teacher's probabilities stand in for the marks."""
    FINDER = "finder"
    """Every mention is marked, and nothing is known of coreference."""

    @property
    def knows(self) -> Knows:
        everything = ~Knows(0)
        return {
            Supervision.CLUSTERS: ~Knows.NON_HEADS,
            Supervision.ANTECEDENTS: Knows.ANTECEDENTS | Knows.UNMARKED,
            Supervision.PARTIAL: Knows.VERDICTS | Knows.ANTECEDENTS,
            Supervision.LINKS: Knows.ANTECEDENTS,
            Supervision.FINDER: Knows.SPANS | Knows.NON_HEADS,
        }.get(self, everything)

    @classmethod
    def of(cls, doc: Doc) -> "Supervision":
        group = doc.spans.get(GOLD_KEY)
        if group is None:
            return cls.GOLD if marks_singletons(get_clusters(doc)) else cls.CLUSTERS
        if ATTR in group.attrs:
            return cls(group.attrs[ATTR])
        # Saved Docs of version 1 have these two flags.
        if group.attrs.get("partial"):
            return cls.PARTIAL
        if not group.attrs.get("labelled", True):
            return cls.FINDER
        return cls.TAUGHT if "antecedents" in group.attrs else cls.GOLD
