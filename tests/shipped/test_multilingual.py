"""xx_accurate, as a user gets it. The texts are model-written."""

import json
import re
import warnings
from functools import cache

import pytest
import spacy
import srsly

from spacy_singleton import entity_index, read_corpus, write_corpus
from spacy_singleton.lang.profile import LANGUAGES, get_profile
from spacy_singleton.models.interface import setup_of

from ..helpers import DATA, EXAMPLE, assert_same, cluster_texts, labelled
from ..pipeline.test_detector import check_promises

pytest.importorskip("ctranslate2", reason="needs the accurate extra")

GERMAN = "Anna Berg kaufte einen Hund. Sie füttert ihn jeden Morgen."
GERMAN_RESOLVED = (
    "Anna Berg kaufte einen Hund. Sie [Anna Berg] füttert ihn [einen Hund] jeden Morgen."
)
CASES = {
    "es": (
        "Marta Vidal compró un coche. Su hermano lo lava.",
        [["Marta Vidal", "Su"], ["un coche", "lo"]],
    ),
    "fr": (
        "Claire Morel a acheté un vélo. Elle le lave souvent.",
        [["Claire Morel", "Elle"], ["un vélo", "le"]],
    ),
    "de": (GERMAN, [["Anna Berg", "Sie"], ["einen Hund", "ihn"]]),
    "nl": (
        "Femke Bakker kocht een boek. Ze leest het in de trein.",
        [["Femke Bakker", "Ze"], ["een boek", "het"]],
    ),
    "nb": (
        "Kari Nilsen kjøpte en sykkel. Hun vasker den ofte.",
        [["Kari Nilsen", "Hun"], ["en sykkel", "den"]],
    ),
    "nn": (
        "Kari Nilsen kjøpte eit hus. Ho måla det i fjor.",
        [["Kari Nilsen", "Ho"], ["eit hus", "det"]],
    ),
    "it": (
        "Chiara Neri ha comprato un libro. Suo fratello lo legge in treno.",
        [["Chiara Neri", "Suo"], ["un libro", "lo"]],
    ),
    "pt": (
        "Rui Matos comprou uma casa. Ele gosta muito dela.",
        [["Rui Matos", "Ele"], ["uma casa", "dela"]],
    ),
    "pl": (
        "Ewa Sowa kupiła rower. Jej brat często go pożycza.",
        [["Ewa Sowa", "Jej"], ["rower", "go"]],
    ),
    "ru": (
        "Ольга Белова купила велосипед. Она моет его каждый день.",
        [["Ольга Белова", "Она"], ["велосипед", "его"]],
    ),
}
LINKS = list(srsly.read_jsonl(DATA / "links-in-other-languages.jsonl"))
ROMANIAN = [
    "[1 Ioana ] a cumpărat [2 o carte ] . [1 Ea ] [2 o ] citește în [3 tren ] .",
    "[1 Câinele ] a văzut [2 pisica ] și [2 o ] urmărește prin [3 grădină ] .",
    "[1 Mihai ] deschide [2 ușa ] . Apoi [1 el ] [2 o ] închide .",
]


def resolver(nlp):
    nlp.add_pipe("singleton_detector")
    nlp.add_pipe("coref_ranker")
    return nlp


@cache
def reader(language):
    return resolver(spacy.blank(language))


@pytest.mark.parametrize("language", CASES)
def test_a_first_sentence_needs_no_setting_and_gets_no_warning(language):
    text, clusters = CASES[language]
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        nlp = resolver(spacy.blank(language))
        doc = nlp(text)
    assert [pipe.pretrained for _, pipe in nlp.pipeline] == ["xx_accurate", "xx_ranker"]
    check_promises(doc)
    assert cluster_texts(doc) == clusters
    person, thing = doc._.coref_entities
    assert (person.name, person.type) == (clusters[0][0], "PERSON")
    assert thing.type != "PERSON"
    assert f"{clusters[0][1]} [{person.name}]" in doc._.coref_resolved


@pytest.mark.parametrize("case", LINKS, ids=lambda case: case["kind"])
def test_mentions_are_linked_or_kept_apart(case):
    """A mention is its words, and the number of their occurrence."""
    doc = reader(case["lang"])(case["text"])
    entity_at = {
        (span.start_char, span.end_char): entity.id
        for entity in doc._.coref_entities
        for span in entity.mentions
    }

    def entities(pair):
        found = ([*re.finditer(rf"\b{words}\b", doc.text)][nth].span() for words, nth in pair)
        return {entity_at.get(place, place) for place in found}

    assert [pair for pair in case["same"] if len(entities(pair)) > 1] == []
    assert [pair for pair in case["apart"] if len(entities(pair)) == 1] == []


def test_speakers_who_refer_to_their_own_quotations_stay_apart():
    doc = reader("de")("„Ich koche“, sagte Wiebke. „Und ich spüle“, erwiderte Hauke.")
    assert cluster_texts(doc) == [["Ich", "Wiebke"], ["ich", "Hauke"]]


def test_a_plural_sie_gets_both_names():
    doc = reader("de")("Paula und Emil wohnen in Bremen. Sie haben drei Kinder.")
    assert doc._.coref_resolved.endswith("Sie [Paula und Emil] haben drei Kinder.")


