"""How many words to choose of each kind of text."""

from typing import NamedTuple

from .records import HELD_OUT, TRAIN

_NEWS_WORDS = 8_000


class Quota(NamedTuple):
    source: str
    genre: str
    words: int
    split: str | None = None
    """By default a tenth of the documents are held out."""


def _news(source: str) -> Quota:
    return Quota(source, "news", _NEWS_WORDS, HELD_OUT)


# Held-out news comes first, so that it is taken before the best of its source is.
QUOTAS = {
    "en": [
        Quota("tne", "news", 40_000),
        Quota("enwiki-sample", "wikipedia", 48_000),
        Quota("rust-book", "documentation", 28_000),
        Quota("rust-council", "minutes", 22_000),
        Quota("site-policy", "policy", 20_000),
        Quota("clinical", "clinical-note", 18_000),
        Quota("clinical", "clinical-dialogue", 17_000),
        Quota("canard", "qa-chat", 22_000),
        Quota("masc_tagged", "email", 9_000),
        Quota("masc_tagged", "letters", 9_000),
        Quota("masc_tagged", "court-transcript", 9_000),
        Quota("masc_tagged", "debate-transcript", 10_000),
        Quota("masc_tagged", "face-to-face", 13_000),
        Quota("masc_tagged", "telephone", 4_000),
    ],
    "de": [
        _news("ntrex"),
        Quota("klexikon", "children-encyclopedia", 28_000, TRAIN),
        Quota("klexikon", "wikipedia", 32_000, TRAIN),
    ],
    "nl": [_news("ntrex"), Quota("lassy", "wikipedia", 40_000, TRAIN)],
    "fr": [_news("wikinews-fr"), Quota("vikidia", "children-encyclopedia", 40_000, TRAIN)],
    "it": [_news("kind"), Quota("kind", "news", 40_000, TRAIN)],
    "pt": [_news("bosque"), Quota("bosque", "news", 40_000, TRAIN)],
    "pl": [_news("ntrex"), Quota("psychologia", "textbook", 40_000, TRAIN)],
    "ru": [_news("factrueval"), Quota("factrueval", "news", 40_000, TRAIN)],
}
