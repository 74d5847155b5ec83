"""spaCy's DocBin."""

import zlib
from collections.abc import Iterator

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ...core.errors import CorpusError
from ..source import Source, stem


def is_docbin(head: bytes) -> bool:
    try:
        return b"version" in zlib.decompressobj().decompress(head, 64)
    except zlib.error:
        return False


def read_docbin(source: Source, vocab: Vocab) -> Iterator[Doc]:
    data = source.stream.read()
    try:
        docs = DocBin(store_user_data=True).from_bytes(data)
        name = stem(source.path)
        for number, doc in enumerate(docs.get_docs(vocab), 1):
            doc.user_data.setdefault("id", name if len(docs) == 1 else f"{name}-{number}")
            yield doc
    except (ValueError, KeyError, TypeError, IndexError):
        reason = "This DocBin is damaged or cut short. Copy or save it again."
        raise CorpusError(source.path, None, reason) from None
