"""The parts of a text that rewriting leaves as they are."""

import re
from collections.abc import Iterator

import numpy as np

from ..lang.en.grammar import FIXED_PHRASES

_FENCE = re.compile(r"^[ \t]*(```|~~~).*?(?:^[ \t]*\1|\Z)", re.MULTILINE | re.DOTALL)
_BACKTICKS = re.compile(r"`+|\n")
_LINK_DEFINITION = re.compile(r"^[ \t]*\[([^\[\]\n]{1,99})\]: +\S[^\n]*", re.MULTILINE)
_BRACKETS = re.compile(r"\[([^\[\]\n]{1,99})\](?![(\[])")
_ADDRESSES = re.compile(r"\]\([^\s()]{0,500}\)|</?[A-Za-z][^<>\n]{0,500}>|://\S{1,2000}")


def protected_characters(text: str) -> np.ndarray:
    """Whether each character is in code, a link's label or target, a tag, or a fixed phrase."""
    is_protected = np.zeros(len(text), bool)
    patterns = _FENCE, _LINK_DEFINITION, _ADDRESSES, FIXED_PHRASES
    stretches = [match.span() for pattern in patterns for match in pattern.finditer(text)]
    if labels := {label.lower() for label in _LINK_DEFINITION.findall(text)}:
        stretches += [m.span() for m in _BRACKETS.finditer(text) if m[1].lower() in labels]
    for start, end in (*stretches, *_inline_code(text)):
        is_protected[start:end] = True
    return is_protected


def _inline_code(text: str) -> Iterator[tuple[int, int]]:
    """From a run of backticks to the next on its line that is as long."""
    opened: dict[str, int] = {}
    for run in _BACKTICKS.finditer(text) if "`" in text else ():
        if run[0] in opened:
            yield opened[run[0]], run.end()
        if run[0] == "\n" or run[0] in opened:
            opened.clear()
        else:
            opened[run[0]] = run.start()
