"""Which of the lines that look like a speaker's are one."""

import re
from collections import defaultdict
from itertools import compress

import numpy as np

from ..lang.profile import Profile

_NEIGHBOUR_CHARACTERS = 400
_VOICES = 20
_LEAST_IN_CHAT, _LEAST_IN_DOUBT = 0.1, 0.5  # Shares of the turns that show a person.
_WORD = re.compile(r"[\w/]+")  # "I/O" is no "I".


def could_speak(matches: list[re.Match], profile: Profile) -> list[re.Match]:
    """A listed word inside a name, as in "Bo from work", makes no field of it."""
    names = (match["name"].lower().split() for match in matches)
    is_field = (not profile["no_speaker"].isdisjoint(name[:1] + name[-1:]) for name in names)
    return [match for match, refused in zip(matches, is_field) if not refused]


def in_recurring_frames(matches: list[re.Match], profile: Profile) -> list[re.Match]:
    """A frame is a pattern together with what its group `marks` matched."""
    frames: dict[tuple, list[re.Match]] = defaultdict(list)
    for match in could_speak(matches, profile):
        frames[match.re, match.groupdict().get("marks")].append(match)
    return [match for lines in frames.values() if _is_chat(lines, profile) for match in lines]


def _is_chat(lines: list[re.Match], profile: Profile) -> bool:
    """Logs, timetables and tables have frames too, but no people's names, "I" or "you"."""
    names, groups = {line["name"].lower() for line in lines}, lines[0].groupdict()
    recurs, has_stamp = len(names) < len(lines), "marks" not in groups
    if (len(lines) == 1 and not groups.get("keep")) or not (has_stamp or recurs):
        return False
    if has_stamp and not profile["i"]:  # There are no lists to ask.
        return True
    ends = [*(line.start() for line in lines[1:]), len(lines[0].string)]
    personal = sum(
        _is_person(line["name"], profile) or _speaks(line.string[line.end() : end], profile)
        for line, end in zip(lines, ends)
    )
    return personal >= len(lines) * (_LEAST_IN_CHAT if has_stamp and recurs else _LEAST_IN_DOUBT)


def speakers_labels(
    matches: list[re.Match], hidden: list[tuple[int, int]], profile: Profile
) -> list[re.Match]:
    """A line that starts with a word and a colon may be a note, a field or a definition."""
    matches = could_speak(matches, profile)
    if matches and hidden:  # A line of code is no turn.
        starts, ends = np.array(sorted(hidden)).T
        reach = np.append(np.maximum.accumulate(ends), 0)
        places = np.array([match.end("name") - 1 for match in matches])
        matches = list(compress(matches, reach[starts.searchsorted(places) - 1] < places))
    names = [match["name"].lower() for match in matches]
    recurs = len(set(names)) < len(names)
    if not recurs:  # "Paris, France:" is more likely than "Diaz, Ana:".
        matches = [match for match in matches if "," not in match["name"]]
    lines = (m.string[m.end() : m.string.find("\n", m.end())] for m in matches)
    is_dialogue = len(names) > 1 and (recurs or any(_speaks(line, profile) for line in lines))
    # In wrapped prose, any word with a colon may happen to start a line.
    return [
        match
        for match in matches
        if _is_person(match["name"], profile) or (is_dialogue and _follows_end(match, names))
    ]


def _is_person(name: str, profile: Profile) -> bool:
    first, last = name.lower().split()[0], name.split()[-1]
    starts_name = name[0].isupper() and (first in profile.female_share or first in profile["title"])
    return starts_name or (last[0].isupper() and last.lower() in profile["person"])


def _speaks(turn: str, profile: Profile) -> bool:
    words = set(_WORD.findall(turn[:_NEIGHBOUR_CHARACTERS].lower()))
    return not words.isdisjoint(profile["i"]) or not words.isdisjoint(profile["you"])


def _follows_end(match: re.Match, names: list[str]) -> bool:
    """Whether a turn could have ended on the line before."""
    before = match.string[max(match.start() - _NEIGHBOUR_CHARACTERS, 0) : match.start()]
    line = before.rpartition("\n")[2].rstrip()
    return not line[-1:].isalpha() or any(f"{name}:" in line.lower() for name in names[:_VOICES])
