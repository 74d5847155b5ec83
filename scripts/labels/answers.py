"""Read the answer to a sheet, in the form that assets/labels/GUIDE.md gives."""

import re
from pathlib import Path

from .contractions import after_contraction
from .records import LabelError, Labels, Passage, Span
from .sheets import Entry, read_sheet, without_braces

Labelled = list[tuple[Passage, Labels]]

_HEADING = "## "
_UNCLEAR = "?"
_MEMBERS_FOLLOW = "<"
_ITEM = re.compile(r'"(?P<words>.+?)"@(?P<near>\d+)|(?P<mark>\d+)(?!\S)|\S+')
_PLAIN_QUOTES = str.maketrans("‘’“”„", '\'\'"""')


def read_answer(path: Path) -> tuple[Labelled, list[str]]:
    """The passages that have an answer, and each problem with its place."""
    entries = {entry.id: entry for entry in read_sheet(path)}
    answers: dict[str, _Answer] = {}
    problems: list[str] = []
    current = None
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        try:
            if line.startswith(_HEADING):
                current = None
                name = line.removeprefix(_HEADING).strip()
                if name not in entries:
                    raise LabelError(f"the sheet has no passage {name}")
                if name in answers:
                    raise LabelError(f"{name} is answered twice")
                current = answers[name] = _Answer(entries[name])
            elif line.strip() and current:
                current.add(line.strip())
            elif line.strip() and not problems:
                raise LabelError("an answer begins with '## ID'")
        except LabelError as error:
            problems.append(f"{path}:{number}: {error}")
    problems += [f"{path}: {name} has no answer" for name in entries if name not in answers]
    return [(answer.entry.passage, answer.labels) for answer in answers.values()], problems


def read_answers(folders: list[Path]) -> Labelled:
    """All the answers under these folders. Any problem is an error."""
    paths = sorted(path for folder in folders for path in folder.rglob("*.answer"))
    if not paths:
        raise LabelError(f"There is no N.answer under {', '.join(map(str, folders))}.")
    labelled: Labelled = []
    problems: list[str] = []
    for path in paths:
        passages, found = read_answer(path)
        labelled += passages
        problems += found
    if problems:
        raise LabelError("\n".join(["Mend these answers first:", *problems]))
    return labelled


class _Answer:
    """One passage's labels, as its lines are read."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.labels = Labels()
        self._taken: set[Span] = set()

    def add(self, line: str) -> None:
        mentions: list[Span] = []
        members: list[Span] = []
        side = mentions
        for item in _ITEM.finditer(line.removeprefix(_UNCLEAR)):
            if item[0] == _MEMBERS_FOLLOW:
                side = members
            else:
                side.append(self._locate(item))
                if side is mentions:
                    self._take(mentions[-1], item[0])
        if line.startswith(_UNCLEAR):
            self.labels.unclear += mentions
            return
        if side is members:
            if not mentions or len(set(members) - set(mentions)) < 2:
                raise LabelError("a group needs a mention before '<', and two members after it")
            self.labels.groups.append({"mention": min(mentions), "members": sorted(members)})
        elif len(mentions) < 2:
            raise LabelError("a line needs two mentions; leave out what is mentioned once")
        if len(mentions) > 1:
            self.labels.clusters = sorted([*self.labels.clusters, sorted(mentions)])

    def _take(self, span: Span, written: str) -> None:
        text = self.entry.passage.text
        if span in self._taken:
            raise LabelError(f"{written} stands twice: {text[slice(*span)]!r}")
        for other in self._taken:
            if _cross(span, other):
                raise LabelError(f"{written} overlaps {text[slice(*other)]!r}; mentions must nest")
        self._taken.add(span)

    def _locate(self, item: re.Match[str]) -> Span:
        number = item["mark"] or item["near"]
        if not number:
            raise LabelError(f'{item[0]} is neither a number nor "words"@number')
        if not 0 < int(number) <= len(self.entry.marks):
            raise LabelError(f"there is no mark {number}")
        mark = self.entry.marks[int(number) - 1]
        if item["mark"]:
            return after_contraction(mark, self.entry.passage)
        found = _occurrences(item["words"], self.entry.passage.text)
        if not found:
            raise LabelError(f"{item['words']!r} is not in the passage as whole words")
        return min(found, key=lambda span: (_gap(span, mark), abs(span[0] - mark[0])))


def _occurrences(words: str, text: str) -> list[Span]:
    """As whole words, whatever their spacing and their kind of quotation marks."""
    parts = words.translate(_PLAIN_QUOTES).split()
    if not parts:
        return []
    before = r"\b" if parts[0][0].isalnum() else ""
    after = r"\b" if parts[-1][-1].isalnum() else ""
    pattern = before + r"\s*".join(map(re.escape, parts)) + after
    shown = without_braces(text).translate(_PLAIN_QUOTES)
    return [match.span() for match in re.finditer(pattern, shown)]


def _gap(one: Span, other: Span) -> int:
    return max(one[0] - other[1], other[0] - one[1], 0)


def _cross(one: Span, other: Span) -> bool:
    first, second = sorted((one, other))
    return first[0] < second[0] < first[1] < second[1]
