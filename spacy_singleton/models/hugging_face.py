"""Run a frozen Hugging Face encoder over words. PyTorch is imported only when it first runs."""

import hashlib
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
from thinc.api import get_current_ops

from ..core.errors import InputError, require
from ..core.output import whole_file

WINDOW, MARGIN = 500, 48
"""In word pieces. A window gives states only for pieces at least MARGIN from a cut edge."""
_WORD_CHARACTERS = 40  # At four pieces a character at worst, a word then fits any window.


def word_states(
    name: str, layers: list[int], words: list[str], space_before: list[bool], folder: str | None
) -> Iterator[np.ndarray]:
    """Blocks of (words, len(layers) * width) states for one document, each a mean of pieces.

    States are kept in `folder`, if one is given, so that training runs the encoder only once.
    """
    if not words:
        return
    if not folder:
        yield from _run(name, layers, words, space_before)
        return
    key = hashlib.sha256(repr((name, words, space_before)).encode()).hexdigest()[:24]
    paths = [Path(folder) / f"{key}-{layer}.npy" for layer in layers]
    if not all(path.exists() for path in paths):
        states = np.vstack(list(_run(name, layers, words, space_before))).astype("float16")
        for path, part in zip(paths, np.hsplit(states, len(layers))):
            with whole_file(path) as stream:
                np.save(stream, part)
    yield np.hstack([np.load(path) for path in paths], dtype="float32")


@cache
def _load(name: str, depth: int, device: str) -> tuple[Any, Any]:
    torch, transformers = require("torch", "transformers"), require("transformers", "transformers")
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()  # It would list the layers that are left out.
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        encoder = transformers.AutoModel.from_pretrained(
            name, num_hidden_layers=depth, use_safetensors=True
        )
    except (OSError, ValueError) as error:
        raise InputError(
            f"The encoder {name} cannot be loaded: {str(error).splitlines()[0]} Check the name "
            "and the connection, or give a folder that holds it as the detector's `encoder`."
        ) from None
    finally:
        transformers.logging.set_verbosity(verbosity)
    # Half precision is twice as fast where the processor has it, and far slower elsewhere.
    capabilities: dict = getattr(torch.cpu, "get_capabilities", dict)()
    half = device == "cpu" and capabilities.get("avx512_bf16")
    return tokenizer, encoder.to(device, torch.bfloat16 if half else torch.float32).eval()


def _device() -> str:
    """A GPU after `spacy.prefer_gpu()` or `spacy.require_gpu()`, else the CPU."""
    ops = get_current_ops()
    return {"cupy": f"cuda:{getattr(ops, 'device_id', 0)}", "mps": "mps"}.get(ops.name, "cpu")


def _pieces(tokenizer: Any, words: list[str], space_before: list[bool]) -> list[list[int]]:
    spelt = [" " * space + word[:_WORD_CHARACTERS] for word, space in zip(words, space_before)]
    distinct = list(dict.fromkeys(spelt))
    ids = tokenizer(distinct, add_special_tokens=False, split_special_tokens=True)["input_ids"]
    known = {word: pieces or [tokenizer.unk_token_id] for word, pieces in zip(distinct, ids)}
    return [known[word] for word in spelt]


def _run(
    name: str, layers: list[int], words: list[str], space_before: list[bool]
) -> Iterator[np.ndarray]:
    torch, device = require("torch", "transformers"), _device()
    tokenizer, encoder = _load(name, max(layers), device)
    pieces = _pieces(tokenizer, words, space_before)
    flat = [piece for word in pieces for piece in word]
    bounds = np.array([0, *accumulate(map(len, pieces))])
    first = 0
    while first < len(words):
        start = max(bounds[first] - MARGIN, 0)
        end = min(start + WINDOW, len(flat))
        last = np.searchsorted(bounds, end - MARGIN * (end < len(flat)), side="right") - 1
        ids = [tokenizer.cls_token_id, *flat[start:end], tokenizer.sep_token_id]
        with torch.inference_mode():
            output = encoder(torch.tensor([ids], device=device), output_hidden_states=True)
            states = torch.cat([output.hidden_states[layer][0] for layer in layers], dim=1)
            states = states.float().cpu().numpy()
        cuts = bounds[first : last + 1] - start + 1
        means = states[cuts[:-1]]
        for word in np.flatnonzero(np.diff(cuts) > 1).tolist():
            means[word] = states[cuts[word] : cuts[word + 1]].mean(axis=0)
        yield means
        first = int(last)
