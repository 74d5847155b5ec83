"""The `index` command."""

import csv
import io
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch
from typer import Argument, Option

from ..annotations.clusters import cluster_keys
from ..annotations.probabilities import MENTIONS_KEY
from ..core.errors import InputError
from ..core.output import check_writable
from ..core.progress import progress
from ..corpora.draft import Report
from ..corpora.formats.json_records import dumps
from ..corpora.records import Reading, Record, read_records
from ..corpora.write import write_pieces
from ..entities.collection import Entry, entity_index
from . import common
from .inputs import Input, find_inputs
from .languages import Models, pipeline_for, with_models
from .outputs import as_text, format_for

_CSV_HEADER = ("id", "name", "type", "aliases", "document", "start", "end")
_BATCH_DOCUMENTS = 64


def index(
    inputs: Annotated[list[Path], Argument(help="Files or folders: text, or annotate's DocBins.")],
    output: Annotated[
        Path | None, Option("--output", "-o", help="A .csv or a .jsonl file.")
    ] = None,
    lang: common.Lang = None,
    pipeline: common.Pipeline = None,
    pretrained: common.Pretrained = None,
    encoder: common.Encoder = None,
    text_field: common.TextField = "text",
    skip_bad: common.SkipBad = False,
    encoding: common.Encoding = None,
) -> None:
    """List each person, firm and other named thing in your documents, with its mentions."""
    kind = "jsonl" if output is None or str(output) == "-" else format_for(output)
    if kind not in ("csv", "jsonl"):
        raise InputError(f"The index is CSV or JSON Lines. Name a .csv or .jsonl, not {output}.")
    files, report, ids = find_inputs(inputs, common.say), common.new_report(), list[Any]()
    common.refuse_overwriting(output, (each.path for each in files))
    if output:
        check_writable(output)
    reading = Reading("auto", text_field, skip_bad, encoding)
    models = Models(pipeline, pretrained, encoder, lang, None, None, resolves=True)
    docs = _resolved(files, reading, models, report, ids)
    entries = entity_index(progress(docs, unit=" documents", delay=2))
    if not ids:
        raise InputError("No document could be read, so nothing was written.")
    write_pieces((_csv if kind == "csv" else _jsonl)(entries, ids), kind, output)
    common.remember_output(output, inputs)
    common.summarise_changes(report)


def _resolved(
    files: list[Input], reading: Reading, models: Models, report: Report, ids: list[Any]
) -> Iterator[Doc]:
    """Each Doc's id is added to `ids` as it goes."""
    records = (read_records(each.path, each.id, reading, report) for each in files)
    found = (p for file in records for p in with_models(file, models, report, reading.skip_bad))
    for batch in minibatch(found, _BATCH_DOCUMENTS):
        for own in dict.fromkeys(own for _, own in batch if own):
            nlp = pipeline_for(own)
            with nlp.memory_zone():
                for doc in _completed(nlp, [record for record, its in batch if its == own]):
                    ids.append(doc.user_data["id"])
                    yield doc


def _completed(nlp: Language, records: list[Record]) -> Iterator[Doc]:
    """What `annotate` has found already is kept."""
    docs = [record.to_doc(nlp) for record in records]
    resolved = [doc for doc in docs if MENTIONS_KEY in doc.spans and cluster_keys(doc)]
    return chain(resolved, nlp.pipe(doc for doc in docs if doc not in resolved))


def _jsonl(entries: list[Entry], ids: list[Any]) -> Iterator[str]:
    for entry in entries:
        mentions = [
            {"document": ids[n], "start": start, "end": end} for n, start, end in entry.mentions
        ]
        yield dumps(vars(entry) | {"mentions": mentions}) + "\n"


def _csv(entries: list[Entry], ids: list[Any]) -> Iterator[str]:
    """A row for each mention."""
    yield ",".join(_CSV_HEADER) + "\r\n"
    for entry in entries:
        own = entry.id, as_text(entry.name), entry.type, as_text("; ".join(entry.aliases))
        rows = ((*own, as_text(str(ids[n])), start, end) for n, start, end in entry.mentions)
        csv.writer(stream := io.StringIO()).writerows(rows)
        yield stream.getvalue()
