import gzip
import json
import random
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_singleton import CorpusError, read_corpus, write_corpus
from spacy_singleton.annotations.clusters import get_clusters, gold_labels, set_clusters
from spacy_singleton.core.errors import InputError
from spacy_singleton.corpora.draft import Report
from spacy_singleton.corpora.formats.brackets import crosses_itself
from spacy_singleton.corpora.read import blank_vocab
from spacy_singleton.training.steps.archives import unpacked

from ..helpers import DATA

CASES = DATA / "reader-cases"
FILES = sorted(path for path in CASES.iterdir() if path.suffix in (".conll", ".conllu", ".jsonl"))
VOCAB = blank_vocab()
SAVINGS = {
    "as it is": lambda text: text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "no last newline": lambda text: text.rstrip("\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "trailing tabs": lambda text: text.replace("\n", "\t\n").encode(),
    "trimmed": lambda text: "\n".join(line.rstrip() for line in text.split("\n")).encode(),
}


def read(path, **options):
    options.setdefault("report", Report(warn=lambda message: None))
    return list(read_corpus(path, vocab=VOCAB, **options))


def plain(docs):
    described = [
        {"id": d.user_data["id"], "words": [t.text for t in d], "clusters": get_clusters(d)}
        for d in docs
    ]
    return json.loads(json.dumps(described))


def check_case(original, path):
    expected = json.loads(original.with_suffix(".expected.json").read_text(encoding="utf-8"))
    if "docs" in expected:
        assert plain(read(path)) == expected["docs"]
    else:
        with pytest.raises(CorpusError) as caught:
            read(path)
        assert (caught.value.path, caught.value.line) == (path, expected["error_line"])


@pytest.mark.parametrize("case", FILES, ids=lambda path: path.name)
def test_reader_cases_however_they_are_saved(case, tmp_path):
    check_case(case, case)
    path = tmp_path / f"{case.stem}.data"
    for save in SAVINGS.values():
        path.write_bytes(save(case.read_text(encoding="utf-8-sig")))
        check_case(case, path)


def test_a_mention_whose_partner_was_dropped_is_not_a_singleton(tmp_path):
    write_corpus(read(CASES / "empty_nodes.conllu"), tmp_path / "a.spacy")
    coreferent, anaphoric = gold_labels(read(tmp_path / "a.spacy")[0])
    assert (coreferent, anaphoric) == ({(0, 1), (5, 6), (8, 9)}, {(8, 9)})


def test_ontonotes_columns(tmp_path):
    rows = [
        "Mount NNP (TOP* - - - Ida (LOC* * (0",
        "Ebb NNP * - - - Ida *) * 0)",
        "rose VBD *) - - - Bo * (V*) -",
    ]
    lines = [f"bc/x 3 {n} {row}" for n, row in enumerate(rows)]
    folder = tmp_path / "data/english/bc/00"
    folder.mkdir(parents=True)
    for name in ("x.v4_gold_conll", "x.v4_auto_conll", "x.v4_gold_skel"):
        (folder / name).write_text(
            "\n".join(["#begin document (bc/x); part 003", *lines, "#end document"])
        )
    (tmp_path / "README").write_text("About this corpus.")
    (doc,) = read(tmp_path)
    assert doc.user_data == {"id": "bc/x_3", "speakers": ["Ida", "Ida", "Bo"]}
    assert [t.tag_ for t in doc] == ["NNP", "NNP", "VBD"]
    assert [(e.text, e.label_) for e in doc.ents] == [("Mount Ebb", "LOC")]


def test_skip_bad_spares_the_other_documents(tmp_path):
    path = tmp_path / "joined.conll"
    path.write_bytes(
        b"".join((CASES / n).read_bytes() for n in ("unclosed_mention.conll", "bom_crlf.conll"))
    )
    with pytest.warns(UserWarning, match="line 4.*demo/unclosed"):
        assert [doc.user_data["id"] for doc in read_corpus(path, skip_bad=True)] == [
            "demo/windows_0"
        ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "binary"),
        (b"Only prose.", "not a corpus"),
        (gzip.compress(b"#begin document x\n" * 99, mtime=0)[:-9], "cut short"),
        (b"#begin document x\n0 We (1)\n", "no '#end document'"),
        (b"#begin document x\nWe 1 PRP (1) -\ngo 2 VB - -\n#end document", "no known layout"),
        (b"#begin document x\nx (1)\n#end document", "no words"),
        (b"#begin document x\n0 We PRP\n#end document", "not coreference brackets"),
        (b'{"sentences": [["a"]], "clusters": [[[0, 1]]]}', "include the last word"),
    ],
)
def test_refusals_name_the_cause(tmp_path, content, cause):
    (tmp_path / "a").write_bytes(content)
    with pytest.raises(CorpusError, match=cause):
        read(tmp_path / "a")


