"""Find the mentions in a text, and tell which ones are never mentioned again."""

from .core.errors import CorpusError
from .corpora.read import read_corpus
from .corpora.write import write_corpus

__all__ = ["CorpusError", "read_corpus", "write_corpus"]
