"""Find the mentions in a text, and tell which ones are never mentioned again."""

from .core.errors import CorpusError
from .corpora.read import read_corpus
from .corpora.write import write_corpus
from .entities.collection import Entry, entity_index
from .entities.entity import Entity, entity_of
from .entities.extensions import register_extensions as _register_extensions
from .entities.passage import Passage, passages
from .entities.rewriting import replacements, resolve_text
from .entities.rows import entity_rows, mention_rows

__all__ = [
    "CorpusError",
    "Entity",
    "Entry",
    "Passage",
    "entity_index",
    "entity_of",
    "entity_rows",
    "mention_rows",
    "passages",
    "read_corpus",
    "replacements",
    "resolve_text",
    "write_corpus",
]

# So that Docs that were annotated elsewhere can be read without a component.
_register_extensions()
