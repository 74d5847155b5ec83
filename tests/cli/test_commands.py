import csv
import io
import json
import signal
import subprocess
import sys
import time

import pytest
import spacy

from spacy_singleton import read_corpus, write_corpus
from spacy_singleton.corpora.source import MAX_CHARACTERS

from ..corpora.test_corpora import CASES, SAVINGS
from ..helpers import EXAMPLE, SAMPLE, STORIES, cluster_texts, labelled, python

VOCAB = spacy.blank("en").vocab
COMMAND = [sys.executable, "-m", "spacy_singleton"]


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def example(tmp_path):
    (tmp_path / "bike.txt").write_text(EXAMPLE)
    return tmp_path / "bike.txt"


@pytest.fixture
def many(tmp_path):
    lines = (json.dumps({"text": f"{SAMPLE} {n}"}) for n in range(400))
    (tmp_path / "many.jsonl").write_text("\n".join(lines))
    return tmp_path / "many.jsonl"


def corpus(path, stories):
    write_corpus([labelled(VOCAB, story, f"s{n}") for n, story in enumerate(stories)], path)
    return path


def test_jsonl(cli, example, nlp):
    (record,) = records(cli("annotate", example, "--format", "jsonl", "--resolve"))
    assert (record["id"], record["text"]) == ("bike", EXAMPLE)
    doc = nlp(EXAMPLE)
    for mention, span in zip(record["mentions"], doc.spans["mentions"], strict=True):
        assert mention["text"] == EXAMPLE[mention["start"] : mention["end"]] == span.text
        assert mention["singleton_prob"] == pytest.approx(span._.singleton_prob, abs=1e-4)
    assert record["clusters"] == [[[0, 3], [33, 36]], [[11, 17], [43, 45]]]


def test_the_terminal_view_of_standard_input(cli):
    shown = cli("annotate", input=f"{EXAMPLE} {SAMPLE} \x1b[2J").stdout
    assert shown.startswith("== stdin ==\n[Ana|0.") and "\x1b" not in shown


@pytest.mark.parametrize(
    "saving", ["crlf", "cr", "bom", "utf-16", "utf-16 without a mark", "windows-1252", "gzip"]
)
def test_any_saving_gives_the_same_result(cli, saving):
    text = "“Zoë’s café” opened.\nShe runs it.\n"
    for content in (text, json.dumps({"text": text}, ensure_ascii=False) + "\n\n"):
        clean = cli("annotate", "-f", "jsonl", input=content.encode())
        assert records(clean)[0]["text"] == text
        assert cli("annotate", "-f", "jsonl", input=SAVINGS[saving](content)).stdout == clean.stdout


def test_a_stray_nul_does_not_make_a_text_binary(cli):
    assert records(cli("annotate", "-f", "jsonl", input=SAMPLE + "\0"))[0]["mentions"]


def test_other_fields_are_kept_and_bad_records_are_named(cli, tmp_path):
    good = {"id": 7, "body": "She left \ud83d\u2028", "mentions": ["@bo"], "text": "a title"}
    (tmp_path / "in.jsonl").write_text(
        f'{json.dumps(good)}\n{{"body": \n\n{{"body": 3}}\n{{"body": ""}}'
    )
    arguments = "annotate", tmp_path / "in.jsonl", "--text-field", "body"
    assert "in.jsonl, line 2" in cli(*arguments, "-o", tmp_path / "out.jsonl", code=1).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["in.jsonl"]
    result = cli(*arguments, "-f", "jsonl", "--skip-bad")
    first, last = records(result)
    assert (first["id"], first["input_mentions"], first["input_text"]) == (7, ["@bo"], "a title")
    assert (last["id"], last["mentions"]) == ("in-4", [])
    assert "line 2" in result.stderr and "line 4" in result.stderr


def test_csv_cells_stay_text(cli):
    row = json.dumps({"id": "=1+1", "text": "I thanked @bo for his help."})
    rows = list(csv.DictReader(io.StringIO(cli("annotate", "-f", "csv", input=row).stdout)))
    assert {row["id"] for row in rows} == {"'=1+1"}
    assert "'@bo" in [row["text"] for row in rows]


@pytest.mark.parametrize("name", ["a.conll", "a.conllu", "a.jsonlines", "a.spacy"])
def test_corpus_outputs_are_read_again(cli, example, tmp_path, name):
    cli("annotate", example, example, "--resolve", "-o", tmp_path / name)
    docs = list(read_corpus(tmp_path / name))
    assert [cluster_texts(doc) for doc in docs] == 2 * [[["Ana", "She"], ["a bike", "it"]]]
    assert len(records(cli("annotate", tmp_path / name, "-f", "jsonl"))) == 2


def test_kept_mentions_export_as_clusters_of_one(cli, example, tmp_path):
    cli("annotate", example, "--max-loss", "0", "-o", tmp_path / "a.conll")
    (doc,) = read_corpus(tmp_path / "a.conll")
    assert cluster_texts(doc) == [["Ana"], ["a bike"], ["the market"], ["She"], ["it"]]
    assert len(list(doc.sents)) == 2


