"""A small model with a profile and a calibration for each of two languages."""

import pickle

import pytest
import spacy
from spacy.training import Example
from thinc.api import fix_random_seed

from spacy_singleton.lang.profile import get_profile
from spacy_singleton.models.interface import setup_of
from spacy_singleton.training.corpus import to_example

from ..helpers import STORIES, assert_same, cluster_texts, enough_to_calibrate, labelled
from ..promises.make_format import SMALL_RANKER, part, small_fast, train

LANGUAGES = {"profile": "neutral", "languages": ["en", "de"]}
GERMAN = [
    "[1 Anna ] kaufte [2 ein Rad ] auf [3 dem Markt ] . [1 Sie ] putzt [2 es ] .",
    "[1 Der Hund ] sah [2 die Katze ] an [3 der Tür ] , und [1 er ] jagte [2 sie ] .",
]
POLISH = ["[1 Ola ] kupiła [2 rower ] w [3 sklepie ] i [2 go ] umyła ."]


def examples_in(language, stories):
    nlp = spacy.blank(language)
    return [to_example(nlp, labelled(nlp.vocab, story)) for story in stories]


@pytest.fixture(scope="module")
def examples():
    return [*examples_in("en", STORIES[:2]), *examples_in("de", GERMAN), *examples_in("pl", POLISH)]


@pytest.fixture(scope="module")
def trained(examples):
    fix_random_seed(0)
    nlp = spacy.blank("xx")
    model = {**small_fast(), "encoder": part("WordEncoder", width=16, rows=256), **LANGUAGES}
    detector = nlp.add_pipe("singleton_detector", config={"model": model})
    train(detector, examples)
    detector.calibrate(enough_to_calibrate(examples))
    ranker = nlp.add_pipe("coref_ranker", config={"model": {**SMALL_RANKER, **LANGUAGES}})
    ranker.model.initialize()
    return nlp


def inputs(examples):
    return [example.predicted.copy() for example in examples]


def test_one_batch_teaches_every_language(trained, examples):
    for doc, example in zip(trained.pipe(inputs(examples)), examples):
        linked = [cluster for cluster in cluster_texts(example.reference) if len(cluster) > 1]
        assert cluster_texts(doc) == linked


def test_a_mixed_batch_gives_what_each_doc_gives_alone(trained, examples):
    for doc, alone in zip(trained.pipe(inputs(examples)), inputs(examples)):
        assert_same(doc, trained(alone))


def test_each_language_has_its_profile_and_its_calibration(trained, examples):
    detector = trained.get_pipe("singleton_detector")
    profiles = [detector.profile_of([doc]) for doc in inputs(examples[::2])]
    assert profiles == [get_profile(name) for name in ("en", "de", "neutral")]
    assert set(detector.calibrations) == {"en", "de"}
    assert detector.calibration_for("pl") is detector.calibration
    assert detector.calibration not in detector.calibrations.values()


def test_calibrating_one_language_leaves_the_others(trained, examples):
    detector = pickle.loads(pickle.dumps(trained.get_pipe("singleton_detector")))
    before = {language: detector.calibration_for(language) for language in ("en", "de", "pl")}
    german = examples[2]
    detector.calibrate(enough_to_calibrate([Example(german.predicted, german.reference)]))
    same = [
        language for language in before if detector.calibration_for(language) == before[language]
    ]
    assert same == ["en", "pl"]


def test_link_prob_can_be_lower_in_one_language(trained, examples):
    nlp = pickle.loads(pickle.dumps(trained))

    def lowest_probs():
        docs = nlp.pipe(inputs([examples[0], examples[2]]))
        return [min(span._.link_prob for span in doc.spans["coref_clusters_1"]) for doc in docs]

    english, german = lowest_probs()
    nlp.get_pipe("coref_ranker").link_weights |= {"bias_in_de": -3, "written_bias_in_de": -3}
    assert lowest_probs()[0] == english and lowest_probs()[1] < german


def test_the_profiles_and_calibrations_are_saved(trained, examples, tmp_path):
    trained.to_disk(tmp_path)
    loaded = spacy.load(tmp_path)
    for doc, again in zip(trained.pipe(inputs(examples)), loaded.pipe(inputs(examples))):
        assert_same(doc, again, tolerance=0)
        assert cluster_texts(doc) == cluster_texts(again)
    saved = trained.get_pipe("singleton_detector").saved()
    saved.cfg["languages"]["de"] = {"words": {"he": "er"}}
    detector = loaded.get_pipe("singleton_detector").from_bytes(saved.to_bytes())
    assert setup_of(detector.model).profile_for("de")["he"] == {"er"}
