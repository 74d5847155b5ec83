"""Make a detector's probabilities agree with each other, and with what the user has told."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..analysis.analysis import Analysis
from ..analysis.narrator import NARRATOR
from ..annotations.table import NONE, MentionTable
from ..core.arrays import rows_where

_TOLD = 0.99
_SURE = 0.9
_LEAST_LINKED = 0.1
"""A pronoun whose candidates have less than this together may stand for none of them."""


def reconcile(table: MentionTable, analysis: Analysis) -> MentionTable:
    """Mentions that share an id are coreferent, as are a speaker's labels and a narrator. And
    where "he" or "she" refers back, one of its candidates is coreferent, even if the model
    likes none of them much. So is one of a pronoun whose favourite is surely another's.
    """
    if table.singleton_probs is None or table.anaphoric_probs is None:
        return table
    coreferent, anaphoric = 1 - table.singleton_probs, table.anaphoric_probs.copy()
    identities, chances = analysis.identities, table.antecedent_probs
    told = (identities.given != 0) | analysis.speech.is_cue | (identities.role == NARRATOR)
    told &= identities.is_certain
    if told.any():
        coreferent[told] = np.maximum(coreferent[told], _TOLD)
        anaphoric[told & (identities.links.previous != NONE)] = _TOLD
    needs_one = analysis.words.is_kind("he", "she")[analysis.mentions.heads]
    may_change = needs_one.any() or identities.apart
    if may_change and table.antecedents is not None and chances is not None:
        chances = chances.copy()
        for row, taken in _taken(analysis, table.antecedents, chances):
            chances[row, taken] = 0
            needs_one[row] = True
        rows = rows_where(needs_one)
        linked = chances[rows].sum(axis=1)
        lift = np.maximum(anaphoric[rows] / np.maximum(linked, _LEAST_LINKED), 1)
        chances[rows] *= lift[:, None]
        lifted = rows[lift > 1]
        best = lifted, chances[lifted].argmax(axis=1)
        np.maximum.at(coreferent, table.antecedents[best], chances[best])
    singleton = 1 - coreferent
    anaphoric = np.minimum(anaphoric, 1 - singleton)
    return replace(
        table, singleton_probs=singleton, anaphoric_probs=anaphoric, antecedent_probs=chances
    )


def _taken(
    analysis: Analysis, antecedents: np.ndarray, chances: np.ndarray
) -> Iterator[tuple[int, np.ndarray]]:
    """Each pronoun that is apart from an earlier one, and its candidates that are that one's."""
    is_pronoun = analysis.matches.pronoun
    for earlier, later in map(sorted, analysis.identities.apart):
        if is_pronoun[earlier] and is_pronoun[later]:
            taken = np.isin(antecedents[later], antecedents[earlier, chances[earlier] > _SURE])
            if taken.any():
                yield later, taken
