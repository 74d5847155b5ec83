"""The `spacy-singleton` command."""

import typer

from . import corpus_commands, workflow
from .annotate import annotate
from .common import friendly
from .tune import tune

_SETTINGS = {"no_args_is_help": True, "pretty_exceptions_enable": False, "add_completion": False}

app = typer.Typer(help="Find mentions, and tell which are never mentioned again.", **_SETTINGS)  # type: ignore[arg-type]
app.command("annotate")(friendly(annotate))
app.command("tune")(friendly(tune))
app.command("convert")(friendly(corpus_commands.convert))
app.command("evaluate")(friendly(corpus_commands.evaluate))
app.command("score")(friendly(corpus_commands.score))
app.command("compare")(friendly(corpus_commands.compare))
app.command("filter")(friendly(corpus_commands.filter_response))

steps = typer.Typer(help="The steps of project.yml. They change with it.", no_args_is_help=True)
for step in workflow.STEPS:
    steps.command()(friendly(step))
app.add_typer(steps, name="step", hidden=True)


def main() -> None:
    app(prog_name="spacy-singleton")
