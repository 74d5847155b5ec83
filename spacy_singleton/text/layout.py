"""A text's markup and layout, told from its characters by a profile's patterns."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..lang.profile import Profile
from .labels import could_speak, in_recurring_frames, speakers_labels

Stretch = tuple[int, int]
"""The first character, and the one after the last."""
_LINE_END = re.compile(r"\n(?=[ \t]*([^\sa-z]\S*))")
_NEIGHBOUR_CHARACTERS = 400
_SHORT_LINE = 0.7  # Wrapping never leaves a line this much shorter than its neighbours.
_HEADING_CHARACTERS = 60


class Cue(NamedTuple):
    """A name, or a place, that tells who speaks or is spoken to."""

    start: int
    end: int
    """In characters or in words. The stretch is empty where there is no name to see."""
    kind: str
    text: str = ""
    """The name as it is written. Of the kind "depth", a ">" for each level of quoting."""


@dataclass
class Layout:
    hidden: list[Stretch] = field(default_factory=list)
    """Marks that are no part of the prose, such as bullets, link targets and code."""
    breaks: list[int] = field(default_factory=list)
    """Where a heading, an item, a turn or a paragraph begins or ends."""
    cues: list[Cue] = field(default_factory=list)


_IN_TEXT = ("sender", "recipient", "greeting", "signature")
_IN_MARKUP = {
    **{"examiner": "examiner", "turn": "label", "frame": "label"},
    **{"writer": "sender", "reader": "recipient", "quoting": "quoting", "forward": "forward"},
}


def read_layout(text: str, profile: Profile) -> Layout:
    """Patterns see the text between two line feeds, so that each line starts and ends with one.

    The first word of a pattern's name tells what it does, and docs/languages.md lists them.
    """
    layout, padded = Layout(), f"\n{text}\n"
    found: dict[str, list[re.Match]] = defaultdict(list)
    for name, pattern in profile.compiled.items():
        kind = name.partition("_")[0]
        if kind != "glued" and (matches := list(pattern.finditer(padded))):
            found["frame" if kind == "heading" else kind] += matches
    for match in found["hide"]:
        groups = range(1, match.re.groups + 1)
        layout.hidden += [_unpadded(match, n) for n in groups if match[n]]
    for match in found["break"]:
        layout.breaks += _unpadded(match, 0)
    if found.keys() - {"hide", "break"}:
        layout.hidden += _sure_tags(found["tag"])
        _add_cues(layout, found, profile)
    layout.breaks += _short_line_ends(text, profile)
    return layout


def _add_cues(layout: Layout, found: dict[str, list[re.Match]], profile: Profile) -> None:
    found["frame"] = in_recurring_frames(found["frame"], profile)
    for kind in _IN_TEXT:
        for match in found[kind]:
            _add_cue_in_text(layout, kind, match)
    taken: set[int] = set()  # Where the lines start that have their cue.
    for name, kind in _IN_MARKUP.items():
        matches = could_speak(found[name], profile) if kind == "label" else found[name]
        for match in matches:
            if match.start() not in taken:
                taken.add(match.start())
                _add_cue_in_markup(layout, kind, match)
    if len({match["name"] for match in found["interview"]}) > 1:  # "A." alone is a list's.
        for match in found["interview"]:
            taken.add(match.start())
            start, end = _unpadded(match, 0)
            layout.cues.append(Cue(end, end, "answer" if match["name"] == "A" else "question"))
            layout.hidden.append((start, end))
            layout.breaks.append(end)
    labels = [match for match in found["label"] if match.start() not in taken]
    for match in speakers_labels(labels, layout.hidden, profile):
        _add_cue_in_text(layout, "label", match)
    layout.cues += [Cue(*_unpadded(m, "name"), "name_line", m["name"]) for m in found["name"]]
    _add_depths(layout, found["depth"])


def _sure_tags(tags: list[re.Match]) -> list[Stretch]:
    """Those of a name that is closed somewhere or has attributes, unlike `List<String>`."""
    names = {tag["name"] for tag in tags if "/" in tag[0] or "=" in tag[0]}
    return [_unpadded(tag, 0) for tag in tags if tag["name"] in names]


def _add_cue_in_text(layout: Layout, kind: str, match: re.Match) -> None:
    layout.cues.append(Cue(*_unpadded(match, "name"), kind, match["name"]))
    layout.breaks += _unpadded(match, 0)
    if match.groupdict().get("hide"):
        layout.hidden.append(_unpadded(match, "hide"))


def _add_cue_in_markup(layout: Layout, kind: str, match: re.Match) -> None:
    """All of the match is hidden, but for the name and the group `keep`."""
    start, end = _unpadded(match, 0)
    groups = match.groupdict()
    names = [group for group in ("name", "nickname") if groups.get(group)]
    if names:
        layout.cues.append(Cue(*_unpadded(match, names[0]), kind, match[names[0]]))
    else:
        layout.cues.append(Cue(end, end, kind))
    shown = [_unpadded(match, group) for group in (*names, "keep") if groups.get(group)]
    edges = [start, *(edge for stretch in shown for edge in stretch), end]
    layout.hidden += zip(edges[::2], edges[1::2])
    layout.breaks += start, end


def _add_depths(layout: Layout, lines: list[re.Match]) -> None:
    """A cue for each run of lines that are quoted equally deep."""
    runs: list[Cue] = []
    for line in lines:
        start, end = _unpadded(line, 0)
        marks = line["marks"].replace(" ", "")
        if runs and (runs[-1].end, runs[-1].text) == (start, marks):
            start = runs.pop().start
        runs.append(Cue(start, end, "depth", marks))
    layout.cues += runs
    layout.breaks += [edge for run in runs for edge in (run.start, run.end)]


def _unpadded(match: re.Match, group: int | str) -> Stretch:
    return max(match.start(group) - 1, 0), match.end(group) - 1


def _short_line_ends(text: str, profile: Profile) -> Iterator[int]:
    """The ends of lines that the writer broke, such as a plain heading or a line of an address."""
    for match in _LINE_END.finditer(text):
        following, end = match[1], match.start()
        before = text[max(end - _NEIGHBOUR_CHARACTERS, 0) : end].split("\n")[-3:]
        line = before[-1].rstrip()
        if not (line[-1:].isalnum() or line.endswith(")")):
            continue
        after = text[match.end() : match.end() + _NEIGHBOUR_CHARACTERS].split("\n")[:2]
        needed = len(line) + 1 + len(following)
        is_short = needed < min(_SHORT_LINE * max(map(len, before + after)), _HEADING_CHARACTERS)
        last = line.split()[-1].lower()
        goes_on = any(last in profile[k] for k in ("function", "definite", "conjunction"))
        if is_short and not goes_on:
            yield match.end()
