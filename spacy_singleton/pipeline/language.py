"""The shipped models for a pipeline's language, and the texts that a model can read."""

import warnings
from importlib.util import find_spec

from spacy.tokens import Doc

from ..core.errors import MissingExtraError
from ..lang.guess import ANY_LANGUAGE, language_of

ENGLISH_DETECTOR, ENGLISH_RANKER = "en_fast", "en_ranker"
MULTILINGUAL_DETECTOR, MULTILINGUAL_RANKER = "xx_accurate", "xx_ranker"


def default_detector(language: str | None) -> str:
    return ENGLISH_DETECTOR if language == "en" else MULTILINGUAL_DETECTOR


def require_extra(language: str | None) -> None:
    if not all(map(find_spec, ("ctranslate2", "huggingface_hub", "safetensors", "tokenizers"))):
        raise MissingExtraError(
            f"The language '{language}' is read by {MULTILINGUAL_DETECTOR}, which needs the "
            """'accurate' extra. In the spacy-singleton checkout, run: pip install ".[accurate]\""""
        )


def can_read(name: str, learnt: str | None, doc: Doc) -> bool:
    """If not, it warns: a model of one language would make nonsense of another."""
    if not learnt or learnt in ANY_LANGUAGE:
        return True
    language = language_of(doc.text, learnt if doc.lang_ in ANY_LANGUAGE else doc.lang_)
    if language != learnt:
        warnings.warn(
            f"'{name}' reads '{learnt}', so it passes over texts in '{language}'. For those, use "
            f'{MULTILINGUAL_DETECTOR} and coref_ranker, as spacy.blank("{language}") does.',
            stacklevel=2,
        )
    return language == learnt
