"""Short documents, cut from long ones.

Every labelled document has hundreds of words, and users bring two sentences. Without these a
model misjudges whatever stands near both edges of its text.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from spacy.tokens import Doc, Span, SpanGroup

from ..core.clusters import Cluster, get_clusters, offsets, set_clusters
from ..core.probabilities import GOLD_KEY, group_array
from ..mentions.profile import Profile
from ..mentions.words import Words

_SENTENCES = (1, 2, 2, 3, 3, 4, 6, 10)
_DANGLING_KEPT = 0.1


def _clusters(doc: Doc) -> list[Cluster]:
    """Gold clusters, or those that a teacher's likeliest antecedents make."""
    group = doc.spans.get(GOLD_KEY)
    if group is None or "antecedents" not in group.attrs:
        return get_clusters(doc)
    first: list[int] = []
    members = defaultdict(list)
    rows = zip(offsets(group), group.attrs["antecedents"], group.attrs["antecedent_scores"])
    for row, (mention, links, probs) in enumerate(rows):
        first.append(first[links[0]] if probs.sum() > 0.5 else row)
        members[first[row]].append(mention)
    return [cluster for cluster in members.values() if len(cluster) > 1]


def _cut(doc: Doc, clusters: list[Cluster], start: int, end: int) -> Doc:
    part, group = doc[start:end], doc.spans.get(GOLD_KEY)
    short = Doc(doc.vocab, [t.text for t in part], [bool(t.whitespace_) for t in part])
    inside = ([(s - start, e - start) for s, e in c if start <= s and e <= end] for c in clusters)
    set_clusters(short, [cluster for cluster in inside if len(cluster) > 1 or group is None])
    if group is not None:
        mentions = np.array(offsets(group), int).reshape(-1, 2)
        rows = (mentions[:, 0] >= start) & (mentions[:, 1] <= end)
        attrs = {key: group.attrs[key] for key in ("labelled", "partial", "supervision") if key in group.attrs}
        for name, shift in (("heads", start), ("mention_scores", 0)):
            if (values := group_array(group, name)) is not None:
                attrs[name] = values[rows] - shift
        spans = [Span(short, s, e) for s, e in (mentions[rows] - start).tolist()]
        short.spans[GOLD_KEY] = SpanGroup(short, attrs=attrs, spans=spans)
    return short


def excerpts(doc: Doc, share: float, chance: random.Random, profile: Profile) -> Iterator[Doc]:
    """Runs of sentences, about `share` of the Doc in all, each labelled as a text of its own.

    A real short text seldom has a pronoun whose antecedent is missing, so few such runs are kept.
    """
    words = Words([doc], profile)
    starts = [*words.token[np.flatnonzero(np.diff(words.sentence, prepend=-1))].tolist(), len(doc)]
    pronouns = {(i, i + 1) for i in words.token[words.is_kind("he", "she", "it", "they")].tolist()}
    clusters, left = _clusters(doc), share * len(words)
    links = [(a[0], b[0]) for c in clusters for a, b in pairwise(c) if b in pronouns]
    first = 0  # A text's opening is the likest to a short text, so it is always taken.
    while left > 0:
        start, end = starts[first], starts[min(first + chance.choice(_SENTENCES), len(starts) - 1)]
        dangling = any(antecedent < start <= pronoun < end for antecedent, pronoun in links)
        if not dangling or chance.random() < _DANGLING_KEPT:
            yield _cut(doc, clusters, start, end)
            left -= end - start
        first = chance.randrange(len(starts) - 1)
