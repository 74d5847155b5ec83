"""The encoder on CTranslate2: its conversion, its cache, and how text is cut for it."""

import errno
import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import spacy

from spacy_singleton.core.errors import InputError
from spacy_singleton.models.transformer import int8, pytorch, states, store
from spacy_singleton.models.transformer.adapters import Adapters, first_values
from spacy_singleton.models.transformer.encoder_source import EncoderSource
from spacy_singleton.models.transformer.pieces import windows
from spacy_singleton.text.limits import Limits
from spacy_singleton.training.corpus import to_example

from ..helpers import DATA, EXAMPLE, SAMPLE, STORIES, labelled, python

transformers = pytest.importorskip("transformers", reason="needs the transformers extra")
TINY = DATA / "tiny-encoder"
SOURCE = EncoderSource(str(TINY), None, runtime="ctranslate2")
TEXT = [(word, word.isalpha()) for word in SAMPLE.replace(",", " ,").replace(".", " .").split()]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("torch.cpu.get_capabilities", dict, raising=False)  # No bfloat16.
    int8._loaded.clear()
    return tmp_path / "cache/spacy-singleton"


def run(source, texts=(TEXT,)):
    return np.vstack(list(states.word_states(source, [2], texts, Limits(), None)))


def encoder_of(family, folder, **settings):
    sizes = {
        "hidden_size": 32,
        "intermediate_size": 32,
        "num_attention_heads": 2,
        "vocab_size": 400,
    }
    config = transformers.AutoConfig.for_model(family, num_hidden_layers=2, **sizes, **settings)
    shutil.copytree(TINY, folder)
    transformers.set_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return EncoderSource(str(folder), None, running_text=True)


@pytest.mark.parametrize("family", ["bert", "roberta", "xlm-roberta", "camembert"])
def test_the_states_are_pytorchs_with_the_adapters_merged(family, tmp_path):
    plain = encoder_of(family, tmp_path / family)
    size = len(first_values(pytorch.load_for_training(plain, 2), Adapters(2, 2)))
    values = np.random.default_rng(0).normal(0, 0.1, size).astype("f")
    adapted = replace(plain, adapters=Adapters(2, 2, "digest", values))
    error = np.abs(run(replace(adapted, runtime="ctranslate2")) - run(adapted)).mean()
    assert error < 0.006 < np.abs(run(adapted) - run(plain)).mean() / 2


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
    first, folder = run(SOURCE), store.converted(SOURCE, 2)
    with monkeypatch.context() as patch:
        patch.setattr(store, "convert", None)
        assert store.converted(SOURCE, 2) == folder
    (folder / "model.bin").write_bytes((folder / "model.bin").read_bytes()[:-9] + bytes(9))
    int8._loaded.clear()
    np.testing.assert_array_equal(run(SOURCE), first)


def test_processes_that_start_together_convert_once(cache):
    code = f"""
import multiprocessing, os
os.environ["HF_ASSETS_CACHE"] = {str(cache.parent)!r}
from spacy_singleton.models.transformer import store
convert = store.convert
store.convert = lambda *arguments: print("converting", flush=True) or convert(*arguments)
with multiprocessing.get_context("fork").Pool(3) as pool:
    pool.starmap(store.converted, [(store.EncoderSource({str(TINY)!r}, None), 2)] * 3)
"""
    result = python("-c", code)
    assert (result.returncode, result.stdout) == (0, "converting\n"), result.stderr


def test_a_home_that_cannot_be_written_has_a_way_round(cache):
    cache.parent.write_text("a file")
    with pytest.warns(UserWarning, match="Set HF_HOME"):
        assert len(run(SOURCE)) == len(TEXT)


def test_a_full_disk_is_named_and_leaves_nothing(cache, monkeypatch):
    def fill(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("ctranslate2.specs.TransformerEncoderModelSpec.save", fill)
    with pytest.raises(InputError, match=r"No space left.*HF_HOME"):
        run(SOURCE)
    assert not [path for path in cache.iterdir() if path.is_dir()]


def test_no_network_is_named(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(InputError, match=r"cannot be loaded.*--encoder"):
        run(replace(SOURCE, name="an/encoder"))


def test_without_ctranslate2_pytorch_stands_in(monkeypatch):
    monkeypatch.setattr(states, "is_installed", lambda module: module != "ctranslate2")
    with pytest.warns(UserWarning, match="accurate"):
        np.testing.assert_array_equal(run(SOURCE), run(replace(SOURCE, runtime="pytorch")))


@pytest.mark.parametrize(
    ("family", "settings"),
    [
        *((family, {"adapter_rank": 2}) for family in ("mpnet", "deberta-v2", "electra")),
        ("mpnet", {"runtime": "ctranslate2"}),
        ("longformer", {}),
        ("t5", {}),
    ],
)
def test_other_families_are_refused_by_name(family, settings, tmp_path):
    shutil.copytree(TINY, tmp_path / "other")
    config = transformers.AutoConfig.for_model(family).to_dict()
    (tmp_path / "other/config.json").write_text(json.dumps(config))
    encoder = {"@architectures": "spacy-singleton.TransformerEncoder.v1", "layers": [2]}
    encoder |= {"name": str(tmp_path / "other"), **settings}
    nlp, model = (
        spacy.blank("en"),
        {"@architectures": "spacy-singleton.Fast.v2", "encoder": encoder},
    )
    nlp.add_pipe("singleton_detector", config={"model": model})
    with pytest.raises(InputError, match=f"family '{family}'"):
        nlp.initialize(lambda: [to_example(nlp, labelled(nlp.vocab, STORIES[0]))])


def test_a_model_without_a_transformer_refuses_the_flag(cli):
    assert "no transformer" in cli("annotate", "--encoder", TINY, input=EXAMPLE, code=1).stderr