def test_a_corpus_without_mentions_gets_a_warning(tmp_path):
    (tmp_path / "a").write_text("#begin document x\n0 Fog -\n#end document")
    with pytest.warns(UserWarning, match="no mentions"):
        list(read_corpus(tmp_path / "a"))


@st.composite
def documents(draw):
    word = st.sampled_from(
        ["a", "#", "_", "(", ")", "|", "-", "10 000", "né", "=", "7", "(1)", "語"]
    )
    words = ["start", *draw(st.lists(word, max_size=9))]
    starts = [True, *(draw(st.booleans()) for _ in words[1:])]
    edges = st.lists(st.integers(0, len(words)), min_size=2, max_size=2, unique=True)
    cluster = st.sets(edges.map(lambda pair: tuple(sorted(pair))), min_size=1, max_size=4)
    doc = Doc(VOCAB, words=words, sent_starts=starts)
    set_clusters(doc, [c for c in draw(st.lists(cluster, max_size=4)) if not crosses_itself(c)])
    doc.user_data["id"] = draw(
        st.sampled_from(["a", "bc/x_12", "two words", "x_007", "12", "#1", "(a)"])
    )
    return doc


@pytest.mark.parametrize("name", ["a.conll", "a.conllu.gz", "a.jsonl", "a.spacy"])
@given(
    docs=st.lists(documents(), min_size=1, max_size=3, unique_by=lambda doc: doc.user_data["id"])
)
def test_round_trip(tmp_path, name, docs):
    write_corpus(docs, tmp_path / name)
    assert plain(read(tmp_path / name)) == plain(docs)


def test_what_brackets_cannot_show_is_refused_and_nothing_is_lost(tmp_path):
    doc, path = Doc(VOCAB, words=list("abcde")), tmp_path / "a.conll"
    set_clusters(doc, [[(0, 3), (1, 5)]])
    path.write_text("earlier work")
    with pytest.raises(InputError, match="overlap"):
        write_corpus([doc], path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier work"]


def test_fuzzed_files_raise_only_corpus_errors(tmp_path):
    chance, path, outcomes = random.Random(0), tmp_path / "fuzzed", set()
    write_corpus(read(CASES / "parts.conll"), tmp_path / "a.spacy")
    originals = [file.read_bytes() for file in [*FILES, tmp_path / "a.spacy"]]
    bits = [
        b"(",
        b")",
        b"|",
        b"\t",
        b"\n",
        b" ",
        b"-",
        b"9",
        b"0",
        b"[1/2]",
        b"\xff",
        b"\0",
        b'"',
        b"\xc2\xb2",
        b"",
    ]
    for _ in range(3000):
        data = bytearray(chance.choice(originals))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.choice([0, 1, 1, 2, 30])] = chance.choice(bits)
        path.write_bytes(data)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                read(path)
            outcomes.add("read")
        except CorpusError:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize(
    ("archive", "pattern", "good", "bad"),
    [
        ("gum", r"ontogum/conllu/.*", 262, 19),
        ("gum", r"coref/gum/conll/.*", 263, 18),
        ("litbank", r"conll/.*", 100, 0),
        ("narc", r".*conllu", 346, 0),
        ("openboek", r".*conll", 1, 0),
    ],
)
def test_public_corpora(shared, archive, pattern, good, bad):
    report = Report(warn=lambda message: None)
    with unpacked(shared / f"data/{archive}.tar.xz", pattern) as folder:
        assert len(read(folder, skip_bad=True, report=report)) == good
    assert len(report.skipped) == bad
    assert all("reddit" in e.reason or "GENTLE_poetry_road" in e.reason for e in report.skipped)
