import bz2
import gzip
import json

import pytest

from spacy_singleton import CorpusError, read_corpus
from spacy_singleton.corpora.source import SAMPLE_BYTES, open_source, stem

POLISH = "Wczoraj Łukasz kupił żółty rower. Jeździ nim codziennie do pracy."
RUSSIAN = "Анна купила велосипед. Она ездит на нём каждый день."
FILLER = "Ana bought a bike.\n" * 9000


def text_of(cli, data, *flags):
    return json.loads(cli("annotate", "-f", "jsonl", *flags, input=data).stdout)["text"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Ana’s bike fell. It broke.", "cp1252"),
        ("“Go,” said Müller – and he left the café.", "cp1252"),
        ("Zoë met José at the café. “She” paid.", "mac_roman"),
        (POLISH, "cp1250"),
        (POLISH, "iso8859-2"),
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "koi8-r"),
        (RUSSIAN, "utf-16"),
        (POLISH, "utf-32"),
    ],
)
def test_the_encoding_is_told_from_the_bytes(cli, text, encoding):
    assert text_of(cli, text.encode(encoding), "--lang", "en") == text
    if text in (POLISH, RUSSIAN):
        pytest.importorskip("ctranslate2", reason="its own language needs the accurate extra")
    assert text_of(cli, text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize("before", [2**16 - 4, 2**17 - 4, len(FILLER)])
def test_the_first_accent_may_come_late(tmp_path, encoding, before):
    text = FILLER[:before] + "café. Ana’s résumé was there."
    (tmp_path / "a.gz").write_bytes(gzip.compress(text.encode(encoding)))
    with open_source(tmp_path / "a.gz", warn=print) as source:
        assert source.text() == text


def test_a_named_encoding_overrules_the_guess(cli, tmp_path):
    assert text_of(cli, "Šiauliai ąčę".encode("cp1257"), "--encoding", "cp1257") == "Šiauliai ąčę"
    path = tmp_path / "a.jsonl"
    path.write_bytes('{"sentences": [["ąčę"]], "clusters": [[[0, 0]]]}'.encode("cp1257"))
    assert next(read_corpus(path, encoding="cp1257"))[0].text == "ąčę"
    assert "ąčę" in cli("convert", path, "-", "-f", "conll", "--encoding", "cp1257").stdout
    assert "no encoding called" in cli("score", path, path, "--encoding", "hex", code=1).stderr


def test_bytes_that_do_not_decode_name_the_line_and_the_flag(tmp_path):
    (tmp_path / "a.txt").write_bytes(f"é\n{FILLER * 30}".encode() + "é\n".encode("cp1252"))
    assert len(FILLER) * 30 > SAMPLE_BYTES
    with (
        pytest.raises(CorpusError, match=r"line 270002: .*not utf-8.*--encoding"),
        open_source(tmp_path / "a.txt") as source,
    ):
        list(source.lines())


@pytest.mark.parametrize("flags", [[], ["--shards"]])
def test_a_guess_that_is_not_unicode_is_told_once(cli, tmp_path, flags):
    path, rows = tmp_path / "a.csv", "id,text\n" + "1,Renée left.\n" * 3
    arguments = "annotate", path, "-f", "csv", *flags, "-o", tmp_path / "out"
    path.write_bytes(rows.encode() + "2,Zoë’s café shut.\n".encode("cp1252"))
    assert cli(*arguments).stderr.count("a.csv is read as ") == 1
    path.write_bytes(rows.encode("utf-16"))
    assert "read as" not in cli(*arguments).stderr


@pytest.mark.parametrize(("ending", "module"), [("gz", gzip), ("bz2", bz2)])
def test_compressed_files(tmp_path, ending, module):
    path, packed = tmp_path / f"a.txt.{ending}", module.compress(POLISH.encode())
    path.write_bytes(packed)
    with open_source(path) as source:
        assert (stem(path), source.text()) == ("a", POLISH)
    path.write_bytes(packed[:-9])
    with pytest.raises(CorpusError, match="cut short"), open_source(path) as source:
        source.text()


def test_a_coloured_log_is_text(cli, tmp_path):
    (tmp_path / "run.log").write_text("\x1b[32mOK\x1b[0m Ana \x1b[1mleft\x1b[0m.\n" * 50)
    assert "Ana" in cli("annotate", tmp_path / "run.log").stdout
