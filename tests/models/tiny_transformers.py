"""Small transformers on disk, and detectors over them."""

import json
import shutil

import numpy as np
import pytest
import spacy

from spacy_singleton.models.transformer.source import Source
from spacy_singleton.models.transformer.states import word_states
from spacy_singleton.text.limits import Limits
from spacy_singleton.training.corpus import to_example

from ..helpers import DATA, SAMPLE, STORIES, labelled

TINY = DATA / "tiny-encoder"
SOURCE = Source(str(TINY), None)
TEXT = [(word, word.isalpha()) for word in SAMPLE.replace(",", " ,").replace(".", " .").split()]
WIDTH = 32


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    pytest.importorskip("transformers", reason="needs the transformers extra")
    monkeypatch.setenv("HF_ASSETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path / "cache"))
    forget_loaded()
    return tmp_path / "cache/spacy-singleton"


def forget_loaded():
    from spacy_singleton.models.transformer import runners

    runners._loaded.clear()


def run(source, texts=(TEXT,), layers=(2,)):
    return np.vstack(list(word_states(source, list(layers), texts, Limits(), None)))


def transformer_of(family, folder, dtype="float32", **settings):
    import torch
    import transformers

    sizes = {"hidden_size": WIDTH, "intermediate_size": 48, "num_attention_heads": 2}
    config = transformers.AutoConfig.for_model(
        family, num_hidden_layers=2, vocab_size=400, **(sizes | settings)
    )
    shutil.copytree(TINY, folder)
    transformers.set_seed(0)
    transformers.AutoModel.from_config(config).to(getattr(torch, dtype)).save_pretrained(folder)
    return Source(str(folder), None, running_text=True)


def tiny_with(folder, **settings):
    shutil.copytree(TINY, folder)
    config = json.loads((TINY / "config.json").read_bytes()) | settings
    (folder / "config.json").write_text(json.dumps(config))
    return Source(str(folder), None, running_text=True)


def stories(nlp):
    return [to_example(nlp, labelled(nlp.vocab, story)) for story in STORIES[:2]]


def pipeline(name=TINY, **settings):
    encoder = {"@architectures": "spacy-singleton.TransformerEncoder.v1", "name": str(name)}
    encoder |= {"layers": [2], "width": 8, **settings}
    model = {"@architectures": "spacy-singleton.Fast.v2", "encoder": encoder}
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector", config={"model": model})
    nlp.initialize(lambda: stories(nlp))
    nlp.update(stories(nlp))
    return nlp
