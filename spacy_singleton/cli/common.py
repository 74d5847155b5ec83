"""What the commands share: messages, errors without tracebacks, and loading a pipeline."""

import functools
import os
import signal
import sys
import threading
import warnings
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Annotated, Any

import spacy
import typer
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ..annotations.clusters import get_clusters
from ..core.errors import InputError, MissingExtraError
from ..core.output import printable
from ..core.progress import progress
from ..core.provenance import write_record
from ..corpora.draft import Report
from ..corpora.read import read_corpus
from ..corpora.write import FORMATS
from ..pipeline.loading import blank, detector_of, load_host
from ..text.tokenizer import split_marks

FEW_DOCUMENTS = 10
"""With fewer, an interval from resampling them is rough."""

Corpus = Annotated[Path, typer.Argument(help="A corpus file or folder, in any format.")]
Format = Annotated[
    str | None,
    typer.Option("--format", "-f", help=f"{', '.join(FORMATS)}. By default the name tells."),
]
Pipeline = Annotated[
    str | None,
    typer.Option(help="A spaCy pipeline, by name or folder. If it has no detector, one is added."),
]
Pretrained = Annotated[
    str | None,
    typer.Option(
        help="The detector's model: en_fast, en_accurate, xx_accurate, or a folder. By default "
        "en_fast for English, and otherwise xx_accurate."
    ),
]
Lang = Annotated[
    str | None,
    typer.Option(
        metavar="CODE", help="Such as de. By default English, but annotate tells each text's."
    ),
]
Encoder = Annotated[
    str | None,
    typer.Option(
        metavar="FOLDER", help="A copy of the model's transformer, in place of a download."
    ),
]
TextField = Annotated[str, typer.Option(help="The JSON field or CSV column that holds the text.")]
SkipBad = Annotated[
    bool, typer.Option("--skip-bad", help="Name and leave out what cannot be read, and go on.")
]
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The input's encoding, such as cp1250, in place of a guess."),
]
Relations = Annotated[
    list[str] | None,
    typer.Option("--relation", metavar="LABEL", help="A relation of yours that means coreference."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, with scores as fractions.")]


def say(message: str) -> None:
    tqdm.write(printable(message), file=sys.stderr)


def new_report() -> Report:
    return Report(warn=say)


def check_choice(flag: str, value: str | None, choices: Collection[str]) -> None:
    if value not in choices:
        raise InputError(f"Give {flag} as one of {', '.join(choices)}.")


def summarised(name: str, docs: Iterable[Doc]) -> Iterator[Doc]:
    """The same Docs. Their size is told after the last."""
    sizes = Counter(documents=0)
    for doc in docs:
        lengths = list(map(len, get_clusters(doc)))
        sizes.update(documents=1, words=len(doc), mentions=sum(lengths), clusters=len(lengths))
        yield doc
    say(f"{name}: " + ", ".join(f"{count} {unit}" for unit, count in sizes.items()))


def summarise_changes(report: Report) -> None:
    for change, count in (+report.changes).items():
        report.warn(f"  {change}: {count}")


def read_labelled(
    path: Path, nlp: Language, encoding: str | None, relations: list[str] | None, **options: Any
) -> Iterator[Doc]:
    """A corpus's documents. What the reader changed or left out is told after the last."""
    report, doc = new_report(), None
    options.update(vocab=nlp.vocab, encoding=encoding, relations=relations or (), report=report)
    for doc in progress(read_corpus(path, **options), unit=" documents", delay=2):
        yield doc
    summarise_changes(report)
    if doc is None:
        raise InputError(f"No document of {path} could be read, so nothing was written.")


def _stop(number: int, frame: object) -> None:
    raise SystemExit(128 + number)


def friendly(command: Callable[..., None]) -> Callable[..., None]:
    """Give what the user can mend as one line and a non-zero exit."""

    @functools.wraps(command)
    def run(*args: Any, **kwargs: Any) -> None:
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, _stop)  # So that half-written files are removed.
        try:
            with warnings.catch_warnings():
                warnings.showwarning = lambda message, *rest, **more: say(f"Warning: {message}")
                command(*args, **kwargs)
                sys.stdout.flush()
        except BrokenPipeError:  # The reader has had enough, as `head` does.
            _drop_output()
        except (InputError, MissingExtraError) as error:
            say(f"Error: {error}")
            raise typer.Exit(1) from None
        except OSError as error:
            place = f" ({error.filename})" if error.filename else ""
            say(f"Error: {error.strerror or error}{place}. Check the path and the free space.")
            _drop_output()
            raise typer.Exit(1) from None

    return run


def _drop_output() -> None:
    """Or Python would fail again at exit, flushing what is left."""
    if sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def load_pipeline(
    pipeline: str | None,
    pretrained: str | None,
    encoder: str | None,
    lang: str | None = None,
    **settings: Any,
) -> Language:
    """A pipeline with a detector whose weights are loaded, so that a wrong name fails at once."""
    nlp = load_host(pipeline) if pipeline else split_marks(blank(lang or _language_of(pretrained)))
    if pipeline and lang and nlp.lang != blank(lang).lang:
        raise InputError(f"{pipeline} is for '{nlp.lang}' text, not '{lang}'. Leave out --lang.")
    if "singleton_detector" not in nlp.pipe_factories.values():
        nlp.add_pipe("singleton_detector", config={"pretrained": pretrained})
    elif pretrained:
        raise InputError(f"{pipeline} has its own detector. Leave out --pretrained or --pipeline.")
    detector = detector_of(nlp)
    detector.check_initialized()
    if encoder:
        detector.use_encoder(encoder)
    for name, value in settings.items():
        if value is not None:
            setattr(detector, name, value)
    return nlp


def _language_of(pretrained: str | None) -> str:
    """That of the pipeline which `tune` saved in this folder, or else English."""
    meta = Path(pretrained or "").expanduser() / "meta.json"
    return spacy.util.load_meta(meta)["lang"] if pretrained and meta.is_file() else "en"


def add_ranker(nlp: Language, pretrained: str | None) -> None:
    """The one that `tune` saved beside the detector in this folder, or else a shipped one."""
    if not {"coref_ranker", "coref_sieve"} & {*nlp.pipe_factories.values()}:
        has_own = Path(pretrained or "", "coref_ranker/cfg.json").expanduser().is_file()
        own, spans_key = pretrained if has_own else None, detector_of(nlp).spans_key
        nlp.add_pipe("coref_ranker", config={"pretrained": own, "spans_key": spans_key})


def refuse_overwriting(output: Path | None, inputs: Iterable[Path]) -> None:
    """Under any name, and also where the input comes through standard input."""
    if output is None or str(output) == "-" or not output.is_file():
        return
    for path in inputs:
        if is_same_file(output, sys.stdin if str(path) == "-" else path):
            raise InputError(f"{output} is also an input, and would be lost. Write somewhere else.")


def remember_output(output: Path | None, inputs: list[Path]) -> None:
    """If it is in one of these folders, so that the next run does not take it for input."""
    folders = {path.resolve() for path in inputs if path.is_dir()}
    if output is not None and output.is_file() and folders.intersection(output.resolve().parents):
        write_record(output, {})


def is_same_file(path: Path, other: Path | IO) -> bool:
    with suppress(OSError, ValueError):  # One is not there, or the stream is no file.
        return os.path.samefile(path, other if isinstance(other, Path) else other.fileno())
    return False
