"""A stretch of words with one speaker."""

from dataclasses import dataclass
from itertools import pairwise

from ..mentions.spans import Mentions

NOBODY = -1
LABELS = {"label", "examiner", "question", "answer"}
"""The kinds of cue that start a turn of a transcript."""


@dataclass
class Turn:
    """A stretch of words with one speaker. People are rows of mentions."""

    start: int
    end: int
    speaker: int = NOBODY
    addressee: int = NOBODY
    speaker_is_guess: bool = False
    addressee_is_guess: bool = False
    voice: object = None
    """What turns with one speaker share, if no mention stands for that speaker."""
    addressee_voice: object = None
    by_dash: bool = False
    is_message: bool = False

    @property
    def has_sure_speaker(self) -> bool:
        return self.speaker != NOBODY and not self.speaker_is_guess


def mention_at(mentions: Mentions, start: int, end: int) -> int:
    """The longest mention that starts in these words, and has its head there."""
    rows = range(*mentions.starts.searchsorted([start, end]))
    inside = [row for row in rows if mentions.heads[row] < end]
    return max(inside, key=lambda r: mentions.ends[r] - mentions.starts[r], default=NOBODY)


def with_listeners(turns: list[Turn]) -> list[Turn]:
    """One who names nobody speaks to whoever spoke last, or at the start to whoever answers."""
    is_guess = len({turn.voice for turn in turns}) > 2
    others: dict[int, Turn | None] = {}
    for first, second in pairwise(turns):
        others[id(second)] = first if first.voice != second.voice else others.get(id(first))
    for first, second in reversed(list(pairwise(turns))):
        if others.get(id(first)) is None:
            others[id(first)] = second if first.voice != second.voice else others[id(second)]
    for turn in turns:
        if turn.addressee_voice is None and (other := others.get(id(turn))):
            turn.addressee, turn.addressee_voice = other.speaker, other.voice
            turn.addressee_is_guess = is_guess
    return turns
