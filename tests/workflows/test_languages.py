"""From other languages' corpora and grammars to Docs to train on."""

import pytest
import spacy

from benchmarks.languages import count_brackets
from scripts.labels.records import Labels, Passage
from scripts.labels.store import pack
from scripts.languages.ancora import read_ancora
from scripts.languages.dutch import read_openboek
from scripts.languages.french import with_contractions_apart
from scripts.languages.marked import PIECE_WORDS, Marked, Word, pieces, to_doc
from scripts.languages.model_labelled import prepare_other_labels
from scripts.synthetic import agreement
from spacy_singleton import read_corpus, write_corpus
from spacy_singleton.annotations.clusters import set_clusters
from spacy_singleton.annotations.probabilities import GOLD_KEY
from spacy_singleton.core.errors import InputError
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.training.corpus import to_example

from ..helpers import STORIES, cluster_texts, labelled

NTREX_CODES = ("deu", "nld", "pol")
TREE = """<article><sentence>
<sn entity="e1"><n wd="Ana_Ruiz"/></sn><v wd="salió"/>
<sp><s wd="del"/><sn><n wd="banco"/></sn></sp><f wd="."/>
</sentence><sentence>
<sn elliptic="yes" entity="e1"/><v wd="Vio"/>
<sn><d wd="su" entity="e1"/><n wd="coche"/><f wd="."/></sn>
</sentence></article>"""
CONLLU = [
    ("1", "Ana", "PROPN", "Entity=(e1-person-1)"),
    ("2", "salió", "VERB", "_"),
    ("3-4", "del", "_", "_"),
    ("3", "de", "ADP", "_"),
    ("4", "el", "DET", "Entity=(e2-place-2"),
    ("5", "banco", "NOUN", "Entity=e2)"),
    ("6", "con", "ADP", "_"),
    ("7", "su", "DET", "Entity=(e3-object-2(e1-person-1)"),
    ("8", "coche", "NOUN", "Entity=e3)|SpaceAfter=No"),
    ("9", ".", "PUNCT", "_"),
]


def marked_text(text, entities):
    words = [Word(word, starts_sentence=word.istitle()) for word in text.split()]
    return Marked("a", words, entities)


def mentions_of(doc):
    group = doc.spans[GOLD_KEY]
    return [(span.text, doc[head].text) for span, head in zip(group, group.attrs["heads"])]


def write_trees(folder, held_out):
    (folder / "CESS-CAST-A").mkdir()
    (folder / "CESS-CAST-A/11_20000515.tbf.xml").write_text(TREE, encoding="utf-8")
    (folder / "ud-dev-ids.txt").write_text(held_out)
    (folder / "ud-test-ids.txt").write_text("")


def write_german_labels(labels, sources, split_of_news="held-out"):
    text = "Die alte Frau kaufte ein Rad. Sie putzt es."
    files = {"ntrex/DOCUMENT_IDS.tsv": "a", "klexikon/data/raw/klexikon/a.txt": text}
    files |= {f"ntrex/NTREX-128/newstest2019-ref.{code}.txt": text for code in NTREX_CODES}
    for name, content in files.items():
        (sources / name).parent.mkdir(parents=True, exist_ok=True)
        (sources / name).write_text(content, encoding="utf-8")
    passages = [
        Passage("klexikon", "klexikon/a.txt", 0, "de", "children-encyclopedia", "train", text),
        Passage("ntrex", "deu/a", 0, "de", "news", split_of_news, text),
    ]
    links = Labels([[(0, 13), (30, 33)], [(21, 28), (40, 42)]])
    pack([(passage, links) for passage in passages], labels)


def test_our_own_labels_get_heads_and_keep_their_split(tmp_path):
    write_german_labels(tmp_path / "labels", tmp_path)
    prepare_other_labels(tmp_path / "labels", tmp_path, tmp_path / "out")
    for split, source in (("train", "klexikon"), ("held-out", "ntrex")):
        (doc,) = read_corpus(tmp_path / f"out/de/{split}.spacy")
        assert doc.user_data["id"].startswith(source)
        assert cluster_texts(doc) == [["Die alte Frau", "Sie"], ["ein Rad", "es"]]
        assert [head for _, head in mentions_of(doc)] == ["Frau", "Rad", "Sie", "es"]


def test_written_texts_have_their_folders_language_and_stay_out_of_the_news(tmp_path):
    write_german_labels(tmp_path / "labels", tmp_path)
    (tmp_path / "labels/written/ru").mkdir(parents=True)
    text = "## story\n{1 Старый сосед} уснул. {1 Он} устал."
    (tmp_path / "labels/written/ru/a.txt").write_text(text, encoding="utf-8")
    prepare_other_labels(tmp_path / "labels", tmp_path, tmp_path / "out")
    (path,) = (tmp_path / "out/ru").iterdir()
    assert path.name.startswith("written-")
    assert mentions_of(*read_corpus(path)) == [("Старый сосед", "сосед"), ("Он", "Он")]


def test_nothing_is_trained_on_ntrex(tmp_path):
    write_german_labels(tmp_path / "labels", tmp_path, split_of_news="train")
    with pytest.raises(InputError, match="NTREX's deu/a to train on"):
        prepare_other_labels(tmp_path / "labels", tmp_path, tmp_path / "out")


def test_a_name_in_the_genitive_heads_no_russian_mention():
    marked = marked_text("мэр Тулы ждал мэра Зуева", {(0, 2): 1, (3, 5): 2})
    assert [head for _, head in mentions_of(to_doc(marked, spacy.blank("ru")))] == ["мэр", "Зуева"]


