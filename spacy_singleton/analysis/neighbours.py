"""What stands around each mention."""

import numpy as np

from ..core.arrays import after, before, rows_where, run_starts
from ..text.words import bits_of
from .attributes import Attributes
from .matches import Matches

_CLASSES = ("person", "animal", "group", "time", "place")


class Neighbours:
    """Arrays over the M mentions.

    keys: (4, M) numbers that are 0 for none: the content word before it, the one after it, its
        paragraph, and the classes of its head.
    subject: for a pronoun in a fronted phrase, as in "On her way home, Ana fell", the mention
        after the comma, if it may be the same. Otherwise -1.
    """

    def __init__(self, matches: Matches, attributes: Attributes) -> None:
        words, mentions = matches.words, matches.mentions
        opens = run_starts(words.sentence)
        stems = matches.word.key * words.content
        self.keys = np.array(
            [
                (before(stems) * ~opens)[mentions.starts],
                after(stems * ~opens)[mentions.ends - 1],
                words.opens_block.cumsum()[mentions.heads],
                attributes.classes & bits_of(_CLASSES),
            ],
            "int32",
        )
        self.subject = _subjects(matches, attributes)
        self.has_fronted = bool((self.subject >= 0).any())


def _subjects(matches: Matches, attributes: Attributes) -> np.ndarray:
    words, starts, sentence = matches.words, matches.mentions.starts, matches.sentence
    subject = np.full(len(starts), -1)
    follows_comma = rows_where(words.has("comma")[starts - 1] & ~matches.embedded)
    pronouns = rows_where(words.is_kind("he", "she", "it", "they")[matches.mentions.heads])
    if not len(follows_comma) or not len(pronouns):
        return subject
    # The first such mention from the pronoun's sentence on, or else the very last.
    nth = sentence[follows_comma].searchsorted(sentence[pronouns])
    found = follows_comma.take(nth, mode="clip")
    first_mention = sentence.searchsorted(sentence[pronouns])
    first_word = words.sentence_starts[sentence[pronouns]]
    fits = (sentence[found] == sentence[pronouns]) & ~matches.pronoun[found]
    fits &= (starts[found] > starts[pronouns]) & (starts[first_mention] > first_word)
    # After "there" or "in May", a "she" is the main clause's own subject.
    opens_clause = words.has("subordinator")[first_word]
    fits &= opens_clause | words.has("possessive")[starts[pronouns]]
    fits &= ~words.is_kind("quote")[first_word]
    likely = attributes.likely
    fits &= ((likely[found] & likely[pronouns]) != 0) | (likely[found] == 0)
    subject[pronouns[fits]] = found[fits]
    return subject
