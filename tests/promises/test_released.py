"""The names that a release has shown keep working, and what it saved opens whole."""

import inspect
import json
import shutil
from importlib import import_module, metadata

import numpy as np
import pytest
import spacy

from spacy_singleton import read_corpus, resolve_text
from spacy_singleton.annotations.clusters import get_clusters
from spacy_singleton.core.errors import InputError
from spacy_singleton.layers.weights import get_weights, unpack
from spacy_singleton.saving.saved import FORMAT_VERSION, SHIPPED

from ..helpers import DATA, assert_same

CLOSE = 0.02
"""Better rules may move a saved model's probabilities a little."""
VERSIONS = range(1, FORMAT_VERSION + 1)
SETTINGS = {
    "singleton_detector": "pretrained model encoder finder candidates_key spans_key kept_key threshold max_loss scorer threads",
    "coref_ranker": "pretrained model spans_key prefix scorer min_prob",
    "coref_sieve": "spans_key prefix filter threshold filter_names scorer",
    "singleton_filter": "spans_key prefix threshold keep_unknown",
}
FUNCTIONS = {
    "spacy_singleton:read_corpus": "path vocab skip_bad encoding relations",
    "spacy_singleton:write_corpus": "docs path format",
    "spacy_singleton:resolve_text": "doc min_prob first_person descriptions style",
    "spacy_singleton:replacements": "doc min_prob first_person descriptions style",
    "spacy_singleton:passages": "doc bounds min_prob first_person descriptions",
    "spacy_singleton:entity_of": "span",
    "spacy_singleton:entity_index": "docs",
    "spacy_singleton:mention_rows": "docs spans_key",
    "spacy_singleton:entity_rows": "docs",
    "spacy_singleton.display.page:render": "docs spans_key height",
    "spacy_singleton.evaluation.metrics:score": "pairs singletons",
    "spacy_singleton.evaluation.significance:paired_bootstrap": "keys first second singletons samples seed",
    "spacy_singleton.evaluation.significance:approximate_randomisation": "truth first second measure samples seed",
    "spacy_singleton.evaluation.error_types:find_errors": "key response",
}
REGISTERED = "Fast RaeMlp Lstm Svm Joint Lifespan Ranker Linker ParseFinder Corpus StoppingRule DetectorScorer ClusterScorer"
REGISTERED += " WordEncoder Tok2VecEncoder TransformerEncoder BiLstm MentionFinder SpanReducer PairScorer Mixture SplitMarks"


def in_data(path):
    return path.parent.relative_to(DATA).as_posix()


def test_the_public_surface():
    for name, settings in SETTINGS.items():
        assert set(settings.split()) <= set(spacy.blank("en").get_factory_meta(name).default_config)
    for name, arguments in FUNCTIONS.items():
        module, function = name.split(":")
        parameters = list(inspect.signature(getattr(import_module(module), function)).parameters)
        assert parameters[: len(arguments.split())] == arguments.split()
    loaded = {
        point.name: point.load() for point in metadata.distribution("spacy-singleton").entry_points
    }
    assert {f"spacy-singleton.{name}.v1" for name in REGISTERED.split()} <= set(loaded)
    assert {"spacy-singleton.Fast.v2", "spacy-singleton.Ranker.v2"} <= set(loaded)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_saved_pipeline_and_its_docbin_still_open(version):
    folder = DATA / f"format-{version}"
    (saved,) = read_corpus(folder / "annotated.spacy")
    doc = spacy.load(folder / "pipeline")(saved.text)
    assert_same(doc, saved, CLOSE)
    assert get_clusters(doc) == get_clusters(saved) != []
    assert (
        resolve_text(saved, min_prob=0)
        == "Ana bought a bike at the market. Ana rides the bike daily."
    )


@pytest.mark.parametrize("path", sorted(DATA.glob("format-*/**/weights.npz")), ids=in_data)
def test_every_saved_array_is_in_use(path):
    cfg = json.loads(path.with_name("cfg.json").read_text(encoding="utf-8"))
    pipe = spacy.blank("en").add_pipe(cfg["component"], config={"pretrained": str(path.parent)})

    def numbers(weights):
        return np.sort(np.concatenate([array.ravel() for array in weights.values()]))

    in_file, in_use = unpack(path.read_bytes()), get_weights(pipe.model)
    np.testing.assert_array_equal(numbers(in_use), numbers(in_file))


@pytest.mark.parametrize(("language", "she"), [("de", "sie"), ("fr", "elle"), ("nl", "haar")])
def test_a_saved_multilingual_detector_keeps_each_languages_profile_and_calibration(language, she):
    nlp = spacy.blank(language)
    folder = DATA / "format-3-languages/model"
    detector = nlp.add_pipe("singleton_detector", config={"pretrained": str(folder)})
    assert she in detector.profile_of([nlp(f"Anna {she}")]).pronouns
    assert detector.calibration_for(language) != detector.calibration_for("it")


@pytest.mark.parametrize("name", ["rae_mlp", "svm", "lstm", "joint", "lifespan"])
@pytest.mark.parametrize("version", VERSIONS)
def test_each_saved_architecture_still_opens(version, name):
    folder = DATA / f"format-{version}"
    (saved,) = read_corpus(folder / f"{name}.spacy")
    detector = spacy.blank("en").add_pipe(
        "singleton_detector", config={"pretrained": str(folder / name)}
    )
    assert_same(detector(saved.copy()), saved, CLOSE)


def test_a_newer_or_damaged_component_is_refused(tmp_path):
    shutil.copytree(DATA / "format-1/pipeline", tmp_path, dirs_exist_ok=True)
    (tmp_path / "coref_ranker/weights.npz").write_bytes(b"PK\x03\x04")
    with pytest.raises(InputError, match="damaged"):
        spacy.load(tmp_path)
    path = tmp_path / "singleton_detector/cfg.json"
    path.write_text(
        json.dumps({**json.loads(path.read_text()), "format_version": FORMAT_VERSION + 1})
    )
    with pytest.raises(InputError, match="Upgrade spacy-singleton"):
        spacy.load(tmp_path)


def test_shipped_weights_are_small():
    sizes = {path.parent.name: path.stat().st_size for path in SHIPPED.glob("*/*/weights.npz")}
    assert set(sizes) == {"en_fast", "en_accurate", "en_ranker", "xx_accurate", "xx_ranker"}
    assert max(sizes["en_fast"] + sizes["en_ranker"], sizes["en_accurate"]) < 15_000_000
    multilingual = (path.stat().st_size for path in SHIPPED.glob("*/xx_*/*"))
    assert sum(multilingual) < 15_000_000
