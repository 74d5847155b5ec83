"""Which of the lines that look like a speaker's are one."""

import re
from itertools import compress

import numpy as np

from ..lang.profile import Profile

_NEIGHBOUR_CHARACTERS = 400
_VOICES = 20


def could_speak(matches: list[re.Match], profile: Profile) -> list[re.Match]:
    return [m for m in matches if profile["no_speaker"].isdisjoint(m["name"].lower().split())]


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
