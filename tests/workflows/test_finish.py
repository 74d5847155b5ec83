import pytest
import spacy

from spacy_singleton import write_corpus
from spacy_singleton.training.steps.finish import calibrate

from ..helpers import EXAMPLE, STORIES, assert_same, labelled


def test_a_dev_set_too_small_to_calibrate_on_leaves_the_trained_pipeline(nlp, tmp_path):
    nlp.to_disk(tmp_path / "trained")
    write_corpus([labelled(nlp.vocab, STORIES[0])], tmp_path / "dev.spacy")
    with pytest.warns(UserWarning, match="is too small"):
        calibrate(tmp_path / "trained", tmp_path / "dev.spacy", tmp_path / "out")
    assert_same(spacy.load(tmp_path / "out")(EXAMPLE), nlp(EXAMPLE))
