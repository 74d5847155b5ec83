"""Write a BERT-like encoder's lower layers, with their adapters merged, for CTranslate2."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from ...core.errors import InputError, require
from .adapters import SCALE, Adapters
from .encoder_source import EncoderSource

CONFIG, TOKENIZER = "encoder.json", "tokenizer.json"
_LINEARS = (
    *("attention.output.dense", "attention.self.key", "attention.self.query"),
    *("attention.self.value", "intermediate.dense", "output.dense"),
)
"""In the order of the adapters' values."""
_ACTIVATIONS = {"gelu": "GELU", "gelu_new": "GELUTanh", "relu": "RELU"}
_OLD_NAMES = {"gamma": "weight", "beta": "bias"}


class _Weights:
    """A safetensors file, whatever task its model was saved for."""

    def __init__(self, source: EncoderSource, file: Any) -> None:
        self._source, self._file, self._keys = source, file, {}
        self._changes: dict[str, tuple[np.ndarray, np.ndarray]] = {}
        for key in file.keys():  # noqa: SIM118  (It is no dict.)
            *path, last = key.split(".")
            inner = path[1:] if path and path[0] not in ("embeddings", "encoder") else path
            self._keys[".".join([*inner, _OLD_NAMES.get(last, last)])] = key

    def __getitem__(self, name: str) -> np.ndarray:
        array = self._file.get_tensor(self._key(name)).astype("float32", copy=False)
        if name in self._changes:
            A, B = self._changes[name]
            return array + np.float32(SCALE) * B @ A
        return array

    def _key(self, name: str) -> str:
        if name not in self._keys:
            raise self._source.cannot_load(f"It has no weights called {name}.")
        return self._keys[name]

    def merge(self, adapters: Adapters, depth: int) -> None:
        assert adapters.values is not None
        layers = range(adapters.first_layer - 1, depth)
        names = [f"encoder.layer.{n}.{linear}.weight" for n in layers for linear in _LINEARS]
        shapes = (self._file.get_slice(self._key(name)).get_shape() for name in names)
        sizes = [adapters.rank * size for outputs, inputs in shapes for size in (inputs, outputs)]
        if sum(sizes) != len(adapters.values):
            raise InputError("The adapters were trained for another encoder. Check `encoder`.")
        parts = iter(np.split(adapters.values, np.cumsum(sizes)[:-1]))
        for name in names:
            A, B = next(parts).reshape(adapters.rank, -1), next(parts).reshape(-1, adapters.rank)
            self._changes[name] = A, B


def convert(source: EncoderSource, depth: int, folder: Path, download_folder: Path | None) -> None:
    config = json.loads(source.file("config.json", download_folder).read_bytes())
    source.check_config(config, [depth])
    source.check_bert_family(config, "CTranslate2")
    shutil.copyfile(source.file(TOKENIZER, download_folder), folder / TOKENIZER)
    (folder / CONFIG).write_text(json.dumps(config), encoding="utf-8")
    safetensors = require("safetensors", "accurate")
    try:
        with safetensors.safe_open(source.file("model.safetensors", download_folder), "np") as file:
            weights = _Weights(source, file)
            if source.adapters:
                weights.merge(source.adapters, depth)
            spec = _specification(weights, config, depth)
    except safetensors.SafetensorError as error:
        raise source.cannot_load(f"Its weights are damaged ({error}).") from None
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))


def _specification(weights: _Weights, config: dict[str, Any], depth: int) -> Any:
    specs = require("ctranslate2.specs", "accurate")
    encoder = specs.TransformerEncoderSpec(
        depth,
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation[_ACTIVATIONS[config["hidden_act"]]],
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    words = encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    # RoBERTa counts its positions from after the padding's. Every piece is of the first type.
    first = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
    positions = weights["embeddings.position_embeddings.weight"][first:]
    first_type = weights["embeddings.token_type_embeddings.weight"][0]
    encoder.position_encodings.encodings = positions + first_type

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = (weights[f"{name}.LayerNorm.{p}"] for p in ("weight", "bias"))

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        name, attention = f"encoder.layer.{number}", layer.self_attention
        into, out_of = attention.linear
        linear(into, *(f"{name}.attention.self.{role}" for role in ("query", "key", "value")))
        linear(out_of, f"{name}.attention.output.dense")
        norm(attention.layer_norm, f"{name}.attention.output")
        linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{name}.output.dense")
        norm(layer.ffn.layer_norm, f"{name}.output")
    spec = specs.TransformerEncoderModelSpec(encoder)
    spec.register_vocabulary([str(piece) for piece in range(len(words))])  # It is given ids.
    spec.config.unk_token = "0"
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    return spec
