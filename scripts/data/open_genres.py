"""Which of GUM's documents the shipped weights may learn from, so that a company can use them."""

from spacy.tokens import Doc

_OPEN = {"academic", "bio", "court", "interview", "news", "speech", "textbook", "vlog", "voyage"}
"""The conversations are from the Santa Barbara corpus, which is quoted as allowing no derived
works. The other genres are non-commercial."""


def is_open(doc: Doc) -> bool:
    return doc.user_data["genre"] in _OPEN
