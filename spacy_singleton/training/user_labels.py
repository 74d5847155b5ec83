"""From a user's clusters to Docs that the detector can go on learning from."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.clusters import get_clusters, marks_singletons
from ..annotations.probabilities import GOLD_KEY
from ..annotations.supervision import ATTR, Supervision
from ..annotations.table import NONE, MentionTable
from ..lang.profile import Profile
from ..pipeline.loading import detector_of
from ..text.words import Words
from .corpus import to_example
from .excerpts import cut

_PIECE_WORDS = 2500
_LINKS = 3  # How many of its nearest antecedents a marked mention is taught.


def as_training_docs(
    nlp: Language, docs: list[Doc], partial: bool, to_judge: bool = False
) -> Iterator[Doc]:
    """Each with its list of mentions, whose heads the detector picks as it is used to.

    Where only some kinds are labelled, the detector's own view of the others stands in, so that
    it does not forget them. Docs `to_judge` on get nothing but the user's labels.
    """
    every = [cluster for doc in docs for cluster in get_clusters(doc)]
    kind = Supervision.GOLD if marks_singletons(every) else Supervision.CLUSTERS
    for doc in docs:
        if GOLD_KEY in doc.spans and not partial:
            yield doc
            continue
        table, own_kind = _marked(nlp, doc), Supervision.PARTIAL if partial else kind
        if partial and not to_judge:
            table, own_kind = _filled_in(nlp, doc, table), Supervision.TAUGHT
        doc = doc.copy()
        doc.spans[GOLD_KEY] = table.to_group(doc, GOLD_KEY)
        doc.spans[GOLD_KEY].attrs[ATTR] = own_kind.value
        yield doc


def _marked(nlp: Language, doc: Doc) -> MentionTable:
    detector, bare = detector_of(nlp), to_example(nlp, doc).predicted
    spans = sorted({mention for cluster in get_clusters(doc) for mention in cluster})
    table = detector.score_spans(bare, spans)
    # The detector's own types stand in for labels, so that it does not forget them.
    return MentionTable(table.spans, table.heads, type_probs=table.type_probs)


def _filled_in(nlp: Language, doc: Doc, marked: MentionTable) -> MentionTable:
    (own,) = detector_of(nlp).predict([to_example(nlp, doc).predicted])
    if own.antecedents is None or own.mention_probs is None:
        return marked
    # A marked mention takes the place of the model's own with the same head, or else a new one.
    own_row = {head: row for row, head in enumerate(own.heads.tolist())}
    taken = np.array([own_row.pop(head, NONE) for head in marked.heads.tolist()], int)
    table = own.take(np.concatenate([taken, np.array(sorted(own_row.values()), int)]))
    count = len(marked)
    table.spans[:count], table.heads[:count] = marked.spans, marked.heads
    singleton, anaphoric = np.ones(count), np.zeros(count)
    links = np.full((count, own.antecedents.shape[1]), NONE)
    row_of = {span: row for row, span in enumerate(map(tuple, marked.spans.tolist()))}
    for cluster in get_clusters(doc):
        rows = [row_of[mention] for mention in cluster]
        singleton[rows], anaphoric[rows[1:]] = len(rows) == 1, 1
        for nth, row in enumerate(rows):
            nearest = rows[max(nth - _LINKS, 0) : nth][::-1]
            links[row, : len(nearest)] = nearest
    is_link = links != NONE
    known = {
        "mention_probs": np.ones(count),
        "singleton_probs": singleton,
        "anaphoric_probs": anaphoric,
        "antecedents": links,
        "antecedent_probs": is_link / np.maximum(is_link.sum(axis=1, keepdims=True), 1),
    }
    columns = {name: getattr(table, name) for name in known}
    return replace(
        table,
        **{k: np.concatenate([known[k], v[count:]]) for k, v in columns.items() if v is not None},
    )


def pieces(doc: Doc, profile: Profile) -> Iterator[Doc]:
    """A long Doc in runs of sentences, as a step holds its whole batch in memory."""
    if len(doc) <= 2 * _PIECE_WORDS:
        yield doc
        return
    words = Words([doc], profile)
    starts = words.token[words.sentence_starts]
    cuts = starts[np.unique(starts // _PIECE_WORDS, return_index=True)[1]].tolist()
    for start, end in zip(cuts, [*cuts[1:], len(doc)]):
        yield cut(doc, start, end)
