"""The work of `annotate`, in pieces that any process can do."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import get_package_version, is_package
from threadpoolctl import threadpool_limits

from ..core.provenance import digest
from ..corpora.records import Reading, Record
from ..corpora.source import MAX_CHARACTERS
from ..corpora.write import Names
from ..pipeline.loading import detector_of
from ..text.words import FIXED_SENTENCES
from .common import add_ranker, load_pipeline, own_ranker
from .outputs import CORPUS_FORMATS, WITH_SENTENCES, Output

_CHUNK_CHARACTERS = 100_000
_RECORD_CHARACTERS = 50  # What an empty record costs.
# A Dask worker has several threads, and they share one pipeline.
_LOCK = threading.Lock()

Item = tuple[int, Record]
"""A document, and its number in the output."""


@dataclass(frozen=True)
class Job:
    reading: Reading
    output: Output
    pipeline: str | None
    pretrained: str | None
    threshold: float | None
    max_loss: float | None
    encoder: str | None = None
    lang: str | None = None
    model: str = ""
    """A digest of the weights, so that a worker that outlives a run loads new ones."""

    def model_digest(self) -> str:
        from ..saving.saved import SHIPPED, find_pretrained

        default = SHIPPED / "singleton_detector"  # Which of them, a pipeline's language may decide.
        detector = self.pretrained and find_pretrained(self.pretrained, "singleton_detector")
        parts = [digest(detector or default)]
        if self.output.clusters:
            parts.append(digest(own_ranker(self.pretrained) or SHIPPED / "coref_ranker"))
        if self.pipeline and is_package(self.pipeline):
            parts.append(f"{self.pipeline} {get_package_version(self.pipeline)}")
        elif self.pipeline and Path(self.pipeline).exists():
            parts.append(digest(Path(self.pipeline)))
        return " ".join(parts)

    def chunks(self, records: Iterable[Record]) -> Iterator[list[Item]]:
        """Short documents go together, as each trip to a worker has its cost."""
        names, chunk, size = Names(), [], 0
        for number, record in enumerate(records, 1):
            # A record's own id is the user's affair, unless the format cannot hold it twice.
            keeps_id = "id" in record.fields and self.output.kind not in CORPUS_FORMATS
            record.id = record.id if keeps_id else names.unique(record.id)
            chunk.append((number, record))
            size += len(record.text) + _RECORD_CHARACTERS
            if size >= _CHUNK_CHARACTERS:
                yield chunk
                chunk, size = [], 0
        if chunk:
            yield chunk


@lru_cache(maxsize=1)
def pipeline_for(job: Job) -> Language:
    """Loaded once in each process."""
    nlp = load_pipeline(
        job.pipeline,
        job.pretrained,
        job.encoder,
        job.lang,
        threshold=job.threshold,
        max_loss=job.max_loss,
    )
    if job.output.clusters:
        add_ranker(nlp, job.pretrained)
    nlp.max_length = MAX_CHARACTERS
    # The products are small: a second BLAS thread would only take a core from another process.
    threadpool_limits(1, user_api="blas")
    return nlp


def annotate_chunk(job: Job, chunk: list[Item]) -> list[bytes]:
    with _LOCK:
        nlp = pipeline_for(job)
        keys = detector_of(nlp).spans_key, detector_of(nlp).kept_key
        # The words of each chunk are forgotten after it, which keeps memory constant.
        with nlp.memory_zone():
            docs = nlp.pipe((_to_doc(nlp, job, record) for _, record in chunk), batch_size=256)
            return [job.output.piece(doc, *item, keys) for doc, item in zip(docs, chunk)]


def _to_doc(nlp: Language, job: Job, record: Record) -> Doc:
    doc = record.to_doc(nlp)
    doc.user_data["id"] = record.id
    if record.tokens and job.output.kind in WITH_SENTENCES:
        doc.user_data[FIXED_SENTENCES] = True
    return doc
