"""The rules that all saved models share give what they gave, on the kinds of text that reach them."""

import numpy as np
import pytest
import spacy
from spacy.tokens import DocBin

from ..helpers import DATA
from . import language_records
from .rule_records import models_of, records_of

RECORDS = sorted(DATA.glob("format-*/rules/*.npz"))


def is_same(found, recorded):
    return found.shape == recorded.shape and np.allclose(found, recorded, rtol=0, atol=2e-4)


def assert_recorded(found, path):
    with np.load(path) as recorded:
        assert set(found) == set(recorded)
        assert [name for name in recorded if not is_same(found[name], recorded[name])] == []


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parents[1].name}-{path.stem}")
def test_each_rule_gives_what_it_gave(path):
    (doc,) = DocBin().from_disk(path.with_suffix(".spacy")).get_docs(spacy.blank("en").vocab)
    found = records_of(doc, *models_of(int(path.parents[1].name.removeprefix("format-"))))
    assert_recorded(found, path)


@pytest.mark.parametrize("language", ["es", "fr", "de", "nl", "nb", "nn", "it", "pl"])
def test_each_languages_rules_give_what_they_gave(language):
    path = language_records.FOLDER / f"{language}.npz"
    assert_recorded(language_records.records_of(language), path)
