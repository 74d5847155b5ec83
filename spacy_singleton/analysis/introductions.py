"""Names that speakers give as their own."""

from collections.abc import Iterator
from functools import cache

from ..lang.lists import KIND
from ..lang.profile import Profile
from .attributes import Attributes
from .frames import sides_of, stands_between
from .matches import Matches
from .speech import Speech
from .turns import NOBODY

_SURE, _LIKELY, _AFTER_HELLO = "naming_oneself", "introductions", "introductions_after_hello"
_SENTENCES = 3
_Frame = tuple[str, list[str], list[str]]
"""The set that it is from, and the words before and after the name."""


@cache
def _frames(profile: Profile) -> dict[int, list[_Frame]]:
    """By the hash of the word before the name, or else of the word after it."""
    frames: dict[int, list[_Frame]] = {}
    for kind in (_SURE, _LIKELY, _AFTER_HELLO):
        for frame in profile.sets.get(kind, []):
            before, after = sides_of(frame)
            beside = profile.describe(before[-1] if before else after[0]).lower
            frames.setdefault(beside, []).append((kind, before, after))
    return frames


def named_selves(
    matches: Matches, attributes: Attributes, speech: Speech
) -> Iterator[tuple[int, list[int]]]:
    """Each such name, with the "I"s and "my"s beside it."""
    words, mentions = matches.words, matches.mentions
    if not (frames := _frames(words.profile)):
        return
    for row, name in attributes.names.items():
        start, end = int(mentions.starts[row]), int(mentions.heads[row]) + 1
        beside = [*words.lower[start - 1 : start].tolist(), *words.lower[end : end + 1].tolist()]
        fitting = [frame for word in beside for frame in frames.get(word, ())]
        if not fitting or not name.may_be_person or not _is_whole(matches, row):
            continue
        kinds = {kind for kind, a, b in fitting if stands_between(words, start, end, a, b)}
        is_person = row in attributes.people or len(name.words) > 1
        if _SURE not in kinds and not is_person:  # "I am Dutch" names nobody.
            continue
        if kinds == {_AFTER_HELLO} and not _follows_hello(matches, speech, row):
            continue
        if kinds and _may_be_speaker(attributes, speech, row):
            yield row, _own_pronouns(matches, speech, row)


def _own_pronouns(matches: Matches, speech: Speech, name: int) -> list[int]:
    """Text without labels may be a dialogue, so only the next few sentences count."""
    sentence = matches.sentence
    first, end = sentence.searchsorted([sentence[name], sentence[name] + _SENTENCES])
    return [
        row
        for row in range(first, end)
        if matches.kind[row] == KIND["i"] and matches.doc[row] == matches.doc[name]
        if speech.turn[row] == speech.turn[name]
    ]


def _is_whole(matches: Matches, row: int) -> bool:
    """Unlike the name in "I am Tom's sister"."""
    words, head = matches.words, matches.mentions.heads[row]
    return words.profile["possessive_ending"].isdisjoint(words.spelt_after(head))


def _follows_hello(matches: Matches, speech: Speech, row: int) -> bool:
    """Without a hello, "this is Dana" often means someone else."""
    words, start = matches.words, matches.mentions.starts[row]
    turn = speech.turn[row]
    turn_start = speech.turns[turn].start if turn >= 0 else words.bounds[matches.doc[row]]
    first = max(turn_start, words.sentence_starts[max(words.sentence[start] - 1, 0)])
    return not words.profile["hello"].isdisjoint(map(str.lower, words.spelt(first, start)))


def _may_be_speaker(attributes: Attributes, speech: Speech, row: int) -> bool:
    speaker = speech.turns[speech.turn[row]].speaker if speech.turn[row] >= 0 else NOBODY
    return speaker == NOBODY or attributes.may_be_one_person(row, speaker)
