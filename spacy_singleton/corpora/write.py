"""Write Docs in a corpus format."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import IO

from spacy.tokens import Doc, DocBin

from ..core.errors import InputError
from ..core.output import whole_file
from .conll import write_conll
from .conllu import write_conllu
from .export import Export
from .jsonlines import write_jsonlines

FORMATS = ("conll", "conllu", "jsonlines", "docbin")
_SUFFIXES = {".spacy": "docbin", ".jsonl": "jsonlines", ".jsonlines": "jsonlines"}


def format_of_name(path: str | Path) -> str | None:
    name = str(path).lower().removesuffix(".gz")
    by_ending = next((kind for kind in ("conll", "conllu") if name.endswith(kind)), None)
    return by_ending or _SUFFIXES.get(Path(name).suffix)


class CorpusWriter:
    """Writes each document as it comes, but for DocBin, which is one block at the end."""

    def __init__(self, stream: IO[bytes], kind: str) -> None:
        if kind not in FORMATS:
            raise InputError(f"The format must be one of {', '.join(FORMATS)}, not {kind!r}.")
        self._stream, self._kind = stream, kind
        self._docbin = DocBin(store_user_data=True)
        self._ids: Counter[str] = Counter()
        self._entities = 1

    def add(self, doc: Doc) -> None:
        if self._kind == "docbin":
            self._docbin.add(doc)
            return
        export = Export(doc, default_id=f"document-{self._ids.total() + 1}")
        self._ids[export.id] += 1
        if self._ids[export.id] > 1:  # A file with one id twice could not be read again.
            export.id += f"~{self._ids[export.id]}"
        if self._kind == "jsonlines":
            text = write_jsonlines(doc, export)
        else:
            export.check_brackets()
            conllu = self._kind == "conllu"
            text = write_conllu(doc, export, self._entities) if conllu else write_conll(doc, export)
        self._entities += len(export.clusters)
        self._stream.write(text.encode("utf-8"))

    def close(self) -> None:
        if self._kind == "docbin":
            self._stream.write(self._docbin.to_bytes())


def write_corpus(docs: Iterable[Doc], path: str | Path, *, format: str | None = None) -> None:
    """Write the Docs and their clusters, whole or not at all.

    `format` is conll, conllu, jsonlines or docbin; by default the file's name tells.
    """
    kind = format or format_of_name(path)
    if kind is None:
        raise InputError(
            f"The name {path} does not tell a format. "
            "End it in .conll, .conllu, .jsonl or .spacy, or name the format."
        )
    with whole_file(path) as stream:
        writer = CorpusWriter(stream, kind)
        for doc in docs:
            writer.add(doc)
        writer.close()
