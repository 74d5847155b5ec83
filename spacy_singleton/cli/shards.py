"""One output file for each input. A shard is done only if its record says what it would be now."""

import json
from collections import Counter
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ..core.errors import InputError
from ..core.output import whole_file, write_text
from ..core.progress import progress
from ..core.provenance import digest, read_record, write_record
from ..corpora.draft import Report
from ..corpora.records import read_records
from .common import say
from .inputs import Input
from .jobs import Job, annotate_chunk
from .outputs import SUFFIXES
from .workers import in_processes, on_dask

Task = tuple[Input, Path]


class _NothingReadError(Exception):
    """Leaves a shard unwritten."""


def write_shards(
    job: Job, inputs: list[Input], folder: Path | None, processes: int, dask: str | None
) -> None:
    tasks = _plan(job, inputs, folder)
    assert folder is not None
    _check_settings(job, folder, resuming=any(shard.exists() for _, shard in tasks))
    job = replace(job, model=job.model_digest())
    missing = [task for task in tasks if not _is_done(job, task)]
    say(f"{len(tasks) - len(missing)} of {len(tasks)} shards are already there.")
    if stale := sum(shard.exists() for _, shard in missing):
        say(
            f"{stale} are made again: their input or the model differs, or they left something out."
        )
    if dask and missing:
        results = on_dask(annotate_file, job, missing, dask)
    else:
        results = in_processes(annotate_file, job, missing, processes)
    for messages in progress(results, total=len(missing), unit=" files", delay=2):
        for message in messages:
            say(message)
    if not any(_is_done(job, task) for task in tasks):
        raise InputError("No document could be read, so no shard was written.")


def _plan(job: Job, inputs: list[Input], folder: Path | None) -> list[Task]:
    is_folder = folder is not None and str(folder) != "-" and not folder.is_file()
    if folder is None or not is_folder or any(str(each.path) == "-" for each in inputs):
        raise InputError("Shards need input files, and a folder as --output.")
    if job.output.kind == "brat":
        raise InputError("brat's format has files for each document already. Leave out --shards.")
    name, uses = Counter(each.relative for each in inputs).most_common(1)[0]
    if uses > 1:
        raise InputError(f"Two inputs are called {name}. Give the folder above both instead.")
    folder, suffix = folder.resolve(), SUFFIXES[job.output.kind]
    tasks = [(replace(i, path=i.path.absolute()), folder / f"{i.relative}{suffix}") for i in inputs]
    if lost := {each.path.resolve() for each in inputs} & {shard.resolve() for _, shard in tasks}:
        raise InputError(f"{min(lost)} is also an input, and would be lost. Write somewhere else.")
    return tasks


def _sources(job: Job, source: Input) -> dict[str, Any]:
    return {
        "input": digest(source.path) if source.path.is_file() else None,
        "id": source.id,
        "model": job.model,
        "release": version("spacy-singleton"),
        "settings": _settings(job),
    }


def _is_done(job: Job, task: Task) -> bool:
    source, shard = task
    record = read_record(shard)
    if record is None or (record.pop("skipped", True) and not job.reading.skip_bad):
        return False
    return record == _sources(job, source)


def annotate_file(job: Job, task: Task) -> list[str]:
    """Write one input's shard, and return what there is to tell the user."""
    source, shard = task
    messages: list[str] = []
    report, sources = Report(warn=messages.append), _sources(job, source)
    chunks = job.chunks(read_records(source.path, source.id, job.reading, report))
    pieces = (piece for chunk in chunks for piece in annotate_chunk(job, chunk))
    try:
        with whole_file(shard) as stream:
            if not job.output.write(stream, pieces, source.id) and report.skipped:
                raise _NothingReadError
    except _NothingReadError:
        if shard.exists():
            messages.append(f"{shard} is from an earlier input, and was left as it is.")
        return messages
    write_record(shard, {**sources, "skipped": [error.line for error in report.skipped]})
    return messages


def _settings(job: Job) -> dict[str, Any]:
    settings = asdict(job)
    del settings["reading"]["skip_bad"], settings["model"]
    del settings["output"]["on_screen"]
    return settings


def _check_settings(job: Job, folder: Path, resuming: bool) -> None:
    """Shards with two kinds of content must not pass for one run."""
    path, settings = folder / ".settings.json", json.dumps(_settings(job), indent=2)
    if resuming and path.exists() and path.read_bytes() != settings.encode():
        raise InputError(f"{folder} holds shards made with other settings. Use a new folder.")
    write_text(path, settings)
