"""What a batch should have given, read from labelled Docs.

A Doc's `gold_mentions` group, if it has one, lists the mentions that its `Supervision` knows.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example

from ..annotations.clusters import get_clusters, gold_labels
from ..annotations.probabilities import GOLD_KEY
from ..annotations.supervision import ENTITIES_ATTR, Knows, Supervision
from ..annotations.table import NONE, MentionTable
from ..mentions.heads import parsed_head
from ..mentions.spans import Mentions, from_tokens, lookup
from ..text.words import Words


class Labels(NamedTuple):
    """Of T mentions. A teacher's are probabilities."""

    weight: np.ndarray  # (T,): of being a mention
    labels: np.ndarray  # (T, 2): of being coreferent, and anaphoric
    cluster: np.ndarray  # (T,): -1 for none
    antecedents: np.ndarray  # (T, K): a teacher's antecedents, -1 for none
    antecedent_probs: np.ndarray  # (T, K)
    types: np.ndarray  # (T, TYPES), zeros if unknown


@dataclass
class Targets:
    mentions: Mentions
    weight: np.ndarray
    labels: np.ndarray
    cluster: np.ndarray
    antecedents: np.ndarray
    antecedent_probs: np.ndarray
    types: np.ndarray
    supervision: list[Supervision]
    """One for each Doc. The other arrays are as in `Labels`."""

    def docs_with(self, *kinds: Supervision) -> np.ndarray:
        return np.array([kind in kinds for kind in self.supervision], bool)

    def docs_knowing(self, fact: Knows) -> np.ndarray:
        return np.array([fact in kind.knows for kind in self.supervision], bool)

    def match(self, mentions: Mentions, by_head: bool) -> np.ndarray:
        """For each mention, the target with its span or else its head, or -1."""
        rows = lookup(self.mentions.keys, mentions.keys)
        if by_head and len(self.mentions):
            order = np.argsort(self.mentions.heads, kind="stable")
            same_head = lookup(self.mentions.heads[order], mentions.heads)
            rows = np.where((rows < 0) & (same_head >= 0), order[same_head], rows)
        return rows

    def labels_of(self, rows: np.ndarray) -> np.ndarray:
        return np.vstack([self.labels, np.zeros(2, "float32")])[rows]


def get_targets(words: Words, examples: Sequence[Example], every_mention: bool = True) -> Targets:
    """Without `every_mention`, the clusters alone are read, and each of their spans counts."""
    docs = [example.reference for example in examples]
    tables = [_table(doc, every_mention) for doc in docs]
    spans = [np.column_stack([table.spans, table.heads]) for table in tables]
    mentions, became = from_tokens(words, [_align(*pair) for pair in zip(examples, spans)])
    source = np.zeros(len(mentions), int)
    source[became[became >= 0]] = np.flatnonzero(became >= 0)
    width = max(t.antecedents.shape[1] if t.antecedents is not None else 1 for t in tables)
    firsts = np.cumsum([0, *map(len, tables)]).tolist()
    parts = [_labels(doc, table, first, width) for doc, table, first in zip(docs, tables, firsts)]
    joined = Labels(*(np.concatenate(column)[source] for column in zip(*parts)))
    joined = joined._replace(antecedents=np.append(became, NONE)[joined.antecedents])
    kinds = [Supervision.of(doc) for doc in docs]
    if not every_mention:
        kinds = [kind if kind is Supervision.PARTIAL else Supervision.CLUSTERS for kind in kinds]
    return Targets(mentions, *joined, kinds)


def _table(doc: Doc, every_mention: bool) -> MentionTable:
    if GOLD_KEY in doc.spans and (every_mention or Supervision.of(doc) is Supervision.PARTIAL):
        table = MentionTable.from_attrs(doc.spans[GOLD_KEY])
    else:
        spans = sorted({mention for cluster in get_clusters(doc) for mention in cluster})
        table = MentionTable(np.array(spans, int).reshape(-1, 2), np.full(len(spans), NONE))
    if (table.heads == NONE).any() and doc.has_annotation("DEP"):
        table.heads = np.array([parsed_head(doc[start:end]) for start, end in table.spans.tolist()])
    return table


def _labels(doc: Doc, table: MentionTable, first: int, width: int) -> Labels:
    """Clusters and links count from `first`, so that they stay apart from other documents'."""
    spans = list(map(tuple, table.spans.tolist()))
    coreferent, anaphoric = gold_labels(doc)
    labels = np.array([(s in coreferent, s in anaphoric) for s in spans], "float32").reshape(-1, 2)
    if table.singleton_probs is not None:
        labels[:, 0] = 1 - table.singleton_probs
    if table.anaphoric_probs is not None:
        labels[:, 1] = table.anaphoric_probs
    cluster_of = {mention: n for n, cluster in enumerate(get_clusters(doc)) for mention in cluster}
    first_row: dict[int, int] = {}
    cluster = np.full(len(spans), NONE)
    for row, span in enumerate(spans):
        if span in cluster_of:
            cluster[row] = first_row.setdefault(cluster_of[span], first + row)
    if Supervision.of(doc) is Supervision.TAUGHT and ENTITIES_ATTR in doc.spans[GOLD_KEY].attrs:
        cluster = first + doc.spans[GOLD_KEY].attrs[ENTITIES_ATTR]
    links = np.full((len(spans), width), NONE)
    antecedent_probs = np.zeros((len(spans), width), "float32")
    if table.antecedents is not None:
        given = slice(table.antecedents.shape[1])
        links[:, given] = np.where(table.antecedents == NONE, NONE, table.antecedents + first)
        antecedent_probs[:, given] = table.antecedent_probs
    weight = np.ones(len(spans)) if table.mention_probs is None else table.mention_probs
    types = table.types_or_zeros()
    return Labels(weight.astype("float32"), labels, cluster, links, antecedent_probs, types)


def _align(example: Example, spans: np.ndarray) -> np.ndarray:
    """From the reference's tokens to the predicted Doc's. A span that is lost becomes empty."""
    ours, theirs = example.predicted, example.reference
    if len(ours) == len(theirs) and (ours.to_array("LENGTH") == theirs.to_array("LENGTH")).all():
        return spans
    aligned, moved = example.alignment.y2x, np.zeros_like(spans)
    for row, (start, end, head) in enumerate(spans.tolist()):
        tokens = aligned[start:end]
        if len(tokens):
            heads = aligned[head] if head >= 0 else []
            moved[row] = tokens[0], tokens[-1] + 1, heads[-1] if len(heads) else -1
    return moved
