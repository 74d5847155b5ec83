"""One output file for each input. A shard is done only if its record says what it would be now."""

from collections import Counter
from dataclasses import asdict, replace
from importlib.metadata import version
from itertools import chain, islice
from pathlib import Path
from typing import Any

from spacy.util import is_package

from ..core.errors import InputError
from ..core.progress import progress
from ..core.provenance import digest, read_record, write_record
from ..corpora.draft import Report
from .common import say, summarise_changes
from .inputs import Input
from .jobs import Job, annotate_chunk
from .outputs import SUFFIXES
from .workers import in_processes, on_dask

Task = tuple[Input, Path]


def write_shards(
    job: Job, inputs: list[Input], folder: Path | None, processes: int, dask: str | None
) -> None:
    tasks = _plan(job, inputs, folder)
    digests = " ".join(map(_model_digest, (job.models.pipeline, job.models.pretrained)))
    job = replace(job, models=replace(job.models, digest=digests))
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


def _model_digest(name: str | None) -> str:
    """Empty for a shipped model, which the release tells."""
    if name and Path(name).exists():
        return digest(Path(name))
    return version(name) if name and is_package(name) else ""


def _sources(job: Job, source: Input) -> dict[str, Any]:
    settings = asdict(job)
    del settings["reading"]["skip_bad"]
    return {
        "input": digest(source.path) if source.path.is_file() else None,
        "id": source.id,
        "model": settings["models"].pop("digest"),
        "release": version("spacy-singleton"),
        "settings": settings,
    }


def _is_done(job: Job, task: Task) -> bool:
    """Shards with two kinds of content must not pass for one run, so other settings are refused."""
    source, shard = task
    if not (record := read_record(shard)):
        return False
    skipped, now = record.pop("skipped"), _sources(job, source)
    if record["release"] == now["release"] and record["settings"] != now["settings"]:
        raise InputError(f"{shard} was made with other settings. Use a new folder.")
    return record == now and (job.reading.skip_bad or not skipped)


def annotate_file(job: Job, task: Task) -> list[str]:
    """Write one input's shard, and return what there is to tell the user."""
    source, shard = task
    messages: list[str] = []
    report, sources = Report(warn=messages.append), _sources(job, source)
    pieces = (p for chunk in job.chunks([source], report) for p in annotate_chunk(job, chunk))
    first = list(islice(pieces, 1))
    if first or not report.skipped:
        job.output.write(chain(first, pieces), shard, source.id)
        write_record(shard, {**sources, "skipped": [error.line for error in report.skipped]})
    elif shard.exists():
        messages.append(f"{shard} is from an earlier input, and was left as it is.")
    summarise_changes(report)
    return messages
