import itertools
import json
import random
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
import spacy
from spacy.cli import debug_config

from scripts.distil import label
from scripts.experiments import detectors as experiments
from scripts.experiments.held_out import add_mentions
from scripts.experiments.resolvers import compare_resolvers
from scripts.experiments.runs import Lab
from spacy_singleton import CorpusError, read_corpus, write_corpus
from spacy_singleton.annotations.clusters import gold_labels
from spacy_singleton.annotations.supervision import Supervision
from spacy_singleton.corpora.draft import Report
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.layers.weights import unpack
from spacy_singleton.training.corpus import make_corpus
from spacy_singleton.training.excerpts import excerpts
from spacy_singleton.training.steps.convert import prepare_splits
from spacy_singleton.training.steps.pretrain import pretrain_rae
from spacy_singleton.training.steps.vector_table import make_table
from spacy_singleton.training.stopping import should_stop

from ..helpers import (
    DATA,
    EXAMPLE,
    ROOT,
    SAMPLE,
    STORIES,
    assert_same,
    labelled,
    python,
    results,
    story_vectors,
)

BLANK = spacy.blank("en")


@pytest.fixture
def glove(tmp_path):
    lines = (" ".join([word, *map(str, vector)]) for word, vector in story_vectors(8).items())
    (tmp_path / "glove.txt").write_text("\n".join(lines))
    return tmp_path / "glove.txt"


@pytest.fixture
def lab(host, tmp_path):
    docs = [host(labelled(host.vocab, story, f"s{n}")) for n, story in enumerate(STORIES)]
    for split in ("train", "dev", "test", "open"):
        write_corpus(docs * (10 if split == "dev" else 1), tmp_path / f"corpus/{split}.spacy")
    return Lab(tmp_path / "corpus", ROOT / "configs", tmp_path / "work", tmp_path / "out")


