"""Which pretrained transformer is meant, and where its files are."""

import errno
import json
from dataclasses import dataclass
from multiprocessing.util import get_temp_dir
from pathlib import Path
from typing import Any

from thinc.api import get_current_ops

from ...core.errors import InputError, require
from .adapters import BERT_FAMILIES, Adapters

CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"
READ_ONLY = (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOTDIR)
_FULL = (errno.ENOSPC, errno.EDQUOT)


@dataclass(frozen=True)
class Source:
    name: str
    revision: str | None
    stand_in: str | None = None
    """Where this machine has its copy, if not under the name. It is never saved, nor `threads`."""
    adapters: Adapters | None = None
    running_text: bool = False
    """Whether the tokenizer sees words together with the marks that touch them."""
    threads: int = 1

    def __str__(self) -> str:
        return self.stand_in or self.name

    @property
    def pinned_revision(self) -> str | None:
        return self.revision if str(self) == self.name else None

    def file(self, name: str, **options: Any) -> Path:
        """One of its files, which is fetched, with `hf_hub_download`'s options, if need be."""
        if Path(str(self)).is_dir():
            if not (path := Path(str(self)) / name).is_file():
                raise self.cannot_load(f"It has no {name}.")
            return path
        download = require("huggingface_hub", "accurate").hf_hub_download
        try:
            return Path(download(str(self), name, revision=self.pinned_revision, **options))
        except Exception as error:  # Its HTTP client's errors have no base in common.
            code = getattr(error, "errno", None)
            if code in READ_ONLY and not options:
                return self.file(name, cache_dir=get_temp_dir())
            raise (self.cannot_store if code in _FULL else self.cannot_load)(error) from None

    def config(self, **options: Any) -> dict[str, Any]:
        path = self.file(CONFIG, **options)
        try:
            config = dict(json.loads(path.read_bytes()))
        except (OSError, ValueError, TypeError) as error:
            raise damaged(path, error) from None
        if (family := config.get("model_type")) == "longformer" or config.get("is_encoder_decoder"):
            raise InputError(
                f"The encoder {self} is of the family {family!r}, which cannot be used. Name one "
                f"of the families {', '.join(BERT_FAMILIES)}."
            )
        return config

    def check_layers(self, layers: list[int], depth: int) -> None:
        if not 0 <= min(layers) <= max(layers) <= depth:
            raise InputError(
                f"The encoder {self} has layers 0 to {depth}, and this model reads {layers}. "
                "Name layers that it has, or another encoder."
            )

    def cannot_load(self, cause: object) -> InputError:
        first_line = (str(cause) or repr(cause)).splitlines()[0]
        return InputError(
            f"The encoder {self} cannot be loaded: {first_line} Check the name and the "
            "connection, or give a folder that holds it as the detector's `encoder` (--encoder)."
        )

    def cannot_store(self, cause: object) -> InputError:
        return InputError(
            f"The encoder {self} cannot be stored: {cause}. Free 2 GB, or set HF_HOME to a folder "
            "on another disk."
        )


def damaged(path: Path, cause: object) -> InputError:
    # In Hugging Face's cache the name is a link, and its target would be used again.
    return InputError(
        f"The encoder's {path.name} cannot be read: {cause}. Replace {path.resolve()}, or delete "
        "it if it was downloaded."
    )


def device() -> str:
    """A GPU after `spacy.prefer_gpu()` or `spacy.require_gpu()`, else the CPU."""
    ops = get_current_ops()
    return {"cupy": f"cuda:{getattr(ops, 'device_id', 0)}", "mps": "mps"}.get(ops.name, "cpu")
