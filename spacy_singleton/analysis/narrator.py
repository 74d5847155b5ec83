"""The character who tells a story, and those who cannot be that one."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import compress, groupby
from typing import NamedTuple

import numpy as np

from ..core.arrays import rows_where
from ..lang.lists import KIND
from .attributes import Attributes
from .matches import Matches
from .speech import Speech
from .turns import NOBODY, Turn

NARRATOR, ANOTHER = 1, 2
_WORDS_FOR_EACH_I = 150
"""Narration with fewer "I"s than one in so many words is in the third person: they are of a letter
or of a quotation that was not seen."""
_TOLD_OF = 0.25
"""One whose name stands in the narration for this share of its uses is not the narrator."""


class Narrator(NamedTuple):
    rows: np.ndarray
    """The narrating "I"s."""
    name: int
    """A mention of the narrator's name, or NOBODY."""
    hears: list[Turn]
    """The quotations that are likely to be said to the narrator."""


def find_narrators(matches: Matches, attributes: Attributes, speech: Speech) -> Iterator[Narrator]:
    """A story has a quotation that says who speaks. Other text may be an unlabelled dialogue."""
    words = matches.words
    is_narrating = (matches.kind == KIND["i"]) & (speech.turn < 0)
    if not speech.quotations or not is_narrating.any():
        return
    by_doc = groupby(speech.quotations, key=lambda turn: int(words.doc[turn.start]))
    for doc, own in by_doc:
        quotations = list(own)
        start, end = words.bounds[doc : doc + 2]
        rows = slice(*matches.mentions.starts.searchsorted([start, end]))
        narrating = rows_where(is_narrating[rows]) + rows.start
        narration = end - start - sum(turn.end - turn.start for turn in quotations)
        has_tag = any(turn.has_sure_speaker for turn in quotations)
        if has_tag and len(narrating) and len(narrating) * _WORDS_FOR_EACH_I >= narration:
            beside = _beside_narrator(matches, quotations, narrating)
            name = _name(attributes, speech, quotations, rows, beside)
            yield Narrator(narrating, name, list(compress(quotations, beside)))


def _name(
    attributes: Attributes, speech: Speech, quotations: list[Turn], rows: slice, beside: np.ndarray
) -> int:
    """The name that is most often addressed in the quotations that have the narrator `beside`."""
    bearer: dict[int, Hashable] = {
        row: attributes.people.get(row, attributes.names[row].words)
        for row in range(rows.start, rows.stop)
        if row in attributes.names
    }
    uses = Counter(bearer.values())
    told_of = Counter(person for row, person in bearer.items() if speech.turn[row] < 0)
    addresses = [
        turn.addressee
        for turn in compress(quotations, beside)
        if turn.addressee in bearer and speech.is_address[turn.addressee]
        if not turn.addressee_is_guess
    ]
    for person, _ in Counter(bearer[row] for row in addresses).most_common():
        if told_of[person] < _TOLD_OF * uses[person]:
            return next(row for row in addresses if bearer[row] == person)
    return NOBODY


def _beside_narrator(matches: Matches, quotations: list[Turn], narrating: np.ndarray) -> np.ndarray:
    """Whether another says each, in a paragraph with a narrating "I" or next to the narrator's."""
    block = matches.words.block
    says = np.isin([turn.speaker for turn in quotations], narrating)
    is_near = np.isin(
        block[[turn.start for turn in quotations]], block[matches.mentions.starts[narrating]]
    )
    is_near[1:] |= says[:-1]
    is_near[:-1] |= says[1:]
    return is_near & ~says


def story_roles(
    matches: Matches, attributes: Attributes, speech: Speech, narrators: list[int], root: np.ndarray
) -> np.ndarray:
    """NARRATOR for the narrating "I"s, and ANOTHER for those whom the narration tells of."""
    roles = np.zeros(len(root), "int8")
    if not narrators:
        return roles
    is_told = (speech.turn < 0) & np.isin(matches.doc, matches.doc[narrators])
    is_narrator = np.isin(root, root[narrators])
    is_person = attributes.is_persons_name | np.isin(matches.kind, (KIND["he"], KIND["she"]))
    is_person[[turn.speaker for turn in speech.quotations if turn.speaker != NOBODY]] = True
    roles[is_told & is_person & ~is_narrator] = ANOTHER
    roles[is_told & is_narrator & (matches.kind == KIND["i"])] = NARRATOR
    return roles
