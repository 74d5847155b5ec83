"""Digests of what a step's output depends on beside its data, so that a change does it again."""

import ast
import hashlib
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import spacy_singleton
from spacy_singleton.lang.profile import ProfileSpec, get_profile

PACKAGE = Path(spacy_singleton.__file__).parent
SCRIPTS = Path(__file__).parent
_NO_PART_IN_LEARNING = (
    *("__init__.py", "__main__.py", "cli", "display", "entities", "evaluation", "resolvers"),
    *("lang/en", "mentions/writing.py", "mentions/namer.py", "mentions/main_mention.py"),
    *("pipeline/ranker.py", "training/steps", "training/tuning.py", "training/user_labels.py"),
)
"""A model that trains or labels runs none of these, or only to report."""


def code_digest(*others: Path) -> str:
    """Of the package's code that a model learns by, and of the code in these files or folders.

    Comments, docstrings and layout do not count.
    """
    unused = {file for name in _NO_PART_IN_LEARNING for file in _modules(PACKAGE / name)}
    files = [file for file in _modules(PACKAGE) if file not in unused]
    files += [file for place in others for file in _modules(place)]
    return _digest(map(_statements, files))


def profile_digest(specs: Iterable[ProfileSpec]) -> str:
    return _digest(json.dumps(get_profile(spec).to_dict()) for spec in specs)


def _modules(place: Path) -> list[Path]:
    return sorted(place.rglob("*.py")) if place.is_dir() else [place]


def _digest(texts: Iterator[str]) -> str:
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def _statements(module: Path) -> str:
    return ast.dump(_WithoutDocstrings().visit(ast.parse(module.read_bytes())))


class _WithoutDocstrings(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.Expr | None:
        return None if isinstance(node.value, ast.Constant) else node
