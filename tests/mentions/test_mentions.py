import numpy as np
import pytest
import spacy
from spacy.tokens import Doc

from spacy_singleton.analysis.analysis import Analysis
from spacy_singleton.analysis.forms import FORMS
from spacy_singleton.annotations.clusters import get_clusters
from spacy_singleton.core.errors import InputError
from spacy_singleton.features.candidates import surface_candidates
from spacy_singleton.features.of_pairs import compare_candidates
from spacy_singleton.features.of_papers import match_features
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.mentions.from_parse import find_mentions
from spacy_singleton.mentions.spans import from_tokens
from spacy_singleton.text.limits import Limits
from spacy_singleton.text.words import Words

from ..helpers import labelled

BLANK = spacy.blank("en")


def parsed(text):
    """From word/POS/TAG/head/dep."""
    words, pos, tags, heads, deps = map(list, zip(*(token.split("/") for token in text.split())))
    return Doc(BLANK.vocab, words=words, pos=pos, tags=tags, heads=list(map(int, heads)), deps=deps)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "the/DET/DT/1/det roof/NOUN/NN/1/ROOT of/ADP/IN/1/prep his/PRON/PRP$/4/poss barn/NOUN/NN/2/pobj ./PUNCT/./1/punct",
            ["the roof of his barn", "his", "his barn"],
        ),
        (
            "Ana/PROPN/NNP/3/nsubj and/CCONJ/CC/0/cc Bo/PROPN/NNP/0/conj left/VERB/VBD/3/ROOT",
            ["Ana", "Ana and Bo", "Bo"],
        ),
        (
            "Bo/PROPN/NNP/4/poss 's/PART/POS/0/case Oslo/PROPN/NNP/4/compound boat/NOUN/NN/4/compound trip/NOUN/NN/4/ROOT",
            ["Bo 's", "Bo 's Oslo boat trip", "Oslo"],
        ),
        (
            "Bo/PROPN/NNP/5/nsubj ,/PUNCT/,/0/punct a/DET/DT/3/det cook/NOUN/NN/0/appos ,/PUNCT/,/0/punct left/VERB/VBD/5/ROOT",
            ["Bo , a cook"],
        ),
        (
            "Oslo/PROPN/NNP/1/compound Zoo/PROPN/NNP/2/nsubj left/VERB/VBD/2/ROOT Oslo/PROPN/NNP/2/dobj",
            ["Oslo", "Oslo Zoo", "Oslo"],
        ),
        ("we/PRON/PRP/2/nsubj all/PRON/DT/0/appos left/VERB/VBD/2/ROOT", ["we all"]),
    ],
    ids=[
        "largest phrase",
        "coordination",
        "possessive and modifiers",
        "apposition",
        "name in a name",
        "we all",
    ],
)
def test_rules(text, expected):
    doc = parsed(text)
    assert [doc[start:end].text for start, end, _ in find_mentions(doc)] == expected


def test_rules_need_a_parse():
    with pytest.raises(InputError, match="dependency parse"):
        find_mentions(BLANK("No parse here."))


def test_sentences_end_at_punctuation_and_not_at_line_ends():
    words = Words(
        [BLANK('He said "Go!" Then\r\nhe went. "Stay," Bo said.'), BLANK("Yes")], get_profile("en")
    )
    assert np.bincount(words.sentence).tolist() == [6, 4, 7, 1]
    assert [words.texts[t] for t in words.type[words.quotation > 0]] == [
        '"',
        "Go",
        "!",
        '"',
        "Stay",
        ",",
    ]


def matches_of(*markups):
    docs = [labelled(BLANK.vocab, markup) for markup in markups]
    words = Words(docs, get_profile("en"))
    spans = [
        [(*mention, -1) for cluster in get_clusters(doc) for mention in cluster] for doc in docs
    ]
    return Analysis(words, from_tokens(words, spans)[0])


def test_types_and_heads_without_a_parse():
    matches = matches_of(
        "[1 Dogs ] met [2 Ana Ruiz ] , [3 a cook from [4 the inn ] ] , [5 cats and mice ] and [6 him ]"
    )
    assert [FORMS[t] for t in matches.forms] == [
        "bare",
        "name",
        "indefinite",
        "definite",
        "list",
        "he",
    ]
    words = matches.words
    assert [words.texts[t] for t in words.type[matches.mentions.heads]] == [
        "Dogs",
        "Ruiz",
        "cook",
        "inn",
        "and",
        "him",
    ]


def test_match_features_stay_within_a_document():
    matches = matches_of(
        "[1 the red boat ] hit [2 a boat ] and [3 The red boat ]", "[1 the red boat ]"
    )
    assert match_features(matches).tolist() == [
        # string, head, contains, contained (each anywhere, before), embedded
        [1, 0, 1, 0, 1, 0, 1, 0, 0],
        [0, 0, 1, 1, 0, 0, 1, 1, 0],
        [1, 1, 1, 1, 1, 1, 1, 1, 0],
        [0, 0, 0, 0, 0, 0, 0, 0, 0],
    ]


def test_only_names_are_candidates_beyond_the_horizon():
    filler = "[9 it ] rained . " * Limits().horizon
    matches = matches_of(
        f"[1 the door ] of [2 World Sailing Club ] {filler} [1 the door ] of [2 WSC ]"
    )
    candidates = surface_candidates(matches.matches, 28)
    assert 0 not in candidates[-2]
    last = candidates[-1:]
    acronym = compare_candidates(matches, ["acronym"], np.array([len(matches) - 1]), last)
    assert last[acronym["acronym"] & (last >= 0)].tolist() == [1]


@pytest.mark.parametrize("ender", "।！？.")
def test_a_profile_says_what_ends_a_sentence(ender):
    doc = Doc(BLANK.vocab, words=["a", ender, "b"])
    assert Words([doc], get_profile({})).sentence.tolist() == [0, 0, 1]
    assert Words([doc], get_profile({"sentence_enders": "#"})).sentence.tolist() == [0, 0, 0]


def test_a_profile_says_how_long_a_stem_is():
    doc = BLANK("walked walking")
    assert len(set(Words([doc], get_profile({})).stem)) == 2
    assert len(set(Words([doc], get_profile({"stem_length": 4})).stem)) == 1
    with pytest.raises(InputError, match="stem_lenght"):
        get_profile({"stem_lenght": 4})
