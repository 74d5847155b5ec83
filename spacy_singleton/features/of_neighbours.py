"""The features of what stands around a mention: its neighbours, its paragraph and its subject."""

import numpy as np

from ..analysis.analysis import Analysis
from .of_mentions import MENTION_FEATURES
from .of_pairs import PAIR_FEATURES, Comparison

_FRONTED = ["is_fronted", "awaits_new_subject"]
_SUBJECTS = ["is_fronted_for_it", "is_its_subject_before"]
_ALIKE = ["same_word_before", "same_word_after", "same_paragraph", "same_class"]
MENTION_FEATURES.sets["neighbours.v1"] = _FRONTED
PAIR_FEATURES.sets["neighbours.v1"] = [*_SUBJECTS, *_ALIKE]


@MENTION_FEATURES.add(*_FRONTED)
def _fronted(analysis: Analysis) -> list[np.ndarray]:
    subject = analysis.neighbours.subject
    is_new = (analysis.identities.links.before + analysis.matches.head.before)[subject] == 0
    return [subject >= 0, (subject >= 0) & is_new]


@PAIR_FEATURES.add(*_SUBJECTS)
def _subjects(pairs: Comparison) -> np.ndarray | list[np.ndarray]:
    analysis = pairs.analysis
    if not analysis.neighbours.has_fronted:
        return np.zeros((len(_SUBJECTS), len(pairs.later)), bool)
    own, others = pairs.both(analysis.neighbours.subject)
    entity, head = analysis.identities.root, analysis.matches.head.key
    is_subject = entity.take(own) == entity.take(pairs.earlier)
    is_subject |= head.take(own) == head.take(pairs.earlier)
    return [others == pairs.later, is_subject & (own >= 0)]


@PAIR_FEATURES.add(*_ALIKE)
def _alike(pairs: Comparison) -> np.ndarray:
    own, other = pairs.both(pairs.analysis.neighbours.keys)
    return (own == other) & (own != 0)