def test_a_pipeline_with_a_parser(cli, host, example):
    found = records(
        cli("annotate", example, example, "--pipeline", "en_core_web_sm", "-f", "jsonl")
    )
    assert found == records(cli("annotate", example, example, "-f", "jsonl"))


def test_refusals(cli, example, tmp_path):
    (tmp_path / "a.bin").write_bytes(bytes(range(256)))
    (tmp_path / "huge.txt").write_text("a " * MAX_CHARACTERS)
    (tmp_path / "list.json").write_text('[\n{"text": "a"},\n{"text": oops}\n]')
    for arguments, cause in [
        ([tmp_path / "a.bin"], "binary file"),
        ([tmp_path / "huge.txt"], "5,000,000 characters"),
        ([tmp_path / "list.json"], "list.json, line 3: This is not valid JSON"),
        ([tmp_path / "absent"], "no such file"),
        ([example, "-o", example], "also an input"),
        ([example, "-f", "xml"], "--format"),
        ([example, "--pipeline", "absent"], "no spaCy pipeline"),
        ([example, "--pretrained", "absent"], "shipped model"),
    ]:
        assert cause in cli("annotate", *arguments, code=1).stderr
    assert example.read_text() == EXAMPLE


def test_two_processes_write_the_same(cli, many):
    assert (
        python("-m", "spacy", "singleton", "annotate", many, "--n-process", 2).stdout
        == cli("annotate", many).stdout
    )


def test_a_closed_pipe_is_no_error(many):
    with subprocess.Popen(
        [*COMMAND, "annotate", many], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert b"Error" not in process.stderr.read()
    assert process.returncode == 0


def test_a_killed_run_leaves_nothing(tmp_path):
    command = [*COMMAND, "annotate", "-o", tmp_path / "out.jsonl"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        while not list(tmp_path.iterdir()) and process.poll() is None:
            time.sleep(0.05)
        assert not (tmp_path / "out.jsonl").exists()
        time.sleep(0.2)
        process.send_signal(signal.SIGTERM)
        assert process.wait(30) == 128 + signal.SIGTERM
    assert not list(tmp_path.iterdir())


def test_a_full_disk_leaves_nothing(many, tmp_path):
    def limit():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    result = python(
        "-m", "spacy_singleton", "annotate", many, "-o", tmp_path / "out.csv", preexec_fn=limit
    )
    assert (
        result.returncode == 1
        and "free space" in result.stderr
        and "Traceback" not in result.stderr
    )
    assert list(tmp_path.iterdir()) == [many]


def test_convert_reports_what_it_dropped(cli, tmp_path):
    report = cli("convert", CASES / "empty_nodes.conllu", tmp_path / "a.spacy").stderr
    assert "1 documents, 10 words, 4 mentions" in report and "without words dropped: 2" in report
    assert (
        "line 5"
        in cli("convert", CASES / "close_without_open.conll", tmp_path / "b.spacy", code=1).stderr
    )
    assert not (tmp_path / "b.spacy").exists()


def test_score_and_compare(cli, tmp_path):
    key = corpus(tmp_path / "key.conll", STORIES)
    worse = corpus(tmp_path / "worse.jsonl", [STORIES[0].replace("[2 it", "[1 it"), *STORIES[1:]])
    assert json.loads(cli("score", key, key, "--json").stdout)["lea"] == {"r": 1, "p": 1, "f": 1}
    assert json.loads(cli("score", key, worse, "--json").stdout)["muc"]["r"] == pytest.approx(
        9 / 10
    )
    assert "rides [it] to" in cli("score", key, worse, "--errors").stdout
    compared = json.loads(cli("compare", key, worse, key, "--json").stdout)
    assert compared["scores"]["muc"]["difference"] == pytest.approx(0.1)
    assert compared["errors"]["mended"]["conflated_entities"]["count"] == 1
    assert "Mended by the second" in cli("compare", key, worse, key).stdout


def test_documents_must_pair_up(cli, tmp_path):
    key, fewer = (
        corpus(tmp_path / "key.conll", STORIES),
        corpus(tmp_path / "fewer.conll", STORIES[:3]),
    )
    changed = corpus(
        tmp_path / "changed.conll", [story.replace("bike", "car") for story in STORIES]
    )
    assert "'s3'" in cli("score", key, fewer, code=1).stderr
    assert "'s3'" in cli("score", fewer, key, code=1).stderr
    assert "word 4 is 'bike'" in cli("score", key, changed, code=1).stderr


def test_filter(cli, tmp_path):
    response = corpus(
        tmp_path / "a.conll",
        ["[1 Ana ] bought a bike at [1 the market ] . [1 She ] rides it daily ."],
    )
    cli("filter", response, "-o", tmp_path / "b.conll", "--threshold", 0.5)
    assert cluster_texts(next(read_corpus(tmp_path / "b.conll"))) == [["Ana", "She"]]


def test_evaluate(cli, tmp_path):
    gold = corpus(tmp_path / "a.conll", [*STORIES, "[1 A <b> tag ] fell on [1 the floor ] ."])
    scores = json.loads(cli("evaluate", gold, "--json", "--report", tmp_path / "r.html").stdout)
    assert scores["coreferent_f1"] > scores["baseline_coreferent_f1"] > 0
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 3 and "&lt;b&gt;" in page and "<b>" not in page
