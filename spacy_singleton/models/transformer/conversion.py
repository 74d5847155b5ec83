"""Write a BERT-like transformer's lower layers, with their adapters merged, for CTranslate2."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np

from ...core.errors import require
from .adapters import BERT_FAMILIES, SCALE
from .pieces import read_cutter
from .source import CONFIG, TOKENIZER, WEIGHTS, Source, damaged

_ACTIVATIONS = {
    "gelu": "GELU",
    "gelu_new": "GELUTanh",
    "gelu_pytorch_tanh": "GELUTanh",
    "relu": "RELU",
    "silu": "SWISH",
}
_CONVERTIBLE = {
    "model_type": BERT_FAMILIES,
    "hidden_act": tuple(_ACTIVATIONS),
    "position_embedding_type": ("absolute", None),
    "is_decoder": (False, None),
}
_DEFAULTS: dict[str, Any] = {"layer_norm_eps": 1e-12, "pad_token_id": 1}
_OLD_NAMES = {"gamma": "weight", "beta": "bias"}


def obstacle(config: dict[str, Any]) -> str | None:
    """The setting that keeps a transformer from being converted, if it has one."""
    unknown = (key for key, known in _CONVERTIBLE.items() if config.get(key) not in known)
    return next((f"{key} {config.get(key)!r}" for key in unknown), None)


def convert(source: Source, layers: list[int], folder: Path) -> None:
    """CTranslate2 gives only a model's last states, so each layer gets a model of its own."""
    config = _DEFAULTS | source.config()
    try:
        source.check_layers(layers, config["num_hidden_layers"])
        read_cutter(source.file(TOKENIZER), config)  # A damaged one must not be kept.
        for layer in set(layers):  # The weights are read for each, as quantizing overwrites them.
            spec = _specification(_merged_weights(source, config), config, layer)
            spec.validate()
            spec.optimize(quantization="int8")
            (folder / str(layer)).mkdir()
            spec.save(str(folder / str(layer)))
    except KeyError as error:
        raise source.cannot_load(f"Its {CONFIG} or {WEIGHTS} lacks {error}.") from None
    for name in (CONFIG, TOKENIZER):
        shutil.copyfile(source.file(name), folder / name)


def _merged_weights(source: Source, config: dict[str, Any]) -> dict[str, np.ndarray]:
    weights = _read_weights(source.file(WEIGHTS))
    if source.adapters:
        for name, A, B in source.adapters.factors(config, source.adapters.values):
            weights[f"{name}.weight"] += np.float32(SCALE) * B @ A
    return weights


def _read_weights(path: Path) -> dict[str, np.ndarray]:
    """As float32, and by the same names whatever task the model was saved for."""
    safetensors = require("safetensors", "accurate")
    require("ml_dtypes", "accurate")  # It gives NumPy bfloat16.
    try:
        tensors = require("safetensors.numpy", "accurate").load_file(path)
    except (OSError, safetensors.SafetensorError) as error:
        raise damaged(path, error) from None
    weights = {}
    for key, tensor in tensors.items():
        *names, last = key.split(".")
        inner = names[1:] if names and names[0] not in ("embeddings", "encoder") else names
        name = ".".join([*inner, _OLD_NAMES.get(last, last)])
        weights[name] = tensor.astype("float32", copy=False)
    return weights


def _specification(weights: dict[str, np.ndarray], config: dict[str, Any], depth: int) -> Any:
    """A model needs a layer. For depth 0 it has one that adds zero to the embeddings."""
    specs = require("ctranslate2.specs", "accurate")
    stack = specs.TransformerEncoderSpec(
        max(depth, 1),
        config["num_attention_heads"],
        pre_norm=depth == 0,
        no_final_norm=True,
        activation=specs.Activation[_ACTIVATIONS[config["hidden_act"]]],
        layernorm_embedding=True,
    )
    stack.scale_embeddings = False
    words = stack.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    # RoBERTa counts its positions from after the padding's. Every piece is of the first type.
    first = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
    positions = weights["embeddings.position_embeddings.weight"][first:]
    first_type = weights["embeddings.token_type_embeddings.weight"][0]
    stack.position_encodings.encodings = positions + first_type

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = (weights[f"{name}.LayerNorm.{p}"] for p in ("weight", "bias"))

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])
        if depth == 0:
            spec.weight[:] = spec.bias[:] = 0

    norm(stack.layernorm_embedding, "embeddings")
    for number, layer in enumerate(stack.layer):
        name, attention = f"encoder.layer.{number}", layer.self_attention
        into, out_of = attention.linear
        linear(into, *(f"{name}.attention.self.{role}" for role in ("query", "key", "value")))
        linear(out_of, f"{name}.attention.output.dense")
        norm(attention.layer_norm, f"{name}.attention.output")
        linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{name}.output.dense")
        norm(layer.ffn.layer_norm, f"{name}.output")
    spec = specs.TransformerEncoderModelSpec(stack)
    spec.register_vocabulary([str(piece) for piece in range(len(words))])  # It is given ids.
    spec.config.unk_token = "0"
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    return spec
