"""The shipped profiles, and telling a text's language by them. The texts are model-written."""

import pytest
import spacy
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_singleton.core.errors import InputError
from spacy_singleton.lang.guess import language_of, written_in
from spacy_singleton.lang.profile import LANGUAGES, get_profile, profile_of_language

PROFILES = {language: get_profile(language) for language in LANGUAGES}
TEXTS = {
    "en": "The ferry left the harbour at noon, and it was still in sight when she came down to the quay.",
    "es": "El barco salió del puerto a mediodía, y todavía se veía cuando ella bajó al muelle con su hijo.",
    "fr": "Le bateau a quitté le port à midi, et on le voyait encore quand elle est arrivée sur le quai.",
    "de": "Die Fähre verließ am Mittag den Hafen, und sie war noch zu sehen, als er mit ihr auf den Kai kam.",
    "nl": "De veerboot verliet om twaalf uur de haven, en hij was nog te zien toen zij op de kade kwam.",
    "nb": "Ferja gikk fra havna klokka tolv, og hun kunne ikke se den da hun kom ned til kaia med noe mat.",
    "nn": "Ferja gjekk frå hamna klokka tolv, og ho kunne ikkje sjå henne då ho kom ned til kaia med noko mat.",
    "it": "Il traghetto lasciò il porto a mezzogiorno, e si vedeva ancora quando lei scese al molo con suo figlio.",
    "pt": "O barco saiu do porto ao meio-dia, e ainda se via quando ela desceu ao cais com o seu filho.",
    "pl": "Prom wypłynął z portu w południe i było go jeszcze widać, kiedy zeszła na nabrzeże ze swoim synem.",
    "ru": "Паром вышел из порта в полдень, и его ещё было видно, когда она спустилась к причалу со своим сыном.",
}
FINNISH = "Lautta lähti satamasta keskipäivällä, ja se näkyi vielä, kun hän tuli laiturille poikansa kanssa."
DECLINED = {
    "pl": [
        "marek marka markowi markiem marku",
        "agnieszka agnieszki agnieszce agnieszkę agnieszką",
        "michał michała michałem michale",
        "tusk tuska tuskowi tuskiem",
        "zielińska zielińskiej zielińską",
        "zieliński zielińskiego zielińskim",
        "poznań poznania poznaniu",
        "gdańsk gdańska gdańsku",
    ],
    "ru": [
        "сергей сергея сергею сергеем сергее",
        "мария марии марию марией",
        "марина марины марине марину мариной",
        "павел павла павлом",
        "иван ивана иваном",
        "иванов иванова иванову ивановым",
        "достоевский достоевского достоевским",
        "россия россии россию россией",
        "казань казани казанью",
    ],
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_profile_knows_pronouns_titles_and_verbs_of_saying(language):
    for name in ("i", "you", "he", "she", "we", "title", "speech_verb", "function"):
        assert PROFILES[language][name], name
    assert all(words == words.lower() for words in PROFILES[language].words.values())


def test_a_profile_adds_to_the_one_that_it_extends():
    own = get_profile({"extends": "de", "words": {"title": "magister"}, "rules": ["head_first"]})
    assert own["title"] == PROFILES["de"]["title"] | {"magister"}
    assert set(own.rules) == {*PROFILES["de"].rules, "head_first"}
    with pytest.raises(InputError, match="no profile for the language 'zz'"):
        get_profile({"extends": "zz"})


def test_a_languages_own_words_overrule_the_borrowed_first_names():
    assert PROFILES["fr"].female_share["jean"] < 0.5 < PROFILES["en"].female_share["jean"]
    assert PROFILES["de"].female_share["julia"] > 0.9
    assert "will" in PROFILES["en"].female_share and "will" not in PROFILES["de"].female_share


@pytest.mark.parametrize("language", DECLINED)
def test_a_name_is_one_in_all_its_cases_and_its_base_form_comes_first(language):
    declension, names = PROFILES[language].declension, list(map(str.split, DECLINED[language]))
    bases = [set(map(declension.base, forms)) for forms in names]
    assert [len(own) for own in bases] == [1] * len(names)
    assert len(set().union(*bases)) == len(names)
    for base, *others in names:
        assert declension.case_of(base) < min(map(declension.case_of, others)), base


def test_any_other_language_has_the_neutral_profile():
    assert profile_of_language("fi") is get_profile("neutral")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_multilingual_pipeline_tells_the_language_by_its_words(language):
    doc = spacy.blank("xx")(TEXTS[language])
    assert language_of(doc.text) == written_in(doc) == language


def test_a_language_without_a_profile_is_not_taken_for_one_that_has():
    doc = spacy.blank("xx")(FINNISH)
    assert written_in(doc) == "fi"


@pytest.mark.parametrize("words", [[], ["Ida", "Berg"], ["Ana", "fell", ".", "She", "laughed"]])
def test_a_doc_that_does_not_know_its_language_is_english_unless_its_words_say_otherwise(words):
    assert written_in(Doc(Vocab(), words=words)) == "en"
