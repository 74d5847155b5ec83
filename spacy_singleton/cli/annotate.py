"""The `annotate` command."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..core.errors import InputError
from ..core.output import is_terminal
from ..core.progress import progress
from ..corpora.documents.kinds import INPUT_FORMATS
from ..corpora.records import Reading
from ..corpora.write import Piece
from ..entities.rewriting import STYLES
from . import common
from .inputs import Input, find_inputs
from .jobs import Job, annotate_chunk
from .languages import Models
from .outputs import SUFFIXES, Output, format_for
from .shards import write_shards
from .workers import in_processes


def annotate(
    inputs: Annotated[
        list[Path] | None,
        Argument(help="Files or folders. None or - reads standard input."),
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
    resolve: Annotated[
        bool, Option("--resolve", help="Add clusters, entities and the rewritten text.")
    ] = False,
    style: Annotated[
        str, Option(help="How the text is rewritten: replace, or bracket to keep every word.")
    ] = "replace",
    descriptions: Annotated[
        bool | None,
        Option(help="Also name phrases such as 'the airline'. Passages do by default."),
    ] = None,
    first_person: Annotated[
        bool, Option("--first-person", help="Also name I, we and you.")
    ] = False,
    min_prob: Annotated[
        float | None, Option(min=0, max=1, help="How sure a name must be to be written.")
    ] = None,
    passages: Annotated[
        int | None,
        Option(metavar="SIZE", min=1, help="Write JSON Lines of passages of so many characters."),
    ] = None,
    lang: common.Lang = None,
    pipeline: common.Pipeline = None,
    pretrained: common.Pretrained = None,
    encoder: common.Encoder = None,
    threshold: Annotated[
        float | None,
        Option(min=0, max=1, help="The probability from which the label is SINGLETON."),
    ] = None,
    max_loss: Annotated[
        float | None,
        Option(min=0, max=1, help="The share of coreferent mentions that pruning may cost."),
    ] = None,
    input_format: Annotated[str, Option(help=f"{', '.join(INPUT_FORMATS)}.")] = "auto",
    text_field: common.TextField = "text",
    skip_bad: common.SkipBad = False,
    encoding: common.Encoding = None,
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
    kind = format or ("jsonl" if shards or passages else format_for(output) or "")
    rewriting = {"descriptions": descriptions, "first_person": first_person, "min_prob": min_prob}
    rewriting = {name: value for name, value in rewriting.items() if value is not None}
    rewrites = any([style != "replace", descriptions, first_person, passages, min_prob is not None])
    if rewrites and kind == "text" and not format:
        kind = "resolved"
    common.check_choice("--format", kind, SUFFIXES)
    common.check_choice("--input-format", input_format, INPUT_FORMATS)
    common.check_choice("--style", style, STYLES)
    if passages and (kind != "jsonl" or format_for(output) not in ("jsonl", "text", None)):
        raise InputError("Passages are JSON Lines. Leave out --format, and name a .jsonl file.")
    if rewrites and kind not in ("jsonl", "resolved"):
        raise InputError(
            "--style, --descriptions, --first-person and --min-prob are for the rewritten text. "
            "Give --format as resolved or jsonl."
        )
    if not inputs and sys.stdin.isatty():
        raise InputError("There is nothing to annotate. Name a file, or pipe a text in.")
    files = find_inputs(inputs or [Path("-")], common.say)
    resolve = resolve or rewrites or kind == "resolved"
    colour = is_terminal(output) and not os.environ.get("NO_COLOR")
    pipeline, pretrained, encoder = map(_absolute, (pipeline, pretrained, encoder))
    job = Job(
        Reading(input_format, text_field, skip_bad, encoding),
        Models(pipeline, pretrained, encoder, lang, threshold, max_loss, resolve),
        Output(kind, resolve, colour, style, rewriting, passages),
    )
    if shards:
        write_shards(job, files, output, n_process, dask)
        return
    _write_one(job, files, output, n_process)
    common.remember_output(output, inputs or [])


def _write_one(job: Job, files: list[Input], output: Path | None, processes: int) -> None:
    common.refuse_overwriting(output, (each.path for each in files))
    report = common.new_report()

    def pieces() -> Iterator[Piece]:
        chunk = None
        for chunk in in_processes(annotate_chunk, job, job.chunks(files, report), processes):
            yield from chunk
        if chunk is None and (report.skipped or (output and output.is_file())):
            raise InputError("No document could be read, so nothing was written.")

    shown = progress(pieces(), hidden=is_terminal(output), unit=" documents", delay=2)
    job.output.write(shown, output, files[0].id)
    common.summarise_changes(report)


def _absolute(name: str | None) -> str | None:
    """Workers need not share our working directory."""
    path = Path(name or "").expanduser()
    return str(path.resolve()) if name and path.exists() else name
