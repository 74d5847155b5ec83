"""From a batch's scores to each Doc's mention table and span groups."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from spacy.tokens import Doc

from ..annotations.probabilities import COREFERENT, SETTINGS, SINGLETON, Settings
from ..annotations.table import NONE, MentionTable
from ..core.arrays import rows_where
from ..layers.antecedents import antecedent_probs
from ..layers.blocks import slices
from ..models.interface import Scores
from ..text.words import Words

_BLOCK = 8192


@dataclass
class Given:
    """Each Doc's own rows of (start, end, head), and the mention that each row became."""

    spans: list[np.ndarray]
    became: np.ndarray


def batch_table(words: Words, scores: Scores, probs: np.ndarray, tasks: list[str]) -> MentionTable:
    """One table for all the Docs. `probs` are of being coreferent, and anaphoric."""
    mentions = scores.mentions
    spans = np.column_stack([words.token[mentions.starts], words.token[mentions.ends - 1] + 1])
    heads = words.token[mentions.heads].astype("int32")
    table = MentionTable(
        spans, heads, mention_probs=scores.head_probs, type_probs=scores.type_probs
    )
    coreferent, anaphoric = probs.T
    if "singleton" in tasks:
        table.singleton_probs = 1 - coreferent
        anaphoric = np.minimum(anaphoric, 1 - table.singleton_probs)
    if "anaphoric" in tasks:
        table.anaphoric_probs = anaphoric
    if scores.antecedents is not None and scores.candidates is not None:
        count = words.limits.top_antecedents
        best = [
            _best(scores.candidates[rows], scores.antecedents[rows], count)
            for rows in slices(len(mentions), _BLOCK)
        ]
        table.antecedents, table.antecedent_probs = map(np.concatenate, zip(*best))
    return table


def _best(candidates: np.ndarray, scores: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    rows, columns = np.arange(len(scores))[:, None], (-scores).argsort(axis=1)[:, :count]
    links = candidates[rows, columns]
    return links, antecedent_probs(scores)[rows, 1 + columns] * (links != NONE)


def split_by_doc(
    table: MentionTable, words: Words, scores: Scores, given: Given | None
) -> Iterator[MentionTable]:
    """A Doc's own spans keep their order. One without a word is a sure singleton."""
    firsts = scores.mentions.starts.searchsorted(words.bounds).tolist()
    done = 0
    for doc, (first, end) in enumerate(pairwise(firsts)):
        own = table if len(words.docs) == 1 else table.stretch(first, end)
        if given is not None:
            spans = given.spans[doc][:, :2]
            became = given.became[done : done + len(spans)]
            own = replace(own.take(np.where(became == NONE, NONE, became - first)), spans=spans)
            done += len(spans)
        yield own


def annotate(
    doc: Doc, table: MentionTable, *, spans_key: str, kept_key: str, settings: Settings
) -> None:
    scores = table.singleton_probs
    labels = np.array([doc.vocab.strings.add(label) for label in (COREFERENT, SINGLETON)], "uint64")
    if scores is None:  # The model cannot tell, so it labels and prunes nothing.
        scores, labels = np.zeros(len(table)), np.zeros(2, "uint64")
    spans = table.write(doc, spans_key, labels[(scores >= settings.threshold).astype(int)].tolist())
    rows = rows_where(scores <= settings.cut)
    # The links are read from the whole table, so that they are not kept twice.
    kept = MentionTable(table.spans, table.heads, table.singleton_probs, table.anaphoric_probs)
    doc.spans[kept_key] = kept.take(rows).to_group(
        doc, kept_key, [spans[row] for row in rows.tolist()]
    )
    doc.spans[spans_key].attrs[SETTINGS] = settings._asdict()