def test_the_benchmark_counts_a_bracket_with_anothers_name_as_wrong():
    nlp = spacy.blank("de")
    entities = {(0, 1): "Anna", (2, 3): "Eva", (4, 5): "Anna", (6, 7): "Eva"}
    example = to_example(nlp, to_doc(marked_text("Anna traf Eva . Sie half ihr", entities), nlp))
    set_clusters(example.predicted, [[(0, 1), (4, 5), (6, 7)]])
    assert count_brackets(example, get_profile("de")) == {"written": 2, "right": 1, "wanted": 2}


def test_the_benchmark_counts_a_bracket_with_a_whole_list_as_right():
    nlp = spacy.blank("de")
    entities = {(0, 3): "both", (0, 1): "Anna", (2, 3): "Eva", (5, 6): "both"}
    example = to_example(nlp, to_doc(marked_text("Anna und Eva kamen . Sie aßen", entities), nlp))
    set_clusters(example.predicted, [[(0, 3), (5, 6)]])
    assert count_brackets(example, get_profile("de")) == {"written": 1, "right": 1, "wanted": 1}


def test_ancoras_trees(tmp_path):
    write_trees(tmp_path, "CESS-CAST-a-20000515-11")
    ((split, marked),) = read_ancora(tmp_path)
    doc = to_doc(marked, spacy.blank("es"))
    assert (split, doc.text) == ("dev", "Ana Ruiz salió del banco. Vio su coche.")
    assert cluster_texts(doc) == [["Ana Ruiz", "su"]]
    assert mentions_of(doc) == [
        ("Ana Ruiz", "Ruiz"),
        ("banco", "banco"),
        ("su", "su"),
        ("su coche", "coche"),
    ]


def test_a_held_out_document_under_another_name_is_not_trained_on(tmp_path):
    write_trees(tmp_path, "CESS-CAST-A-11-20000515")
    with pytest.raises(InputError, match="lacks the held-out document"):
        list(read_ancora(tmp_path))


def test_ancoras_conllu_gives_the_words_as_they_were_written(tmp_path):
    head = "# newdoc id = a\n# global.Entity = eid-etype-head\n# sent_id = a-1\n"
    lines = ["\t".join([n, word, "_", tag, *"_____", misc]) for n, word, tag, misc in CONLLU]
    for split in ("train", "dev", "test"):
        path = tmp_path / f"es_ancora-ud-{split}.conllu"
        path.write_text(head + "\n".join(lines) + "\n\n", encoding="utf-8")
    documents = dict(read_ancora(tmp_path))
    doc = to_doc(documents["train"], spacy.blank("es"))
    assert list(documents) == ["train", "dev", "test"]
    assert doc.text == "Ana salió del banco con su coche."
    assert [text for text, _ in mentions_of(doc)] == ["Ana", "banco", "su", "su coche"]
    assert cluster_texts(doc) == [["Ana", "su"]]


def test_french_contractions_come_apart_but_the_indefinite_article_stays():
    marked = marked_text("Il donne des fleurs au voisin", {(2, 4): 1, (4, 6): 2})
    doc = to_doc(with_contractions_apart(marked), spacy.blank("fr"))
    assert doc.text == "Il donne des fleurs à le voisin"
    assert [text for text, _ in mentions_of(doc)] == ["des fleurs", "le voisin"]


def test_pieces_keep_whole_sentences_and_every_mention():
    entities = {(start, start + 1): "ana" for start in range(0, 3 * PIECE_WORDS, 3)}
    parts = list(pieces(marked_text("Ana ríe . " * PIECE_WORDS, entities)))
    assert [len(part.words) for part in parts] == [PIECE_WORDS] * 3
    mentions = [part.words[start].text for part in parts for start, _ in part.entities]
    assert mentions == ["Ana"] * PIECE_WORDS


def test_openboeks_held_out_novels_are_not_trained_on(tmp_path):
    doc = labelled(spacy.blank("en").vocab, STORIES[0])
    for name in ("Multatuli_MaxHavelaar", "Nescio_Titaantjes", "Verne_ReisOmDeWereld"):
        write_corpus([doc], tmp_path / f"coref/{name}.conll")
    assert [split for split, _ in read_openboek(tmp_path)] == ["train", "dev", "test"]


@pytest.mark.parametrize("language", agreement.LANGUAGES)
def test_generated_texts_are_seeded_whole_and_agree(language):
    nlp, profile = spacy.blank(language), get_profile(language)
    docs = list(agreement.generate(nlp, 150))
    assert [doc.text for doc in agreement.generate(nlp, 10)] == [doc.text for doc in docs[:10]]
    assert not [doc.text for doc in docs if set(doc.text) & set("{}<>[]()^§|")]
    clusters = [{text.lower() for text in each} for doc in docs for each in cluster_texts(doc)]
    assert len(clusters) > 100
    men, women = profile["he"] - profile["for_woman"], profile["she"] - profile["for_man"]
    assert not [words for words in clusters if words & men and words & women]


def test_a_held_out_norwegian_title_gets_its_marks_back():
    marked = Marked("a", [Word(text) for text in "« Min kamp » og « jeg går »".split()])
    for entity, span in enumerate([(0, 4), (1, 2), (6, 7)]):
        marked.add_mention(*span, entity)
    assert [*marked.entities] == [(1, 3), (1, 2), (6, 7)]
    restored = marked.with_opening_guillemets().with_closing_marks()
    assert [*restored.entities] == [(0, 4), (1, 2), (6, 7)]
