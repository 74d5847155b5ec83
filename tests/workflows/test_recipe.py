"""The releases' workflows, on stand-ins for their assets and with a few steps in each stage."""

import json
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest
import spacy
from spacy.strings import hash_string
from spacy.util import dot_to_dict
from typer.testing import CliRunner
from weasel.util import load_project_config

from scripts.__main__ import app as scripts_app
from scripts.data import model_labelled
from scripts.data.checksums import checksum
from scripts.data.wordnet import WordNet, make_thesaurus
from scripts.distil.stage import load_stage
from scripts.labels.records import TRAIN, split_of
from scripts.synthetic import agreement
from scripts.synthetic.grammar import GRAMMARS
from spacy_singleton import read_corpus, write_corpus
from spacy_singleton.cli.main import app as own_app
from spacy_singleton.layers.thesaurus import RELATIONS

from ..helpers import DATA, ROOT
from . import tiny_sources
from .test_languages import write_german_labels

RELEASE = ROOT / "scripts/release"
APPS = {"python run.py ": scripts_app, "python -m spacy_singleton ": own_app}
CHATS = [f"C{number}" for number in range(30)]
MODEL = "components.singleton_detector.model"
FEW = {grammar.stem: 20 for grammar in sorted(GRAMMARS.glob("*.yml"))}
TINY_ENCODER = {
    f"{MODEL}.encoder.name": str(DATA / "tiny-encoder"),
    f"{MODEL}.encoder.revision": None,
    f"{MODEL}.encoder.layers": [2],
    f"{MODEL}.encoder.width": 8,
}
ADAPTED = {f"{MODEL}.encoder.adapt_from": 2, "training.max_steps": 2}
SHORT = {
    "training.batcher.size": 100,
    "training.optimizer.learn_rate.initial_rate": 0.005,
    "training.optimizer.learn_rate.warmup_steps": 1,
    "training.max_steps": 60,
}
TEACHER = {**TINY_ENCODER, **SHORT, "corpora.train.parts.generated.counts": FEW}
STUDENT = {**SHORT, "corpora.train.whole.parts.generated.counts": FEW}
CHANGES = {
    "en_frozen": TEACHER,
    "en_accurate": {**TEACHER, **ADAPTED},
    "en_deeper": {**TEACHER, **ADAPTED, f"{MODEL}.encoder.adapt_from": 1},
    "en_taught": STUDENT,
    "en_gold": {**STUDENT, "training.max_steps": 5},
    "en_fast": {**STUDENT, "training.max_steps": 5},
    "xx_frozen": {**TINY_ENCODER, **SHORT},
    "xx_accurate": {**TINY_ENCODER, **SHORT, **ADAPTED},
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    pytest.importorskip("transformers", reason="needs the transformers extra")
    folder = tmp_path / "scripts/release"
    (folder / "stages").mkdir(parents=True)
    (tmp_path / "scripts/synthetic").symlink_to(ROOT / "scripts/synthetic")
    monkeypatch.chdir(folder)
    for name, changes in CHANGES.items():
        stage = load_stage(RELEASE / f"stages/{name}.cfg").merge(dot_to_dict(changes))
        stage["stage"] = {"base": "empty.cfg"}
        stage.to_disk(folder / f"stages/{name}.cfg", interpolate=False)
    (folder / "stages/empty.cfg").write_text("[paths]\n")
    sources = vars(tiny_sources.write_texts(folder)).keys() - {"modern"}
    sources |= tiny_sources.write_pronoun_corpora(folder).keys()
    tiny_sources.write_chats(tmp_path / "assets", CHATS)
    monkeypatch.setattr(model_labelled, "MODERN_SOURCES", ["canard"])
    tiny_sources.write_gum(folder / "gum")
    tiny_sources.write_litbank_clusters(folder / "litbank")
    tiny_sources.write_words(folder / "wordnet", folder / "vectors")
    (folder / "labels/written/en").mkdir(parents=True)
    shutil.copy(ROOT / "assets/labels/written/en/story-1.txt", folder / "labels/written/en")
    host = spacy.blank("en")
    host.add_pipe("attribute_ruler")
    host.to_disk(folder / "host")
    assets = (*sources, "gum", "wordnet", "host", "vectors")
    checksums = {name: {"a stand-in": checksum(name, folder / name)} for name in assets}
    (tmp_path / "assets/checksums.json").write_text(json.dumps(checksums))
    variables = {"processes": 1, **{name: name for name in (*assets, "weights", "labels")}}
    return load_project_config(RELEASE, overrides={f"vars.{k}": v for k, v in variables.items()})


def run(project, steps):
    commands = {command["name"]: command for command in project["commands"]}
    made = set()
    for command in map(commands.get, steps):
        assert all(Path(path).exists() for path in command.get("deps", [])), command["name"]
        for line in command["script"]:
            (program,) = filter(line.startswith, APPS)
            arguments = shlex.split(line.removeprefix(program))
            result = CliRunner().invoke(APPS[program], arguments, catch_exceptions=False)
            assert result.exit_code == 0, (line, result.output)
            # A step that can be skipped must name whatever an earlier one made for it.
            if not command.get("no_skip"):
                assert made & set(arguments) <= set(command["deps"]), line
        made.update(command.get("outputs", []))


def test_the_recipe_runs_from_nothing_to_models_that_load(project):
    run(project, project["workflows"]["shipped"])
    learnt = read_corpus("corpus/labelled/gum.spacy")
    assert sorted(doc.user_data["genre"] for doc in learnt) == ["bio", "news"]
    texts = [doc.text for doc in read_corpus("corpus/text")]
    taught = [name for name in CHATS if any(f"\nUser: Who is {name}?" in text for text in texts)]
    assert taught == [name for name in CHATS if split_of(name) == TRAIN] != CHATS
    assert not {doc.text for doc in read_corpus("corpus/model-labelled/held-out.spacy")} & {*texts}
    assert len(list(read_corpus("corpus/pronouns.spacy"))) == 3
    with np.load("training/en_deeper-start.npz") as start:
        adapters = start["transformer_adapters.W"]
    with np.load("training/en_accurate/singleton_detector/weights.npz") as earlier:
        assert np.array_equal(adapters[len(adapters) // 2 :], earlier["transformer_adapters.W"])
    for name in ("en_fast", "en_accurate"):
        nlp = spacy.blank("en")
        for component, own in (("singleton_detector", name), ("coref_ranker", "en_ranker")):
            nlp.add_pipe(component, config={"pretrained": f"weights/{component}/{own}"})
        doc = nlp("Ana bought a bike at the market. She rides it to her school.")
        assert "She" in [span.text for span in doc.spans["mentions"]]
        assert all(span._.mention_type for span in doc.spans["mentions"])


def test_the_multilingual_recipe_goes_from_converted_corpora_to_models_that_load(project):
    german = spacy.blank("de")
    docs = list(agreement.generate(german, 100))
    for path in ("languages/de/train", "languages/de/dev", "languages-generated/de/train"):
        write_corpus(docs, f"corpus/{path}.spacy")
    (written := Path("labels/written/de")).mkdir()
    for name in ("short-1.txt", "articles-1.txt"):
        shutil.copy(ROOT / "assets/labels/written/de" / name, written)
    write_german_labels(Path("labels"), Path("../../assets"))
    Path("corpus/verified").mkdir()
    Path("corpus/verified/languages.json").touch()
    of_real_corpora = ("xx-verify", "xx-convert", "xx-examples")
    run(project, [s for s in project["workflows"]["multilingual"] if s not in of_real_corpora])
    for component, own in (("singleton_detector", "xx_accurate"), ("coref_ranker", "xx_ranker")):
        german.add_pipe(component, config={"pretrained": f"weights/{component}/{own}"})
    doc = german("Anna kaufte ein Fahrrad. Sie fährt damit zur Schule.")
    assert "Sie" in [span.text for span in doc.spans["mentions"]]
    assert all(span._.mention_type for span in doc.spans["mentions"])

    shipped = Path("weights/singleton_detector/xx_accurate")
    weights = (shipped / "weights.npz").read_bytes()
    shutil.rmtree("training/xx_accurate")
    shutil.copytree(shipped, "training/xx_accurate")
    run(project, ["xx-calibrate", "xx-ship"])
    assert (shipped / "weights.npz").read_bytes() == weights


def test_the_thesaurus_knows_each_form_of_a_noun_and_what_is_above_it(tmp_path):
    tiny_sources.write_words(tmp_path, tmp_path / "vectors.txt")
    thesaurus = make_thesaurus(WordNet(tmp_path), ["dog", "dogs", "spaniels", "seat"])
    words = ["dog", "dogs", "spaniels", "seat", "quickly"]
    nouns, related = thesaurus.predict(np.array([hash_string(word) for word in words], "uint64"))
    dog, dogs, _, _, quickly = nouns
    assert dog == dogs != 0 and quickly == 0
    assert np.argwhere(related).tolist() == [[2, RELATIONS["synonym"]]] and related.max() == dog


def test_modifiers_are_adjectives_and_participles_that_are_no_names(tmp_path):
    tiny_sources.write_words(tmp_path, tmp_path / "vectors.txt")
    assert WordNet(tmp_path).modifiers() == {"previous", "dancing", "danced"}
