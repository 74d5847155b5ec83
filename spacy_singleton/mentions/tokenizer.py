"""Make spaCy's tokenizer set apart the marks that it leaves glued to words."""

import re
from collections.abc import Callable

from spacy.language import Language
from spacy.tokenizer import Tokenizer

_PREFIXES = [r"`"]
_SUFFIXES = [
    r"`",
    r"(?<=^I)\.",
    r"(?<=[\u0300-\u036f])\.",
    r"\]\([^\s()]{0,500}\)",  # A link's target.
    r"\[\^?\w{1,4}(?:[-–,]\d{1,3}){0,9}\]",  # A citation mark, or the bracket of a longer one.
    r"(?<=\S)\[(?:citation|note)",
    r"</\w{1,6}>",
]
_INFIXES = [r"\]\([^\s()]{0,500}\)", r"\[\^?\d{1,3}\]", r"\*\*+", r"</?\w{1,6}>", r"(?<=\w)`"]


def split_marks(nlp: Language) -> Language:
    """`Vienna.[1]`, `Salas](https://…)` and `I.` then end in tokens of their own."""
    tokenizer = nlp.tokenizer
    if isinstance(tokenizer, Tokenizer):
        prefixes = [f"^{prefix}" for prefix in _PREFIXES]
        suffixes = [f"{suffix}$" for suffix in _SUFFIXES]
        tokenizer.prefix_search = _extended(tokenizer.prefix_search, prefixes).search
        tokenizer.suffix_search = _extended(tokenizer.suffix_search, suffixes).search
        tokenizer.infix_finditer = _extended(tokenizer.infix_finditer, _INFIXES).finditer
    return nlp


def _extended(method: Callable | None, patterns: list[str]) -> re.Pattern:
    own = getattr(getattr(method, "__self__", None), "pattern", None)
    return re.compile("|".join([*patterns, *filter(None, [own])]))


def make_split_marks() -> Callable[[Language], Language]:
    """For `[nlp.after_creation]`."""
    return split_marks
