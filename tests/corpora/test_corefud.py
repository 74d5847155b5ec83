"""Our CoNLL-U and CoNLL suit the field's own tools."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import udapi

from spacy_singleton import read_corpus, write_corpus
from spacy_singleton.annotations.clusters import get_clusters

from ..helpers import DATA, SAMPLE, STORIES, labelled
from .test_corpora import CASES, FILES, VOCAB, plain, read

AWKWARD = 'Zoe\u0308 met the man in her garden.\n\n# Notes\n- Mr. Lee, Ana and Bo saw St. Ives. They  liked it!!! "Go"😀'
FRENCH = """# newdoc id = fr
# global.Entity = eid-etype-head-other
# newpar
# sent_id = one
# text = Anne parle du chat.
# text_en = Anne speaks of the cat.
1\tAnne\tAnne\tPROPN\t_\tGender=Fem\t2\tnsubj\t2:nsubj\tEntity=(e1-person-1)|Lang=fr
2\tparle\tparler\tVERB\t_\tMood=Ind|Number=Sing\t0\troot\t0:root\t_
3-4\tdu\t_\t_\t_\t_\t_\t_\t_\t_
3\tde\tde\tADP\t_\t_\t5\tcase\t5:case\t_
4\tle\tle\tDET\t_\t_\t5\tdet\t5:det\tEntity=(e2-animal-2
5\tchat\tchat\tNOUN\t_\t_\t2\tobl\t2:obl\tBridge=e1<e2|Entity=e2)|SpaceAfter=No
5.1\tdort\tdormir\tVERB\t_\t_\t_\t_\t2:conj\t_
6\t.\t.\tPUNCT\t_\t_\t2\tpunct\t2:punct\t_

"""


def check(path):
    validate = [
        Path(sys.executable).with_name("udvalidate"),
        "--lang",
        "en",
        "--level",
        "2",
        "--coref",
    ]
    result = subprocess.run([*validate, path], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[:3000]
    entities = udapi.Document(str(path)).coref_entities
    theirs = [
        sorted(" ".join(w.form for w in m.words if not w.is_empty()) for m in e.mentions)
        for e in entities
    ]
    docs = read(path)
    ours = [
        sorted(" ".join(t.text for t in d[s:e]) for s, e in c)
        for d in docs
        for c in get_clusters(d)
    ]
    assert sorted(theirs) == sorted(ours) != []


@pytest.mark.parametrize(
    "flags", [[], ["--resolve"], ["--resolve", "--pipeline", "en_core_web_sm"]], ids=len
)
def test_from_plain_text(cli, tmp_path, request, flags):
    if "--pipeline" in flags:
        request.getfixturevalue("host")
    texts = [SAMPLE, AWKWARD, (DATA / "long.txt").read_text(encoding="utf-8")[:3000]]
    lines = "\n".join(json.dumps({"text": text}) for text in texts)
    cli("annotate", *flags, "-o", tmp_path / "a.conllu", input=lines)
    check(tmp_path / "a.conllu")


@pytest.mark.parametrize("empty_nodes", [False, True])
def test_from_each_corpus_format(tmp_path, empty_nodes):
    # CorefUD cannot say that one span is in two entities.
    cases = [
        f
        for f in FILES
        if "docs" in f.with_suffix(".expected.json").read_text() and "duplicate" not in f.name
    ]
    # A file has an enhanced graph throughout, or not at all.
    cases = [case for case in cases if ("empty_node" in case.name) == empty_nodes]
    docs = [doc for case in cases for doc in read(case)]
    write_corpus(docs, tmp_path / "a.conllu")
    check(tmp_path / "a.conllu")
    assert [d["clusters"] for d in plain(read(tmp_path / "a.conllu"))] == [
        d["clusters"] for d in plain(docs)
    ]


def test_a_parse_that_is_not_uds_comes_back(host, tmp_path):
    doc = host(labelled(host.vocab, STORIES[0]))
    write_corpus([doc], tmp_path / "a.conllu")
    check(tmp_path / "a.conllu")
    assert [token.dep_ for token in read(tmp_path / "a.conllu")[0]] == [token.dep_ for token in doc]


@pytest.mark.parametrize("command", ["convert", "annotate", "filter"])
def test_every_line_and_column_that_is_not_ours_is_kept(cli, tmp_path, command):
    source, output = tmp_path / "in.conllu", tmp_path / "out.conllu"
    source.write_text(FRENCH)
    if command == "annotate":
        pytest.importorskip("ctranslate2", reason="French needs the accurate extra")
    flags = {"convert": [], "annotate": ["--max-loss", "0", "-o"], "filter": ["-o"]}
    cli(command, source, *flags[command], output)

    def theirs(path):
        return re.sub(
            r"(Entity|Bridge)=[^|\n]*\|?|\t_$",
            lambda m: "\t" * m[0].startswith("\t"),
            path.read_text(),
            flags=re.M,
        )

    assert theirs(output) == theirs(source)
    if command != "filter":
        check(output)


def test_a_multiword_token_does_not_run_together(tmp_path):
    (tmp_path / "a.conllu").write_text(FRENCH)
    assert read(tmp_path / "a.conllu")[0].text.strip() == "Anne parle de le chat."
    assert read(CASES / "multiword_tokens.conllu")[0].text.startswith("Tilda's cart won't")


def test_mentions_keep_within_the_inputs_sentences(cli, tmp_path):
    sentences = [["The", "Old", "Harbour"], ["Master", "Okafor", "left", "the"], ["big", "house"]]
    cli(
        "annotate",
        "--max-loss",
        0,
        "-o",
        tmp_path / "a.conllu",
        input=json.dumps({"sentences": sentences}),
    )
    check(tmp_path / "a.conllu")
    assert [[token.text for token in s] for s in read(tmp_path / "a.conllu")[0].sents] == sentences


def test_the_models_heads_are_written(cli, tmp_path):
    text = "The roof of the barn fell. Ida Berg and a friend ran."
    cli("annotate", "--max-loss", 0, "-o", tmp_path / "a.conllu", input=text)
    entities = udapi.Document(str(tmp_path / "a.conllu")).coref_entities
    heads = {" ".join(w.form for w in m.words): m.head.form for e in entities for m in e.mentions}
    assert (heads["The roof of the barn"], heads["Ida Berg"], heads["Ida Berg and a friend"]) == (
        "roof",
        "Ida",
        "Ida",
    )
    assert not read(tmp_path / "a.conllu")[0].has_annotation("DEP")


def test_every_conll_header_names_a_part(tmp_path):
    write_corpus(
        [labelled(VOCAB, STORIES[0], name) for name in ("a", "b_0", "c_12")], tmp_path / "a.conll"
    )
    headers = re.findall(
        r"#begin document \((.*)\); part (\d+)\n", (tmp_path / "a.conll").read_text()
    )
    assert headers == [("a", "000"), ("b", "000"), ("c", "012")]
    assert [doc.user_data["id"] for doc in read_corpus(tmp_path / "a.conll")] == [
        "a",
        "b_0",
        "c_12",
    ]


def test_a_responses_predicted_clusters_are_scored(cli):
    both = CASES / "predicted_clusters.jsonl"
    assert json.loads(cli("score", both, both, "--json").stdout)["muc"]["f"] == 0
