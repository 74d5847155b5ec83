import warnings

import pytest
import spacy

from spacy_singleton import resolve_text
from spacy_singleton.pipeline import language

from ..helpers import DATA, SAMPLE

FOREIGN = [
    "María llegó ayer a la ciudad y yo he visto a su hermano en el mercado de los lunes.",
    "Anna hat gestern in der Stadt ein Rad gekauft, und sie ist damit so schnell nach Hause gefahren.",
    "Anna heeft gisteren in de stad een fiets gekocht, en ze is er meteen mee naar huis gereden.",
]


def detector():
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector")
    return nlp


@pytest.mark.parametrize("text", FOREIGN)
def test_a_foreign_text_gets_one_warning(text):
    with pytest.warns(UserWarning, match="another language.*languages.md") as caught:
        list(detector().pipe([SAMPLE, text, text], batch_size=2))
    assert len(caught) == 1


def test_english_of_any_kind_gets_none():
    texts = [path.read_text(encoding="utf-8") for path in DATA.glob("format-2/rules/*.txt")]
    nlp = detector()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert len(list(nlp.pipe([*texts, "", "Ida Berg, Tom Reed, " * 20]))) > 9


def test_without_the_extra_another_language_gets_the_english_model_and_the_command(monkeypatch):
    monkeypatch.setattr(language, "find_spec", lambda module: None)
    nlp = spacy.blank("de")
    with pytest.warns(
        UserWarning, match=r'en_fast is for .*xx_accurate.*pip install "\.\[accurate'
    ):
        assert nlp.add_pipe("singleton_detector").pretrained == "en_fast"
    with pytest.warns(UserWarning, match="en_ranker is for 'en'"):
        nlp.add_pipe("coref_ranker")


@pytest.mark.parametrize("name", ["coref_ranker", "coref_sieve"])
def test_the_resolvers_warn_in_another_pipeline(name):
    with pytest.warns(UserWarning, match="is for 'de'"):
        spacy.blank("de").add_pipe(name)


def test_english_grammar_replaces_no_word_of_another_language():
    doc = spacy.blank("es")("María llegó ayer. Yo he visto la casa.")
    doc.spans["coref_clusters_1"] = [doc[0:1], doc[5:6]]
    assert resolve_text(doc) == doc.text
