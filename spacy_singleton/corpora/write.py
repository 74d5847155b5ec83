"""Write Docs in a corpus format."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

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
    export = Export(doc, name)
    if kind == "jsonlines":
        return write_jsonlines(doc, export)
    export.check_brackets()
    return write_conllu(doc, export, number) if kind == "conllu" else write_conll(doc, export)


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
    if kind not in FORMATS:
        raise InputError(f"The format must be one of {', '.join(FORMATS)}, not {kind!r}.")
    with whole_file(path) as stream:
        if kind == "docbin":
            stream.write(DocBin(store_user_data=True, docs=docs).to_bytes())
            return
        names = Names()
        for number, doc in enumerate(docs, 1):
            name = names.unique(doc.user_data.get("id", f"document-{number}"))
            stream.write(format_document(doc, kind, name, number).encode("utf-8"))
