"""Nothing that a user gives `annotate` is lost, misread or passed off as something else."""

import csv
import gzip
import io
import json
import os
import pty
import subprocess
import tracemalloc

import pytest
import spacy

from spacy_singleton import CorpusError, read_corpus
from spacy_singleton.cli.inputs import find_inputs
from spacy_singleton.corpora import source
from spacy_singleton.corpora.formats import json_records
from spacy_singleton.text.tokenizer import make_doc

from ..corpora.test_corpora import CASES
from ..entities.test_entities import RESOLVED
from ..helpers import EXAMPLE, SAMPLE
from .test_commands import COMMAND, records
from .test_shards import write


def annotated(cli, *arguments, **options):
    return records(cli("annotate", *arguments, "-f", "jsonl", **options))


def test_entities_and_the_rewritten_text(cli):
    assert cli("annotate", "-f", "resolved", input=EXAMPLE).stdout == RESOLVED + "\n"
    (record,) = annotated(cli, "--resolve", input=EXAMPLE)
    assert record["resolved"] == RESOLVED
    assert record["entities"][1] == {
        "id": 2,
        "name": "the bike",
        "count": 2,
        "main": [11, 17],
        "type": "OBJECT",
        "aliases": ["the bike"],
    }
    rows = list(
        csv.DictReader(io.StringIO(cli("annotate", "--resolve", "-f", "csv", input=EXAMPLE).stdout))
    )
    assert [row["name"] for row in rows] == ["Ana", "the bike", "", "Ana", "the bike"]


def test_linked_folders_are_followed_but_not_in_circles(cli, tmp_path):
    write(tmp_path / "elsewhere/b.txt", "Bo came.")
    folder = write(tmp_path / "in/a.txt", "Ana left.").parent
    (folder / "link").symlink_to(tmp_path / "elsewhere")
    (folder / "loop").symlink_to(folder)
    assert [record["id"] for record in annotated(cli, folder)] == ["a", "link/b"]
    (folder / "broken.txt").symlink_to(tmp_path / "gone")
    assert "broken.txt" in cli("annotate", folder, code=1).stderr


@pytest.mark.parametrize(
    "name", ["out.jsonl", "out.csv", "out.html", "out.txt", "out.conllu", "out.spacy"]
)
def test_earlier_output_is_not_read_as_input(cli, tmp_path, name):
    write(tmp_path / "a.txt", EXAMPLE)
    for _ in range(2):
        cli("annotate", tmp_path, "-o", tmp_path / name)
    assert [record["id"] for record in annotated(cli, tmp_path)] == ["a"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.html", "<!doctype html><title>Press mentions</title><p>Ana left.</p>"),
        ("p.jsonl", '{"id": "p", "passage": 1, "start": 0, "text": "Ana left."}'),
    ],
)
def test_a_file_that_only_looks_like_our_output_is_the_users(cli, tmp_path, name, content):
    write(tmp_path / "a.txt", "Bo came.")
    path = write(tmp_path / name, content)
    assert [record["text"] for record in annotated(cli, tmp_path)] == ["Bo came.", "Ana left."]
    assert "also an input" in cli("annotate", tmp_path, "-o", path, code=1).stderr
    assert path.read_text() == content


def test_the_file_behind_standard_output_is_no_input(tmp_path, monkeypatch):
    write(tmp_path / "a.txt", "Bo came.")
    with (tmp_path / "out.jsonl").open("w") as output:
        monkeypatch.setattr("sys.stdout", output)
        assert [each.id for each in find_inputs([tmp_path], print)] == ["a"]


def test_passages_keep_a_field_that_equals_the_text(cli):
    record = json.dumps({"title": "Ana left.", "body": "Ana left."})
    (passage,) = annotated(cli, "--passages", 99, "--text-field", "body", input=record)
    assert passage["title"] == "Ana left." and "body" not in passage


