"""What a labelled Doc can teach."""

from enum import Enum

from spacy.tokens import Doc

from .clusters import get_clusters, marks_singletons
from .probabilities import GOLD_KEY

ATTR = "supervision"
"""Of the `gold_mentions` group. Where it is absent, the Doc's content tells."""
ENTITIES_ATTR = "entities"
"""Of a teacher's `gold_mentions` group: for each row, the first row of its entity."""


class Supervision(Enum):
    GOLD = "gold"
    """Every mention is marked, and every cluster."""
    CLUSTERS = "clusters"
    """Every cluster is marked but no singleton, as in OntoNotes."""
    PARTIAL = "partial"
    """Only some kinds of mention are marked, perhaps with boundaries that are not ours."""
    LINKS = "links"
    """Some mentions are marked, in a scheme that tells only which of them stand for one thing."""
    TAUGHT = "taught"
    """A teacher's probabilities stand in for the marks."""
    FINDER = "finder"
    """Every mention is marked, and nothing is known of coreference."""

    @classmethod
    def of(cls, doc: Doc) -> "Supervision":
        group = doc.spans.get(GOLD_KEY)
        if group is None:
            return cls.GOLD if marks_singletons(get_clusters(doc)) else cls.CLUSTERS
        if ATTR in group.attrs:
            return cls(group.attrs[ATTR])
        # The first release wrote these two flags.
        if group.attrs.get("partial"):
            return cls.PARTIAL
        if not group.attrs.get("labelled", True):
            return cls.FINDER
        return cls.TAUGHT if "antecedents" in group.attrs else cls.GOLD
