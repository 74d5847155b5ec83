"""Which pipeline reads each document of `annotate`."""

import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from spacy.language import Language

from ..core.errors import CorpusError, MissingExtraError
from ..corpora.draft import Report
from ..corpora.records import Record
from ..corpora.source import MAX_CHARACTERS
from ..lang.guess import language_of
from ..models.interface import setup_of
from ..pipeline.language import MULTILINGUAL_DETECTOR, require_extra
from ..pipeline.loading import detector_of
from ..saving.saved import find_pretrained
from .common import add_ranker, load_pipeline


@dataclass(frozen=True)
class Models:
    pipeline: str | None
    pretrained: str | None
    encoder: str | None
    lang: str | None
    threshold: float | None
    max_loss: float | None
    resolves: bool
    digest: str = ""
    """Of the weights, so that a worker that outlives a run loads new ones."""


@lru_cache(maxsize=16)
def pipeline_for(models: Models) -> Language:
    """Each language's is loaded once in a process. They share their transformer."""
    settings = {"threshold": models.threshold, "max_loss": models.max_loss}
    nlp = load_pipeline(models.pipeline, models.pretrained, models.encoder, models.lang, **settings)
    if models.resolves:
        add_ranker(nlp, models.pretrained)
    nlp.max_length = MAX_CHARACTERS
    return nlp


def with_models(
    records: Iterable[Record], models: Models, report: Report, skip_bad: bool
) -> Iterator[tuple[Record, Models | None]]:
    """One file's records, each with its `lang` set, and with the models that read it, if any do."""
    nlp = pipeline_for(models)
    is_settled = (models.lang or models.pipeline) and detector_of(nlp).is_multilingual
    own = last = str(nlp.lang)
    others = _other_languages(models, nlp)
    for record in records:
        record.lang = own if is_settled else language_of(record.text, own)
        if record.lang != own and record.lang not in others:
            # One short Norwegian row in twenty looks Danish.
            record.lang = language_of(record.text, last)
        if record.lang == own:
            yield record, models
        elif record.lang in others:
            last = record.lang
            with report.skipping(skip_bad):
                _check_extra(record, models)
                yield record, replace(models, lang=record.lang)
        else:
            _report_unread(record, report)
            yield record, None


def _other_languages(models: Models, nlp: Language) -> Collection[str]:
    """Those that were learnt by the detector that the user named, or else by a shipped one."""
    if models.lang or models.pipeline:
        return ()
    if models.pretrained:
        return setup_of(detector_of(nlp).model).languages or [str(detector_of(nlp).language)]
    return _shipped_languages()


@lru_cache
def _shipped_languages() -> list[str]:
    folder = find_pretrained(MULTILINGUAL_DETECTOR, "singleton_detector")
    return list(json.loads((folder / "cfg.json").read_bytes())["languages"])


def _check_extra(record: Record, models: Models) -> None:
    try:
        if not models.pretrained:
            require_extra(record.lang)
    except MissingExtraError as error:
        raise CorpusError(record.path, record.line, str(error)) from None


def _report_unread(record: Record, report: Report) -> None:
    """The first in each language is named, and the others are counted."""
    change = f"documents in '{record.lang}' that got no mentions"
    if not report.changes[change]:
        reason = (
            f"The text is in '{record.lang}', which the model has not learnt, so it gets no "
            f"mentions. For a rough reading by {MULTILINGUAL_DETECTOR}, give --lang {record.lang}."
        )
        report.warn(str(CorpusError(record.path, record.line, reason)))
    report.changes[change] += 1
