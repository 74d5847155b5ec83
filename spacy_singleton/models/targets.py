"""What a batch should have given, read from labelled Docs.

A Doc's `gold_mentions` group, if it has one, lists every mention. Its attrs may give `heads`,
say that `labelled` is false, say that the list is `partial` (only some kinds of mention, with
boundaries that are not ours), or hold a teacher's probabilities in place of the clusters.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example

from ..core.clusters import get_clusters, gold_labels, marks_singletons, offsets
from ..core.probabilities import GOLD_KEY, group_array
from ..mentions.heads import parsed_head
from ..mentions.spans import Mentions, from_tokens, lookup
from ..mentions.words import Words

TOP_ANTECEDENTS = 5


@dataclass
class Targets:
    mentions: Mentions
    weight: np.ndarray  # (T,): the probability of being a mention
    labels: np.ndarray  # (T, 2): of being coreferent, and anaphoric
    cluster: np.ndarray  # (T,): -1 for none
    links: np.ndarray  # (T, TOP_ANTECEDENTS): a teacher's antecedents, -1 for none
    link_probs: np.ndarray  # (T, TOP_ANTECEDENTS)
    labelled: np.ndarray  # (D,): whether coreference is known
    taught: np.ndarray  # (D,): whether it comes from a teacher
    partial: np.ndarray  # (D,): whether it is known only of the listed mentions
    complete: np.ndarray  # (D,): whether a word that heads no listed mention heads none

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
    read = [_read(example.reference, every_mention) for example in examples]
    spans = [_align(example, doc["spans"]) for example, doc in zip(examples, read)]
    mentions, became = from_tokens(words, spans)
    sizes = [len(rows) for rows in spans]
    shift = np.repeat(np.cumsum(sizes) - sizes, sizes)
    source = np.zeros(len(mentions), int)
    source[became[became >= 0]] = np.flatnonzero(became >= 0)

    def column(name: str) -> np.ndarray:
        return np.concatenate([doc[name] for doc in read])[source]

    cluster, links = column("cluster"), column("links")
    flags = (
        np.array([doc[name] for doc in read])
        for name in ("labelled", "taught", "partial", "complete")
    )
    return Targets(
        mentions,
        column("weight").astype("float32"),
        column("labels").astype("float32"),
        np.where(cluster < 0, -1, cluster + shift[source]),
        np.where(links < 0, -1, became[np.maximum(links, 0) + shift[source][:, None]]),
        column("link_probs").astype("float32"),
        *flags,
    )


def _read(doc: Doc, every_mention: bool) -> dict:
    clusters, group = get_clusters(doc), doc.spans.get(GOLD_KEY) if every_mention else None
    cluster_of = {mention: n for n, cluster in enumerate(clusters) for mention in cluster}
    spans = sorted(cluster_of) if group is None else offsets(group)
    count, partial = len(spans), group is not None and group.attrs.get("partial", False)

    def attr(name: str, default: np.ndarray) -> np.ndarray:
        values = None if group is None else group_array(group, name)
        return default if values is None else values.reshape(default.shape)

    heads = attr("heads", np.full(count, -1))
    if (heads < 0).any() and doc.has_annotation("DEP"):
        heads = np.array([parsed_head(doc[start:end]) for start, end in spans])
    coreferent, anaphoric = gold_labels(doc)
    singleton = attr("scores", np.array([span not in coreferent for span in spans], float))
    points_back = attr("anaphoric_scores", np.array([span in anaphoric for span in spans], float))
    # Numbers below the count of mentions stay apart when a batch's documents are joined.
    numbers = np.unique([cluster_of.get(span, -1) for span in spans] + [-1], return_inverse=True)[1]
    return {
        "spans": np.column_stack([np.array(spans, int).reshape(-1, 2), heads]).astype(int),
        "weight": attr("mention_scores", np.ones(count)),
        "labels": np.column_stack([1 - singleton, points_back]),
        "cluster": numbers[:-1] - 1,
        "links": attr("antecedents", np.full((count, TOP_ANTECEDENTS), -1)),
        "link_probs": attr("antecedent_scores", np.zeros((count, TOP_ANTECEDENTS))),
        "labelled": group is None or group.attrs.get("labelled", True),
        "taught": group is not None and "antecedents" in group.attrs,
        "partial": partial,
        "complete": marks_singletons(clusters) if group is None else not partial,
    }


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
