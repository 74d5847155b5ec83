import shutil
from dataclasses import replace

import pytest

from scripts.labels import store
from scripts.labels.answers import read_answers
from scripts.labels.corpus import build_corpus
from scripts.labels.counts import table_of_counts
from scripts.labels.records import CONTROL, LabelError, Labels
from scripts.labels.sources import SOURCES
from spacy_singleton import read_corpus


@pytest.fixture
def page(entry, tmp_path):
    path = tmp_path / "sources/site-policy/Policies/mill.md"
    path.parent.mkdir(parents=True)
    linked = entry.passage.text.replace("old mill", "[old\r\nmill](mill.html)")
    path.write_bytes(f"---\ntitle: x\n---\n# Mill\n\n```\ncode\n```\n\n{linked}\n".encode())
    return path


@pytest.fixture
def labels(answer, tmp_path):
    store.pack(read_answers([answer("1 7\n3 5").parent]), tmp_path / "labels")
    return tmp_path / "labels"


@pytest.mark.parametrize("as_archive", [False, True])
def test_packed_labels_hold_no_text_and_get_it_back(page, labels, entry, tmp_path, as_archive):
    sources = tmp_path / "sources"
    if as_archive:
        archive = shutil.make_archive(tmp_path / "upstream", "gztar", sources, "site-policy")
        sources = tmp_path / "downloads"
        replace(SOURCES["site-policy"], url=f"file://{archive}").download(sources)
    build_corpus(labels, sources, tmp_path / "corpus", [])
    [doc] = read_corpus(tmp_path / "corpus/en/train.jsonl")
    assert "Ana" not in (labels / "en/site-policy.jsonl").read_text()
    assert doc.text == entry.passage.text
    assert [span.text for span in doc.spans["coref_clusters_2"]] == ["old mill", "it"]


def test_a_changed_source_stops_the_build(page, labels, tmp_path):
    page.write_bytes(page.read_bytes().replace(b"Bo", b"Jo"))
    with pytest.raises(LabelError, match=r"Policies/mill\.md are not the text that was labelled"):
        build_corpus(labels, tmp_path / "sources", tmp_path / "corpus", [])
    assert not (tmp_path / "corpus").exists()


def test_a_missing_source_is_named_with_its_address(labels, tmp_path):
    with pytest.raises(LabelError, match="github/site-policy/archive"):
        build_corpus(labels, tmp_path, tmp_path / "corpus", [])


def test_packing_replaces_a_passage_keeps_the_others_and_drops_controls(labels, entry):
    held_out = replace(entry.passage, document="other.md", split="held-out")
    control = replace(entry.passage, document="control.md", split=CONTROL)
    store.pack([(held_out, Labels()), (control, Labels())], labels)
    store.pack([(entry.passage, Labels([[(0, 3), (8, 10)]]))], labels)
    rows = table_of_counts(labels, by_genre=False).splitlines()[2:]
    assert rows == ["| en | held-out | 1 | 15 | 0 | 0 |", "| en | train | 1 | 15 | 1 | 2 |"]


def test_a_faulty_answer_is_not_packed(answer):
    with pytest.raises(LabelError, match="no mark 99"):
        read_answers([answer("1 99").parent])
