"""The output formats of `annotate`: each a start, a piece for each document, and an end."""

import csv
import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from spacy.pipeline import Sentencizer
from spacy.tokens import Doc

from ..annotations.clusters import offsets, set_clusters
from ..corpora.formats.json_records import dumps
from ..corpora.records import Record
from ..corpora.write import Piece, corpus_piece, format_of_name, write_pieces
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
    suffix = Path(output.name.lower().removesuffix(".gz")).suffix
    named = (kind for kind, ending in SUFFIXES.items() if ending == suffix != "")
    return next(named, format_of_name(output))


@dataclass(frozen=True)
class Output:
    kind: str
    clusters: bool
    colour: bool
    style: str
    rewriting: dict[str, Any]
    """The arguments that the user gave, for both `resolve_text` and `passages`."""
    passage_size: int | None

    def write(self, pieces: Iterable[Piece], path: Path | None, title: str) -> None:
        if self.kind == "csv":
            more = ",cluster,name,link_prob" if self.clusters else ""
            pieces = chain([f"{_CSV_HEADER}{more}\r\n"], pieces)
        if self.kind == "html":
            pieces = chain([page_start(title)], pieces, [page_end()])
        write_pieces(pieces, self.kind, path)

    def piece(self, doc: Doc, number: int, record: Record, keys: tuple[str, str]) -> Piece:
        """`keys` are the detector's spans_key and kept_key."""
        name, (spans_key, kept_key) = str(record.id), keys
        if self.kind in CORPUS_FORMATS:
            self._prepare_corpus(doc, spans_key, kept_key)
            return corpus_piece(doc, self.kind, name, number)
        if self.kind == "docbin":
            _add_user_data(doc, record)
            return corpus_piece(doc, self.kind, name, number)
        if self.passage_size:
            return "".join(self._passages(doc, self.passage_size, record))
        if self.kind == "resolved":
            gap = "\n" if number > 1 else ""
            return gap + self._resolved(doc).removesuffix("\n") + "\n"
        if self.kind == "html":
            groups = {"spans_key": spans_key, "kept_key": kept_key}
            return page_section(doc, name, is_first=number == 1, clusters=self.clusters, **groups)
        mentions = [mention.rounded() for mention in shown_mentions(doc, self.clusters, *keys)]
        if self.kind == "jsonl":
            return self._jsonl(doc, mentions, record)
        if self.kind == "csv":
            return self._csv(doc, mentions)
        return terminal_view(name, doc.text, mentions, self.colour)

    def _prepare_corpus(self, doc: Doc, spans_key: str, kept_key: str) -> None:
        if not self.clusters:  # Resolvers that accept mentions take them as clusters of one.
            set_clusters(doc, [[mention] for mention in offsets(doc.spans[kept_key])])
        if self.kind == "conllu":
            add_heads(doc, spans_key)
        if self.kind in WITH_SENTENCES and not doc.has_annotation("SENT_START"):
            _add_sentences(doc, spans_key)

    def _resolved(self, doc: Doc) -> str:
        return resolve_text(doc, style=self.style, **self.rewriting)

    def _passages(self, doc: Doc, size: int, record: Record) -> Iterator[str]:
        """Each has the input's other fields, but not the one that holds its whole text."""
        fields = {key: value for key, value in record.fields.items() if key != record.text_field}
        for number, passage in enumerate(passages(doc, size, **self.rewriting), 1):
            entities = [{"id": e.id, "name": e.name, "type": e.type} for e in passage.entities]
            ours = {
                "id": record.id,
                "passage": number,
                "start": passage.start_char,
                "end": passage.end_char,
                "text": passage.text,
                "entities": entities,
                "lang": record.lang,
            }
            yield _with_fields(ours, fields)

    def _jsonl(self, doc: Doc, mentions: list[Shown], record: Record) -> str:
        text = doc.text
        objects = [{"text": text[m.start : m.end], **m._asdict()} for m in mentions]
        ours = {"id": record.id, "text": text, "mentions": objects, "lang": record.lang}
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
        writer, doc_id = csv.writer(stream), as_text(str(doc.user_data["id"]))
        names = {e.id: as_text(e.name) for e in entities_of(doc)} if self.clusters else {}
        for m in mentions:
            row = [doc_id, m.start, m.end, as_text(text[m.start : m.end]), m.label]
            row += [m.singleton_prob, m.anaphoric_prob, str(m.kept).lower()]
            if self.clusters:
                row += [m.cluster, names.get(m.cluster or 0), m.link_prob]
            writer.writerow(row)
        return stream.getvalue()


def _add_user_data(doc: Doc, record: Record) -> None:
    doc.user_data["lang"] = record.lang
    if record.fields:
        doc.user_data["fields"] = dumps(record.fields)
    if not (isinstance(record.id, str) or (isinstance(record.id, int) and abs(record.id) < 2**63)):
        doc.user_data["id"] = dumps(record.id)  # DocBin holds no larger numbers.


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


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell
