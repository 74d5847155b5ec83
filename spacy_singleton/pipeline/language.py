"""The shipped models for a pipeline's language, and warnings for a model on the wrong one."""

import warnings
from importlib.util import find_spec

import numpy as np

from ..lang.guess import ANY_LANGUAGE, are_too_few
from ..text.words import Words

ENGLISH_DETECTOR, ENGLISH_RANKER = "en_fast", "en_ranker"
MULTILINGUAL_DETECTOR, MULTILINGUAL_RANKER = "xx_accurate", "xx_ranker"
_INSTALL = 'In the spacy-singleton checkout, run: pip install ".[accurate]"'


def _has_extra() -> bool:
    return all(map(find_spec, ("ctranslate2", "huggingface_hub", "safetensors", "tokenizers")))


def default_detector(language: str | None) -> str:
    return MULTILINGUAL_DETECTOR if language != "en" and _has_extra() else ENGLISH_DETECTOR


def _with_install(remedy: str) -> str:
    remedy += " docs/languages.md says more."
    return remedy if _has_extra() else f"{remedy} That model needs an extra. {_INSTALL}"


def warn_of_pipeline(name: str, learnt: str, language: str | None) -> None:
    if learnt not in (language, *ANY_LANGUAGE) and language not in ANY_LANGUAGE:
        remedy = f"Use the detector {MULTILINGUAL_DETECTOR}, with coref_ranker behind it."
        warnings.warn(
            f"{name} is for '{learnt}' text, and this pipeline is for '{language}'. "
            f"Its results will be poor. {_with_install(remedy)}",
            stacklevel=3,
        )


def warn_of_text(name: str, learnt: str | None, words: Words) -> bool:
    """Whether it has warned, as a Doc has hardly any of the language's commonest words."""
    is_common = words.pronoun | words.is_kind("function", "definite", "conjunction")
    is_lower = np.array([text.islower() for text in words.texts], bool)[words.type]
    common, lower = np.bincount(words.doc, is_common), np.bincount(words.doc, is_lower)
    if not words.profile["function"] or not are_too_few(common, lower).any():
        return False
    remedy = (
        'Name the language, as in spacy.blank("de") or --lang de, and the default model is '
        f"{MULTILINGUAL_DETECTOR}."
    )
    warnings.warn(
        f"{name} reads '{learnt}' text here, and this one seems to be in another language. "
        f"Its results will be poor. {_with_install(remedy)}",
        stacklevel=3,
    )
    return True
