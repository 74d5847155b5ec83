"""The fields of the shipped profiles, and of those that build on them."""

import json
from pathlib import Path
from typing import Any

from ..core.errors import InputError
from .lists import CLASS, FEMALE_SHARES, NOUNS, without_accents

_FOLDER = Path(__file__).parent


def has_profile(language: str) -> bool:
    return (_FOLDER / language / "profile.json").exists()


def shipped_fields(name: str) -> dict[str, Any]:
    """A language's profile.json, with the lists that a workflow derives from open data."""
    if not has_profile(name):
        raise InputError(
            f"There is no profile for the language {name!r}. "
            "Give your own in the model's config, as docs/languages.md shows."
        )
    fields = json.loads((_FOLDER / name / "profile.json").read_bytes())
    if tables := _tables(name):
        words = fields["words"]
        ours = {
            word for kind in CLASS if CLASS[kind] & NOUNS for word in words.get(kind, "").split()
        }
        for kind, derived in tables.items():
            # Where a noun is in a list of ours, that overrules the tables.
            kept = [word for word in derived.split() if kind in FEMALE_SHARES or word not in ours]
            words[kind] = " ".join([*words.get(kind, "").split(), *kept])
    return fields


def _tables(name: str) -> dict[str, str]:
    path = _FOLDER / name / "tables.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def with_base(fields: dict[str, Any]) -> dict[str, Any]:
    """A profile's lists and rules add to those of the one that it `extends`."""
    if "extends" not in fields:
        return dict(fields)
    own = dict(fields)
    base = with_base(shipped_fields(own.pop("extends")))
    whole = {**base, **own, "rules": sorted({*base.get("rules", []), *own.get("rules", [])})}
    whole["words"], whole["sets"] = dict(base.get("words", {})), dict(base.get("sets", {}))
    for name, words in own.get("words", {}).items():
        whole["words"][name] = f"{whole['words'].get(name, '')} {words}".strip()
    for name, sets in own.get("sets", {}).items():
        whole["sets"][name] = [*whole["sets"].get(name, []), *sets]
    return whole


def with_first_names(words: dict[str, str], language: str) -> dict[str, str]:
    """With those of a language's tables, less any that a list has already: "Die" is no name in
    German, and "Jean" is a man in French. Names are also looked up without their accents.
    """
    taken = set(without_accents(" ".join(words.values())).split())
    tables, whole = _tables(language), dict(words)
    for kind in FEMALE_SHARES:
        own = words.get(kind, "")
        borrowed = (name for name in tables.get(kind, "").split() if name not in taken)
        whole[kind] = " ".join(
            dict.fromkeys([*own.split(), *without_accents(own).split(), *borrowed])
        )
    return whole
