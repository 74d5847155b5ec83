"""Whose words should stand for each third-person pronoun, and the chance that they are right.

One false link between two nouns would make every right pronoun behind it false. So a pronoun takes
its entity's name only if its noun is surely that entity's, and otherwise that noun's own words.
A name that several people in the text bear, such as a surname, is always written as it stands.
"""

from collections import defaultdict
from heapq import nlargest
from typing import NamedTuple

import numpy as np

from ..analysis.attributes import PERSON, SEVERAL
from ..annotations.table import NONE
from ..annotations.types import TYPE
from ..core.arrays import or_else, python_rows, rows_where
from ..lang.lists import KIND
from .confidence import Features, Joined, for_each_detector, logit, of_language, type_agreement
from .evidence import Evidence

PREFIX = "written_"
"""Of these features' weights, among those of `link_features`."""
_AT_FIRST = {"linked": 0.5, "leads": 0.5, "gender_differs": -3.0, "group_named_apart": -2.0}
UNCALIBRATED = {PREFIX + name: weight for name, weight in _AT_FIRST.items()}
"""A fit starts here, and keeps the weight of what its examples seldom show."""
_OPPOSITE = 0.8
_SURE_NAME = 0.8
_NOUNS_KEPT = 4
_OVERRULING_USES = 3


class Sources(NamedTuple):
    """For the P third-person pronouns in clusters."""

    rows: np.ndarray
    source: np.ndarray
    features: Features


def find_sources(joined: Joined, linked: np.ndarray) -> Sources:
    """`linked` is each mention's chance of coreferring with its main one."""
    analysis, main = joined.evidence.analysis, joined.main
    is_third = analysis.words.is_kind("he", "she", "it", "they")[analysis.mentions.heads]
    rows = rows_where(is_third & (main != NONE) & (main != np.arange(len(main))))
    behind = _nouns_behind(joined, is_third)
    columns = main, linked, analysis.matches.head.key, analysis.matches.pronoun
    mains, chances, heads, is_pronoun = (column.tolist() for column in columns)
    found = []
    for row in rows.tolist():
        nouns = behind[row]
        own = {noun: share for noun, share in nouns.items() if mains[noun] == mains[row]}
        nouns_only = (noun for noun in own if not is_pronoun[noun])
        source = nearest = max(nouns_only, key=own.__getitem__, default=mains[row])
        if chances[nearest] >= _SURE_NAME or heads[nearest] == heads[mains[row]]:
            source = mains[row]
        leads = sum(
            share * (1 if heads[noun] == heads[source] else chances[noun] * chances[source])
            for noun, share in own.items()
        )
        rival = max((share for noun, share in nouns.items() if noun not in own), default=0)
        found.append((source, nearest, leads, rival))
    source, nearest, leads, rival = np.array(found).reshape(-1, 4).T
    source, nearest = source.astype(int), nearest.astype(int)
    features = _features(joined, rows, source, nearest, logit(leads))
    features["linked"] = np.where(source == main[rows], logit(linked[rows]), logit(leads))
    features["rival"] = rival
    features = for_each_detector(features, joined.evidence, rows)
    features |= of_language(joined.evidence, logit(leads))
    if shared := [row for row, person in analysis.attributes.people.items() if person.is_shared]:
        last = _last_nouns(joined, rows)
        source = np.where(np.isin(last, shared), last, source)
        source = np.where(np.isin(nearest, shared), nearest, source)
    return Sources(rows, source, {PREFIX + name: values for name, values in features.items()})


def _last_nouns(joined: Joined, rows: np.ndarray) -> np.ndarray:
    """For each of `rows`, the last mention of its entity before it that is no pronoun."""
    is_pronoun = joined.evidence.analysis.matches.pronoun.tolist()
    last_of: dict[int, int] = {}
    found = []
    for row, main in enumerate(joined.main.tolist()):
        found.append(last_of.get(main, NONE))
        if not is_pronoun[row]:
            last_of[main] = row
    return np.array(found, int)[rows]


