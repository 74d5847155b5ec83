"""Word lists: all that the models know of a language, apart from what they learn."""

import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import srsly
from spacy.strings import hash_string  # type: ignore[attr-defined]

from ..core.errors import InputError

PRONOUNS = ("i", "you", "he", "she", "it", "we", "they")
KINDS = (
    *("content", *PRONOUNS, "demonstrative", "definite", "indefinite", "conjunction", "function"),
    *("stop", "quote", "closer", "punctuation"),
)
KIND = {name: number for number, name in enumerate(KINDS)}
LexiconSpec = str | dict[str, str]
"""A language code, or the word lists themselves: a name, then words between spaces."""

_QUOTES = str.maketrans(dict.fromkeys("‘’‚`´", "'") | dict.fromkeys("“”„«»", '"'))
_SAME = {"''": '"', "—": "--", "–": "-", "…": "..."}


def normalise(text: str) -> str:
    """One spelling for the accents and marks that keyboards and typesetters write differently."""
    text = unicodedata.normalize("NFC", text).strip("\ufeff").translate(_QUOTES) or text
    return _SAME.get(text, text)


class Lexicon:
    def __init__(self, lists: Mapping[str, str]) -> None:
        self._lists = {name: frozenset(words.split()) for name, words in lists.items()}
        self._kinds = {word: KIND[kind] for kind in reversed(KINDS) for word in self[kind]}
        self.describe = lru_cache(maxsize=30_000)(self._describe)

    def __getitem__(self, name: str) -> frozenset[str]:
        return self._lists.get(name, frozenset())

    def _describe(self, text: str) -> tuple[int, ...]:
        """Hashes of the lower case, stem, suffix and shape; the kind; whether it has a capital;
        the hash of the first letter; and for an acronym, the sum of the hashes of its letters.
        """
        text = normalise(text)
        lower = text.lower()
        shape = ""
        for character in text[:20]:
            mark = "X" if character.isupper() else "x" if character.isalpha() else character
            mark = "d" if character.isdigit() else mark
            shape += "" if shape.endswith(mark * (4 if mark == "d" else 2)) else mark
        hashes = (hash_string(f) for f in (lower, f"<{lower[:5]}", f"{lower[-3:]}>", f"={shape}"))
        letters = lower.replace(".", "") if text.isupper() and len(text) < 12 else ""
        acronym = sum(map(hash_string, letters)) % 2**64
        return *hashes, self._kind(lower), text[0].isupper(), hash_string(lower[0]), acronym

    def _kind(self, word: str) -> int:
        if word in self._kinds:
            return self._kinds[word]
        if not word.strip(".!?。") and not word.startswith(".."):
            return KIND["stop"]
        if word in ("'", '"'):
            return KIND["quote"]
        if word in (")", "]"):
            return KIND["closer"]
        return KIND["content" if any(map(str.isalnum, word)) else "punctuation"]


def get_lexicon(spec: LexiconSpec) -> Lexicon:
    return _load(spec if isinstance(spec, str) else tuple(sorted(spec.items())))


@cache
def _load(spec: str | tuple[tuple[str, str], ...]) -> Lexicon:
    if not isinstance(spec, str):
        return Lexicon(dict(spec))
    path = Path(__file__).with_name("lexicons") / f"{spec}.json"
    if not path.exists():
        raise InputError(
            f"There are no word lists for the language {spec!r}. "
            "Give your own in the model's `lexicon` section, as configs/narc.cfg does."
        )
    return Lexicon(srsly.read_json(path))
