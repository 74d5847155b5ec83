"""Mounts the commands as `python -m spacy singleton`, through an entry point."""

from spacy.cli import app as spacy_app

from .main import app

spacy_app.add_typer(app, name="singleton")