def test_min_prob_is_passed_to_the_rewriting(cli):
    assert cli("annotate", "--min-prob", 0, input=EXAMPLE).stdout == RESOLVED + "\n"
    assert cli("annotate", "--min-prob", 1, input=EXAMPLE).stdout == EXAMPLE + "\n"
    named = [annotated(cli, "--passages", 35, "--min-prob", p, input=EXAMPLE) for p in (0, 1)]
    assert ["[Ana]" in passages[-1]["text"] for passages in named] == [True, False]


@pytest.mark.parametrize("command", ["annotate", "filter"])
def test_a_run_that_reads_nothing_leaves_the_output(cli, tmp_path, command):
    output = write(tmp_path / "out.conll", "earlier work")
    result = cli(command, CASES / "unclosed_mention.conll", "--skip-bad", "-o", output, code=1)
    assert "nothing was written" in result.stderr and output.read_text() == "earlier work"


def test_no_output_replaces_an_input_or_another_output(cli, tmp_path):
    text = write(tmp_path / "i.txt", EXAMPLE)
    with text.open() as stream:
        result = subprocess.run(
            [*COMMAND, "annotate", "-o", text], stdin=stream, capture_output=True
        )
    assert result.returncode == 1 and text.read_text() == EXAMPLE
    both = "--report", tmp_path / "f", "-o", tmp_path / "f"
    assert "file of its own" in cli("evaluate", CASES / "parts.conll", *both, code=1).stderr


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        (["x/a.txt", "y/a.txt", "y/b.txt"], ["x/a.txt", "y/a.txt", "b"]),
        (["a.txt", "a.md"], ["a.txt", "a.md"]),
        (["Mr. Smith", "Mr. Jones"], ["Mr. Smith", "Mr. Jones"]),
    ],
)
def test_ids_never_collide(cli, tmp_path, monkeypatch, names, ids):
    monkeypatch.chdir(tmp_path)
    for name in names:
        write(tmp_path / name, "She left.")
    assert [record["id"] for record in annotated(cli, *names)] == ids


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_array(cli, tmp_path, indent):
    texts = [EXAMPLE, "x ], " * 30_000, "Bo came."]
    path = write(tmp_path / "a.json", json.dumps([{"text": text} for text in texts], indent=indent))
    assert [record["text"] for record in annotated(cli, path)] == texts
    write(path, path.read_text()[:-1])
    assert "cut short" in cli("annotate", path, code=1).stderr


@pytest.mark.parametrize(
    "content",
    [
        'id,body,n\n7,"Ana said ""hi"", and\nleft.",1\n8,Bo came.,2\n',
        'sep=;\r\nMy posts\r\n\r\nid;Body;n;\r\n7;"Ana said ""hi"", and\r\nleft.";1;\r\n;;;\r\n8;Bo came.;2;\r\n',
        'id\tbody\tn\n7\t"Ana said ""hi"", and\nleft."\t1\n8\tBo came.\t2',
    ],
    ids=["plain", "spreadsheet", "tabs"],
)
def test_csv(cli, tmp_path, content):
    path = write(tmp_path / "posts.csv", content)
    found = [(r["id"], r["text"], r["n"]) for r in annotated(cli, path, "--text-field", "body")]
    assert found == [("7", 'Ana said "hi", and\nleft.', "1"), ("8", "Bo came.", "2")]
    assert "--text-field" in cli("annotate", path, code=1).stderr


def test_csv_is_told_by_its_header_and_prose_is_not(cli):
    assert [r["text"] for r in annotated(cli, input="id,text\n1,Hi.\n")] == ["Hi."]
    assert len(annotated(cli, input="Sound, text, and pictures\nare here.\nAnd more.")) == 1
    assert (
        "line 2: The row has 3 cells"
        in cli("annotate", input="id,text\n1,Hi, Bo.\n", code=1).stderr
    )


def test_a_short_text_with_a_stray_nul_needs_its_encoding_named(cli):
    assert "--encoding" in cli("annotate", input="She left.\0", code=1).stderr
    assert annotated(cli, "--encoding", "utf-8", input="She left.\0")[0]["text"] == "She left.\0"


