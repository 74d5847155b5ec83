"""Labels by character offset, and tuning on them."""

import json

import pytest
import spacy

from spacy_singleton import CorpusError, write_corpus
from spacy_singleton.cli.common import load_pipeline
from spacy_singleton.corpora.draft import Report
from spacy_singleton.entities.rows import mention_rows
from spacy_singleton.training.corpus import to_example

from ..cli.test_commands import records
from ..cli.test_shards import write
from ..corpora.test_corpora import read
from ..helpers import EXAMPLE, SAMPLE, STORIES, cluster_texts, enough_to_calibrate, labelled

TEXT = "😀 Bo Lund\r\nlost his hat. It sank."
BO, HIS, HAT, IT = (
    (TEXT.index(w), TEXT.index(w) + len(w)) for w in ("Bo Lund", "his", "his hat", "It")
)
CLUSTERS = [["Bo Lund", "his"], ["his hat", "It"]]


def label_studio(shift=0):
    spans = [
        {
            "id": f"s{n}",
            "type": "labels",
            "value": {"start": s + shift, "end": e + shift, "text": TEXT[s:e]},
        }
        for n, (s, e) in enumerate((BO, HIS, HAT, IT))
    ]
    links = [("s1", "s0", []), ("s3", "s2", ["refers_to"]), ("s0", "s2", ["owns"])]
    relations = [{"type": "relation", "from_id": a, "to_id": b, "labels": c} for a, b, c in links]
    annotations = [{"result": spans + relations}, {"result": [], "was_cancelled": True}]
    tasks = [
        {"id": 1, "annotations": annotations, "data": {"body": TEXT}},
        {"id": 2, "annotations": [], "data": {"body": "x"}},
    ]
    return json.dumps(tasks, indent=1)


def prodigy():
    def relation(head, child):
        ends = {"head_span": head, "child_span": child}
        return {"label": "COREF", **{k: {"start": s, "end": e} for k, (s, e) in ends.items()}}

    task = {"text": TEXT, "relations": [relation(BO, HIS), relation(HAT, IT)], "answer": "accept"}
    return f"{json.dumps(task)}\n{json.dumps({**task, 'answer': 'reject'})}"


@pytest.mark.parametrize(
    "content",
    [
        json.dumps({"text": TEXT, "clusters": [[BO, HIS], [HAT, IT]]}),
        label_studio(),
        label_studio(shift=1),
        prodigy(),
    ],
    ids=["fastcoref", "label studio", "label studio in utf-16", "prodigy"],
)
def test_json_with_character_offsets(tmp_path, content):
    for path in (write(tmp_path / "labels.json", content), tmp_path):
        (doc,) = read(path)
        assert (doc.text, cluster_texts(doc)) == (TEXT, CLUSTERS)


@pytest.mark.parametrize(
    "text", [TEXT, TEXT.replace("\r", "")], ids=["as labelled", "other line ends"]
)
def test_brat(tmp_path, text):
    (tmp_path / "a.txt").write_bytes(text.encode())
    lines = [f"T{n}\tPER {s} {e}\t{TEXT[s:e]}" for n, (s, e) in enumerate((BO, HIS, HAT, IT))]
    lines += [
        "*\tEquiv T0 T1",
        "R1\tCoreference Arg1:T3 Arg2:T2\t",
        "R2\tBridge Arg1:T0 Arg2:T2",
        "#1\tAnnotatorNotes T1\tok",
    ]
    write(tmp_path / "a.ann", "\n".join(lines))
    write(tmp_path / "annotation.conf", "[entities]\nPER")
    for path in (tmp_path, tmp_path / "a.ann", tmp_path / "a.txt"):
        assert [cluster_texts(doc) for doc in read(path)] == [CLUSTERS]
    write(tmp_path / "a.ann", "T1\tPER 2 4\tBo\nT2\tPER 5 9\tLynd")
    with pytest.raises(CorpusError, match=r"line 2.*'Lund', not 'Lynd'"):
        read(tmp_path)


def test_an_offset_inside_a_token_is_moved_and_counted(tmp_path):
    record = {"text": "Anabel  lost her hat", "clusters": [[[0, 3], [12, 17]]]}
    report = Report()
    (doc,) = read(write(tmp_path / "a.jsonl", json.dumps(record)), report=report)
    assert cluster_texts(doc) == [["Anabel", "her"]]
    assert report.changes["mentions widened to the edges of tokens"] == 1
    record["clusters"][0][1] = [13, 99]
    with pytest.raises(CorpusError, match="13 to 99"):
        read(write(tmp_path / "a.jsonl", json.dumps(record)))


