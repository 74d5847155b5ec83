"""Write Docs in a corpus format."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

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


def format_document(doc: Doc, kind: str, name: str, number: int) -> str:
    """The nth document of a file in one of the text formats."""
    if kind == "label-studio":
        return ("[\n" if number == 1 else ",\n") + dumps(label_studio_task(doc, name))
    export = Export(doc, name)
    if kind == "jsonlines":
        return write_jsonlines(doc, export)
    export.check_brackets()
    return write_conllu(doc, export, number) if kind == "conllu" else write_conll(doc, export)


def closing(kind: str, count: int) -> str:
    """What ends a file of so many documents."""
    if kind != "label-studio":
        return ""
    return "\n]\n" if count else "[\n]\n"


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
    named = (
        (doc, names.unique(doc.user_data.get("id", f"document-{n}")))
        for n, doc in enumerate(docs, 1)
    )
    if kind == "brat":
        write_brat(((name, *brat_files(doc)) for doc, name in named), path)
        return
    if kind == "docbin" and is_terminal(path):
        raise InputError("DocBin is binary. Name a file to write.")
    shown = printable if is_terminal(path) else str
    with whole_file(path) as stream:
        if kind == "docbin":
            stream.write(DocBin(store_user_data=True, docs=docs).to_bytes())
            return
        count = 0
        for count, (doc, name) in enumerate(named, 1):
            stream.write(shown(format_document(doc, kind, name, count)).encode("utf-8"))
        stream.write(closing(kind, count).encode("utf-8"))