@pytest.mark.parametrize(
    "above", ["Details,,Values,", "Details,Details,Values,Values", ",Day,,Words", "A,B,C,D"]
)
def test_two_header_rows(cli, tmp_path, above):
    first = "id" if above == "A,B,C,D" else "n"
    path = write(tmp_path / "a.csv", f"{above}\n{first},date,score,text\n1,x,2,Bo came.\n")
    assert [(r["text"], r["score"]) for r in annotated(cli, path)] == [("Bo came.", "2")]


@pytest.mark.parametrize("run", ["!", "😀", "'s", "_"])
def test_the_tokenizer_is_never_given_a_long_run(cli, run, monkeypatch):
    nlp, lengths, text = (
        spacy.blank("en"),
        [],
        f"See {'http://a.org/' + 'b' * 200} now{run * 10_000} it fell.",
    )
    tokenize = nlp.make_doc
    monkeypatch.setattr(nlp, "make_doc", lambda part: lengths.append(len(part)) or tokenize(part))
    doc = make_doc(nlp, text)
    assert doc.text == text and doc[1].like_url and max(lengths) < 400
    assert annotated(cli, input=text)[0]["text"] == text


def test_a_huge_line_is_refused_without_being_held(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(source, "MAX_LINE_CHARACTERS", 2_000_000)
    path = tmp_path / "a.jsonl.gz"
    path.write_bytes(gzip.compress(b'{"text": "' + b"a" * 60_000_000 + b'"}\n{"text": "Hi."}', 1))
    tracemalloc.start()
    with pytest.raises(CorpusError, match="line 1: The record has more than"):
        list(read_corpus(path, vocab=spacy.vocab.Vocab()))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 15e6
    assert [record["text"] for record in annotated(cli, path, "--skip-bad")] == ["Hi."]


def test_odd_json_values(cli, tmp_path):
    line = (
        '{"id": 123456789012345678901234567890, "text": "NaN Infinity", "a": [1e999, -1e999, NaN]}'
    )
    cli("annotate", "-o", tmp_path / "a.spacy", input=line)
    assert (
        next(read_corpus(tmp_path / "a.spacy")).user_data["id"] == "123456789012345678901234567890"
    )
    record = json.loads(
        cli("annotate", "-f", "jsonl", input=line).stdout, parse_constant=pytest.fail
    )
    assert (record["text"], record["a"]) == ("NaN Infinity", [float("inf"), float("-inf"), None])
    deep = '{"text": "Hi.", "a": ' + "[" * 900 + "]" * 900 + "}"
    message = cli("annotate", "--n-process", 2, input=deep, code=1).stderr
    assert f"nested over {json_records.MAX_DEPTH} deep" in message


def test_a_name_in_capitals_is_compressed_too(cli, tmp_path):
    cli("annotate", "-o", tmp_path / "X.JSONL.GZ", input=EXAMPLE)
    assert json.loads(gzip.decompress((tmp_path / "X.JSONL.GZ").read_bytes()))["text"] == EXAMPLE


@pytest.mark.parametrize(
    "arguments",
    [["annotate", "-f", "csv"], ["annotate", "-f", "conll", "-o", "-"], ["filter"]],
    ids=" ".join,
)
def test_no_escape_character_reaches_a_terminal(tmp_path, arguments):
    path = write(
        tmp_path / "a.jsonl", json.dumps({"doc_key": "\x1b[2J", "sentences": [["She", "left"]]})
    )
    ours, theirs = pty.openpty()
    subprocess.run(
        [*COMMAND, *arguments, path, *["-f", "conll"] * (len(arguments) == 1)],
        stdout=theirs,
        check=True,
    )
    shown = os.read(ours, 9999)
    assert b"[2J" in shown and b"\x1b" not in shown


def test_no_progress_bar_in_a_log(cli, monkeypatch):
    monkeypatch.setattr("tqdm.std.time", iter(range(0, 10**6, 5)).__next__)
    assert (
        cli("annotate", "-f", "jsonl", input=f"{json.dumps({'text': SAMPLE})}\n" * 3).stderr == ""
    )
