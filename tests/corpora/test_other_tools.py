"""Links are read or refused, and never passed off as none."""

import json

import pytest
from spacy.tokens import Doc

from spacy_singleton import CorpusError, write_corpus

from ..helpers import DATA, cluster_texts
from .test_corpora import VOCAB, read
from .test_labelling_faults import brat

CASES = DATA / "fault-cases/other-tools"


@pytest.mark.parametrize(
    ("name", "clusters"),
    [
        ("stanza-coref-chains.conllu", [["Noa", "her"]]),
        ("dkpro-brat", [["Noa", "her", "She"], ["her piano", "it"]]),
        ("word-first-blank-fourth.conll", [["Noa", "her"], ["her piano"]]),
        ("ancor-speakers.conll", [["je", "tu"]]),
    ],
)
def test_their_chains(name, clusters):
    assert cluster_texts(read(CASES / name)[0]) == clusters


def test_speakers_in_the_eleventh_column(tmp_path):
    path = CASES / "ancor-speakers.conll"
    assert read(path)[0].user_data["speakers"] == ["spk1"] * 2 + ["spk2"] * 3
    (tmp_path / "a.conll").write_text(path.read_text().replace("spk1", "nsubj", 1))
    assert "speakers" not in read(tmp_path / "a.conll")[0].user_data


def test_stanzas_nested_mentions_are_written_back_once(tmp_path):
    marks = {
        "Her": "start-repr-id1,unit-id0",
        "old": "middle-repr-id1",
        "piano": "end-repr-id1",
        "Noa": "start-repr-id0",
        "herself": "unit-id0,end-repr-id0",
    }
    rows = (
        f"{number}\t{word}" + "\t_" * 7 + f"\tcoref_chains={mark}\n"
        for number, (word, mark) in enumerate(marks.items(), 1)
    )
    (tmp_path / "a.conllu").write_text("".join(rows))
    docs = read(tmp_path / "a.conllu")
    assert cluster_texts(docs[0]) == [["Her", "Noa herself", "herself"], ["Her old piano"]]
    write_corpus(docs, tmp_path / "b.conllu")
    assert "coref_chains" not in (tmp_path / "b.conllu").read_text()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((CASES / "corefud-0.1.conllu").read_text(), "line 4: .*ClusterId="),
        ("1\tNoa" + "\t_" * 7 + "\tcoref_chains=7", "line 1: .*coref_chains="),
        ("#begin document x\n0 Noa PN (0) -\n1 left V - -\n#end document", "line 2: .*column"),
        (json.dumps({"sentences": [["Noa"]], "coref_chains": [[[0, 0, 0]]]}), "coref_chains"),
    ],
)
def test_links_in_another_form_are_refused(tmp_path, content, cause):
    (tmp_path / "a").write_text(content)
    with pytest.raises(CorpusError, match=cause):
        read(tmp_path / "a")


def test_clusters_under_another_name_in_a_docbin_are_refused(tmp_path):
    doc = Doc(VOCAB, words=["Noa", "her"])
    doc.spans["chain_1"] = [doc[:1], doc[1:]]
    write_corpus([doc], tmp_path / "a.spacy")
    with pytest.raises(CorpusError, match="chain_1"):
        read(tmp_path / "a.spacy")


def test_a_corpus_with_only_unknown_relations_is_refused(tmp_path):
    lines = "T1\tM 0 3\tIda", "T2\tM 9 12\ther", "R1\tKoreferenz Arg1:T2 Arg2:T1"
    with pytest.raises(CorpusError, match=r"'Koreferenz'.*--relation"):
        read(brat(tmp_path, "Ida lost her hat.", *lines))
    assert cluster_texts(read(tmp_path, relations=["Koreferenz"])[0]) == [["Ida", "her"]]
