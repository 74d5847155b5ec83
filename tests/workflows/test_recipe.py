"""The whole of `shipped`, on stand-ins for its assets and with a few steps in each stage."""

import shlex

import numpy as np
import pytest
import spacy
from spacy.strings import hash_string
from spacy.util import dot_to_dict
from typer.testing import CliRunner
from weasel.util import load_project_config

from scripts.__main__ import app as scripts_app
from scripts.data.wordnet import WordNet, make_thesaurus
from scripts.distil.stage import load_stage
from scripts.synthetic.grammar import GRAMMARS
from spacy_singleton.cli.main import app as own_app
from spacy_singleton.layers.thesaurus import RELATIONS

from ..helpers import DATA, ROOT
from . import tiny_sources

APPS = {"scripts": scripts_app, "spacy_singleton": own_app}
MODEL = "components.singleton_detector.model"
FEW = {grammar.stem: 20 for grammar in sorted(GRAMMARS.glob("*.yml"))}
TEACHER = {
    f"{MODEL}.encoder.name": str(DATA / "tiny-encoder"),
    f"{MODEL}.encoder.revision": None,
    f"{MODEL}.encoder.layers": [2],
    f"{MODEL}.encoder.width": 8,
    "corpora.train.parts.generated.counts": FEW,
    "training.batcher.size": 100,
    "training.optimizer.learn_rate.initial_rate": 0.005,
    "training.optimizer.learn_rate.warmup_steps": 1,
    "training.max_steps": 60,
}
STUDENT = {
    "corpora.train.whole.parts.generated.counts": FEW,
    **{name: value for name, value in TEACHER.items() if name.startswith("training.")},
}
CHANGES = {
    "en_frozen": TEACHER,
    "en_accurate": {**TEACHER, f"{MODEL}.encoder.adapt_from": 2, "training.max_steps": 2},
    "en_taught": STUDENT,
    "en_gold": {**STUDENT, "training.max_steps": 5},
    "en_fast": {**STUDENT, "training.max_steps": 5},
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    for name in ("configs", "scripts", "spacy_singleton", "assets"):
        (tmp_path / name).symlink_to(ROOT / name)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stages").mkdir()
    for name, changes in CHANGES.items():
        stage = load_stage(ROOT / f"configs/stages/{name}.cfg").merge(dot_to_dict(changes))
        stage["stage"] = {"base": "empty.cfg"}
        stage.to_disk(tmp_path / f"stages/{name}.cfg", interpolate=False)
    (tmp_path / "stages/empty.cfg").write_text("[paths]\n")
    sources = vars(tiny_sources.write_texts(tmp_path))
    tiny_sources.write_gum(tmp_path / "gum")
    tiny_sources.write_litbank_clusters(tmp_path / "litbank")
    tiny_sources.write_words(tmp_path / "wordnet", tmp_path / "vectors.txt")
    spacy.blank("en").to_disk(tmp_path / "host")
    variables = {name: name for name in (*sources, "gum", "wordnet", "host", "stages", "weights")}
    variables.update(vectors="vectors.txt", processes=1)
    return load_project_config(ROOT, overrides={f"vars.{k}": v for k, v in variables.items()})


def test_the_recipe_runs_from_nothing_to_models_that_load(project, tmp_path):
    pytest.importorskip("transformers", reason="needs the transformers extra")
    commands = {command["name"]: command for command in project["commands"]}
    made = set()
    for command in map(commands.get, project["workflows"]["shipped"]):
        assert all((tmp_path / path).exists() for path in command.get("deps", [])), command["name"]
        for line in command["script"]:
            _, _, module, *arguments = shlex.split(line)
            result = CliRunner().invoke(APPS[module], arguments, catch_exceptions=False)
            assert result.exit_code == 0, (line, result.output)
            # A step that can be skipped must name whatever an earlier one made for it.
            if not command.get("no_skip"):
                assert made & set(arguments) <= set(command["deps"]), line
        made.update(command.get("outputs", []))
    for name in ("en_fast", "en_accurate"):
        nlp = spacy.blank("en")
        for component, own in (("singleton_detector", name), ("coref_ranker", "en_ranker")):
            nlp.add_pipe(component, config={"pretrained": f"weights/{component}/{own}"})
        doc = nlp("Ana bought a bike at the market. She rides it to her school.")
        assert "She" in [span.text for span in doc.spans["mentions"]]
        assert all(span._.mention_type for span in doc.spans["mentions"])


def test_the_thesaurus_knows_each_form_of_a_noun_and_what_is_above_it(tmp_path):
    tiny_sources.write_words(tmp_path, tmp_path / "vectors.txt")
    thesaurus = make_thesaurus(WordNet(tmp_path), ["dog", "dogs", "spaniels", "seat"])
    words = ["dog", "dogs", "spaniels", "seat", "quickly"]
    nouns, related = thesaurus.predict(np.array([hash_string(word) for word in words], "uint64"))
    dog, dogs, _, _, quickly = nouns
    assert dog == dogs != 0 and quickly == 0
    assert np.argwhere(related).tolist() == [[2, RELATIONS["synonym"]]] and related.max() == dog
