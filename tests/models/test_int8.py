"""A transformer on CTranslate2: its conversion, its cache, and how text is cut for it."""

import errno
import json
import shutil
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import spacy

from spacy_singleton.core.errors import InputError, MissingExtraError
from spacy_singleton.models.transformer import pytorch, store
from spacy_singleton.models.transformer.adapters import Adapters
from spacy_singleton.models.transformer.encoder import requirements, transformers_of
from spacy_singleton.models.transformer.pieces import windows
from spacy_singleton.text.limits import Limits

from ..helpers import DATA, EXAMPLE, SAMPLE, assert_same, python
from .tiny_transformers import (
    SOURCE,
    TEXT,
    TINY,
    WIDTH,
    cache,  # noqa: F401
    forget_loaded,
    pipeline,
    run,
    tiny_with,
    transformer_of,
)

transformers = pytest.importorskip("transformers", reason="needs the transformers extra")
COMMIT = "c" * 40


def on_pytorch(source, layers=(2,)):
    runner = pytorch.load(source, list(layers), is_worker=False)
    (window,) = windows(runner.cutter, TEXT, Limits(), source.running_text)
    return window.means(runner.forward([window.ids])[0])


def with_adapters(source, first_layer=1):
    adapters = Adapters(2, range(first_layer, 2), "digest")
    size = len(adapters.first_values(source.config()))
    values = np.random.default_rng(0).normal(0, 0.1, size).astype("f")
    return replace(source, adapters=replace(adapters, values=values))


def needs(nlp):
    (transformer,) = transformers_of(nlp.get_pipe("singleton_detector").model)
    return " ".join(requirements(transformer))


@pytest.fixture
def downloaded(tmp_path, monkeypatch):
    """The folder of the model a/tiny in Hugging Face's cache, with no network."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    return shutil.copytree(TINY, tmp_path / "hub/models--a--tiny/snapshots" / COMMIT)


@pytest.fixture
def no_pytorch(monkeypatch):
    def missing(module, extra):
        raise MissingExtraError(f"This needs the '{extra}' extra.")

    return lambda: monkeypatch.setattr(pytorch, "require", missing)


@pytest.mark.parametrize("family", ["bert", "roberta", "xlm-roberta", "camembert"])
def test_the_states_are_pytorchs_with_the_adapters_merged(family, tmp_path):
    plain = transformer_of(family, tmp_path / family)
    adapted = with_adapters(plain)
    error = np.abs(run(adapted) - on_pytorch(adapted)).mean()
    assert 0 < error < 0.006 < np.abs(on_pytorch(adapted) - on_pytorch(plain)).mean() / 2


def test_several_layers_and_the_embeddings_are_pytorchs(tmp_path):
    source, layers = with_adapters(transformer_of("roberta", tmp_path / "own"), 0), [2, 0, 1]
    errors = np.abs(run(source, layers=layers) - on_pytorch(source, layers))
    assert all(0 < part.mean() < 0.008 for part in np.hsplit(errors, len(layers)))


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
def test_weights_in_half_precision(dtype, tmp_path):
    source = transformer_of("roberta", tmp_path / "own", dtype)
    assert 0 < np.abs(run(source) - on_pytorch(source)).mean() < 0.006


@pytest.mark.parametrize("activation", ["gelu", "gelu_new", "gelu_pytorch_tanh", "relu", "silu"])
def test_without_rounding_each_activation_gives_pytorchs_states(activation, tmp_path, monkeypatch):
    from ctranslate2.specs import TransformerEncoderModelSpec as Spec

    optimize = Spec.optimize
    monkeypatch.setattr(Spec, "optimize", lambda spec, quantization: optimize(spec))
    settings = {"hidden_act": activation, "initializer_range": 0.3}
    source = with_adapters(transformer_of("roberta", tmp_path / "own", **settings))
    assert 0 < np.abs(run(source) - on_pytorch(source)).max() < 5e-5


def test_an_activation_that_no_library_knows_is_named(tmp_path):
    with pytest.raises(InputError, match=r"cannot be loaded.*wobble"):
        run(tiny_with(tmp_path / "own", hidden_act="wobble"))


@pytest.mark.parametrize("settings", [{"hidden_act": "mish"}, {"is_decoder": True}], ids=str)
def test_what_cannot_be_converted_runs_on_pytorch(settings, tmp_path, no_pytorch):
    source = with_adapters(tiny_with(tmp_path / "own", **settings))
    np.testing.assert_array_equal(run(source), on_pytorch(source))
    forget_loaded()
    no_pytorch()
    with pytest.raises(MissingExtraError, match=f"has {next(iter(settings))}.*'transformers'"):
        run(source)


def test_a_bert_with_only_a_vocabulary_runs_on_pytorch(tmp_path):
    source = replace(transformer_of("bert", tmp_path / "own"), running_text=False)
    for path in (tmp_path / "own").glob("tokenizer*"):
        path.unlink()
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *{word.lower() for word, _ in TEXT}]
    (tmp_path / "own/vocab.txt").write_text("\n".join(pieces), encoding="utf-8")
    np.testing.assert_array_equal(run(source), on_pytorch(source))
    with pytest.raises(InputError, match=r"has no tokenizer\.json"):
        run(replace(source, running_text=True))


def test_a_pipeline_that_names_pytorch_runs_without_it(tmp_path):
    nlp = pipeline(runtime="pytorch", layers=[1, 2], adapter_rank=2)
    nlp.to_disk(tmp_path / "saved")
    code = f"""
