"""Whether a description such as "the dog" is another word for a candidate, such as "a spaniel"."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from thinc.api import Model

from ...analysis.analysis import Analysis
from ...analysis.forms import FORM
from ...core.arrays import rows_where
from ...features.of_pairs import PAIR_FEATURES, Comparison
from ...layers.basics import used_rows
from ...layers.thesaurus import RELATIONS

MEANING_FEATURES = [*RELATIONS, "hyponym", "head_similarity"]
_FIRST_COLUMNS = np.cumsum([0, *RELATIONS.values()])[:-1]
_LEAST_LENGTH = 1.0
"""An unknown word's vector is nearly zero, and must not be stretched into a direction."""


class Meanings:
    """Compares pairs of a batch's mentions by named features, and then by MEANING_FEATURES."""

    def __init__(
        self, analysis: Analysis, names: Sequence[str], thesaurus: Model, vectors: Model | None
    ) -> None:
        self._analysis, self._names = analysis, names
        self._thesaurus, self._vectors = thesaurus, vectors
        self._is_noun = analysis.words.content[analysis.mentions.heads]
        self._is_description = self._is_noun & (analysis.forms == FORM["definite"])

    @cached_property
    def _heads(self) -> np.ndarray:
        return self._analysis.words.lower[self._analysis.mentions.heads]

    def compare(self, later: np.ndarray, earlier: np.ndarray) -> np.ndarray:
        """(P, features). Those of meaning are 0 but for a description and another noun."""
        pairs = Comparison(self._analysis, later, earlier)
        meanings = np.zeros((len(MEANING_FEATURES), len(later)), "float32")
        asked = self._is_description.take(later) & self._is_noun.take(earlier) & ~pairs.same_head
        if len(rows := rows_where(asked)):
            meanings[:, rows] = self._relate(later[rows], earlier[rows])
        columns = [*PAIR_FEATURES.columns(self._names, pairs), *meanings]
        return np.array(columns, "float32").T

    def _relate(self, later: np.ndarray, earlier: np.ndarray) -> np.ndarray:
        """(MEANING_FEATURES, P). Each mention is looked up once, however many pairs it is in."""
        used, places = used_rows(np.array([later, earlier]), len(self._heads))
        heads = self._heads[used]
        entries = self._thesaurus.predict(heads)
        nouns = entries.noun[places]
        # For each of the two, whether it is among the other's related words.
        listed = (entries.related[places[::-1]] == nouns[..., None]) & (nouns[..., None] > 0)
        own, other = np.logical_or.reduceat(listed, _FIRST_COLUMNS, axis=2).swapaxes(1, 2)
        synonym, hypernym, far_hypernym = own
        other_synonym, other_hypernym, _ = other
        similarity = np.zeros(len(later))
        if self._vectors is not None:
            vectors = self._vectors.predict(heads)
            vectors /= np.maximum(np.sqrt((vectors * vectors).sum(axis=1)), _LEAST_LENGTH)[:, None]
            similarity = 2 * np.einsum("pv,pv->p", *vectors[places])
        columns = synonym | other_synonym, hypernym, far_hypernym, other_hypernym, similarity
        return np.array(columns, "float32")
