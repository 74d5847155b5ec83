"""Read the model-written texts, whose labels are inline as assets/labels/README.md describes."""

import re
from collections import defaultdict
from pathlib import Path

from .records import LabelError, Labels, Passage, Span, split_of

SOURCE = "written"

Line = tuple[int, str]
"""Its number in the file, and its text."""

_HEADING = "## "
_GENRE = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_UNCLEAR = "?"
_PIECE = re.compile(r"{(?P<thing>\?|\d+)(?:<(?P<members>\d+(?:,\d+)+))? |[{}]|[^{}]+")


def read_written(path: Path) -> tuple[list[tuple[Passage, Labels]], list[str]]:
    """The well-formed texts, and each problem with its line. The folder names their language."""
    texts: list[list[Line]] = []
    problems = []
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if line.startswith(_HEADING):
            texts.append([])
        if texts:
            texts[-1].append((number, line))
        elif line.strip():
            problems.append(f"{path}:{number}: a text begins with '## GENRE'")
    labelled = []
    for index, (heading, *lines) in enumerate(texts, 1):
        parsed = _Text(heading, lines)
        problems += [f"{path}:{number}: {reason}" for number, reason in sorted(parsed.problems)]
        if not parsed.problems:
            # The split goes by the words, so that it outlasts a change to the labels or the order.
            split = split_of(parsed.text)
            name, lang = f"{path.name}#{index}", path.parent.name
            passage = Passage(SOURCE, name, 0, lang, parsed.genre, split, parsed.text)
            labelled.append((passage, parsed.labels()))
    return labelled, problems


def all_written(labels: Path) -> list[tuple[Passage, Labels]]:
    """The texts that are kept with the packed labels. Any problem is an error."""
    labelled = []
    for path in sorted((labels / SOURCE).glob("*/*.txt")):
        texts, problems = read_written(path)
        if problems:
            raise LabelError("\n".join(["Mend these texts first:", *problems]))
        labelled += texts
    return labelled


class _Text:
    """One text without its marks, what they said, and what was wrong with them."""

    def __init__(self, heading: Line, lines: list[Line]) -> None:
        self.genre = heading[1].removeprefix(_HEADING).strip()
        self.text = ""
        self.problems: list[Line] = []
        self._mentions: dict[str, list[Span]] = defaultdict(list)
        self._members: dict[str, list[str]] = {}
        self._first_line: dict[str, int] = {}
        self._open: list[tuple[str, int, int]] = []  # The thing, its start and its line.
        for number, line in lines:
            if self.text or line.strip():
                self._read(number, line + "\n")
        self.text = self.text.rstrip()
        self.problems += [(number, "a mark is never closed") for _, _, number in self._open]
        if not _GENRE.fullmatch(self.genre):
            self.problems.append((heading[0], "a genre is lower case, with hyphens"))
        if not self.text:
            self.problems.append((heading[0], "the text is empty"))
        if not self.problems:
            self._check_groups()

    def labels(self) -> Labels:
        things = {thing: sorted(spans) for thing, spans in self._mentions.items()}
        unclear = things.pop(_UNCLEAR, [])
        clusters = sorted(spans for spans in things.values() if len(spans) > 1)
        groups = [
            {"mention": things[group][0], "members": sorted(things[each][0] for each in members)}
            for group, members in self._members.items()
        ]
        return Labels(clusters, groups, unclear)

    def _read(self, number: int, line: str) -> None:
        for piece in _PIECE.finditer(line):
            if thing := piece["thing"]:
                self._open.append((thing, len(self.text), number))
                self._first_line.setdefault(thing, number)
                if piece["members"]:
                    self._members[thing] = piece["members"].split(",")
            elif piece[0] == "{":
                self._open.append((_UNCLEAR, len(self.text), number))
                self.problems.append((number, "a mark opens as '{1 ', '{3<1,2 ' or '{? '"))
            elif piece[0] == "}":
                self._close(number)
            else:
                self.text += piece[0]

    def _close(self, number: int) -> None:
        if not self._open:
            self.problems.append((number, "a brace closes no mark"))
            return
        thing, start, _ = self._open.pop()
        span, words = (start, len(self.text)), self.text[start:]
        if not words or words != words.strip():
            self.problems.append((number, f"a mark is empty or has a space at an edge: {words!r}"))
        elif any(span in spans for spans in self._mentions.values()):
            self.problems.append((number, f"{words!r} has two marks"))
        self._mentions[thing].append(span)

    def _check_groups(self) -> None:
        for group, members in self._members.items():
            others = self._mentions.keys() - {group}
            if group == _UNCLEAR or not others >= set(members):
                reason = f"group {group} and each member of it need a number and a mark"
                self.problems.append((self._first_line[group], reason))
