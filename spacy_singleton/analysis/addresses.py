"""Names by which someone is addressed, and the one that each "you" goes with."""

from collections.abc import Hashable

import numpy as np

from ..core.arrays import appended, rows_where, run_starts
from ..lang.lists import KIND
from .attributes import PERSON, Attributes
from .frames import sides_of, stands_between
from .matches import Matches, sums
from .turns import NOBODY

_ADDRESS_SENTENCES = 3  # For so many sentences, "you" is whoever was addressed last.


def set_off_names(
    matches: Matches, attributes: Attributes, turn: np.ndarray, has_turns: bool
) -> np.ndarray:
    """Names that punctuation sets off, as in "Ana, can you come?" and "Thanks, Ana."."""
    words, mentions = matches.words, matches.mentions
    is_address = np.zeros(len(mentions), bool)
    greeting = words.has("greeting")
    asks = words.is_kind("you") | greeting
    if not (has_turns or asks.any()):
        return is_address
    may_be_person = ((attributes.likely & PERSON) != 0) | (attributes.likely == 0)
    rows = rows_where(matches.name & may_be_person & ~matches.embedded)
    if not len(rows):
        return is_address
    comma = words.lower == words.profile.describe(",").lower
    quote, follows, precedes = words.is_kind("quote"), words.follows, words.precedes
    opens_sentence = run_starts(words.sentence) | follows(quote)
    starts, lasts = mentions.starts[rows], mentions.ends[rows] - 1
    is_greeted = (follows(greeting) | (follows(comma) & follows(follows(greeting))))[starts]
    is_first = opens_sentence[starts] & precedes(comma)[lasts]
    is_last = follows(comma)[starts] & precedes(words.is_kind("stop") | quote)[lasts]
    is_inner = follows(comma)[starts] & precedes(comma)[lasts]
    ends_phrase = precedes(comma | words.is_kind("stop"))[lasts]
    sentence = words.sentence[starts]
    edges = appended(words.sentence_starts, len(words))
    has_listener = sums(asks.astype("int32"), edges[sentence], edges[sentence + 1]) > 0
    is_person = attributes.is_persons_name[rows]
    is_spoken = (turn[rows] >= 0) & is_person
    # As in '"Come in, Weller," he said.'
    ends_quotation = precedes(quote | precedes(quote))[lasts] & ends_phrase
    is_last |= follows(comma)[starts] & ends_quotation
    is_spoken |= (turn[rows] >= 0) & attributes.is_name[rows] & is_last & ends_quotation
    is_address[rows] = (
        ((is_first | is_last) & (has_listener | is_spoken))
        | (is_inner & is_person & (has_listener | is_spoken))
        | (is_greeted & ends_phrase)
    ) & (lasts == mentions.heads[rows])
    return is_address


def calls_to_speakers(
    matches: Matches, turn: np.ndarray, voices: dict[tuple[int, str], Hashable]
) -> dict[int, Hashable]:
    """A chat's ways to address one who takes part: "@raj", "raj: can you" and "thanks raj".

    `voices` has each speaker under each word of their name. Gives the voice for each such mention.
    """
    words, mentions, found = matches.words, matches.mentions, {}
    greeting, asks = words.has("greeting"), words.is_kind("you") & ~words.has("possessive")
    handing_over = list(map(sides_of, words.profile.sets.get("handing_over", [])))
    for row in rows_where((turn >= 0) & ~matches.pronoun).tolist():
        start, end, doc = int(mentions.starts[row]), int(mentions.ends[row]), matches.doc[row]
        spelt = [word.lower() for word in words.spelt(start, end)]
        named = {voices.get((doc, word.lstrip("@"))) for word in spelt}
        following = words.spelt_after(end - 1)
        is_owner = not words.profile["possessive_ending"].isdisjoint(following)
        if len(named) != 1 or None in named or is_owner:
            continue
        is_first = words.sentence_starts[words.sentence[start]] == start
        is_set_off = following in ([","], [":"], ["--"], ["-"], ["?"])
        is_last = not following or words.opens_block[end] or words.kind[end] == KIND["stop"]
        asks_soon = asks[end : min(end + 2, words.bounds[doc + 1])].any()
        asks_next = asks_soon and (asks[end] or words.kind[end] == KIND["function"])
        is_led_to = greeting[start - 1] or words.spelt_before(start) == [","]
        if (
            spelt[0].startswith("@")
            or any(stands_between(words, start, end, *frame) for frame in handing_over)
            or (is_first and (is_set_off or asks_next))
            or (is_led_to and not words.first[start] and (is_last or is_set_off))
        ):
            (found[row],) = named
    return found


def nearest_addresses(
    matches: Matches, is_address: np.ndarray, turn: np.ndarray, rows: np.ndarray, holds: np.ndarray
) -> np.ndarray:
    """For each of the rows, the name of address in its sentence, or else the last in its turn, or
    else the next. Unless a name `holds` for the row's whole turn, it must have been said just now.
    """
    addresses, sentence = rows_where(is_address), matches.sentence
    if not len(addresses):
        return np.full(len(rows), NOBODY)
    nth = addresses.searchsorted(rows)
    last, following = addresses[np.maximum(nth - 1, 0)], addresses.take(nth, mode="clip")
    last = np.where((last < rows) & (turn[last] == turn[rows]), last, NOBODY)
    following = np.where((following > rows) & (turn[following] == turn[rows]), following, NOBODY)
    comes_soon = (following != NOBODY) & (sentence[following] == sentence[rows])
    is_nearer = comes_soon & (sentence[last] != sentence[rows])
    nearest = np.where((last == NOBODY) | is_nearer, following, last)
    block = matches.words.block[matches.mentions.heads]
    since = sentence[rows] - sentence[nearest]
    is_recent = (block[nearest] == block[rows]) & (since >= 0) & (since <= _ADDRESS_SENTENCES)
    return np.where(holds | is_recent, nearest, NOBODY)
