"""The work of `annotate`, in pieces that any process can do."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from ..annotations.table import MentionTable
from ..corpora.draft import Report
from ..corpora.records import Reading, Record, read_records
from ..corpora.write import Names, Piece
from ..pipeline.loading import detector_of
from ..text.words import FIXED_SENTENCES
from .inputs import Input
from .languages import Models, pipeline_for, with_models
from .outputs import CORPUS_FORMATS, WITH_SENTENCES, Output

_CHUNK_CHARACTERS = 100_000
_RECORD_CHARACTERS = 50  # What an empty record costs.
# A Dask worker has several threads, and they share their pipelines.
_LOCK = threading.Lock()


class Item(NamedTuple):
    number: int
    """In the output, from 1."""
    record: Record
    models: Models | None
    """None if no model reads its language."""


@dataclass(frozen=True)
class Job:
    reading: Reading
    models: Models
    output: Output

    def chunks(self, inputs: Iterable[Input], report: Report) -> Iterator[list[Item]]:
        """Short documents go together, as each trip to a worker has its cost."""
        files = (read_records(each.path, each.id, self.reading, report) for each in inputs)
        skip_bad = self.reading.skip_bad
        found = (p for file in files for p in with_models(file, self.models, report, skip_bad))
        names, chunk, size = Names(), [], 0
        for number, (record, models) in enumerate(found, 1):
            # A record's own id is the user's affair, unless the format cannot hold it twice.
            keeps_id = "id" in record.fields and self.output.kind not in CORPUS_FORMATS
            record.id = record.id if keeps_id else names.unique(record.id)
            chunk.append(Item(number, record, models))
            size += len(record.text) + _RECORD_CHARACTERS
            if size >= _CHUNK_CHARACTERS:
                yield chunk
                chunk, size = [], 0
        if chunk:
            yield chunk


def annotate_chunk(job: Job, chunk: list[Item]) -> list[Piece]:
    by_models, pieces = defaultdict(list), dict[int, Piece]()
    for item in chunk:
        by_models[item.models].append(item)
    # The products are small: a second BLAS thread would only take a core from another process.
    with _LOCK, threadpool_limits(1, user_api="blas"):
        for models, items in by_models.items():
            pieces.update(_annotated(job, models, items))
    return [pieces[item.number] for item in chunk]


def _annotated(job: Job, models: Models | None, items: list[Item]) -> dict[int, Piece]:
    nlp = pipeline_for(models or job.models)
    detector = detector_of(nlp)
    with nlp.memory_zone():  # The words are forgotten after it, which keeps memory constant.
        docs = [item.record.to_doc(nlp) for item in items]
        for doc, item in zip(docs, items):
            if item.record.tokens and job.output.kind in WITH_SENTENCES:
                doc.user_data[FIXED_SENTENCES] = True
        if models is None:
            detector.set_annotations(docs, [MentionTable.empty()] * len(docs))
        done = nlp.pipe(docs, batch_size=256, disable=[] if models else [detector.name])
        keys = detector.spans_key, detector.kept_key
        return {
            item.number: job.output.piece(doc, item.number, item.record, keys)
            for doc, item in zip(done, items)
        }
