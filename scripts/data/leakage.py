"""Keep the text of held-out documents out of training."""

import re
import unicodedata
from collections.abc import Iterable

RUN_WORDS = 8
# Scripts that put no spaces between words: kana, Han, Thai, Lao, Myanmar and Khmer.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W_{_UNSPACED}]+")


def _runs(text: str) -> set[tuple[str, ...]]:
    # Accents and vowel signs go, as they are spelt in several ways and would cut words apart.
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(c for c in decomposed if not unicodedata.category(c).startswith("M"))
    words = _WORD.findall(plain)
    return set(zip(*(words[shift:] for shift in range(RUN_WORDS))))


class LeakageFilter:
    """Tells a text that shares RUN_WORDS words in a row with a held-out one, in any script."""

    def __init__(self, held_out: Iterable[str]) -> None:
        self._banned: set[tuple[str, ...]] = set()
        for text in held_out:
            self._banned |= _runs(text)

    def allows(self, text: str) -> bool:
        return self._banned.isdisjoint(_runs(text))
