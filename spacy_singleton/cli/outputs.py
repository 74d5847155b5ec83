"""The output formats of `annotate`: each a start, a piece for each document, and an end."""

import csv
import io
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from spacy.pipeline import Sentencizer
from spacy.tokens import Doc, DocBin

from ..core.clusters import offsets, set_clusters
from ..corpora.write import format_document, format_of_name
from ..display.page import page_end, page_section, page_start
from ..display.terminal import terminal_view
from ..display.view import Shown, shown_mentions

SUFFIXES = {
    **{"text": ".txt", "jsonl": ".jsonl", "csv": ".csv", "html": ".html", "conll": ".conll"},
    **{"conllu": ".conllu", "jsonlines": ".jsonlines", "docbin": ".spacy"},
}
CORPUS_FORMATS = ("conll", "conllu", "jsonlines")
_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")  # Legal in JSON, but some readers split at them.
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def format_for(output: Path | None) -> str | None:
    if output is None or str(output) == "-":
        return "text"
    suffix = Path(output.name.lower().removesuffix(".gz")).suffix
    return next((kind for kind, s in SUFFIXES.items() if s == suffix), format_of_name(output))


@dataclass(frozen=True)
class Output:
    kind: str
    clusters: bool
    colour: bool = False

    def write(self, stream: IO[bytes], pieces: Iterable[bytes]) -> None:
        if self.kind == "docbin":
            merged = DocBin(store_user_data=True)
            for piece in pieces:
                merged.merge(DocBin(store_user_data=True).from_bytes(piece))
            stream.write(merged.to_bytes())
            return
        header = "id,start,end,text,label,singleton_prob,anaphoric_prob,kept"
        start = {"csv": header + ",cluster" * self.clusters + "\r\n", "html": page_start()}
        stream.write(start.get(self.kind, "").encode("utf-8"))
        for piece in pieces:
            stream.write(piece)
            stream.flush()
        if self.kind == "html":
            stream.write(page_end().encode("utf-8"))

    def piece(self, doc: Doc, number: int, fields: dict[str, Any], keys: tuple[str, str]) -> bytes:
        """`keys` are the detector's spans_key and kept_key."""
        name = doc.user_data["id"]
        if self.kind == "docbin":
            if fields:
                doc.user_data["fields"] = json.dumps(fields, ensure_ascii=False)
            return DocBin(store_user_data=True, docs=[doc]).to_bytes()
        if self.kind in CORPUS_FORMATS:
            if not self.clusters:  # Resolvers that accept mentions take them as clusters of one.
                set_clusters(doc, [[mention] for mention in offsets(doc.spans[keys[1]])])
            if not doc.has_annotation("SENT_START"):
                Sentencizer()(doc)
            return format_document(doc, self.kind, name, number).encode("utf-8")
        text, mentions = doc.text, shown_mentions(doc, self.clusters, *keys)
        if self.kind == "jsonl":
            result = self._jsonl(name, text, mentions, fields)
        elif self.kind == "csv":
            result = self._csv(str(name), text, mentions)
        elif self.kind == "html":
            result = page_section(str(name), text, mentions)
        else:
            result = terminal_view(str(name), text, mentions, self.colour)
        return result.encode("utf-8")

    def _jsonl(self, name: Any, text: str, mentions: list[Shown], fields: dict[str, Any]) -> str:
        objects = [{"text": text[m.start : m.end], **m._asdict()} for m in mentions]
        ours: dict[str, Any] = {"id": name, "text": text, "mentions": objects}
        if self.clusters:
            members: dict[int, list[list[int]]] = {}
            for mention in mentions:
                if mention.cluster:
                    members.setdefault(mention.cluster, []).append([mention.start, mention.end])
            ours["clusters"] = [members[number] for number in sorted(members)]
        else:
            for item in objects:
                del item["cluster"]
        for key, value in fields.items():
            while key in ours and ours[key] != value:  # The user's own field is never lost.
                key = f"input_{key}"
            ours[key] = value
        line = json.dumps(ours, ensure_ascii=False)
        return _LINE_BREAKS.sub(lambda match: f"\\u{ord(match[0]):04x}", line) + "\n"

    def _csv(self, name: str, text: str, mentions: list[Shown]) -> str:
        stream = io.StringIO()
        writer = csv.writer(stream)
        for m in mentions:
            row = [_as_text(name), m.start, m.end, _as_text(text[m.start : m.end]), m.label]
            row += [m.singleton_prob, m.anaphoric_prob, str(m.kept).lower()]
            writer.writerow(row + [m.cluster] * self.clusters)
        return stream.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return "'" * cell.startswith(_FORMULA_STARTS) + cell
