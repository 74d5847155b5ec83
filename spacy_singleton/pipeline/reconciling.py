"""Make a detector's probabilities agree with each other, and with what the user has told."""

from dataclasses import replace

import numpy as np

from ..analysis.analysis import Analysis
from ..analysis.narrator import NARRATOR
from ..annotations.table import NONE, MentionTable
from ..core.arrays import rows_where

_TOLD = 0.99
_LEAST_LINKED = 0.1
"""A pronoun whose candidates have less than this together may stand for none of them."""


def reconcile(table: MentionTable, analysis: Analysis) -> MentionTable:
    """Mentions that share an id are coreferent, as are a speaker's labels and a narrator. And
    where "he" or "she" refers back, one of its candidates is coreferent, even if the model
    likes none of them much.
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
    rows = rows_where(analysis.words.is_kind("he", "she")[analysis.mentions.heads])
    if len(rows) and table.antecedents is not None and chances is not None:
        chances = chances.copy()
        linked = chances[rows].sum(axis=1)
        lift = np.maximum(anaphoric[rows] / np.maximum(linked, _LEAST_LINKED), 1)
        chances[rows] *= lift[:, None]
        lifted = rows[lift > 1]
        np.maximum.at(coreferent, table.antecedents[lifted, 0], chances[lifted, 0])
    singleton = 1 - coreferent
    anaphoric = np.minimum(anaphoric, 1 - singleton)
    return replace(
        table, singleton_probs=singleton, anaphoric_probs=anaphoric, antecedent_probs=chances
    )