import sys
sys.modules["torch"] = sys.modules["transformers"] = None
import spacy
doc = spacy.load(sys.argv[1])({SAMPLE!r})
print([span._.singleton_prob for span in doc.spans["mentions"]])
"""
    result = python("-c", code, tmp_path / "saved")
    assert result.returncode == 0, result.stderr
    doc = nlp(SAMPLE)
    probs = [span._.singleton_prob for span in doc.spans["mentions"]]
    assert json.loads(result.stdout) == pytest.approx(probs, abs=1e-5) != []
    assert "ctranslate2" in needs(nlp) and "torch" not in needs(nlp)


def test_the_first_releases_transformer_is_converted(cache, no_pytorch):  # noqa: F811
    nlp, saved = spacy.blank("en"), DATA / "format-1/small/transformer"
    nlp.add_pipe("singleton_detector", config={"pretrained": str(saved), "encoder": str(TINY)})
    no_pytorch()
    assert nlp(SAMPLE).spans["mentions"] and list(cache.glob("*/*/model.bin"))


@pytest.mark.parametrize("family", ["mpnet", "deberta-v2", "electra"])
@pytest.mark.filterwarnings("ignore:.*torch.jit")
def test_other_families_run_frozen_on_pytorch(family, tmp_path):
    nlp = pipeline(transformer_of(family, tmp_path / family).name, width=WIDTH)
    nlp.to_disk(tmp_path / "saved")
    forget_loaded()
    assert_same(spacy.load(tmp_path / "saved")(SAMPLE), nlp(SAMPLE), tolerance=0)
    assert "torch" in needs(nlp)


def test_a_device_without_int8_takes_another_type(monkeypatch):
    import ctranslate2

    real, whole = ctranslate2.Encoder, run(SOURCE)

    class Halves:
        """As CTranslate2 is on such a GPU: it refuses int8 by name, and falls back on float16."""

        def __init__(self, *arguments, compute_type="default", **options):
            if compute_type.startswith("int8"):
                raise ValueError(f"Requested {compute_type} compute type")
            self.network = real(*arguments, **options)

        def forward_batch(self, ids):
            output = self.network.forward_batch(ids).last_hidden_state
            return SimpleNamespace(last_hidden_state=output.to(ctranslate2.DataType.float16))

    monkeypatch.setattr(ctranslate2, "Encoder", Halves)
    forget_loaded()
    assert run(SOURCE).dtype == "float32"
    np.testing.assert_allclose(run(SOURCE), whole, atol=0.01)


def test_a_text_has_exactly_the_same_states_in_any_batch():
    texts = [TEXT[:9], TEXT[9:18], TEXT, TEXT[:9], TEXT[:3]]
    np.testing.assert_array_equal(run(SOURCE, texts), np.vstack([run(SOURCE, [t]) for t in texts]))


def test_running_text_is_cut_as_the_tokenizer_cuts_it():
    source = replace(SOURCE, running_text=True)
    text = [("I", True), ("do", True), ("n't", False), (",", False), ("Ana", True), (".", False)]
    (window,) = windows(pytorch.cutter_of(source), text, Limits(), running_text=True)
    tokenizer = transformers.AutoTokenizer.from_pretrained(TINY)
    assert window.ids[1:-1] == tokenizer(" I don't, Ana.", add_special_tokens=False)["input_ids"]
    for (word, _), start, end in zip(text, window.starts, window.ends, strict=True):
        assert word in tokenizer.decode(window.ids[start:end])


def test_the_cache_is_used_without_the_encoder_and_made_again_if_damaged(monkeypatch):
    first, folder = run(SOURCE), store.converted(SOURCE, [2])
    with monkeypatch.context() as patch:
        patch.setattr(store, "convert", None)
        assert store.converted(SOURCE, [2]) == folder
    (folder / "2/model.bin").write_bytes((folder / "2/model.bin").read_bytes()[:-9] + bytes(9))
    forget_loaded()
    np.testing.assert_array_equal(run(SOURCE), first)


def test_processes_that_start_together_convert_once():
    code = f"""
