"""Short documents, cut from long ones.

Every labelled document has hundreds of words, and users bring two sentences. Without these a
model misjudges whatever stands near both edges of its text.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from spacy.tokens import Doc

from ..annotations.clusters import Cluster, get_clusters, set_clusters
from ..annotations.probabilities import GOLD_KEY
from ..annotations.supervision import ATTR, Supervision
from ..annotations.table import NONE, MentionTable
from ..core.disjoint_sets import DisjointSets
from ..lang.profile import Profile
from ..text.words import Words

_SENTENCES = (1, 2, 2, 3, 3, 4, 6, 10)
_DANGLING_KEPT = 0.1
_LEAST_WORDS = 120


def _clusters(doc: Doc) -> list[Cluster]:
    """Gold clusters, or those that a teacher's likeliest antecedents make."""
    if Supervision.of(doc) is not Supervision.TAUGHT:
        return get_clusters(doc)
    table = MentionTable.from_attrs(doc.spans[GOLD_KEY])
    if table.antecedents is None or table.antecedent_probs is None:
        return []
    groups = DisjointSets(len(table))
    members = defaultdict(list)
    for row in range(len(table)):
        probs = table.antecedent_probs[row]
        if probs.sum() > 0.5:
            groups.join(row, int(table.antecedents[row, probs.argmax()]))
    for root, (start, end) in zip(groups.roots(), table.spans.tolist()):
        members[root].append((start, end))
    return [sorted(cluster) for cluster in members.values() if len(cluster) > 1]


def cut(doc: Doc, start: int, end: int) -> Doc:
    """Those tokens, labelled as a text of their own."""
    return _cut(doc, _clusters(doc), start, end)


def _cut(doc: Doc, clusters: list[Cluster], start: int, end: int) -> Doc:
    part, group = doc[start:end], doc.spans.get(GOLD_KEY)
    short = Doc(doc.vocab, [t.text for t in part], [bool(t.whitespace_) for t in part])
    inside = ([(s - start, e - start) for s, e in c if start <= s and e <= end] for c in clusters)
    set_clusters(short, [cluster for cluster in inside if len(cluster) > 1 or group is None])
    if group is not None:
        whole = MentionTable.from_attrs(group)
        rows = np.flatnonzero((whole.spans[:, 0] >= start) & (whole.spans[:, 1] <= end))
        heads = np.where(whole.heads == NONE, NONE, whole.heads - start)
        table = MentionTable(whole.spans - start, heads)
        table.mention_probs, table.type_probs = whole.mention_probs, whole.type_probs
        short.spans[GOLD_KEY] = table.take(rows).to_group(short, GOLD_KEY)
        kind = Supervision.of(doc)  # A teacher's links have become clusters.
        short.spans[GOLD_KEY].attrs[ATTR] = (
            Supervision.GOLD if kind is Supervision.TAUGHT else kind
        ).value
    return short


def excerpts(doc: Doc, share: float, chance: random.Random, profile: Profile) -> Iterator[Doc]:
    """Runs of sentences, about `share` of the Doc in all, each labelled as a text of its own.

    A real short text seldom has a pronoun whose antecedent is missing, so few such runs are kept.
    """
    words = Words([doc], profile)
    starts = [*words.token[words.sentence_starts].tolist(), len(doc)]
    pronouns = {(i, i + 1) for i in words.token[words.is_kind("he", "she", "it", "they")].tolist()}
    clusters, left = _clusters(doc), share * len(words)
    links = [(a[0], b[0]) for c in clusters for a, b in pairwise(c) if b in pronouns]
    if len(words) < _LEAST_WORDS and share < 1:  # It is short already.
        return
    first = 0  # A text's opening is the likest to a short text, so it is always taken.
    while left > 0:
        start, end = starts[first], starts[min(first + chance.choice(_SENTENCES), len(starts) - 1)]
        dangling = any(antecedent < start <= pronoun < end for antecedent, pronoun in links)
        if not dangling or chance.random() < _DANGLING_KEPT:
            yield _cut(doc, clusters, start, end)
            left -= end - start
        first = chance.randrange(len(starts) - 1)
