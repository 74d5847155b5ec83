"""The work of `annotate`, in pieces that any process can do."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from threadpoolctl import threadpool_limits

from ..core.output import whole_file
from ..corpora.draft import Report
from ..corpora.records import MAX_CHARACTERS, Reading, Record, read_records
from ..corpora.write import Names
from .common import find_detector, load_pipeline
from .outputs import CORPUS_FORMATS, Output

_CHUNK_CHARACTERS = 100_000
# A Dask worker has several threads, and they share one pipeline.
_LOCK = threading.Lock()

Item = tuple[int, Any, str | bytes, dict[str, Any]]
"""A document's number, its id, its text or its Doc as bytes, and its other fields."""


@dataclass(frozen=True)
class Job:
    reading: Reading
    output: Output
    pipeline: str | None
    pretrained: str | None
    threshold: float | None
    max_loss: float | None

    def chunks(self, records: Iterable[Record]) -> Iterator[list[Item]]:
        """Short documents go together, as each trip to a worker has its cost."""
        names, chunk, size = Names(), [], 0
        for number, record in enumerate(records, 1):
            name = names.unique(record.id) if self.output.kind in CORPUS_FORMATS else record.id
            content = (
                record.content if isinstance(record.content, str) else record.content.to_bytes()
            )
            chunk.append((number, name, content, record.fields))
            size += len(content) + 50
            if size >= _CHUNK_CHARACTERS:
                yield chunk
                chunk, size = [], 0
        if chunk:
            yield chunk


@lru_cache(maxsize=1)
def pipeline_for(job: Job) -> Language:
    """Loaded once in each process."""
    nlp = load_pipeline(
        job.pipeline, job.pretrained, threshold=job.threshold, max_loss=job.max_loss
    )
    if job.output.clusters and not {"coref_ranker", "coref_sieve"} & {*nlp.pipe_factories.values()}:
        nlp.add_pipe("coref_ranker", config={"spans_key": find_detector(nlp).spans_key})
    nlp.max_length = MAX_CHARACTERS
    # The products are small: a second BLAS thread would only take a core from another process.
    threadpool_limits(1, user_api="blas")
    return nlp


def annotate_chunk(job: Job, chunk: list[Item]) -> list[bytes]:
    with _LOCK:
        nlp = pipeline_for(job)
        detector = find_detector(nlp)
        # The words of each chunk are forgotten after it, which keeps memory constant.
        with nlp.memory_zone():
            docs = (
                c if isinstance(c, str) else Doc(nlp.vocab).from_bytes(c) for _, _, c, _ in chunk
            )
            pieces = []
            for doc, (number, name, _, fields) in zip(nlp.pipe(docs, batch_size=256), chunk):
                doc.user_data["id"] = name
                keys = detector.spans_key, detector.kept_key
                pieces.append(job.output.piece(doc, number, fields, keys))
        return pieces


def annotate_file(job: Job, task: tuple[Path, Path, Path]) -> list[str]:
    """Write one input's shard, and return what there is to tell the user."""
    path, relative, shard = task
    messages: list[str] = []
    report = Report(warn=messages.append)
    chunks = job.chunks(read_records(path, relative, job.reading, report))
    with whole_file(shard) as stream:
        job.output.write(
            stream, (piece for chunk in chunks for piece in annotate_chunk(job, chunk))
        )
    return messages
