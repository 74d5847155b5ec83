"""Cut a document into passages that begin where a reader can follow."""

import re
from collections.abc import Iterator

from .pronouns import third_person_pronouns
from .records import Span, word_count

LEAST_WORDS = 400
MOST_WORDS = 700
_USUAL_WORDS = 550  # From here on any opening ends a passage, and before it only a heading.
_LEAST_AT_START = 100  # So that a short document is a passage.
_LONG_LINE_WORDS = 300
_HEADING_WORDS = 10
_OPENING_WORDS = 20


def cut(text: str, lang: str) -> Iterator[Span]:
    """Runs of whole lines. What follows a passage is passed over up to the next opening."""
    units = list(_units(text))
    lines = [text[start:end] for start, end in units]
    first = 0
    while first < len(lines):
        after = _end_of_passage(lines, first, lang)
        last = after - 1
        while last > first and _is_heading(lines[last]):
            last -= 1
        start, end = units[first][0], units[last][1]
        least = LEAST_WORDS if first else _LEAST_AT_START
        if least <= word_count(text[start:end]) <= MOST_WORDS:
            yield start, end
        first = last + 1
        while first < len(lines) and not _is_opening(lines[first], lang):
            first += 1


def _units(text: str) -> Iterator[Span]:
    """The lines, or the sentences of a long one."""
    for line in re.finditer(r"\S(?:.*\S)?", text):
        start = line.start()
        if word_count(line[0]) > _LONG_LINE_WORDS:
            for gap in re.finditer(r"(?<=\w\w[.!?]) ", line[0]):
                yield start, line.start() + gap.start()
                start = line.start() + gap.end()
        yield start, line.end()


def _end_of_passage(lines: list[str], first: int, lang: str) -> int:
    words = word_count(lines[first])
    for number in range(first + 1, len(lines)):
        line = lines[number]
        enough = LEAST_WORDS if _is_heading(line) else _USUAL_WORDS
        if words >= enough and _is_opening(line, lang):
            return number
        words += word_count(line)
        if words > MOST_WORDS:
            return number
    return len(lines)


def _is_heading(line: str) -> bool:
    return word_count(line) <= _HEADING_WORDS and line[-1].isalnum()


def _is_opening(line: str, lang: str) -> bool:
    """Whether it starts a sentence, and has no early pronoun that may point to what is cut off."""
    beginning = " ".join(line.split()[:_OPENING_WORDS])
    return line[0].isupper() and not third_person_pronouns(beginning, lang)
