"""The tables of nouns and the turned sentences, from which the student's last stage learns."""

import numpy as np
import pytest
import spacy
import srsly

from scripts.data.noun_tables import Noun
from scripts.data.predicates import FRAMES, Guesses, guess, predicate_tables
from scripts.distil.fronting import fronted
from scripts.synthetic.marking import marked_doc
from spacy_singleton.annotations.probabilities import GOLD_KEY
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.models.transformer.encoder_source import EncoderSource

from ..helpers import DATA, cluster_texts

FOOD, PEOPLE = 13, 18


def test_a_sister_is_neither_above_nor_below_its_noun(noun_tables):
    tables = srsly.read_json(noun_tables)
    assert {"noun": "spaniel", "again": "dog"} in tables["animal"]
    pairs = {(row["noun"], row["sister"]) for row in tables["animal_sisters"]}
    assert pairs == {("spaniel", "poodle"), ("poodle", "spaniel")}


def test_what_is_said_of_a_noun_fits_none_of_its_rivals():
    things = ["soup", "stew", *(f"thing{number}" for number in range(20))]
    nouns = [*(Noun(thing, None, FOOD) for thing in things), Noun("cook", "cooks", PEOPLE)]
    words = [" salty", " nice", " there", "ish"]
    chances = np.full((len(nouns), len(words)), 1e-5)
    chances[:, words.index(" nice")] = 0.2
    chances[things.index("soup")] = 0.2
    chances[things.index("stew"), words.index(" salty")] = 0.009
    tables = predicate_tables(nouns, iter([Guesses(words, chances)]))
    (row,) = tables.pop("thing_as_subject")
    assert (row["noun"], row["said"], tables) == ("soup", "WAS salty", {})
    assert all(rival.startswith("thing") for rival in row["rival"].split("|"))


def test_an_encoder_guesses_for_each_noun_in_each_frame(tmp_path):
    transformers = pytest.importorskip("transformers", reason="needs the transformers extra")
    tiny = DATA / "tiny-encoder"
    transformers.set_seed(0)
    marks = {"mask_token": "<unk>", "pad_token": "<pad>"}
    transformers.AutoTokenizer.from_pretrained(tiny, **marks).save_pretrained(tmp_path)
    config = transformers.AutoConfig.from_pretrained(tiny)
    transformers.AutoModelForMaskedLM.from_config(config).save_pretrained(tmp_path)
    nouns = [Noun("soup", "soups", FOOD), Noun("pineapple", None, FOOD)]
    guessed = list(guess(EncoderSource(str(tmp_path), None), nouns))
    assert len(guessed) == len(FRAMES)
    for words, chances in guessed:
        assert chances.shape == (len(nouns), len(words)) and words
        assert (chances.sum(axis=1) < 1.001).all() and not np.allclose(*chances)


def turned(marked):
    return list(fronted(marked_doc(spacy.blank("en"), [marked]), get_profile("en")))


def test_a_turned_sentence_keeps_its_labels():
    (doc,) = turned(
        "[Rain] hit [the town]. [=a The cook] fell, when [=a she] saw [[=a her] ^bill]."
    )
    assert doc.text == "When she saw her bill, the cook fell."
    assert cluster_texts(doc) == [["she", "her", "the cook"]]
    assert [doc[head].text for head in doc.spans[GOLD_KEY].attrs["heads"]] == [
        *("she", "her", "bill", "cook")
    ]


def test_a_sentence_that_ends_inside_its_first_token_is_passed_over():
    head = 'Date: Sun, 2 May 2021 09:00:00-0800 (PST) From: "U.S.A OFFICE"'
    (doc,) = turned(f"{head}\n\n[=a Ana] fell on [[=a her] way].")
    assert doc.text == "On her way, Ana fell."


@pytest.mark.parametrize(
    "marked",
    [
        "[=a Ana] met [=b Bo] after [=b he] left.",
        "[=a Ana] wrote [a ^book on [[=a her] town]].",
        "[=a She] fell on [[=a her] way].",
        "[=a Ana] fell on [[=a her] way], and wept.",
    ],
)
def test_a_sentence_stays_if_turning_would_change_its_meaning_or_teach_nothing(marked):
    assert turned(marked) == []
