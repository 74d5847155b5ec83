"""Which language a text is in."""

from functools import cache
from pkgutil import iter_modules
from typing import Any

import spacy.lang
from spacy.tokens import Doc

from .profile import profile_of_language

ANY_LANGUAGE = ("xx", "")
"""Of spaCy's multilingual pipelines, and of a bare Vocab."""
_SAMPLE_CHARACTERS = 1500
_ODDS = 30
"""How much likelier another language must be. No English sentence of ten thousand reached it."""
_LEAST_WORDS = 3
_OWN_WORDS, _OWN_SHARE = 8, 0.33
"""About half of a text's words are its language's commonest."""
_SPACYS_CODES = {"no": "nb"}


def language_of(text: str, expected: str = "en") -> str:
    """The expected one, unless the text is plainly in another. Names alone are in none."""
    start = max(len(text) - _SAMPLE_CHARACTERS, 0) // 2
    sample = text[start : start + _SAMPLE_CHARACTERS]
    if _is_surely_in(expected, sample) or not _has_more_than_names(sample):
        return expected
    chances = {_SPACYS_CODES.get(code, code): chance for code, chance in _identifier().rank(sample)}
    likeliest = next(code for code in chances if code in _spacys_languages())
    is_plain = chances[likeliest] > _ODDS * chances.get(expected, 1.0)
    return likeliest if is_plain else expected


def written_in(doc: Doc) -> str:
    """Its pipeline's language is expected. A Doc from a corpus may have none, and then English."""
    return language_of(doc.text, "en" if doc.lang_ in ANY_LANGUAGE else doc.lang_)


def _is_surely_in(language: str, sample: str) -> bool:
    """Most texts are, which saves the identifier's second and its 120 MB."""
    words, commonest = sample.lower().split(), profile_of_language(language).commonest
    own = [word for word in words if word in commonest]
    return len(set(own)) >= _OWN_WORDS and len(own) >= _OWN_SHARE * len(words)


def _has_more_than_names(sample: str) -> bool:
    """In a script without capitals, which may have no spaces either, each letter counts."""
    in_lower_case = sum(word[0].islower() for word in sample.split())
    caseless = (letter.isalpha() and letter.lower() == letter.upper() for letter in sample)
    return in_lower_case >= _LEAST_WORDS or sum(caseless) >= _LEAST_WORDS


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


@cache
def _spacys_languages() -> set[str]:
    return {module.name for module in iter_modules(spacy.lang.__path__) if module.ispkg}
