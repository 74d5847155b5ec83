"""Whatever a user wants annotated: plain text, pages, mail, subtitles, JSON, CSV, or a corpus."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..core.errors import CorpusError
from ..text.tokenizer import make_doc
from .documents.chats import Turn, chat_text, is_chat, speakers_of_tokens
from .documents.kinds import kind_of
from .documents.mail import MBOX_START, mail_records
from .documents.pages import page_text
from .documents.subtitles import subtitle_text
from .draft import Report
from .formats.csv_records import csv_records
from .formats.json_records import Parse, json_records
from .read import blank_vocab, read_source
from .source import MAX_LINE_CHARACTERS, Source, check_length, open_source

_TEXT_OF: dict[str, Callable[[Source], str]] = {
    "text": Source.text,
    "html": lambda source: page_text(source.text(MAX_LINE_CHARACTERS), source.path),
    "subtitles": subtitle_text,
}
_FIELDS_SHOWN = 12


@dataclass
class Record:
    id: Any
    text: str
    path: Path
    line: int | None = None
    fields: dict[str, Any] = field(default_factory=dict)
    text_field: str | None = None
    """Which of the fields the text came from."""
    turns: list[Turn] = field(default_factory=list)
    tokens: bytes | None = None
    """A corpus's own Doc, in a form that can go to another process."""
    lang: str = "en"

    def to_doc(self, nlp: Language) -> Doc:
        doc = Doc(nlp.vocab).from_bytes(self.tokens) if self.tokens else make_doc(nlp, self.text)
        doc.user_data["id"] = self.id
        if self.turns:
            doc.user_data["speakers"] = speakers_of_tokens(doc, self.turns)
        return doc


@dataclass(frozen=True)
class Reading:
    kind: str = "auto"  # One of INPUT_FORMATS.
    text_field: str = "text"
    skip_bad: bool = False
    encoding: str | None = None


def read_records(path: Path, name: str, reading: Reading, report: Report) -> Iterator[Record]:
    """`name` is the id of a text, and the start of the ids of records that have none."""
    skip_bad, text_field = reading.skip_bad, reading.text_field
    with report.skipping(skip_bad), open_source(path, reading.encoding, report.warn) as source:
        kind = kind_of(source, text_field) if reading.kind == "auto" else reading.kind
        rows: Iterator[tuple[int, Parse]] = iter(())
        if kind in _TEXT_OF:
            text = _TEXT_OF[kind](source)
            check_length(len(text), path, None)
            yield Record(name, text, path)
        elif kind == "mail":
            rows, text_field = mail_records(source, report), "text"
        elif kind in ("jsonl", "csv"):
            rows = json_records(source) if kind == "jsonl" else csv_records(source, text_field)
        else:
            for doc in read_source(source, kind, blank_vocab(), report, skip_bad):
                yield Record(doc.user_data["id"], doc.text, path, tokens=doc.to_bytes())
        is_alone = kind == "mail" and not MBOX_START.match(source.head)
        for count, (line, parse) in enumerate(rows, 1):
            with report.skipping(skip_bad):
                own_name = name if is_alone else f"{name}-{count}"
                yield _record(own_name, path, line, parse(), text_field)


def _record(name: str, path: Path, line: int, fields: dict[str, Any], text_field: str) -> Record:
    if text_field not in fields and isinstance(fields.get("data"), dict):
        fields |= fields.pop("data")  # As a task of Label Studio has them.
    if fields.get(text_field) is None and is_chat(fields.get("messages")):
        text_field = "messages"
    content: Any = fields.get(text_field)
    text, turns = chat_text(content) if is_chat(content) else (content, [])
    if not isinstance(text, str):
        names = ", ".join(list(fields)[:_FIELDS_SHOWN]) or "none"
        reason = f"The record has no text in {text_field!r}. Its fields are {names}: name the one"
        raise CorpusError(path, line, f"{reason} with --text-field.")
    check_length(len(text), path, line)
    return Record(fields.get("id", name), text, path, line, fields, text_field, turns)
