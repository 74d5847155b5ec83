"""The `annotate` command."""

import glob
import json
import os
import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from tqdm import tqdm

from ..core.errors import InputError
from ..core.output import whole_file, write_text
from ..corpora.records import Reading, named_files, read_records
from .common import (
    Pipeline,
    Pretrained,
    SkipBad,
    new_report,
    refuse_overwriting,
    say,
    summarise_changes,
)
from .jobs import Job, annotate_chunk, annotate_file, pipeline_for
from .outputs import SUFFIXES, Output, format_for
from .workers import in_processes, on_dask

Option = typer.Option


def annotate(
    inputs: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Text, JSON Lines or corpus files, or folders. None or - reads standard input."
        ),
    ] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", help="A file; for shards, a folder.")
    ] = None,
    format: Annotated[
        str | None,
        Option(
            "--format", "-f", help=f"{', '.join(SUFFIXES)}. By default the output's name tells."
        ),
    ] = None,
    resolve: Annotated[bool, Option("--resolve", help="Add coreference clusters.")] = False,
    pipeline: Pipeline = None,
    pretrained: Pretrained = None,
    threshold: Annotated[
        float | None,
        Option(min=0, max=1, help="The probability from which the label is SINGLETON."),
    ] = None,
    max_loss: Annotated[
        float | None,
        Option(min=0, max=1, help="The share of coreferent mentions that pruning may cost."),
    ] = None,
    input_format: Annotated[str, Option(help="auto, text or jsonl.")] = "auto",
    text_field: Annotated[
        str, Option(help="The field of JSON Lines that holds the text.")
    ] = "text",
    skip_bad: SkipBad = False,
    n_process: Annotated[int, Option(min=1, help="How many processes to use.")] = 1,
    shards: Annotated[
        bool, Option("--shards", help="Write a file for each input, and do only the missing ones.")
    ] = False,
    dask: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="Write shards on the Dask cluster at this address."),
    ] = None,
) -> None:
    """Find the mentions in your documents, with their probabilities."""
    shards = shards or dask is not None
    kind = format or ("jsonl" if shards else format_for(output))
    if kind not in SUFFIXES:
        raise InputError(f"Give --format as one of {', '.join(SUFFIXES)}.")
    if input_format not in ("auto", "text", "jsonl"):
        raise InputError("Give --input-format as auto, text or jsonl.")
    on_screen = output is None and sys.stdout.isatty()
    if on_screen and kind == "docbin":
        raise InputError("DocBin is binary. Name a file with --output.")
    if not inputs and sys.stdin.isatty():
        raise InputError("There is nothing to annotate. Name a file, or pipe a text in.")
    files = named_files(inputs or [Path("-")])
    job = Job(
        Reading(input_format, text_field, skip_bad),
        Output(kind, resolve, colour=on_screen and not os.environ.get("NO_COLOR")),
        _absolute(pipeline),
        _absolute(pretrained),
        threshold,
        max_loss,
    )
    if shards:
        _write_shards(job, files, output, n_process, dask)
        return
    refuse_overwriting(output, (path for path, _ in files))
    if n_process == 1:
        pipeline_for(job)
    report = new_report()
    records = (r for path, name in files for r in read_records(path, name, job.reading, report))
    results = in_processes(annotate_chunk, job, job.chunks(records), n_process)
    pieces = (piece for pieces in results for piece in pieces)
    with whole_file(output) as stream:
        job.output.write(stream, tqdm(pieces, unit=" documents", delay=2, disable=on_screen))
    summarise_changes(report)


def _absolute(name: str | None) -> str | None:
    """Workers need not share our working directory."""
    return str(Path(name).resolve()) if name and Path(name).exists() else name


def _write_shards(
    job: Job, files: list[tuple[Path, Path]], folder: Path | None, processes: int, dask: str | None
) -> None:
    if folder is None or folder.is_file() or any(str(path) == "-" for path, _ in files):
        raise InputError("Shards need input files, and a folder as --output.")
    folder = folder.resolve()
    files = [
        (path.absolute(), name) for path, name in files if folder not in path.resolve().parents
    ]
    if not files:
        raise InputError(f"The inputs are inside {folder}. Write the shards to another folder.")
    name, uses = Counter(name for _, name in files).most_common(1)[0]
    if uses > 1:
        raise InputError(f"Two inputs are called {name}. Give the folder above both instead.")
    tasks = [(path, name, folder / f"{name}{SUFFIXES[job.output.kind]}") for path, name in files]
    done = [
        shard.exists() and shard.stat().st_mtime >= path.stat().st_mtime for path, _, shard in tasks
    ]
    _check_settings(job, folder, resuming=any(shard.exists() for _, _, shard in tasks))
    missing = [task for task, is_done in zip(tasks, done) if not is_done]
    say(f"{len(tasks) - len(missing)} of {len(tasks)} shards are already there.")
    if dask and missing:
        results = on_dask(annotate_file, job, missing, dask)
    else:
        results = in_processes(annotate_file, job, missing, processes)
    for messages in tqdm(results, total=len(missing), unit=" files", delay=2):
        for message in messages:
            say(message)
    for _, _, shard in missing:  # What a killed worker left behind.
        for partial in shard.parent.glob(f".{glob.escape(shard.name[:50])}.*.partial"):
            partial.unlink(missing_ok=True)


def _check_settings(job: Job, folder: Path, resuming: bool) -> None:
    """Shards from two different models must not pass for one run."""
    settings = asdict(job)
    del settings["reading"]["skip_bad"]
    path, text = folder / ".settings.json", json.dumps(settings, indent=2)
    if resuming and path.exists() and path.read_text(encoding="utf-8") != text:
        raise InputError(f"{folder} holds shards made with other settings. Use a new folder.")
    write_text(path, text)
