"""Labelled files and tables that are easily misread."""

import json

import numpy as np
import pytest

from spacy_singleton import CorpusError, write_corpus
from spacy_singleton.annotations.clusters import get_clusters
from spacy_singleton.corpora.draft import Report
from spacy_singleton.corpora.formats import conllu_writer

from ..cli.test_commands import records
from ..helpers import DATA, EXAMPLE, cluster_texts
from .test_corpora import plain, read

CASES = DATA / "fault-cases"
CORPORA = sorted(path for path in (CASES / "corpora").iterdir() if "expected" not in path.name)
ERRORS = {"ls_text_by_url": "holds an address", "webanno": "WebAnno TSV.*CoNLL-2012"}


@pytest.mark.parametrize("path", CORPORA, ids=lambda path: path.stem)
def test_corpora(path):
    expected = json.loads(path.with_suffix(".expected.json").read_bytes())
    if "docs" in expected:
        assert plain(read(path)) == expected["docs"]
    else:
        with pytest.raises(CorpusError, match=ERRORS[path.stem]):
            read(path)


def brat(folder, text, *lines):
    (folder / "a.txt").write_text(text)
    (folder / "a.ann").write_text("\n".join(lines))
    return folder


@pytest.mark.parametrize("line", ["R1\t{} Arg1:T2 Arg2:T1", "*\t{} T1 T2"])
@pytest.mark.parametrize("label", ["not_coref", "bridging_anaphora", "Split_antecedent", "Overlap"])
def test_only_whole_labels_and_the_users_own_join(cli, tmp_path, line, label):
    path = brat(
        tmp_path, "Ida lost her hat.", "T1\tM 0 3\tIda", "T2\tM 9 12\ther", line.format(label)
    )
    report = Report()
    assert cluster_texts(read(path, report=report)[0]) == [["Ida"], ["her"]]
    assert [count for change, count in report.changes.items() if label in change] == [1]
    assert cluster_texts(read(path, relations=[label])[0]) == [["Ida", "her"]]
    assert "1 clusters" in cli("convert", path, "-", "-f", "conll", "--relation", label).stderr


def test_the_head_of_a_discontinuous_mention_may_come_first(tmp_path):
    path = brat(tmp_path, "A man came who sang", "T1\tM 0 5;11 19\tA man who sang")
    assert cluster_texts(read(path)[0]) == [["A man"]]


def test_a_prodigy_task_that_was_answered_twice_is_one_document(tmp_path):
    def answer(end):
        spans = {"head_span": {"start": 0, "end": 3}, "child_span": {"start": 9, "end": end}}
        return json.dumps({"text": "Ida lost her hat.", "answer": "accept", "relations": [spans]})

    (tmp_path / "a.jsonl").write_text(f"{answer(16)}\n{answer(12)}")
    assert list(map(cluster_texts, read(tmp_path / "a.jsonl"))) == [[["Ida", "her"]]]


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("quotes.tsv", ['"Stop it', "Bo ran.", 'He is 6 ft 2"', "Eve sat."]),
        ("dialogue.tsv", ['"Stop," said Ana. She left.', "Bo ran."]),
        ("prose.txt", ["audio,text,video\nThese are the media, and Ana likes them.\n"]),
        ("label_studio.json", ["Ana fell. She laughed."]),
    ],
)
def test_texts_to_annotate(cli, name, texts):
    assert [
        r["text"] for r in records(cli("annotate", CASES / "annotate" / name, "-f", "jsonl"))
    ] == texts


def test_a_spreadsheets_own_quoting_in_tsv(cli, tmp_path):
    (tmp_path / "a.txt").write_text('id\ttext\n1\t"Say ""go""\nnow."\n2\tBo ran.\n')
    found = records(cli("annotate", tmp_path / "a.txt", "-f", "jsonl"))
    assert [record["text"] for record in found] == ['Say "go"\nnow.', "Bo ran."]


def test_a_bad_row_costs_only_itself(cli, tmp_path):
    result = cli("annotate", CASES / "annotate/stray_quote.csv", "-f", "jsonl", "--skip-bad")
    assert [r["id"] for r in records(result)] == ["1", "3", "4"] and "line 3" in result.stderr
    (tmp_path / "a.csv").write_text('id,text\n1,"Go" he said\n2,Bo ran.\n3,"Stop\n4,Eve sat.\n')
    result = cli("annotate", tmp_path / "a.csv", "-f", "jsonl", "--skip-bad")
    assert [r["id"] for r in records(result)] == ["2", "4"]
    assert "line 2" in result.stderr and "line 4" in result.stderr


def test_the_header(cli):
    message = cli("annotate", CASES / "annotate/body.csv", code=1).stderr
    assert "--text-field" in message and "id,body,kind" in message
    assert records(cli("annotate", CASES / "annotate/ID.csv", "-f", "jsonl"))[0]["id"] == "T-17"


def test_a_text_with_a_byte_order_mark_comes_back_from_brat(cli, tmp_path):
    cli("annotate", CASES / "annotate/bom.jsonl", "--resolve", "-f", "brat", "-o", tmp_path / "out")
    assert cluster_texts(read(tmp_path / "out")[0]) == [["Mary Smith", "She"]]


def test_conllu_goes_through_a_sentence_a_fixed_number_of_times(resolver, tmp_path, monkeypatch):
    words, passes = conllu_writer._Sentence.words.fget, []
    monkeypatch.setattr(
        conllu_writer._Sentence, "words", property(lambda s: passes.append(1) or words(s))
    )
    write_corpus([resolver(f"{EXAMPLE} " * 50)], tmp_path / "a.conllu")
    write_corpus(read(tmp_path / "a.conllu"), tmp_path / "b.conllu")
    assert len(passes) < 40


def test_speakers_are_one_for_each_token_in_any_sequence(resolver, tmp_path):
    doc = resolver.make_doc("I baked. I cooked. I ate.")
    doc.user_data["speakers"] = np.repeat(["a", "b", "a"], 3)
    assert get_clusters(resolver(doc)) == [[(0, 1), (6, 7)]]
    write_corpus([doc], tmp_path / "a.jsonl")
    assert read(tmp_path / "a.jsonl")[0].user_data["speakers"][3] == "b"
    doc.user_data["speakers"] = ["a", "b", "a"]
    with pytest.raises(ValueError, match="has 3, and the Doc has 9 tokens"):
        resolver(doc)
