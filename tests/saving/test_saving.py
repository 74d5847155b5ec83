"""What is saved with a model, and what a wrong file gives."""

import json
import shutil

import numpy as np
import pytest
import spacy
from spacy.cli.package import package
from thinc.api import Adam

from spacy_singleton.core.errors import InputError
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.layers.weights import get_weights
from spacy_singleton.saving.saved import FORMAT_VERSION
from spacy_singleton.training.corpus import to_example

from ..helpers import DATA, EXAMPLE, SAMPLE, STORIES, assert_same, cluster_texts, labelled, results
from ..promises.make_format import SIZES

SMALL = DATA / "format-1/small"
TINY_ENCODER = DATA / "tiny-encoder"
FAST_1 = {"@architectures": "spacy-singleton.Fast.v1", **SIZES["Fast"]}


def with_detector(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector", config=config)
    return nlp


def stories(nlp):
    return [to_example(nlp, labelled(nlp.vocab, story)) for story in STORIES]


def saved_cfg(nlp, folder):
    nlp.to_disk(folder)
    return json.loads((folder / "singleton_detector/cfg.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_old_pipeline_is_saved_again_in_todays_form(tmp_path, version):
    nlp = spacy.load(DATA / f"format-{version}/pipeline")
    assert saved_cfg(nlp, tmp_path)["format_version"] == FORMAT_VERSION
    again = spacy.load(tmp_path)(SAMPLE)
    assert_same(again, nlp(SAMPLE), tolerance=0)
    assert cluster_texts(again) == cluster_texts(nlp(SAMPLE))


def test_a_users_own_old_profile_keeps_its_lists_and_loses_retired_rules(tmp_path):
    shutil.copytree(DATA / "format-3/pipeline/singleton_detector", tmp_path, dirs_exist_ok=True)
    cfg = json.loads((tmp_path / "cfg.json").read_text(encoding="utf-8"))
    cfg["profile"]["words"]["she"] += " xe"
    assert "narrator" in cfg["profile"]["rules"]
    (tmp_path / "cfg.json").write_text(json.dumps(cfg))
    profile = with_detector(pretrained=str(tmp_path)).get_pipe("singleton_detector").profile
    assert "xe" in profile["she"] and "narrator" not in profile.rules


def test_a_file_managers_litter_does_not_stop_saving(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    (tmp_path / "singleton_detector/.DS_Store").touch()
    nlp.to_disk(tmp_path)
    (tmp_path / "singleton_detector/notes.txt").touch()
    with pytest.raises(InputError, match="holds other files"):
        nlp.to_disk(tmp_path)


@pytest.mark.parametrize(
    "change",
    [{"profile": {"extends": "en", "stem_length": 2}}, {"limits": {"nearest": 2}}],
    ids=["profile", "limits"],
)
def test_what_is_saved_overrules_the_code(tmp_path, change):
    nlp = with_detector(pretrained=str(SMALL / "fast"))
    cfg = saved_cfg(nlp, tmp_path)
    (tmp_path / "singleton_detector/cfg.json").write_text(json.dumps(cfg | change))
    assert not np.allclose(results(spacy.load(tmp_path)(SAMPLE))[1], results(nlp(SAMPLE))[1])


@pytest.mark.parametrize("source", ["format-1", "format-2"])
@pytest.mark.parametrize(
    "change",
    [
        lambda cfg: cfg.pop("model"),
        lambda cfg: cfg.pop("language"),
        lambda cfg: cfg.update(model=3),
        lambda cfg: cfg.update(calibration={"a": 1}),
        lambda cfg: cfg["model"].update({"@architectures": "spacy-singleton.Slow.v9"}),
        lambda cfg: cfg["model"].update(colour="red"),
    ],
    ids=["no model", "no language", "a number", "calibration", "architecture", "setting"],
)
def test_a_wrong_cfg_gives_no_traceback(cli, tmp_path, source, change):
    shutil.copytree(DATA / source / "small/fast", tmp_path / "model")
    path = tmp_path / "model/cfg.json"
    cfg = json.loads(path.read_text(encoding="utf-8"))
    change(cfg)
    path.write_text(json.dumps(cfg))
    message = cli("annotate", "--pretrained", path.parent, input="Hi.", code=1).stderr
    assert str(path.parent) in message and "save it again" in message


def test_averaged_weights_can_be_used(resolver):
    nlp = with_detector(model=FAST_1)
    nlp.add_pipe("coref_ranker")
    detector, examples = nlp.get_pipe("singleton_detector"), stories(nlp)
    detector.initialize(lambda: examples)
    optimizer = Adam(0.02, use_averages=True)
    for _ in range(30):
        detector.update(examples, sgd=optimizer)
    last = nlp(EXAMPLE)
    with nlp.use_params(optimizer.averages):
        averaged = nlp(EXAMPLE)
    with detector.use_params(optimizer.averages):
        assert_same(nlp(EXAMPLE), averaged, tolerance=0)
    assert_same(nlp(EXAMPLE), last, tolerance=0)
    assert results(averaged)[1].tolist() != results(last)[1].tolist()


def test_a_finder_that_never_learnt_is_not_asked(tmp_path):
    nlp = with_detector(model=FAST_1, candidates_key="mine")
    examples = stories(nlp)
    for example in examples:
        doc, groups = example.predicted, example.reference.spans.values()
        doc.spans["mine"] = [doc[span.start : span.end] for group in groups for span in group]
    optimizer = nlp.initialize(lambda: examples)
    for _ in range(5):
        nlp.update(examples, sgd=optimizer)
    nlp.to_disk(tmp_path)
    for pipeline in (nlp, spacy.load(tmp_path)):
        detector = pipeline.get_pipe("singleton_detector")
        batch, _ = detector._batch([examples[0].predicted])
        as_in_training, _ = detector.model.begin_update(batch)
        np.testing.assert_allclose(
            detector.model.predict(batch).logits, as_in_training.logits, atol=1e-5
        )
    with pytest.warns(UserWarning, match="has not learnt to find mentions"):
        with_detector(pretrained=str(tmp_path))(EXAMPLE)


def test_a_new_feature_starts_with_no_effect():
    old = with_detector(pretrained=str(SMALL / "fast"))
    cfg = json.loads((DATA / "format-2/small/fast/cfg.json").read_text(encoding="utf-8"))
    model = {**cfg["model"], "reconcile": False, "profile": "en", "limits": {"nearest": 28}}
    model["reducer"] = {**model["reducer"], "word_width": 4}
    model["features"] = ["entities.v1", "surface.v1"]
    model["scorer"] = {**model["scorer"], "candidates": "surface.v1"}
    new = with_detector(model=model)
    new.get_pipe("singleton_detector").initialize(list, start_from=str(SMALL / "fast"))
    assert_same(new(SAMPLE), old(SAMPLE))
    assert len(get_weights(new.get_pipe("singleton_detector").model)["mention_features.W"]) > 58
    with pytest.raises(InputError, match="no feature called 'lenght'"):
        with_detector(model={**model, "features": ["lenght"]})


@pytest.mark.parametrize("shared", [False, True], ids=["own", "listener"])
def test_any_tok2vec_can_be_the_encoder(tmp_path, shared):
    tok2vec = {
        "@architectures": "spacy.HashEmbedCNN.v2",
        **{"width": 16, "depth": 1, "embed_size": 200, "window_size": 1, "maxout_pieces": 2},
        **{"subword_features": True, "pretrained_vectors": False},
    }
    spacy.util.fix_random_seed(0)
    nlp = spacy.blank("en")
    if shared:
        nlp.add_pipe("tok2vec", config={"model": tok2vec})
        tok2vec = {"@architectures": "spacy.Tok2VecListener.v1", "width": 16, "upstream": "*"}
    encoder = {"@architectures": "spacy-singleton.Tok2VecEncoder.v1", "tok2vec": tok2vec}
    model = {"@architectures": "spacy-singleton.Fast.v2", "encoder": encoder}
    nlp.add_pipe("singleton_detector", config={"model": model})
    examples = stories(nlp)
    nlp.initialize(lambda: examples)
    trained = nlp.get_pipe(nlp.pipe_names[0]).model
    table = next(node for node in trained.walk() if node.name == "hashembed")
    before, optimizer = table.get_param("E").copy(), Adam(0.005)
    for _ in range(80):
        nlp.update(examples, sgd=optimizer)
    assert not np.allclose(table.get_param("E"), before)
    assert nlp.evaluate(stories(nlp))["coreferent_f1"] > 0.95
    nlp.to_disk(tmp_path)
    texts = [SAMPLE, "", "\n", EXAMPLE]
    for loaded, doc in zip(spacy.load(tmp_path).pipe(texts), nlp.pipe(texts)):
        assert_same(loaded, doc, tolerance=0)
    with pytest.raises(InputError, match="whole pipeline"):
        with_detector(pretrained=str(tmp_path))(EXAMPLE)


class TestTransformers:
    @pytest.fixture(autouse=True)
    def needs_the_extra(self):
        pytest.importorskip("transformers", reason="needs the transformers extra")

    def trained(self, encoder=None, **settings):
        model = {**FAST_1, "transformer": "a/name", "transformer_width": 8, **settings}
        nlp = with_detector(model={"transformer_layers": [2], **model}, encoder=encoder)
        nlp.initialize(lambda: stories(nlp))
        nlp.update(stories(nlp))
        return nlp

    def test_a_folder_stands_in_for_the_name_and_is_not_saved(self, tmp_path):
        cfg = saved_cfg(self.trained(str(TINY_ENCODER)), tmp_path / "first")
        assert cfg["encoder"]["name"] == cfg["model"]["encoder"]["name"] == "a/name"
        again = with_detector(pretrained=str(tmp_path / "first"), encoder=str(TINY_ENCODER))
        again(EXAMPLE)
        assert "tiny-encoder" not in json.dumps(saved_cfg(again, tmp_path / "second"))

    def test_a_packaged_pipeline_requires_the_extra(self, tmp_path):
        self.trained(str(TINY_ENCODER)).to_disk(tmp_path / "nlp")
        package(tmp_path / "nlp", tmp_path, create_sdist=False)
        (meta,) = tmp_path.glob("en_pipeline-*/meta.json")
        required = " ".join(json.loads(meta.read_text(encoding="utf-8"))["requirements"])
        assert "ctranslate2" in required and "singleton" in required and "torch" not in required

    def test_the_revision_is_pinned(self, tmp_path):
        encoder = {
            "@architectures": "spacy-singleton.TransformerEncoder.v1",
            **{"name": "FacebookAI/roberta-base", "layers": [1]},
        }
        nlp = with_detector(model={"@architectures": "spacy-singleton.Fast.v2", "encoder": encoder})
        nlp.initialize(lambda: stories(nlp))
        nlp.update(stories(nlp))
        cfg = saved_cfg(nlp, tmp_path)
        assert len(cfg["encoder"]["revision"]) == 40
        cfg["encoder"]["revision"] = "0" * 40
        (tmp_path / "singleton_detector/cfg.json").write_text(json.dumps(cfg))
        with pytest.raises(InputError, match="cannot be loaded"):
            spacy.load(tmp_path)(EXAMPLE)

    def test_a_layer_that_the_encoder_lacks_is_refused(self):
        with pytest.raises(InputError, match="has layers 0 to 2"):
            self.trained(str(TINY_ENCODER), transformer_layers=[3])

    def test_an_encoder_with_few_positions(self, tmp_path):
        from transformers import AutoConfig, AutoModel

        shutil.copytree(TINY_ENCODER, tmp_path, dirs_exist_ok=True)
        config = AutoConfig.from_pretrained(tmp_path, max_position_embeddings=66)
        AutoModel.from_config(config).save_pretrained(tmp_path)
        doc = self.trained(str(tmp_path))(SAMPLE + " " + "😀é" * 30)
        assert doc.spans["mentions"][-1].start > 66


@pytest.mark.parametrize("saved", [DATA / "format-2/pipeline", "en_ranker"], ids=["old", "shipped"])
def test_a_rankers_main_mention_does_not_follow_the_installed_profile(saved, monkeypatch):
    nlp = with_detector()
    nlp.add_pipe("coref_ranker", config={"pretrained": str(saved)})
    text = (DATA / "layouts/contract.txt").read_text(encoding="utf-8") + SAMPLE

    def links():
        entities = nlp(text)._.coref_entities
        return [(e.main.start, [span._.link_prob for span in e.mentions]) for e in entities]

    before = links()
    installed = "spacy_singleton.entities.index.profile_of_language"
    monkeypatch.setattr(installed, lambda _: get_profile({}))
    assert links() == before != []
