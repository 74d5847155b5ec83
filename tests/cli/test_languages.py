"""`annotate` reads each document in its own language, or says that it cannot."""

import json

import pytest

from spacy_singleton import read_corpus

from .test_commands import records
from .test_shards import write

SPANISH = "Pedro García llegó tarde. No he visto a Pedro."
GERMAN = "Anna Berg kaufte einen Hund. Sie füttert ihn jeden Morgen."
ENGLISH = ["Ana left. She ran.", "José María Aznar", "ok", ""]
UNLEARNT = {
    "zh": "李明买了一辆自行车。他每天骑它去上班。",
    "ar": "اشترت ليلى دراجة. هي تركبها كل يوم.",
}


@pytest.fixture
def rows(tmp_path):
    def table(*texts):
        lines = (f"{number},{text}" for number, text in enumerate(texts))
        return write(tmp_path / "rows.csv", "\n".join(["id,text", *lines]))

    return table


@pytest.fixture
def without_extra(monkeypatch):
    monkeypatch.setattr("spacy_singleton.pipeline.language.find_spec", lambda name: None)


@pytest.fixture
def extra():
    pytest.importorskip("ctranslate2", reason="needs the accurate extra")


def test_each_row_is_read_as_with_its_own_flag(cli, extra, rows):
    path = rows(SPANISH, ENGLISH[0], GERMAN, SPANISH)
    found = records(cli("annotate", path, "--resolve", "-f", "jsonl"))
    assert [record["lang"] for record in found] == ["es", "en", "de", "es"]
    assert found[1]["resolved"] == "Ana left. Ana ran."
    assert "No he visto" in found[0]["resolved"]
    named = records(cli("annotate", path, "--resolve", "-f", "jsonl", "--lang", "de"))
    assert named[2] == found[2] and found[2]["clusters"]
    assert {record["lang"] for record in named} == {"de"}


def test_workers_and_shards_read_the_same(cli, extra, rows, tmp_path):
    path = rows(ENGLISH[0], GERMAN, UNLEARNT["zh"])
    alone = cli("annotate", path, "-f", "jsonl").stdout
    assert "line 4: The text is in 'zh'" in cli("annotate", path, "--shards", "-o", tmp_path).stderr
    assert (tmp_path / "rows.csv.jsonl").read_text() == alone
    cli("annotate", path, "--n-process", 2, "-o", tmp_path / "a.spacy")
    docs = list(read_corpus(tmp_path / "a.spacy"))
    assert [(doc.user_data["lang"], len(doc.spans["mentions"])) for doc in docs] == [
        (record["lang"], len(record["mentions"])) for record in map(json.loads, alone.splitlines())
    ]


def test_without_the_extra_only_the_foreign_row_is_lost(cli, without_extra, rows):
    path = rows(SPANISH, *ENGLISH)
    message = cli("annotate", path, code=1).stderr
    assert "rows.csv, line 2" in message and 'pip install ".[accurate]"' in message
    result = cli("annotate", path, "--skip-bad", "-f", "jsonl")
    assert [(r["text"], r["lang"]) for r in records(result)] == [(text, "en") for text in ENGLISH]
    assert "Left out: " in result.stderr
    assert len(json.loads(cli("annotate", path, "--skip-bad", "-f", "label-studio").stdout)) == 4


@pytest.mark.parametrize(
    ("lang", "text", "flags"),
    [
        *((lang, text, []) for lang, text in UNLEARNT.items()),
        ("es", SPANISH, ["--lang", "en"]),
        ("es", SPANISH, ["--pretrained", "en_fast"]),
    ],
)
def test_a_language_that_the_model_has_not_learnt(cli, without_extra, rows, lang, text, flags):
    result = cli("annotate", rows(text, ENGLISH[0], text), "--resolve", "-f", "jsonl", *flags)
    first, english, _ = records(result)
    assert (first["lang"], first["mentions"], first["resolved"]) == (lang, [], text)
    assert english["clusters"]
    named, counted = result.stderr.splitlines()
    assert f"rows.csv, line 2: The text is in '{lang}'" in named and counted.endswith(": 2")


def test_a_short_row_takes_the_like_language_of_its_file(cli, extra, rows):
    danish = "Kari købte en cykel. Hun vasker den ofte."
    path = rows(danish, "Kari Nilsen kjøpte en sykkel. Hun vasker den ofte.", danish)
    assert [r["lang"] for r in records(cli("annotate", path, "-f", "jsonl"))] == ["da", "nb", "nb"]