import multiprocessing, sys
sys.modules["torch"] = None  # It is slow to import.
from spacy_singleton.models.transformer import store
convert = store.convert
store.convert = lambda *arguments: print("converting", flush=True) or convert(*arguments)
with multiprocessing.get_context("fork").Pool(3) as pool:
    pool.starmap(store.converted, [(store.Source({str(TINY)!r}, None), [2])] * 3)
"""
    result = python("-c", code)
    assert (result.returncode, result.stdout) == (0, "converting\n"), result.stderr


def test_a_conversion_is_used_without_the_download(downloaded):
    source = replace(SOURCE, name="a/tiny", revision=COMMIT)
    first = run(source)
    shutil.rmtree(downloaded)
    forget_loaded()
    np.testing.assert_array_equal(run(source), first)


def test_a_home_that_cannot_be_written_gives_its_downloads_offline(downloaded, tmp_path):
    (tmp_path / "cache").write_text("A file stops root too.")
    with pytest.warns(UserWarning, match="Set HF_HOME"):
        assert len(run(replace(SOURCE, name="a/tiny", revision=COMMIT))) == len(TEXT)


def test_a_home_that_cannot_be_written_has_a_way_round(tmp_path, monkeypatch):
    def download(name, file, revision, cache_dir=None):
        if cache_dir is None:
            raise OSError(errno.EROFS, "Read-only file system")
        return shutil.copy(TINY / file, Path(cache_dir))

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    (tmp_path / "cache").write_text("A file stops root too.")
    with pytest.warns(UserWarning, match="Set HF_HOME"):
        assert len(run(replace(SOURCE, name="an/absent"))) == len(TEXT)


@pytest.mark.parametrize("name", ["tokenizer.json", "config.json", "model.safetensors"])
def test_a_damaged_download_is_named_until_it_is_mended(name, downloaded):
    source = replace(SOURCE, name="a/tiny", revision=COMMIT)
    (downloaded / name).write_bytes((TINY / name).read_bytes()[:300])
    with pytest.raises(InputError, match=f"cannot be read.*Replace .*{COMMIT}.{name}"):
        run(source)
    shutil.copy(TINY / name, downloaded)
    np.testing.assert_array_equal(run(source), run(SOURCE))


def test_a_setting_that_the_config_lacks_is_named(tmp_path):
    source, config = tiny_with(tmp_path / "own"), SOURCE.config()
    del config["num_attention_heads"]
    (tmp_path / "own/config.json").write_text(json.dumps(config))
    with pytest.raises(InputError, match="lacks 'num_attention_heads'"):
        run(source)


def test_a_full_disk_is_named_and_leaves_nothing(tmp_path, monkeypatch):
    def fill(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("ctranslate2.specs.TransformerEncoderModelSpec.save", fill)
    with pytest.raises(InputError, match=r"No space left.*HF_HOME"):
        run(SOURCE)
    assert not [path for path in tmp_path.glob("cache/*/*") if path.is_dir()]


def test_no_network_is_named(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(InputError, match=r"cannot be loaded.*--encoder"):
        run(replace(SOURCE, name="an/encoder"))


@pytest.mark.parametrize(
    ("family", "settings"),
    [
        *((family, {"adapter_rank": 2}) for family in ("mpnet", "deberta-v2", "electra")),
        ("longformer", {}),
        ("t5", {}),
    ],
)
def test_other_families_are_refused_by_name(family, settings, tmp_path):
    shutil.copytree(TINY, tmp_path / "other")
    config = transformers.AutoConfig.for_model(family).to_dict()
    (tmp_path / "other/config.json").write_text(json.dumps(config))
    with pytest.raises(InputError, match=f"family '{family}'"):
        pipeline(tmp_path / "other", **settings)


def test_a_model_without_a_transformer_refuses_the_flag(cli):
    assert "no transformer" in cli("annotate", "--encoder", TINY, input=EXAMPLE, code=1).stderr
