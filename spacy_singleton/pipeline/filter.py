"""The `singleton_filter` component."""

from dataclasses import dataclass

from spacy.tokens import Doc, Span, SpanGroup

from ..annotations.clusters import cluster_parts, read_notes, set_groups
from ..annotations.probabilities import get_mentions, get_probabilities
from ..core.errors import check_fractions


@dataclass
class SingletonFilter:
    """Takes likely singletons out of any resolver's clusters, and numbers what is left anew."""

    name: str
    spans_key: str
    prefix: str
    threshold: float
    keep_unknown: bool

    def __post_init__(self) -> None:
        check_fractions(threshold=self.threshold)

    def __call__(self, doc: Doc) -> Doc:
        mentions = get_mentions(doc, self.spans_key, self.name)
        probs = dict(zip(map(_place, mentions), get_probabilities(mentions)))

        def keeps(span: Span) -> bool:
            prob = probs.get(_place(span))
            return self.keep_unknown if prob is None else not prob >= self.threshold

        groups = []
        for part in cluster_parts(doc, self.prefix):
            group = doc.spans[part.key]
            rows = [row for row in part.rows if keeps(group[row])]
            if len(rows) > 1:
                attrs = dict(group.attrs)
                if len(attrs.get("heads", ())) == len(group):
                    attrs["heads"] = [attrs["heads"][row] for row in rows]
                groups.append(SpanGroup(doc, attrs=attrs, spans=[group[row] for row in rows]))
        set_groups(doc, groups, self.prefix, read_notes(doc, self.prefix))
        return doc


def _place(span: Span) -> tuple[int, int]:
    """Another resolver's span may have whitespace at its edges, which ours never have."""
    words = [token.i for token in span if not token.is_space] or [span.start]
    return words[0], words[-1]
