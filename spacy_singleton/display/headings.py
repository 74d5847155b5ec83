"""A text's headings, in any language: short lines that stand apart and come in a series."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

_LONGEST = 80
_LEAST_BODY = 400
"""With fewer characters before the next of its series, it is a line of a table of contents."""
_LEAST_IN_SERIES = 3
_MARKDOWN = re.compile(r"#{1,3} +\S")
_ROMAN = r"C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})(?<=[IVXLC])"
_NUMERAL = rf"(?:\d{{1,3}}|{_ROMAN})"
_NUMBERED = re.compile(
    rf"[\[(_*= -]*(?:(?P<word>[^\W\d_]{{3,}})\.? +(?i:{_NUMERAL})|{_NUMERAL})(?P<rest>\b.*)"
)
_CJK = re.compile(r"第.{1,6}[章回节節部]")
_WORD = re.compile(r"[^\W\d_]+")
_SPEECH = re.compile(r"""^["“„«»'‘]|[,;:!?"”»«’-]$""")


def find_headings(lines: list[str]) -> dict[int, str]:
    """Each heading's title, by the number of its line."""
    starts = list(accumulate(map(len, lines), initial=0))
    series = defaultdict(list)
    for number, line in enumerate(lines):
        follows_gap = number == 0 or lines[number - 1].isspace()
        if _MARKDOWN.match(line):
            series["#"].append(number)
        elif follows_gap and 0 < len(line.strip()) <= _LONGEST and _ends_soon(lines, number):
            for key in _series_of(line.strip()):
                series[key].append(number)
    found: dict[str, dict[int, str]] = {}
    for key, numbers in sorted(series.items(), key=lambda item: len(item[1])):  # Books go first.
        ends = [*(starts[number] for number in numbers[1:]), starts[-1]]
        kept = [n for n, end in zip(numbers, ends) if key == "#" or end - starts[n] > _LEAST_BODY]
        titles = {n: " ".join(lines[n].strip("#_*= \t\r\n").split()) for n in kept}
        if key.startswith("numbered"):
            titles = _told_apart(titles, found)
        least = 1 if key == "#" else 2 if key.startswith("numbered") else _LEAST_IN_SERIES
        if len(set(titles.values())) >= max(least, len(titles) / 10):
            found[key] = titles
    numbered = (titles for key, titles in found.items() if key.startswith(("#", "numbered")))
    headings = {number: title for titles in numbered for number, title in titles.items()}
    # Other series may be anything, such as signs and signatures. One must outnumber the sure ones.
    labelled = [titles for key, titles in found.items() if key.startswith(("first", "last"))]
    longest, capitals = max(labelled, key=len, default={}), found.get("capitals", {})
    if len(headings) < 2 and len(capitals) > 2 * len(longest):
        return capitals
    if len(longest) > len(headings):
        headings |= longest
    return dict(sorted(headings.items()))


def _told_apart(titles: dict[int, str], found: dict[str, dict[int, str]]) -> dict[int, str]:
    """Where the numbering starts again in each part of a book, a title also names its part."""
    for parts in found.values() if len(set(titles.values())) < len(titles) else ():
        numbers, names = list(parts), ["", *(f" · {part}" for part in parts.values())]
        named = {n: title + names[bisect(numbers, n)] for n, title in titles.items()}
        if len(set(named.values())) == len(named):
            return named
    return titles


def _ends_soon(lines: list[str], number: int) -> bool:
    """Whether a gap follows the line, or a title below it."""
    line, following = lines[number].strip(), [*lines[number + 1 : number + 3], "\n", "\n"]
    is_short = len(line) < _LONGEST / 3
    return following[0].isspace() or is_short or (line.isupper() and following[1].isspace())


def _series_of(line: str) -> Iterator[str]:
    """What it may have in common with other headings, such as "Chapter" or a bare numeral."""
    if _CJK.match(line):
        yield "numbered 第"
    if numbered := _NUMBERED.fullmatch(line):
        word, rest = numbered["word"] or "", numbered["rest"]
        is_title = rest.isupper() or (rest.lstrip()[:1].isupper() and rest[-1].isalpha())
        is_set_off = not rest[:1].isspace() or is_title or (word and not rest.islower())
        if is_set_off and not word.islower() and not re.match(r"['’]|[,.:]\d|,", rest):
            yield f"numbered {word.lower()}"
            return
    words = _WORD.findall(line)
    if _SPEECH.search(line) or not words:
        return
    if line.isupper():
        yield "capitals"
    is_label = len(words) in (2, 3) and words[0][0].isupper()
    if is_label and (line.isupper() or not line.endswith(".") or line.istitle()):
        yield from (f"first {words[0].lower()}", f"last {words[-1].lower()}")
