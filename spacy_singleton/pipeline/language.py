"""Warnings for a model that is used on another language than it learnt."""

import warnings

import numpy as np

from ..text.words import Words

_LEAST_WORDS = 12
_LEAST_FUNCTION_SHARE = 0.15
"""Of a text's words in lower case. In a profile's own language about half are in its lists."""
_REMEDY = "Its results will be poor: train your own, as docs/languages.md shows."


def warn_of_pipeline(name: str, learnt: str, language: str | None) -> None:
    if language not in (learnt, "xx"):
        message = f"{name} is for '{learnt}' text, and this pipeline is for '{language}'."
        warnings.warn(f"{message} {_REMEDY}", stacklevel=3)


def warn_of_text(name: str, learnt: str | None, words: Words) -> bool:
    """Whether it has warned, as a Doc has hardly any of the language's commonest words."""
    if not words.profile["function"]:
        return False
    is_common = words.pronoun | words.is_kind("function", "definite", "conjunction")
    is_lower = np.array([text.islower() for text in words.texts], bool)[words.type]
    lower = np.bincount(words.doc, is_lower)
    common = np.bincount(words.doc, is_common)
    is_foreign = (lower >= _LEAST_WORDS) & (common < _LEAST_FUNCTION_SHARE * lower)
    if is_foreign.any():
        message = (
            f"{name} learnt from '{learnt}' text, and this one seems to be in another language."
        )
        warnings.warn(f"{message} {_REMEDY}", stacklevel=3)
    return bool(is_foreign.any())
