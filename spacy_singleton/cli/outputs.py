"""The output formats of `annotate`: each a start, a piece for each document, and an end."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from spacy.pipeline import Sentencizer
from spacy.tokens import Doc, DocBin

from ..annotations.clusters import offsets, set_clusters
from ..core.output import printable
from ..corpora.formats.brat import brat_files
from ..corpora.formats.json_records import dumps
from ..corpora.records import Record
from ..corpora.source import suffix
from ..corpora.write import closing, format_document, format_of_name
from ..display.page import page_end, page_section, page_start
from ..display.terminal import terminal_view
from ..display.view import Shown, shown_mentions
from ..entities.entity import entities_of
from ..entities.passage import passages
from ..entities.rewriting import resolve_text
from .ud_heads import add_heads

SUFFIXES = {
    **{"text": ".txt", "jsonl": ".jsonl", "csv": ".csv", "html": ".html", "conll": ".conll"},
    **{"conllu": ".conllu", "jsonlines": ".jsonlines", "docbin": ".spacy"},
    **{"resolved": ".resolved.txt", "brat": "", "label-studio": ".tasks.json"},
}
WITH_SENTENCES = ("conll", "conllu", "jsonlines")
CORPUS_FORMATS = (*WITH_SENTENCES, "brat", "label-studio")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_CSV_HEADER = "id,start,end,text,label,singleton_prob,anaphoric_prob,kept"


def format_for(output: Path | None) -> str | None:
    if output is None or str(output) == "-":
        return "text"
    named = (kind for kind, ending in SUFFIXES.items() if ending == suffix(output) != "")
    return next(named, format_of_name(output))


@dataclass(frozen=True)
class Output:
    kind: str
    clusters: bool
    colour: bool = False
    on_screen: bool = False
    style: str = "replace"
    first_person: bool = False
    descriptions: bool | None = None
    min_prob: float | None = None
    """None leaves either to the function."""
    passage_size: int | None = None

    def _rewriting(self) -> dict[str, Any]:
        given = {name: getattr(self, name) for name in ("first_person", "descriptions", "min_prob")}
        return {name: value for name, value in given.items() if value is not None}

    def _resolved(self, doc: Doc) -> str:
        return resolve_text(doc, style=self.style, **self._rewriting())

    def _passages(self, doc: Doc, size: int, record: Record) -> Iterator[str]:
        """Each has the input's other fields, but not the one that holds its whole text."""
        fields = {key: value for key, value in record.fields.items() if key != record.text_field}
        for number, passage in enumerate(passages(doc, size, **self._rewriting()), 1):
            ours = {
                "id": doc.user_data["id"],
                "passage": number,
                "start": passage.start_char,
                "end": passage.end_char,
                "text": passage.text,
                "entities": [
                    {"id": e.id, "name": e.name, "type": e.type} for e in passage.entities
                ],
            }
            yield _with_fields(ours, fields)

    def write(self, stream: IO[bytes], pieces: Iterable[bytes], title: str) -> int:
        """Gives the number of documents."""
        if self.kind == "docbin":
            merged = DocBin(store_user_data=True)
            for piece in pieces:
                merged.merge(DocBin(store_user_data=True).from_bytes(piece))
            stream.write(merged.to_bytes())
            return len(merged)
        stream.write(self._encoded(self._start(title)))
        count = 0
        for piece in pieces:
            stream.write(piece)
            stream.flush()
            count += 1
        stream.write(
            self._encoded(page_end() if self.kind == "html" else closing(self.kind, count))
        )
        return count

    def _start(self, title: str) -> str:
        if self.kind == "csv":
            more = ",cluster,name,link_prob" if self.clusters else ""
            return f"{_CSV_HEADER}{more}\r\n"
        return page_start(title) if self.kind == "html" else ""

    def _encoded(self, text: str) -> bytes:
        # The terminal view has made its text safe, and the escapes in it are its own colours.
        return (printable(text) if self.on_screen and self.kind != "text" else text).encode("utf-8")

    def piece(self, doc: Doc, number: int, record: Record, keys: tuple[str, str]) -> bytes:
        """`keys` are the detector's spans_key and kept_key."""
        name, fields = record.id, record.fields
        if self.kind == "docbin":
            if fields:
                doc.user_data["fields"] = dumps(fields)
            if not (isinstance(name, str) or (isinstance(name, int) and abs(name) < 2**63)):
                doc.user_data["id"] = dumps(name)  # DocBin holds no larger numbers.
            return DocBin(store_user_data=True, docs=[doc]).to_bytes()
        if self.kind in CORPUS_FORMATS:
            return self._encoded(self._as_corpus(doc, name, number, keys))
        if self.passage_size:
            return self._encoded("".join(self._passages(doc, self.passage_size, record)))
        if self.kind == "resolved":
            text = self._resolved(doc)
            gap = "\n" if number > 1 else ""
            return self._encoded(gap + text.removesuffix("\n") + "\n")
        if self.kind == "html":
            spans_key, kept_key = keys
            section = page_section(
                doc,
                str(name),
                is_first=number == 1,
                clusters=self.clusters,
                spans_key=spans_key,
                kept_key=kept_key,
            )
            return self._encoded(section)
        mentions = [mention.rounded() for mention in shown_mentions(doc, self.clusters, *keys)]
        if self.kind == "jsonl":
            return self._encoded(self._jsonl(doc, mentions, record))
        if self.kind == "csv":
            return self._encoded(self._csv(doc, mentions))
        return self._encoded(terminal_view(str(name), doc.text, mentions, self.colour))

    def _as_corpus(self, doc: Doc, name: str, number: int, keys: tuple[str, str]) -> str:
        spans_key, kept_key = keys
        if not self.clusters:  # Resolvers that accept mentions take them as clusters of one.
            set_clusters(doc, [[mention] for mention in offsets(doc.spans[kept_key])])
        if self.kind == "brat":
            return json.dumps([name, *brat_files(doc)])
        if self.kind == "conllu":
            add_heads(doc, spans_key)
        if self.kind in WITH_SENTENCES and not doc.has_annotation("SENT_START"):
            _add_sentences(doc, spans_key)
        return format_document(doc, self.kind, name, number)

    def _jsonl(self, doc: Doc, mentions: list[Shown], record: Record) -> str:
        text = doc.text
        objects = [{"text": text[m.start : m.end], **m._asdict()} for m in mentions]
        ours: dict[str, Any] = {"id": doc.user_data["id"], "text": text, "mentions": objects}
        if record.turns:
            ours["turns"] = [turn._asdict() for turn in record.turns]
        if self.clusters:
            entities = entities_of(doc)
            ours["clusters"] = [[[m.start_char, m.end_char] for m in e.mentions] for e in entities]
            ours["entities"] = [
                {
                    "id": e.id,
                    "name": e.name,
                    "type": e.type,
                    "aliases": e.aliases,
                    "count": len(e.mentions),
                    "main": [e.main.start_char, e.main.end_char],
                }
                for e in entities
            ]
            ours["resolved"] = self._resolved(doc)
        else:
            for item in objects:
                del item["cluster"], item["link_prob"]
        return _with_fields(ours, record.fields)

    def _csv(self, doc: Doc, mentions: list[Shown]) -> str:
        stream, text = io.StringIO(), doc.text
        writer, doc_id = csv.writer(stream), _as_text(str(doc.user_data["id"]))
        names = {e.id: _as_text(e.name) for e in entities_of(doc)} if self.clusters else {}
        for m in mentions:
            row = [doc_id, m.start, m.end, _as_text(text[m.start : m.end]), m.label]
            row += [m.singleton_prob, m.anaphoric_prob, str(m.kept).lower()]
            if self.clusters:
                row += [m.cluster, names.get(m.cluster or 0), m.link_prob]
            writer.writerow(row)
        return stream.getvalue()


def _with_fields(ours: dict[str, Any], fields: dict[str, Any]) -> str:
    for key, value in fields.items():
        while key in ours and ours[key] != value:  # The user's own field is never lost.
            key = f"input_{key}"
        ours[key] = value
    return dumps(ours) + "\n"


def _add_sentences(doc: Doc, spans_key: str) -> None:
    """By punctuation, and never inside a mention."""
    (guesses,) = Sentencizer().predict([doc])
    inner = {i for start, end in offsets(doc.spans[spans_key]) for i in range(start + 1, end)}
    for token, starts in zip(doc, guesses):
        token.is_sent_start = starts and token.i not in inner


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell
