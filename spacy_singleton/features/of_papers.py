"""The surface features of Moosavi and Strube (2017)."""

import numpy as np

from ..analysis.analysis import Analysis
from .candidates import surface_candidates
from .of_pairs import compare_candidates

MATCH_FEATURES = 9


def match_features(analysis: Analysis) -> np.ndarray:
    """(M, MATCH_FEATURES) flags: string match, head match, containing and being contained, each
    anywhere and before; and being embedded.
    """
    matches, mentions = analysis.matches, analysis.mentions
    candidates = surface_candidates(matches, nearest=0)
    rows = np.arange(len(mentions))
    overlap = compare_candidates(analysis, ["contains", "contained"], rows, candidates)
    apart = (candidates >= 0) & (mentions.ends[candidates] <= mentions.starts[:, None])
    columns = []
    for links in (matches.string, matches.head):
        columns += [links.before + links.after > 0, links.before > 0]
    for relation, converse in (("contains", "contained"), ("contained", "contains")):
        before = (overlap[relation] & apart).any(axis=1)
        after = np.bincount(candidates[overlap[converse] & apart], minlength=len(candidates)) > 0
        columns += [before | after, before]
    return np.array([*columns, matches.embedded], "float32").T
