"""A text's markup and layout, told from its characters by a profile's patterns."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress

import numpy as np

from ..lang.profile import Profile

Stretch = tuple[int, int]
"""The first character, and the one after the last."""
_LINE_END = re.compile(r"\n(?=[ \t]*([^\sa-z]\S*))")
_NEIGHBOUR_CHARACTERS = 400
_SHORT_LINE = 0.7  # Wrapping never leaves a line this much shorter than its neighbours.
_HEADING_CHARACTERS = 60
_VOICES = 20


@dataclass
class Layout:
    hidden: list[Stretch] = field(default_factory=list)
    """Marks that are no part of the prose, such as bullets, link targets and code."""
    breaks: list[int] = field(default_factory=list)
    """Where a heading, an item, a turn or a paragraph begins or ends."""
    cues: dict[str, list[Stretch]] = field(default_factory=dict)
    """The names in speakers' labels, greetings, signatures and the heads of messages."""


CUES = ("label", "sender", "recipient", "greeting", "signature")


def read_layout(text: str, profile: Profile) -> Layout:
    """Patterns see the text between two line feeds, so that each line starts and ends with one.

    Of a pattern `hide_NAME`, the groups are hidden. Of `break_NAME`, both ends of the match
    are breaks. Of a cue, the group `name` is kept, and the group `hide` is hidden.
    """
    layout, padded = Layout(), f"\n{text}\n"
    labels: list[re.Match] = []
    for name, pattern in profile.compiled.items():
        if name.startswith("hide_"):
            for match in pattern.finditer(padded):
                groups = range(1, pattern.groups + 1)
                layout.hidden += [_unpadded(match, n) for n in groups if match[n]]
        elif name.startswith("break_"):
            for match in pattern.finditer(padded):
                layout.breaks += _unpadded(match, 0)
        elif (cue := name.partition("_")[0]) in CUES:
            if cue == "label":
                labels += pattern.finditer(padded)
            else:
                _add_cues(layout, cue, pattern.finditer(padded))
    _add_cues(layout, "label", _labels(labels, layout.hidden, profile))
    layout.breaks += _short_line_ends(text, profile)
    return layout


def _add_cues(layout: Layout, cue: str, matches: Iterable[re.Match]) -> None:
    for match in matches:
        layout.cues.setdefault(cue, []).append(_unpadded(match, "name"))
        layout.breaks += _unpadded(match, 0)
        if match.groupdict().get("hide"):
            layout.hidden.append(_unpadded(match, "hide"))


def _unpadded(match: re.Match, group: int | str) -> Stretch:
    return max(match.start(group) - 1, 0), match.end(group) - 1


def _labels(matches: list[re.Match], hidden: list[Stretch], profile: Profile) -> list[re.Match]:
    """A line that starts with a word and a colon may be a note, a field or a definition."""
    matches = [m for m in matches if profile["no_speaker"].isdisjoint(m["name"].lower().split())]
    if matches and hidden:  # A line of code is no turn.
        starts, ends = np.array(sorted(hidden)).T
        reach = np.append(np.maximum.accumulate(ends), 0)
        places = np.array([match.end("name") - 1 for match in matches])
        matches = list(compress(matches, reach[starts.searchsorted(places) - 1] < places))
    names = [match["name"].lower() for match in matches]

    def is_person(name: str) -> bool:
        first, last = name.split()[0], name.split()[-1]
        return (
            first in profile.female_share or first in profile["title"] or last in profile["person"]
        )

    def speaks(match: re.Match) -> bool:
        line = match.string[match.end() : match.string.find("\n", match.end())]
        words = set(re.findall(r"\w+", line.lower()))
        return not words.isdisjoint(profile["i"]) or not words.isdisjoint(profile["you"])

    recurs = len(set(names)) < len(names)
    is_dialogue = len(names) > 1 and (recurs or any(map(speaks, matches)))
    # In wrapped prose, any word with a colon may happen to start a line.
    alone = [is_person(name) and m["name"][0].isupper() for m, name in zip(matches, names)]
    return [
        m for m, keep in zip(matches, alone) if keep or (is_dialogue and _follows_end(m, names))
    ]


def _follows_end(match: re.Match, names: list[str]) -> bool:
    """Whether a turn could have ended on the line before."""
    before = match.string[max(match.start() - _NEIGHBOUR_CHARACTERS, 0) : match.start()]
    line = before.rpartition("\n")[2].rstrip()
    return not line[-1:].isalpha() or any(f"{name}:" in line.lower() for name in names[:_VOICES])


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