@pytest.mark.parametrize(
    ("language", "texts", "names"),
    [
        (
            "pl",
            ["Wszyscy czekali na Pawła Wójcika w Krakowie.", "Paweł Wójcik bardzo lubi Kraków."],
            [["Kraków", "Krakowie"], ["Paweł Wójcik", "Pawła Wójcika"]],
        ),
        (
            "ru",
            ["Все ждали Олега Зуева в Казани.", "Олег Зуев очень любит Казань."],
            [["Казань", "Казани"], ["Олег Зуев", "Олега Зуева"]],
        ),
    ],
)
def test_the_index_has_one_entry_for_a_name_in_all_its_cases(language, texts, names):
    entries = entity_index(reader(language).pipe(texts))
    assert sorted(sorted(entry.aliases) for entry in entries) == list(map(sorted, names))
    assert sorted(entry.name for entry in entries) == [base for base, _ in names]


def test_a_mention_does_not_end_inside_its_brackets():
    doc = resolver(spacy.blank("nb"))("Ordfører Per Olsen (Frp) kom i går. Han talte lenge.")
    assert cluster_texts(doc) == [["Ordfører Per Olsen (Frp)", "Han"]]


def test_a_norwegian_title_has_its_marks_and_its_name_has_none():
    doc = resolver(spacy.blank("nb"))("Kari har lest «Kristin Lavransdatter». Hun likte den godt.")
    assert cluster_texts(doc) == [["Kari", "Hun"], ["«Kristin Lavransdatter»", "den"]]
    assert doc._.coref_entities[1].name == "Kristin Lavransdatter"


@pytest.mark.parametrize("component", ["singleton_detector", "coref_ranker"])
def test_the_shipped_models_have_todays_profiles(component):
    setup = setup_of(resolver(spacy.blank("xx")).get_pipe(component).model)
    assert setup.profile_for("fi") is get_profile("neutral")
    assert all(setup.profile_for(name) is get_profile(name) for name in LANGUAGES)


def test_in_english_the_ranker_follows_the_detector():
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector", config={"pretrained": "xx_accurate"})
    assert nlp.add_pipe("coref_ranker").pretrained == "xx_ranker"
    assert nlp(EXAMPLE)._.coref_resolved.endswith("Ana rides the bike daily.")


def test_a_language_without_a_profile_is_linked_and_left_as_it_is():
    doc = reader("ro")("Ioana Popescu trăiește în Cluj. Ea lucrează la bancă.")
    assert cluster_texts(doc) == [["Ioana Popescu", "Ea"]]
    assert doc._.coref_resolved == doc.text


def test_without_a_list_of_pronouns_a_name_is_still_preferred_to_one():
    doc = reader("ro")("«Eu nu am văzut cheile», spuse Mihai.")
    assert cluster_texts(doc) == [["Eu", "Mihai"]]
    assert doc._.coref_entities[0].name == "Mihai"
    assert doc._.coref_resolved == doc.text


def test_a_pipeline_for_any_language_tells_them_apart():
    texts = [GERMAN, CASES["fr"][0]]
    docs = resolver(spacy.blank("xx")).pipe(texts)
    assert [cluster_texts(doc) for doc in docs] == [CASES["de"][1], CASES["fr"][1]]


def test_behind_a_host_and_saved_with_it(tmp_path):
    if not spacy.util.is_package("de_core_news_sm"):
        pytest.skip("needs a host model: python -m spacy download de_core_news_sm")
    nlp = resolver(spacy.load("de_core_news_sm"))
    doc = nlp(GERMAN)
    assert doc._.coref_resolved == GERMAN_RESOLVED
    assert doc.ents[0]._.coref_entity.name == "Anna Berg"
    nlp.to_disk(tmp_path)
    assert_same(spacy.load(tmp_path)(GERMAN), doc)


def test_the_flag_serves_the_text_the_page_and_corefud(cli, tmp_path):
    arguments = "annotate", "--lang", "de", "--resolve", "-f"
    assert cli(*arguments, "resolved", input=GERMAN).stdout.strip() == GERMAN_RESOLVED
    assert 'lang="de"' in cli(*arguments, "html", input=GERMAN).stdout
    cli(*arguments, "conllu", "-o", tmp_path / "out.conllu", input=GERMAN)
    (doc,) = read_corpus(tmp_path / "out.conllu")
    assert [cluster for cluster in cluster_texts(doc) if len(cluster) > 1] == CASES["de"][1]


def test_on_dask(cli, tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs the dask extra")
    (tmp_path / "a.txt").write_text(GERMAN, encoding="utf-8")
    options = {"host": "127.0.0.1", "n_workers": 1, "dashboard_address": None}
    arguments = "annotate", tmp_path / "a.txt", "--lang", "de", "--resolve", "-o", tmp_path / "out"
    with distributed.LocalCluster(**options) as cluster:
        cli(*arguments, "--dask", cluster.scheduler_address)
    shard = tmp_path / "out" / "a.txt.jsonl"
    assert json.loads(shard.read_bytes())["resolved"] == GERMAN_RESOLVED


def test_tuning_adds_a_language(cli, tmp_path):
    vocab = spacy.blank("ro").vocab
    docs = [labelled(vocab, story, f"story{n}") for n, story in enumerate(ROMANIAN)]
    write_corpus(docs, tmp_path / "ro.conllu")
    cli("tune", tmp_path / "ro.conllu", "--lang", "ro", "--max-steps", 1, "-o", tmp_path / "ro")
    nlp = spacy.load(tmp_path / "ro")
    assert nlp.lang == "ro"
    assert "ro" in nlp.get_pipe("singleton_detector").saved().cfg["languages"]
    assert cluster_texts(nlp("Ioana Popescu trăiește în Cluj. Ea lucrează la bancă."))
