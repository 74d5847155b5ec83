"""Which language a Doc is in, where its pipeline does not say."""

from collections.abc import Mapping
from typing import Any

from spacy.tokens import Doc

from .profile import LANGUAGES, Profile, get_profile, normalise

ANY_LANGUAGE = ("xx", "")
"""Of spaCy's multilingual pipelines, and of a bare Vocab."""
_TOKENS = 500
_LEAST_WORDS = 12
_OWN_SHARE, _FOREIGN_SHARE = 0.33, 0.15
"""Of a text's words in lower case. In a profile's own language about half are in its lists."""


def _words(doc: Doc) -> list[str]:
    return [normalise(token.text) for token in doc[:_TOKENS] if token.text[-1].isalpha()]


def _counts(words: list[str], profile: Profile) -> tuple[int, int]:
    """How many are the profile's commonest words, and how many are in lower case."""
    return sum(word.lower() in profile.commonest for word in words), sum(map(str.islower, words))


def are_too_few(common: Any, lower: Any) -> Any:
    """Whether a text with these counts, which may be arrays, is plainly in another language."""
    return (lower >= _LEAST_WORDS) & (common < _FOREIGN_SHARE * lower)


def language_of(doc: Doc, profiles: Mapping[str, Profile]) -> str:
    """Its pipeline's or, if that is for any language, that of the profile which fits it best."""
    if doc.lang_ not in ANY_LANGUAGE or not profiles:
        return doc.lang_
    return _likeliest(_words(doc), profiles) or doc.lang_


def written_in(doc: Doc) -> str:
    """For naming and rewriting, where English grammar would damage any other language.

    A Doc from a corpus or a DocBin may not know its language, and an English pipeline may have
    been given another. Both are taken for English, unless their words speak against it.
    """
    if doc.lang_ not in ("en", *ANY_LANGUAGE):
        return doc.lang_
    words = _words(doc)
    is_foreign = are_too_few(*_counts(words, get_profile("en")))
    if doc.lang_ == "en" and not is_foreign:
        return "en"
    likeliest = _likeliest(words, {language: get_profile(language) for language in LANGUAGES})
    return likeliest or ("xx" if is_foreign and doc.lang_ != "en" else "en")


def _likeliest(words: list[str], profiles: Mapping[str, Profile]) -> str | None:
    counts = {language: _counts(words, profile) for language, profile in profiles.items()}
    best = max(counts, key=counts.__getitem__)
    common, lower = counts[best]
    fits = common >= _OWN_SHARE * lower if lower >= _LEAST_WORDS else common > 0
    return best if fits else None
