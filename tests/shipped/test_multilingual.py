"""xx_accurate, as a user gets it. The texts are model-written."""

import json
import warnings

import pytest
import spacy

from spacy_singleton import read_corpus, write_corpus
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.models.interface import setup_of

from ..helpers import EXAMPLE, assert_same, cluster_texts, labelled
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
}
ITALIAN = [
    "[1 Giulia ] ha comprato [2 un libro ] . [1 Lei ] [2 lo ] legge in [3 treno ] .",
    "[1 Il cane ] ha visto [2 la gatta ] e [2 la ] segue in [3 giardino ] .",
    "[1 Marco ] apre [2 la porta ] . Poi [1 lui ] [2 la ] chiude .",
]


def resolver(nlp):
    nlp.add_pipe("singleton_detector")
    nlp.add_pipe("coref_ranker")
    return nlp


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
    assert setup.profile.to_dict() == get_profile("neutral").to_dict()
    for name, profile in setup.languages.items():
        assert profile.to_dict() == get_profile(name).to_dict(), name


def test_in_english_the_ranker_follows_the_detector():
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector", config={"pretrained": "xx_accurate"})
    assert nlp.add_pipe("coref_ranker").pretrained == "xx_ranker"
    assert nlp(EXAMPLE)._.coref_resolved.endswith("Ana rides the bike daily.")


def test_a_language_without_a_profile_is_linked_and_left_as_it_is():
    doc = resolver(spacy.blank("it"))("Giulia Conti vive a Roma. Lei lavora in banca.")
    assert cluster_texts(doc) == [["Giulia Conti", "Lei"]]
    assert doc._.coref_resolved == doc.text


def test_without_a_list_of_pronouns_a_name_is_still_preferred_to_one():
    nlp = resolver(spacy.blank("it"))
    doc = nlp("«Io non ho visto le chiavi», rispose Giulio.")
    assert cluster_texts(doc) == [["Io", "Giulio"]]
    assert doc._.coref_entities[0].name == "Giulio"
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
    vocab = spacy.blank("it").vocab
    docs = [labelled(vocab, story, f"story{n}") for n, story in enumerate(ITALIAN)]
    write_corpus(docs, tmp_path / "it.conllu")
    cli("tune", tmp_path / "it.conllu", "--lang", "it", "--max-steps", 1, "-o", tmp_path / "it")
    nlp = spacy.load(tmp_path / "it")
    assert nlp.lang == "it"
    assert "it" in nlp.get_pipe("singleton_detector").saved().cfg["languages"]
    assert cluster_texts(nlp("Giulia Conti vive a Roma. Lei lavora in banca."))
