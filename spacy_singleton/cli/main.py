"""The `spacy-singleton` command."""

import typer

from . import workflow
from .annotate import annotate
from .common import friendly
from .convert import convert
from .evaluate import evaluate
from .filter import filter_response
from .index import index
from .score import compare, score
from .tune import tune

_SETTINGS = {"no_args_is_help": True, "pretty_exceptions_enable": False, "add_completion": False}

app = typer.Typer(help="Find mentions, and tell which are never mentioned again.", **_SETTINGS)  # type: ignore[arg-type]
for command in (annotate, index, tune, convert, evaluate, score, compare):
    app.command()(friendly(command))
app.command("filter")(friendly(filter_response))

steps = typer.Typer(help="The steps of project.yml. They change with it.", no_args_is_help=True)
for step in workflow.STEPS:
    steps.command()(friendly(step))
app.add_typer(steps, name="step", hidden=True)


def main() -> None:
    app(prog_name="spacy-singleton")
