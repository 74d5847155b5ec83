"""Which pretrained encoder is meant, how it is run, and where its files are."""

import errno
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from thinc.api import get_current_ops

from ...core.errors import InputError, require
from .adapters import Adapters

PYTORCH, CTRANSLATE2 = RUNTIMES = "pytorch", "ctranslate2"
BERT_FAMILIES = ("bert", "roberta", "xlm-roberta", "camembert")
"""The `model_type`s that take adapters, and that are converted for CTranslate2."""
_UNUSABLE_FAMILIES = ("longformer",)
READ_ONLY = (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOTDIR)
_DISK_ERRORS = (*READ_ONLY, errno.ENOSPC, errno.EDQUOT)


@dataclass(frozen=True)
class EncoderSource:
    name: str
    revision: str | None
    stand_in: str | None = None
    """Where this machine has its copy, if not under the name. It is never saved, nor `threads`."""
    adapters: Adapters | None = None
    runtime: str = PYTORCH
    running_text: bool = False
    """Whether the tokenizer sees words together with the marks that touch them."""
    threads: int = 1

    def __str__(self) -> str:
        return self.stand_in or self.name

    @property
    def pinned_revision(self) -> str | None:
        return self.revision if str(self) == self.name else None

    def file(self, name: str, download_folder: Path | None = None) -> Path:
        """One of the encoder's files, which is fetched if the encoder is no folder."""
        if Path(str(self)).is_dir():
            if not (path := Path(str(self)) / name).is_file():
                raise self.cannot_load(f"It has no {name}.")
            return path
        hub = require("huggingface_hub", "accurate")
        place = {"revision": self.pinned_revision, "cache_dir": download_folder}
        try:
            return Path(hub.hf_hub_download(str(self), name, **place))
        except Exception as error:  # Its HTTP client's errors have no base in common.
            if getattr(error, "errno", None) in _DISK_ERRORS:
                raise
            raise self.cannot_load(str(error) or repr(error)) from None

    def cannot_load(self, cause: str) -> InputError:
        return InputError(
            f"The encoder {self} cannot be loaded: {cause.splitlines()[0]} Check the name and the "
            "connection, or give a folder that holds it as the detector's `encoder` (--encoder)."
        )

    def check_config(self, config: dict[str, Any], layers: list[int]) -> None:
        family = config.get("model_type")
        if config.get("is_encoder_decoder") or family in _UNUSABLE_FAMILIES:
            raise InputError(
                f"The encoder {self} is of the family {family!r}, which cannot be used. Name one "
                f"of the families {', '.join(BERT_FAMILIES)}."
            )
        if not 0 <= min(layers) <= max(layers) <= (depth := config["num_hidden_layers"]):
            raise InputError(
                f"The encoder {self} has layers 0 to {depth}, and this model reads {layers}. "
                "Name layers that it has, or another encoder."
            )

    def check_bert_family(self, config: dict[str, Any], use: str) -> None:
        if (family := config.get("model_type")) not in BERT_FAMILIES:
            raise InputError(
                f"The encoder {self} is of the family {family!r}, which does not work with {use}. "
                f"Do without that, or name one of the families {', '.join(BERT_FAMILIES)}."
            )


def device() -> str:
    """A GPU after `spacy.prefer_gpu()` or `spacy.require_gpu()`, else the CPU."""
    ops = get_current_ops()
    return {"cupy": f"cuda:{getattr(ops, 'device_id', 0)}", "mps": "mps"}.get(ops.name, "cpu")
