"""Models that earlier releases saved give the scores that those releases gave."""

import numpy as np
import pytest
import spacy
from spacy.tokens import DocBin

from spacy_singleton.annotations.clusters import get_clusters, offsets
from spacy_singleton.saving.saved import FORMAT_VERSION

from ..helpers import DATA

FOLDERS = [DATA / f"format-{version}/frozen" for version in range(1, FORMAT_VERSION + 1)]
SAVED = [path for folder in FOLDERS for path in sorted(folder.glob("*")) if path.is_dir()]
RANKERS = [path for path in SAVED if path.name.startswith("ranker")]
DETECTORS = [path for path in SAVED if path not in RANKERS]


def name_of(path):
    return f"{path.parent.parent.name}-{path.name}"


def read_doc(path=DATA / "long.spacy"):
    return next(DocBin().from_disk(path).get_docs(spacy.blank("en").vocab))


def load(component, path, **settings):
    return spacy.blank("en").add_pipe(component, config={"pretrained": str(path), **settings})


def load_detector(path, monkeypatch):
    if path.name != "transformer":
        return load("singleton_detector", path)
    torch = pytest.importorskip("torch", reason="needs the transformers extra")
    monkeypatch.setattr(torch.cpu, "get_capabilities", dict, raising=False)  # No bfloat16.
    return load("singleton_detector", path, encoder=str(DATA / "tiny-encoder"))


def assert_recorded(doc, path):
    group = doc.spans["mentions"]
    with np.load(path) as recorded:
        assert offsets(group) == list(map(tuple, recorded["spans"].tolist()))
        for name in set(recorded) - {"spans", "antecedents"}:
            np.testing.assert_allclose(group.attrs[name], recorded[name], atol=2e-5, err_msg=name)
        if "antecedents" in recorded:  # Rounding may swap two whose scores are all but equal.
            assert (group.attrs["antecedents"] == recorded["antecedents"]).mean() > 0.995


def assert_recorded_clusters(doc, path):
    members = [[n, *mention] for n, cluster in enumerate(get_clusters(doc)) for mention in cluster]
    with np.load(path) as recorded:
        assert members == recorded["members"].tolist()


@pytest.mark.parametrize("path", DETECTORS, ids=name_of)
def test_detectors_keep_their_scores_and_survive_saving_again(path, monkeypatch):
    detector = load_detector(path, monkeypatch)
    assert_recorded(detector(read_doc()), path.with_suffix(".npz"))
    again = load_detector(path, monkeypatch).from_bytes(detector.to_bytes())
    assert_recorded(again(read_doc()), path.with_suffix(".npz"))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_given_spans_keep_their_scores(folder):
    doc = read_doc()
    doc.spans["given"] = [*doc.noun_chunks, doc[100:400]]
    detector = load("singleton_detector", folder / "fast", candidates_key="given")
    assert_recorded(detector(doc), folder / "fast-given.npz")


@pytest.mark.parametrize("path", RANKERS, ids=name_of)
def test_rankers_keep_their_scores_and_clusters(path):
    detector = load("singleton_detector", path.with_name(path.name.removeprefix("ranker-")))
    ranker, doc = load("coref_ranker", path), detector(read_doc())
    candidates, scores = ranker.model.predict(ranker._evidence([doc])[0])
    with np.load(path.with_suffix(".npz")) as recorded:
        assert (candidates[::5] == recorded["candidates"]).mean() > 0.995
        assert np.isclose(scores[::5], recorded["scores"], atol=1e-3).mean() > 0.995
    assert_recorded_clusters(ranker(doc), path.with_suffix(".npz"))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_a_saved_docbin_resolves_as_it_did(folder):
    doc = load("coref_ranker", folder / "ranker-fast")(read_doc(folder / "fast.spacy"))
    assert_recorded_clusters(doc, folder / "ranker-fast.npz")
