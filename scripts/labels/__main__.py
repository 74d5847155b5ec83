"""python -m scripts.labels COMMAND

Each command imports what it needs itself, so that the checks start at once, without spaCy.
"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from .records import LabelError

LABELS = Path("assets/labels")
SOURCES = Path("assets")

Labels = Annotated[Path, typer.Option(help="The folder of packed labels.")]
Sources = Annotated[Path, typer.Option(help="The folder of the sources' archives or checkouts.")]

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, add_completion=False)


@app.command()
def download(sources: Sources = SOURCES, lang: list[str] | None = None) -> None:
    """Fetch the sources that are not there yet, of all languages or of each --lang."""
    from .sources import SOURCES as TABLE
    from .store import stored

    needed = {each["source"] for each in stored(LABELS) if not lang or each["lang"] in lang}
    for name in sorted(needed):
        if not TABLE[name].find(sources):
            print(f"Fetching {TABLE[name].url}")
            TABLE[name].download(sources)


@app.command()
def build(
    output: Path, sources: Sources = SOURCES, labels: Labels = LABELS, lang: list[str] | None = None
) -> None:
    """Join the labels with their text, as OUTPUT/LANG/train.jsonl and held-out.jsonl."""
    from .corpus import build_corpus

    for path, passages in build_corpus(labels, sources, output, lang or []).items():
        print(f"{path}: {passages:,} passages")


@app.command()
def counts(labels: Labels = LABELS, genres: bool = False) -> None:
    """Print the size of the corpus by language and split, or with --genres by genre too."""
    from .counts import table_of_counts

    print(table_of_counts(labels, genres))


@app.command()
def sheets(
    lang: str,
    folder: Path,
    banned: Annotated[Path, typer.Option(help="The test sets' text, one document a line.")],
    controls: Annotated[Path | None, typer.Option(help="A corpus to mix some of in.")] = None,
    sources: Sources = SOURCES,
    labels: Labels = LABELS,
) -> None:
    """Choose passages that are not labelled yet, and write them as FOLDER/N.sheet."""
    from .making import make_sheets

    for line in make_sheets(lang, folder, sources, labels, banned, controls):
        print(line, flush=True)


@app.command()
def check(files: list[Path]) -> None:
    """Print what cannot be read in answers (N.answer) and in written texts (NAME.txt)."""
    from .answers import read_answer
    from .written import read_written

    problems = []
    for path in files:
        _, found = read_written(path) if path.suffix == ".txt" else read_answer(path)
        problems += found
    print(*problems, f"Files: {len(files)}. Problems: {len(problems)}.", sep="\n")
    if problems:
        raise typer.Exit(1)


@app.command()
def pack(folders: list[Path], labels: Labels = LABELS) -> None:
    """Add the answers under these folders to the packed labels, if all of them can be read."""
    from . import store
    from .answers import read_answers

    print(f"Packed {store.pack(read_answers(folders), labels):,} passages into {labels}")


@app.command()
def score(folder: Path, controls: Path, model: list[str] | None = None) -> None:
    """Score the answers, and each --model, on the documents that came from CONTROLS."""
    from .quality import table_of_scores

    print(table_of_scores(folder, controls, model or []))


if __name__ == "__main__":
    try:
        app(prog_name="python -m scripts.labels")
    except (LabelError, OSError) as error:
        sys.exit(f"Error: {error}")
