"""The experiments of the top project.yml: python -m scripts.experiments STEP"""

from pathlib import Path

import typer

from spacy_singleton.cli.common import friendly, say
from spacy_singleton.cli.workflow import Many, is_there

from . import held_out
from .detectors import compare_systems, run_sweeps
from .resolvers import compare_resolvers
from .runs import Lab


def systems(corpus: Path, vectors: str) -> None:
    """Compare all the systems on the same candidates."""
    compare_systems(Lab.of_project(corpus), vectors)


def sweeps(corpus: Path, vectors: str, others: Many) -> None:
    """Run Haagsma's sweeps. Other vectors that are not there are left out."""
    present = [name for name in others if is_there(name)]
    for name in sorted(set(others) - set(present)):
        say(f"Leaving out the vectors {name}, which are not there.")
    run_sweeps(Lab.of_project(corpus), vectors, present)


def add_mentions(corpus: Path, output: Path, detectors: Many, unseen: bool = False) -> None:
    """Add the mentions of held-out detectors to a corpus."""
    held_out.add_mentions(corpus, detectors, output, unseen)


def resolvers(corpus: Path) -> None:
    """Compare the resolvers with and without the detector."""
    compare_resolvers(Lab.of_project(corpus))


app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, add_completion=False)
for step in (systems, sweeps, add_mentions, resolvers):
    app.command()(friendly(step))

if __name__ == "__main__":
    app(prog_name="python -m scripts.experiments")
