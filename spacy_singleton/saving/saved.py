"""The saved form of a component: `cfg.json`, with its format version, and `weights.npz`."""

import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import srsly

from ..core.errors import InputError
from ..core.output import whole_folder
from ..layers.weights import Weights, pack, unpack
from .migrations import MIGRATIONS

FORMAT_VERSION = 4
SHIPPED = Path(__file__).parent.parent / "weights"
_DAMAGE = (ValueError, TypeError, AttributeError, OSError, EOFError, BadZipFile, zlib.error)
_FIELDS = {"model": dict | None, "limits": dict, "features": dict, "profile": dict | str}
_FILES = {"cfg": "cfg.json", "weights": "weights.npz"}
_OWN_OR_LITTER = re.compile(
    r"cfg\.json|weights\.npz|\.DS_Store|\._.+|Thumbs\.db|[Dd]esktop\.ini|\.directory"
)


@dataclass
class Saved:
    cfg: dict[str, Any]
    weights: Weights
    place: str = "The saved component"

    @property
    def has_weights(self) -> bool:
        """A tok2vec's structure is saved even before it has any."""
        return any(not name.endswith(".thinc") for name in self.weights)

    def _json(self) -> str:
        return json.dumps({**self.cfg, "format_version": FORMAT_VERSION}, ensure_ascii=False) + "\n"

    def to_bytes(self) -> bytes:
        return srsly.msgpack_dumps({"cfg": self._json(), "weights": pack(self.weights)})

    def to_disk(self, path: str | Path, small: bool = False) -> None:
        """Files that a file manager leaves in the folder do not count as other files."""
        path = Path(path)
        others = [file for file in path.glob("*") if not _OWN_OR_LITTER.fullmatch(file.name)]
        if others or path.is_file():
            raise InputError(f"{path} holds other files. Save to a folder of its own.")
        with whole_folder(path) as folder:
            (folder / "cfg.json").write_text(self._json(), encoding="utf-8")
            (folder / "weights.npz").write_bytes(pack(self.weights, small))

    @classmethod
    def from_bytes(cls, data: bytes, component: str) -> "Saved":
        def read(name: str) -> Any:
            return srsly.msgpack_loads(data)[name]

        return cls._read("The saved component", component, read)

    @classmethod
    def from_disk(cls, path: str | Path, component: str) -> "Saved":
        return cls._read(str(path), component, lambda name: Path(path, _FILES[name]).read_bytes())

    @classmethod
    def _read(cls, place: str, component: str, read: Any) -> "Saved":
        with damage_named(place):
            cfg = json.loads(read("cfg"))
            version, kind = int(cfg["format_version"]), cfg["component"]
            if version > FORMAT_VERSION:
                raise InputError(
                    f"{place} has format version {version}, and this release reads up to "
                    f"{FORMAT_VERSION}. Upgrade spacy-singleton."
                )
            if kind != component:
                raise InputError(f"{place} holds a {kind}, not a {component}. Check `pretrained`.")
            weights = unpack(read("weights"))
            for older, migrate in MIGRATIONS.items():
                if version <= older:
                    migrate(cfg, weights)
            for name, expected in _FIELDS.items():
                if not isinstance(cfg[name], expected):  # type: ignore[arg-type]
                    raise TypeError(f"{name!r} is not a JSON object")
        return cls(cfg, weights, place)


@contextmanager
def damage_named(place: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (KeyError, *_DAMAGE) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise InputError(f"{place} is damaged ({cause}). Copy or save it again.") from None


def find_pretrained(name: str, component: str) -> Path:
    """A shipped model, a saved component's folder, or a saved pipeline that has the component."""
    shipped = sorted(path.name for path in (SHIPPED / component).glob("*"))
    if name in shipped:
        return SHIPPED / component / name
    for folder in (Path(name).expanduser(), Path(name).expanduser() / component):
        if (folder / "cfg.json").is_file():
            return folder
    raise InputError(
        f"pretrained={name!r} is neither a shipped model ({', '.join(shipped)}) nor a folder "
        f"with a saved {component}. Check the name or the path."
    )
