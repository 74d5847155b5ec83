"""Pronouns that stand too close to be one entity, as nobody is both "I" and "him" in a clause."""

from ..core.arrays import rows_where, running
from ..lang.lists import CLASS, KIND
from .matches import Matches, latest
from .speech import Speech

_NO_SUBJECT = CLASS["possessive"] | CLASS["object"]
_MAY_CHANGE_VOICE = CLASS["subordinator"] | CLASS["speech_verb"]
_NEAR_WORDS = 12


def others_than_speaker(matches: Matches) -> list[tuple[int, int]]:
    """Each "his", "him" or "her" with the "I" that went before it in its clause."""
    is_i = matches.kind == KIND["i"]
    if not is_i.any():
        return []
    words, heads = matches.words, matches.mentions.heads
    is_third = (matches.kind == KIND["he"]) | (matches.kind == KIND["she"])
    rows = rows_where(is_third & (words.classes[heads] & _NO_SUBJECT != 0))
    (speakers,) = latest(is_i, rows, 1)
    is_mark = words.kind >= KIND["stop"]
    clause = running(is_mark | (words.classes & _MAY_CHANGE_VOICE != 0))[heads]
    is_same = (speakers >= 0) & (clause[rows] == clause[speakers])
    is_same &= matches.sentence[rows] == matches.sentence[speakers]
    return list(zip(rows[is_same].tolist(), speakers[is_same].tolist()))


def quoted_selves(matches: Matches, speech: Speech) -> dict[int, int]:
    """For each "he", "she" or "you" of a quotation, the first "I" of that quotation."""
    if not speech.is_quoted.any():
        return {}
    turns, kind = speech.turn.tolist(), matches.kind
    selves = rows_where(speech.is_quoted & (kind == KIND["i"])).tolist()
    first_self = {turns[row]: row for row in reversed(selves)}
    is_other = (kind == KIND["he"]) | (kind == KIND["she"]) | (kind == KIND["you"])
    others = rows_where(speech.is_quoted & is_other).tolist()
    return {row: first_self[turns[row]] for row in others if turns[row] in first_self}


def others_than_several(matches: Matches) -> list[tuple[int, int]]:
    """Each "it" with the "they" shortly before it. A firm may be either, but not in one breath."""
    is_they = matches.kind == KIND["they"]
    if not is_they.any():
        return []
    rows, heads = rows_where(matches.kind == KIND["it"]), matches.mentions.heads
    (several,) = latest(is_they, rows, 1)
    is_near = (several >= 0) & (heads[rows] - heads[several] < _NEAR_WORDS)
    is_near &= matches.sentence[rows] == matches.sentence[several]
    return list(zip(rows[is_near].tolist(), several[is_near].tolist()))
