"""A model writes nothing for a text that it cannot read. The texts are model-written."""

import warnings

import pytest
import spacy

from spacy_singleton import resolve_text
from spacy_singleton.core.errors import MissingExtraError
from spacy_singleton.pipeline import language

from ..helpers import DATA, SAMPLE

FOREIGN = {
    "es": "No he visto a Pedro desde el lunes.",
    "de": "Anna hat gestern ein Rad gekauft, und sie ist damit nach Hause gefahren.",
    "nl": "Anna heeft gisteren een fiets gekocht, en ze is er meteen mee naar huis gereden.",
    "zh": "玛丽昨天买了一辆自行车。她每天骑它上班。",
    "ar": "اشترت مريم دراجة أمس، وهي تركبها كل يوم إلى العمل.",
    "hi": "मीरा ने कल एक साइकिल खरीदी। वह रोज़ उसे चलाती है।",
}


@pytest.mark.parametrize("code", FOREIGN)
def test_a_foreign_text_gets_no_mentions_and_a_notice(resolver, code):
    with pytest.warns(UserWarning, match=f"passes over texts in '{code}'"):
        english, foreign = resolver.pipe([SAMPLE, FOREIGN[code]])
    assert english.spans["mentions"] and not foreign.spans["mentions"]
    assert resolve_text(foreign) == FOREIGN[code]


def test_english_of_any_kind_is_read(nlp):
    texts = [path.read_text(encoding="utf-8") for path in DATA.glob("layouts/*.txt")]
    texts += ["Ida Berg, Tom Reed, " * 20, "José María García", "he saw her", "Le Corbusier died."]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert all(doc.spans["mentions"] for doc in nlp.pipe(texts))


def test_without_the_extra_another_language_is_refused_with_the_command(monkeypatch):
    monkeypatch.setattr(language, "find_spec", lambda module: None)
    with pytest.raises(MissingExtraError, match=r'xx_accurate.*pip install "\.\[accurate'):
        spacy.blank("de").add_pipe("singleton_detector")


def test_the_english_model_passes_over_a_german_pipelines_text():
    nlp = spacy.blank("de")
    nlp.add_pipe("singleton_detector", config={"pretrained": "en_fast"})
    with pytest.warns(UserWarning, match="passes over texts in 'de'"):
        assert not nlp("Anna lachte.").spans["mentions"]


def test_english_grammar_replaces_no_word_of_another_language():
    doc = spacy.blank("es")("María llegó ayer. Yo he visto la casa.")
    doc.spans["coref_clusters_1"] = [doc[0:1], doc[5:6]]
    assert resolve_text(doc) == doc.text
