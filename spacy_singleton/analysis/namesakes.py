"""Two bearers of one name, where an English text says outright that there are two."""

import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from ..core.arrays import rows_where
from .matches import Matches
from .names import Name

_CUE = re.compile(
    r"\b(?:unrelated|different|another|two|no relation)\b[^.]*"
    r" (?:(?:the|that) same|of that|shar\w+ (?:a|the|his|her|its|their)) name$",
    re.IGNORECASE,
)
_SENTENCES = 2
"""How far from those words the two may be."""
_LEAD_WORDS = 10


def namesakes(matches: Matches, names: dict[int, Name]) -> Iterator[list[int]]:
    """The mentions of each such name, from the first of the two on."""
    words = matches.words
    is_noun = words.lower == words.profile.describe("name").lower
    leads = {word: [*words.spelt_before(word, _LEAD_WORDS), "name"] for word in rows_where(is_noun)}
    cues = [word for word, lead in leads.items() if _CUE.search(" ".join(lead))]
    bearers = defaultdict(list)
    for row, name in names.items() if cues else ():
        bearers[matches.doc[row], name.words].append(row)
    for (doc, _), rows in bearers.items():
        for cue in (cue for cue in cues if len(rows) > 1 and words.doc[cue] == doc):
            near = rows_where(np.abs(matches.sentence[rows] - words.sentence[cue]) <= _SENTENCES)
            if len(near) == 2:
                yield rows[near[0] :]
