"""Write Docs in a corpus format."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

from spacy.tokens import Doc, DocBin

from ..core.errors import InputError
from ..core.output import is_terminal, printable, whole_file
from .export import Export
from .formats.brat import brat_files, write_brat
from .formats.conll import write_conll
from .formats.conllu_writer import write_conllu
from .formats.json_records import dumps
from .formats.jsonlines import write_jsonlines
from .formats.labelling_tools import label_studio_task

Piece = Any
"""One document of an output: its text, a DocBin's bytes, or brat's name, text and annotations."""
FORMATS = ("conll", "conllu", "jsonlines", "docbin", "brat", "label-studio")
_SUFFIXES = {".spacy": "docbin", ".jsonl": "jsonlines", ".jsonlines": "jsonlines"}


def format_of_name(path: str | Path) -> str | None:
    name = str(path).lower().removesuffix(".gz")
    by_ending = next((kind for kind in ("conll", "conllu") if name.endswith(kind)), None)
    return by_ending or _SUFFIXES.get(Path(name).suffix)


class Names:
    """Gives each document of a file a name of its own, or the file could not be read again."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def unique(self, given: object) -> str:
        name = " ".join(str(given).split()) or "document"
        self._uses[name] += 1
        return name if self._uses[name] == 1 else self.unique(f"{name}~{self._uses[name]}")


def corpus_piece(doc: Doc, kind: str, name: str, number: int) -> Piece:
    """The nth document of a file."""
    if kind == "docbin":
        return DocBin(store_user_data=True, docs=[doc]).to_bytes()
    if kind == "brat":
        return name, *brat_files(doc)
    if kind == "label-studio":
        return (",\n" if number > 1 else "") + dumps(label_studio_task(doc, name))
    export = Export(doc, name)
    if kind == "jsonlines":
        return write_jsonlines(doc, export)
    export.check_brackets()
    return write_conllu(doc, export, number) if kind == "conllu" else write_conll(doc, export)


def write_pieces(pieces: Iterable[Piece], kind: str, path: str | Path | None) -> None:
    if kind == "brat":
        write_brat(pieces, path or "-")
        return
    if kind == "docbin" and is_terminal(path):
        raise InputError("DocBin is binary. Name a file to write.")
    # The terminal view has made its text safe, and the escapes in it are its own colours.
    shown = printable if is_terminal(path) and kind != "text" else str
    with whole_file(path) as stream:
        if kind == "docbin":
            merged = DocBin(store_user_data=True)
            for piece in pieces:
                merged.merge(DocBin(store_user_data=True).from_bytes(piece))
            stream.write(merged.to_bytes())
            return
        for piece in chain(["[\n"], pieces, ["\n]\n"]) if kind == "label-studio" else pieces:
            stream.write(shown(piece).encode("utf-8"))
            stream.flush()


def write_corpus(docs: Iterable[Doc], path: str | Path, *, format: str | None = None) -> None:
    """Write the Docs and their clusters, whole or not at all.

    `format` is conll, conllu, jsonlines, docbin, label-studio, or brat, which writes a folder.
    By default the file's name tells.
    """
    kind = format or format_of_name(path)
    if kind is None:
        raise InputError(
            f"The name {path} does not tell a format. "
            "End it in .conll, .conllu, .jsonl or .spacy, or name the format."
        )
    if kind not in FORMATS:
        raise InputError(f"The format must be one of {', '.join(FORMATS)}, not {kind!r}.")
    names = Names()
    pieces = (
        corpus_piece(doc, kind, names.unique(doc.user_data.get("id", f"document-{n}")), n)
        for n, doc in enumerate(docs, 1)
    )
    write_pieces(pieces, kind, path)
