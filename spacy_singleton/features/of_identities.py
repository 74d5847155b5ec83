"""The features of what every reader knows: attributes, speakers and names, alone and in pairs."""

import numpy as np

from ..analysis.analysis import Analysis
from ..analysis.attributes import MAN, PERSON, SEVERAL, THING, UNKNOWN_GENDER, WOMAN
from .of_mentions import MENTION_FEATURES, describe_matches, names_of_matches
from .of_pairs import PAIR_FEATURES, Comparison
from .registry import squashed

_REFERENTS = {"may_be_man": MAN, "may_be_woman": WOMAN, "may_be_thing": THING, "several": SEVERAL}
_CLASSES = ("person", "animal", "group", "time", "place")
_ATTRIBUTES = [*_REFERENTS, *(f"names_{name}" for name in _CLASSES), "gender_known"]
_NAMES = ["is_parsed_name", "is_persons_name", "only_namesakes", "is_certain"]
_SPEECH = ["is_cue", "is_address", "in_turn", "is_placed", "is_guess"]
_GRAMMAR = [
    "is_possessive",
    "is_reflexive",
    "is_other",
    "has_subject",
    "is_awaited",
    "none_agrees",
    "leads",
]
MENTION_FEATURES.sets["entities.v1"] = [
    *(*_ATTRIBUTES, *_NAMES, *names_of_matches("entity"), *_SPEECH, *_GRAMMAR)
]

_IDENTITY = ["same_entity", "latest_same_entity", "other_name", "outside_guess"]
_AGREEMENT = ["agrees", "disagrees", "gender_agrees", "gender_disagrees", "number_disagrees"]
_NEAREST = ["nearest_agreeing", "second_agreeing", "last_agreeing_subject"]
_BETWEEN = ["no_comma_between", "no_clause_between", "no_preposition_between", "clauses_between"]
_DIFFERENCES = ["other_owner", "new_modifier", "other_turn"]
PAIR_FEATURES.sets["entities.v1"] = [*_IDENTITY, *_AGREEMENT, *_NEAREST, *_BETWEEN, *_DIFFERENCES]


@MENTION_FEATURES.add(*_ATTRIBUTES)
def _attributes(analysis: Analysis) -> list[np.ndarray]:
    attributes = analysis.attributes
    return [
        *((attributes.likely & referent) != 0 for referent in _REFERENTS.values()),
        *map(attributes.has, _CLASSES),
        2 * np.abs(attributes.female - UNKNOWN_GENDER),
    ]


@MENTION_FEATURES.add(*_NAMES)
def _names(analysis: Analysis) -> list[np.ndarray]:
    attributes, identities, head = analysis.attributes, analysis.identities, analysis.matches.head
    is_name, is_person = attributes.is_name, attributes.is_persons_name
    only_namesakes = is_person & ~identities.has_company & (head.before + head.after > 0)
    return [is_name, is_person, only_namesakes, identities.is_certain]


@MENTION_FEATURES.add(*names_of_matches("entity"))
def _entity_matches(analysis: Analysis) -> np.ndarray:
    links, starts = analysis.identities.links, analysis.mentions.starts
    return describe_matches(links, starts, starts, analysis.words.limits.horizon)


@MENTION_FEATURES.add(*_SPEECH)
def _speech(analysis: Analysis) -> list[np.ndarray]:
    speech, identities = analysis.speech, analysis.identities
    in_turn = speech.turn >= 0
    return [speech.is_cue, speech.is_address, in_turn, identities.is_placed, identities.is_guess]


@MENTION_FEATURES.add(*_GRAMMAR)
def _grammar(analysis: Analysis) -> list[np.ndarray]:
    constraints = analysis.constraints
    is_third_person = analysis.words.is_kind("he", "she", "it", "they")[analysis.mentions.heads]
    none_agrees = is_third_person & (constraints.agreeing[0] < 0)
    has_subject = constraints.subject >= 0
    return [
        constraints.is_possessive,
        constraints.is_reflexive,
        constraints.is_other,
        has_subject,
        constraints.is_awaited,
        none_agrees,
        constraints.leads,
    ]


@PAIR_FEATURES.add(*_IDENTITY)
def _identity(pairs: Comparison) -> list[np.ndarray]:
    identities = pairs.analysis.identities
    same = pairs.same(identities.root)
    is_latest = identities.links.previous.take(pairs.later) == pairs.earlier
    both_names = np.logical_and(*pairs.both(pairs.analysis.attributes.is_name))
    either_guessed = np.logical_or(*pairs.both(identities.is_guess))
    return [same, is_latest, both_names & ~same, either_guessed & ~same]


def _agreement_table() -> np.ndarray:
    """(features, 256): for each two sums of referents."""
    own, other = np.divmod(np.arange(256), 16)
    known, shared = (own != 0) & (other != 0), (own & other) != 0
    gendered = np.isin(own, (MAN, WOMAN)) & np.isin(other, (MAN, WOMAN))
    number = known & ~shared & ((own == SEVERAL) | (other == SEVERAL))
    return np.array(
        [shared, known & ~shared, gendered & shared, (own | other == PERSON) & gendered, number]
    )


_AGREEMENTS = _agreement_table()


@PAIR_FEATURES.add(*_AGREEMENT)
def _agreement(pairs: Comparison) -> np.ndarray:
    own, other = pairs.both(pairs.analysis.attributes.likely)
    return _AGREEMENTS.take(16 * own + other, axis=1)


@PAIR_FEATURES.add(*_NEAREST)
def _nearest(pairs: Comparison) -> np.ndarray:
    return pairs.analysis.constraints.agreeing.take(pairs.later, axis=1) == pairs.earlier


@PAIR_FEATURES.add(*_BETWEEN)
def _between(pairs: Comparison) -> list[np.ndarray]:
    counts = np.subtract(*pairs.both(pairs.analysis.constraints.marks))
    same_sentence = pairs.sentences_apart == 0
    _, clauses, _ = counts
    return [*((counts == 0) & same_sentence), squashed(clauses, 4) * same_sentence]


@PAIR_FEATURES.add(*_DIFFERENCES)
def _differences(pairs: Comparison) -> list[np.ndarray]:
    constraints, turn = pairs.analysis.constraints, pairs.analysis.speech.turn
    both_owned = np.logical_and(*pairs.both(constraints.has_owner))
    other_owner = pairs.same_head & both_owned & ~pairs.same(constraints.first_word)
    own, other = pairs.both(constraints.modifier)
    return [other_owner, pairs.same_head & (own != 0) & (own != other), ~pairs.same(turn)]