@pytest.mark.parametrize(
    ("kind", "name"), [("jsonl", "a.jsonl"), ("brat", "brat"), ("label-studio", "a.json")]
)
def test_what_annotate_writes_is_read_again(cli, tmp_path, kind, name):
    lines = "\n".join(
        json.dumps({"id": "../a", "text": t}) for t in (f"😀 {SAMPLE}", "Ida\nBerg left. She ran.")
    )
    lines = lines.replace("../a", "../b", 1)
    cli("annotate", "--resolve", "-f", kind, "-o", tmp_path / name, input=lines)
    expected = records(cli("annotate", "--resolve", "-f", "jsonl", input=lines))
    found = {doc.text: cluster_texts(doc) for doc in read(tmp_path / name)}
    assert found == {
        r["text"]: [[r["text"][s:e] for s, e in c] for c in r["clusters"]] for r in expected
    }
    assert json.loads(cli("score", tmp_path / name, tmp_path / name, "--json").stdout)["conll"] == 1
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_labelled_work_is_not_overwritten_and_unresolved_output_is_explained(cli, tmp_path):
    write(tmp_path / "brat/a.ann", "my corrections")
    assert (
        "new or empty"
        in cli("annotate", "-f", "brat", "-o", tmp_path / "brat", input=EXAMPLE, code=1).stderr
    )
    cli("annotate", "-o", tmp_path / "a.jsonl", input=EXAMPLE)
    assert "--resolve" in cli("convert", tmp_path / "a.jsonl", tmp_path / "a.spacy", code=1).stderr


def own_scheme(path, partial=False):
    """In which a predicate corefers with its subject. The shipped models never link one."""
    vocab, docs = spacy.blank("en").vocab, []
    names, jobs = (
        "Ana Bo Ida Tom Eva Max Sam Lee Kim Joe".split(),
        "cook nurse pilot judge baker".split(),
    )
    for n, name in enumerate(names):
        rest = "the rain fell ." if partial else "[2 the rain ] fell ."
        docs.append(labelled(vocab, f"[1 {name} ] is [1 a {jobs[n % 5]} ] , and {rest}", name))
    write_corpus(docs, path)
    return path


@pytest.mark.parametrize("partial", [False, True])
def test_tune(cli, tmp_path, partial):
    corpus, folder = own_scheme(tmp_path / "a.conll", partial), tmp_path / "tuned"
    result = cli("tune", corpus, "-o", folder, "--max-steps", 40, *["--partial"] * partial)
    assert "8 documents, with 2 held out" in result.stderr and "Step 4 of" in result.stderr
    assert "95% interval" in result.stdout and "Tuning helped" in result.stdout
    text = "Rosa is a vet, and the snow fell. The ferry left, and it sank."
    (record,) = records(
        cli("annotate", "--pretrained", folder, "--resolve", "-f", "jsonl", input=text)
    )
    assert record["clusters"][0] == [[0, 4], [8, 13]]
    if partial:  # What was not labelled is not forgotten.
        assert ["The ferry", "it"] in cluster_texts(spacy.load(folder)(text))


def test_tune_says_so_if_it_did_not_help_and_refuses_what_would_lose_data(cli, tmp_path):
    lines = "\n".join(
        json.dumps({"text": EXAMPLE.replace("Ana", name)}) for name in ("Ana", "Ida", "Eva")
    )
    corpus = tmp_path / "own.jsonl"
    cli("annotate", "--resolve", "-o", corpus, input=lines)
    assert "did not help" in cli("tune", corpus, "-o", tmp_path / "out", "--max-steps", 2).stdout
    assert "other files" in cli("tune", corpus, "-o", tmp_path, code=1).stderr
    assert (
        "in the corpus too"
        in cli("tune", corpus, "--dev", corpus, "-o", tmp_path / "b", code=1).stderr
    )


def test_training_in_python_on_a_whole_pipeline(host):
    nlp = spacy.load("en_core_web_sm")
    ours = [nlp.add_pipe(name).name for name in ("singleton_detector", "coref_ranker")]
    examples = [to_example(nlp, labelled(nlp.vocab, story)) for story in STORIES]
    with nlp.select_pipes(enable=ours):
        losses = nlp.update(examples, sgd=nlp.create_optimizer())
        for name in ours:
            nlp.get_pipe(name).calibrate(enough_to_calibrate(examples))
    assert losses["singleton_detector"] > 0 == losses["coref_ranker"]  # A linker has no weights.
    assert [token.tag_ for token in nlp(EXAMPLE)] == [token.tag_ for token in host(EXAMPLE)]
    assert "mentions" not in examples[0].predicted.spans


def test_tuning_that_does_not_help_changes_nothing(cli, tmp_path):
    names = ("Ana", "Ida", "Eva", "Eva")
    lines = "\n".join(json.dumps({"text": EXAMPLE.replace("Ana", name)}) for name in names)
    cli("annotate", "--resolve", "-o", tmp_path / "labels/own.jsonl", input=lines)
    cli(
        "annotate",
        "--resolve",
        "-f",
        "label-studio",
        "-o",
        tmp_path / "labels/new.json",
        input=SAMPLE,
    )
    write(tmp_path / "labels/todo.jsonl", json.dumps({"text": "Bo ran. He won.", "clusters": []}))
    result = cli("tune", tmp_path / "labels", "-o", tmp_path / "out", "--max-steps", 2)
    assert "Leaving out 2 documents that nobody" in result.stderr
    assert "Training on 2 documents, with 1 held out" in result.stderr
    untuned = load_pipeline(None, None, None)  # With the command line's tokenizer.
    untuned.add_pipe("coref_ranker")
    assert mention_rows(spacy.load(tmp_path / "out")(SAMPLE)) == mention_rows(untuned(SAMPLE))


def test_tune_checks_its_output_first(cli, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")
    assert "working directory" in cli("tune", "absent", "-o", ".", code=1).stderr
    file = write(tmp_path / "file", "")
    assert "cannot be written" in cli("tune", "absent", "-o", file / "a/b", code=1).stderr
