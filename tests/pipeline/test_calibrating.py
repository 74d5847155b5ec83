"""Raw scores never pass for probabilities."""

import warnings

import pytest
import spacy
from thinc.api import Adam

from spacy_singleton.core.errors import InputError
from spacy_singleton.training.corpus import to_example

from ..helpers import SAMPLE, STORIES, assert_same, enough_to_calibrate, labelled


@pytest.fixture
def own():
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector")
    nlp.add_pipe("coref_ranker")
    return nlp


def stories(nlp):
    return [to_example(nlp, labelled(nlp.vocab, story)) for story in STORIES]


def without_warnings(nlp):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        return nlp(SAMPLE)


@pytest.mark.parametrize("name", ["singleton_detector", "coref_ranker"])
def test_too_little_data_is_refused_and_changes_nothing(own, resolver, name):
    with pytest.raises(InputError, match="Calibrating needs at least 50"):
        own.get_pipe(name).calibrate(stories(own)[:1])
    assert_same(own(SAMPLE), resolver(SAMPLE), tolerance=0)
    assert own(SAMPLE)._.coref_resolved == resolver(SAMPLE)._.coref_resolved


def test_an_update_without_a_step_keeps_the_calibration(own, resolver):
    own.update(stories(own), sgd=False)
    assert_same(without_warnings(own), resolver(SAMPLE), tolerance=0)


def test_a_trained_detector_says_that_it_is_not_calibrated_until_it_is(own, tmp_path):
    own.update(stories(own), sgd=Adam(0.001))
    own.to_disk(tmp_path)
    for nlp in (own, spacy.load(tmp_path)):
        with pytest.warns(UserWarning, match="is not calibrated"):
            nlp(SAMPLE)
    own.get_pipe("singleton_detector").calibrate(enough_to_calibrate(stories(own)))
    assert without_warnings(own).spans["mentions"]
