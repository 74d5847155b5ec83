"""Errors that a user can mend. The command line prints them without a traceback."""

from importlib import import_module
from pathlib import Path
from types import ModuleType


class InputError(ValueError):
    """A file, a setting or a Doc is not what was needed."""


class CorpusError(InputError):
    """A file cannot be read. `line` counts from 1, and is None if no one line is at fault."""

    def __init__(self, path: str | Path, line: int | None, reason: str) -> None:
        super().__init__(path, line, reason)
        self.path = Path(path)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        place = f"{self.path}, line {self.line}" if self.line else self.path
        return f"{place}: {self.reason}"


class MissingExtraError(ImportError):
    """An optional dependency is not installed."""


def require(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say which extra brings it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            f"This needs {module}, which comes with the '{extra}' extra. "
            f'In the spacy-singleton checkout, run: pip install ".[{extra}]"'
        ) from error


def check_fractions(**settings: float) -> None:
    for name, value in settings.items():
        if not 0 <= value <= 1:
            raise InputError(f"{name} must be between 0 and 1, not {value}.")