def _nouns_behind(joined: Joined, is_third: np.ndarray) -> dict[int, dict[int, float]]:
    """For each pronoun, the chance that its links lead first to each of the likeliest nouns."""
    behind: dict[int, dict[int, float]] = {NONE: {}}
    choices = python_rows(rows_where(is_third), joined.candidates, joined.probs[:, 1:])
    for row, others, chances in choices:
        nouns: dict[int, float] = defaultdict(float)
        for other, chance in zip(others, chances):
            for noun, share in behind.get(other, {other: 1.0}).items():
                nouns[noun] += chance * share
        likeliest = nlargest(_NOUNS_KEPT, nouns, key=nouns.__getitem__)
        behind[row] = {noun: nouns[noun] for noun in likeliest}
    return behind


def _features(
    joined: Joined, rows: np.ndarray, source: np.ndarray, nearest: np.ndarray, leads: np.ndarray
) -> Features:
    evidence, analysis = joined.evidence, joined.evidence.analysis
    attributes, sentence = analysis.attributes, analysis.matches.sentence
    is_they, is_it = (analysis.matches.kind[rows] == KIND[kind] for kind in ("they", "it"))
    words, question_mark = analysis.words, analysis.words.profile.describe("?").lower
    is_person = ~is_they & ~is_it
    coreferent = logit(or_else(evidence.coreferent, 0.5))
    likely, female = attributes.likely, attributes.female
    gender_differs = is_person & (np.abs(female[rows] - female[source]) > _OPPOSITE)
    return {
        "bias": np.ones(len(rows)),
        "leads": leads,
        "leads_of_he_or_she": leads * is_person,
        "he_or_she": is_person,
        "they": is_they,
        "in_question": np.isin(sentence[rows], words.sentence[words.lower == question_mark]),
        "possessive": words.has("possessive")[analysis.mentions.heads[rows]],
        "anaphoric": logit(or_else(evidence.anaphoric[rows], 0.5)),
        "noun_coreferent": coreferent[nearest],
        "source_coreferent": coreferent[source],
        "by_nearest": source != joined.main[rows],
        "sentences_apart": np.log1p(np.abs(sentence[rows] - sentence[nearest])),
        "noun_is_later": nearest > rows,
        "noun_is_embedded": analysis.matches.embedded[nearest],
        "source_is_name": attributes.is_name[source],
        "source_is_person": attributes.is_persons_name[source] & is_person,
        "type_agrees": type_agreement(evidence.type_probs, rows, source),
        "sort_agrees": (likely[rows] & likely[source]) != 0,
        "sort_differs": ((likely[rows] & likely[source]) == 0) & (likely[source] != 0),
        "gender_differs": gender_differs & ~_is_shown_by_use(joined, rows, nearest, gender_differs),
        "group_named_apart": _may_be_named_apart(evidence, rows, source) * is_they,
    }


def _is_shown_by_use(
    joined: Joined, rows: np.ndarray, nearest: np.ndarray, differs: np.ndarray
) -> np.ndarray:
    """Whether the text overrules a first name, as where "Alexis" is "he" again and again."""
    if np.count_nonzero(differs) < _OVERRULING_USES:
        return np.zeros(len(rows), bool)
    analysis, main = joined.evidence.analysis, joined.main
    is_person = analysis.words.is_kind("he", "she")[analysis.mentions.heads[rows]]
    names = np.unique(nearest[differs & analysis.attributes.is_persons_name[nearest]])
    uses = np.bincount(main[names], minlength=len(main))
    uses[main[rows[is_person & ~differs]]] = 0
    return uses[main[rows]] >= _OVERRULING_USES


def _may_be_named_apart(evidence: Evidence, rows: np.ndarray, source: np.ndarray) -> np.ndarray:
    """Whether a sentence opens with the pronoun, after one with two people in it, while its source
    is no people: "Rosa showed the contracts to Ivan. They married."
    """
    analysis = evidence.analysis
    if evidence.type_probs is None:
        return np.zeros(len(rows))
    likely, sentence = analysis.attributes.likely, analysis.matches.sentence
    is_one = ((likely & PERSON) != 0) & ((likely & SEVERAL) == 0) & ~analysis.matches.pronoun
    people = np.bincount(sentence, is_one)
    is_first = analysis.words.sentence_starts[sentence[rows]] == analysis.mentions.starts[rows]
    follows_two = is_first & (people[sentence[rows] - 1] > 1) & (sentence[rows] > 0)
    return follows_two * (1 - evidence.type_probs[source, TYPE["PERSON"]])