def test_the_ontonotes_workflow_and_spacys_own_commands(host, glove, tmp_path):
    project = tmp_path / "project"
    shutil.copytree(ROOT / "configs", project / "configs")
    shutil.copy(ROOT / "project.yml", project)
    for split in ("train", "development", "test"):
        folder = tmp_path / f"conll 2012/v4/data/{split}/data/english/annotations/nw/demo/00"
        docs = [
            labelled(BLANK.vocab, story, f"nw/demo/00/demo_{n}") for n, story in enumerate(STORIES)
        ]
        write_corpus(docs, folder / "demo_0001.v4_gold_conll")

    def run(*arguments):
        result = python("-m", "spacy", *arguments, cwd=project)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    config = project / "configs/rae_mlp.cfg"
    config.write_text(config.read_text().replace("steps = 1400", "steps = 201"))
    variables = "--vars.ontonotes", tmp_path / "conll 2012", "--vars.vectors", glove
    run("project", "run", "ontonotes", ".", *variables)
    assert (
        json.loads((project / "metrics/ontonotes-rae_mlp.json").read_text())["coreferent_f1"] > 0.8
    )
    pipeline = project / "training/rae_mlp/pipeline"
    assert ("She", "COREFERENT") in results(spacy.load(pipeline)(EXAMPLE))[0]

    test = project / "corpus/ontonotes/test.spacy"
    assert "SPAN F" in run(
        "evaluate", pipeline, test, "--spans-key", "mentions", "-o", "scores.json"
    )
    scores = json.loads((project / "scores.json").read_text())
    assert scores["spans_mentions_f"] == scores["coreferent_f1"] > 0.5
    assert "Config is valid" in run(
        "debug", "config", "configs/rae_mlp.cfg", "--paths.train", test, "--paths.dev", test
    )
    (tmp_path / "in.txt").write_text(EXAMPLE)
    run("apply", pipeline, tmp_path / "in.txt", tmp_path / "out.spacy")
    (applied,) = read_corpus(tmp_path / "out.spacy")
    assert_same(applied, spacy.load(pipeline)(EXAMPLE))
    run("project", "run", "package")
    (wheel,) = project.glob("packages/en_singleton_rae_mlp-*/dist/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert any(name.endswith("singleton_detector/weights.npz") for name in archive.namelist())


@pytest.mark.parametrize("config", sorted(ROOT.glob("configs/*.cfg")), ids=lambda path: path.stem)
def test_each_config_is_complete(config, capsys):
    debug_config(config, overrides={"paths.train": "train.spacy", "paths.dev": "dev.spacy"})
    assert "Config is valid" in capsys.readouterr().out


def test_the_first_step_names_a_missing_corpus(cli):
    arguments = "step", "check", ROOT / "configs/svm.cfg"
    assert "spacy project assets" in cli(*arguments, "absent", "x", code=1).stderr
    assert "spacy download en_absent" in cli(*arguments, ROOT, "en_absent", code=1).stderr


def test_the_first_step_names_a_wrong_config(cli, tmp_path):
    def message(config):
        return cli("step", "check", config, ROOT, ROOT, code=1).stderr

    assert "trains no detector" in message(ROOT / "configs/ranker.cfg")
    for text in ("[nlp]\nlang = 1\nlang = 2\n", "[nlp]\nlang = 1\noops\n"):
        (tmp_path / "mine.cfg").write_text(text)
        assert "line 3" in message(tmp_path / "mine.cfg")


def test_glove_files(glove, tmp_path):
    make_table(str(glove), tmp_path / "a.npz", words=20, width=4)
    assert unpack((tmp_path / "a.npz").read_bytes())["vectors.vectors"].shape == (21, 4)
    glove.write_text("a 1 2\nb c 3 4\nd 5\n")
    with pytest.raises(CorpusError, match="line 3"):
        make_table(str(glove), tmp_path / "a.npz", words=20, width=None)


def test_a_pruned_table_keeps_every_word(tmp_path):
    nlp = spacy.blank("en")
    nlp.vocab.set_vector("rare", np.ones(2, "f"))
    nlp.vocab.vectors.resize((1, 2))
    for word in ("f82", "Sagarin", "x", "y", "the"):
        nlp.vocab.vectors.add(nlp.vocab.strings.add(word), row=0)
    nlp.to_disk(tmp_path / "pruned")
    make_table(str(tmp_path / "pruned"), tmp_path / "a.npz", words=2, width=None)
    assert (
        nlp.vocab.strings["the"]
        in unpack((tmp_path / "a.npz").read_bytes())["vectors.keys"].tolist()
    )


@pytest.mark.parametrize("plain_sgd", [False, True])
def test_pretraining_lowers_the_error(lab, glove, tmp_path, plain_sgd):
    make_table(str(glove), tmp_path / "a.npz", words=99, width=None)
    corpus = lab.corpus / "train.spacy"
    errors = pretrain_rae(
        tmp_path / "a.npz",
        corpus,
        corpus,
        tmp_path / "b.npz",
        profile=get_profile("en"),
        epochs=20,
        plain_sgd=plain_sgd,
    )
    assert errors[-1] < 0.9 * errors[0]


def test_the_stopping_rule():
    assert not should_stop([1, 2, 3, 4, 5, 6, 8, 7], least=8)
    assert should_stop([1, 2, 3, 4, 5, 8, 7, 7], least=8)
    assert not should_stop([8, 1], least=8)


def test_experiments_write_their_results_and_resume(lab, glove, monkeypatch, capsys):
    experiments.compare_systems(lab, str(glove), names=["rae_mlp_paper"])
    assert "Stopping: accuracy has not risen" in capsys.readouterr().out
    monkeypatch.setattr(
        experiments, "SWEEPS", {"hidden width": {"9": {"hidden_width": 9}, "150": {}}}
    )
    experiments.run_sweeps(lab, str(glove), [], training_steps=25)
    first = {path.name: path.read_bytes() for path in lab.output.iterdir()}
    assert {"systems.json", "systems.md", "sweeps.json", "sweeps.md", "hidden-width.svg"} <= set(
        first
    )
    monkeypatch.setattr(Lab, "train", None)
    shutil.rmtree(lab.output)
    experiments.compare_systems(lab, str(glove), names=["rae_mlp_paper"])
    experiments.run_sweeps(lab, str(glove), [], training_steps=25)
    assert {path.name: path.read_bytes() for path in lab.output.iterdir()} == first


def test_the_resolver_experiment(lab):
    for split in ("train", "dev", "test"):
        add_mentions(lab.corpus / "open.spacy", ["en_fast"], lab.corpus / f"{split}.spacy")
    compare_resolvers(lab, training_steps=21)
    found = json.loads((lab.output / "resolvers.json").read_text())
    assert len(found["sieve"]) == 11 and len(found["ranker"]) == 8
    assert found["sieve"]["perfect detector"]["dev"] >= found["sieve"]["no detector"]["dev"] > 0


def test_labelled_text_becomes_targets(host, tmp_path):
    write_corpus([BLANK(SAMPLE)], tmp_path / "text/0.spacy")
    label.label_by_rules(tmp_path / "text", tmp_path / "rules", "en_core_web_sm", shards=1)
    label.label_by_teacher(tmp_path / "text", tmp_path / "taught", "en_fast")
    detector = spacy.blank("en").add_pipe("singleton_detector")
    for name, kind in (("rules", Supervision.FINDER), ("taught", Supervision.TAUGHT)):
        _, targets = next(detector._labelled(make_corpus(str(tmp_path / name))(BLANK), 1))
        assert len(targets.mentions) > 25
        assert targets.supervision == [kind]
    assert (targets.antecedents < np.arange(len(targets.antecedents))[:, None]).all() and (
        targets.antecedents >= 0
    ).any()


def test_an_excerpt_is_labelled_as_a_text_of_its_own():
    doc = labelled(BLANK.vocab, "[1 Ana ] ran . [1 She ] fell . [1 She ] wept .")
    parts = list(excerpts(doc, 9, random.Random(0), get_profile("en")))
    assert {len(part) for part in parts} == {3, 6, 9}
    for part in parts:
        coreferent, anaphoric = gold_labels(part)
        assert (len(coreferent), len(anaphoric)) == {3: (0, 0), 6: (2, 1), 9: (3, 2)}[len(part)]


def test_folds_hold_out_every_nth_document(lab):
    examples = make_corpus(str(lab.corpus / "train.spacy"), hold_out=[1, 2])(BLANK)
    assert [example.reference.user_data["id"] for example in examples] == ["s0", "s2"]


def test_labelled_shards_do_not_outlive_their_teacher_or_their_text(tmp_path):
    text, taught, teacher = (tmp_path / name for name in ("text", "taught", "teacher"))
    for name in "01":
        write_corpus([BLANK(SAMPLE)], text / f"{name}.spacy")

    def run():
        label.label_by_teacher(text, taught, str(teacher))
        return {
            path.name: (path.stat().st_ino, path.read_bytes()) for path in taught.glob("*.spacy")
        }

    shutil.copytree(DATA / "format-1/small/fast", teacher)
    first = run()
    assert run() == first
    shutil.copytree(DATA / "format-1/pipeline/singleton_detector", teacher, dirs_exist_ok=True)
    second = run()
    assert all(second[name][1] != first[name][1] for name in first)
    (text / "1.spacy").unlink()
    write_corpus([BLANK(EXAMPLE)], text / "0.spacy")
    assert list(run()) == ["0.spacy"]
    assert next(read_corpus(taught)).text == EXAMPLE


@pytest.mark.parametrize("folders", [["narc"], ["all/bokmaal", "all/nynorsk"]])
def test_an_archive_may_hold_one_corpus_or_several(tmp_path, folders):
    for folder, split in itertools.product(folders, ("train", "dev", "test")):
        doc = labelled(BLANK.vocab, STORIES[0])
        doc.user_data["id"] = name = folder.rpartition("/")[2]
        write_corpus([doc], tmp_path / "tree" / folder / split / f"{name}.conllu")
    archive = Path(shutil.make_archive(tmp_path / "corpus", "gztar", tmp_path / "tree"))
    splits = prepare_splits(archive, tmp_path / "out", "", Report(), within="bokmaal")
    assert [doc.user_data["id"] for doc in splits["dev"]] == [folders[0].rpartition("/")[2]]
