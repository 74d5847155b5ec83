"""Who speaks to whom: from a user's speakers, labels, letters, quotations and names of address."""

from bisect import bisect_left
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import groupby

import numpy as np

from ..annotations.speakers import speakers_of
from ..core.arrays import rows_where
from ..lang.lists import KIND
from ..text.layout import Cue
from .addresses import calls_to_speakers, nearest_addresses, set_off_names
from .attributes import Attributes
from .attribution import Attributor
from .matches import Matches
from .quotations import find_quotations
from .threads import Thread, is_thread
from .turns import LABELS, NOBODY, Turn, mention_at, with_listeners

_WORDS_FOR_EACH_QUOTATION = 300
_NO_SPEAKER = ("", "-", "_")


class Speech:
    """`turns`, and arrays over the M mentions.

    turn: the innermost turn that each is in, or -1 in narration.
    is_quoted: whether that turn is a quotation.
    is_cue: whether it is a speaker's label, a greeting, a signature or in a message's head.
    is_address: whether someone is addressed by it.
    """

    def __init__(self, matches: Matches, attributes: Attributes) -> None:
        self._matches, self._attributes = matches, attributes
        self._words, self._mentions = matches.words, matches.mentions
        self.is_cue = np.zeros(len(self._mentions), bool)
        self.labels: list[tuple[int, object]] = []
        """Each label's mention, and its voice."""
        self._voices: dict[tuple[int, str], Hashable] = {}
        """By Doc and by each word of a label. None if two speakers share it."""
        self.quotations = quotations = find_quotations(self._words)
        self.turns = self._labelled_turns()
        first_quotation = len(self.turns)
        self.turns += quotations
        turn_of_word = np.full(len(self._words), -1, "int32")
        for number, turn in enumerate(self.turns):
            turn_of_word[turn.start : turn.end] = number
        self.turn = turn_of_word[self._mentions.heads]
        self.is_quoted = self.turn >= first_quotation
        self.is_address = set_off_names(matches, attributes, self.turn, bool(self.turns))
        if self._voices:
            calls = calls_to_speakers(matches, self.turn, self._voices)
            calls = {row: voice for row, voice in calls.items() if not self.is_cue[row]}
            self.is_address[list(calls)] = True
            self.labels += calls.items()
        self.is_address &= ~self.is_cue
        for row in rows_where(self.is_address & self.is_quoted).tolist():
            self.turns[self.turn[row]].addressee = row
        # Where nobody says "I" or "you", it does not matter who is speaking.
        takes_part = (matches.kind == KIND["i"]) | (matches.kind == KIND["you"]) | self.is_address
        if quotations and takes_part.any():
            Attributor(matches, attributes).attribute(quotations)

    def _labelled_turns(self) -> list[Turn]:
        words, turns = self._words, []
        for number, doc in enumerate(words.docs):
            speakers = speakers_of(doc)
            if speakers and set(speakers) - {*_NO_SPEAKER}:
                turns += with_listeners(list(self._given_turns(number, speakers)))
            elif number in words.cues:
                own = self._turns_of_layout(number, words.cues[number])
                turns += [turn for turn in own if not self._is_story(turn)]
        return turns

    def _is_story(self, turn: Turn) -> bool:
        """One line of a novel that looks like a label or a greeting must not claim the rest."""
        length, words = turn.end - turn.start, self._words
        if length < words.limits.horizon:
            return False
        first = bisect_left(self.quotations, turn.start, key=lambda each: each.start)
        last = bisect_left(self.quotations, turn.end, key=lambda each: each.start)
        return (last - first) * _WORDS_FOR_EACH_QUOTATION > length

    def _turns_of_layout(self, doc: int, cues: list[Cue]) -> list[Turn]:
        if not is_thread(cues):
            return with_listeners(self._turns_of_labels(doc, [c for c in cues if c.kind in LABELS]))
        thread = Thread(self._matches, self._attributes, doc)
        self.is_cue[[row for row, _ in thread.labels]] = True
        self.labels += thread.labels
        return thread.turns

    def _turns_of_labels(self, doc: int, labels: list[Cue]) -> list[Turn]:
        """Labels such as "ANA DIAZ" and "DIAZ" are one voice."""
        turns: list[Turn] = []
        asker = Turn(0, 0, voice=(doc, "question"))
        ends = [*(label.start for label in labels[1:]), int(self._words.bounds[doc + 1])]
        for label, end in zip(labels, ends):
            if label.kind == "question":
                turns.append(
                    replace(asker, start=label.start, end=end, addressee_voice=(doc, "answer"))
                )
                continue
            row = mention_at(self._mentions, label.start, label.end)
            person = self._attributes.people.get(row)
            voice = person if person and person.is_sure else (doc, label.text.lower() or label.kind)
            turns.append(Turn(label.start, end, row, voice=voice))
            if label.kind == "examiner":  # A court's "BY MR. HALE:" says who "Q." is.
                asker = turns[-1]
            if row != NOBODY:
                self.is_cue[row] = True
                self.labels.append((row, voice))
                for word in self._words.spelt(label.start, label.end):
                    key = doc, word.lower().lstrip("@")
                    self._voices[key] = voice if self._voices.get(key, voice) == voice else None
        return turns

    def addressed(self, rows: np.ndarray) -> np.ndarray:
        """For each of these mentions, the name by which its listener is addressed, or NOBODY."""
        # A message is too long for one name to hold throughout, and so is narration.
        holds = np.array([*(not turn.is_message for turn in self.turns), False])[self.turn[rows]]
        return nearest_addresses(self._matches, self.is_address, self.turn, rows, holds)

    def _given_turns(self, doc: int, speakers: list) -> Iterator[Turn]:
        words, attributes = self._words, self._attributes
        place, end = words.bounds[doc : doc + 2].tolist()
        named = {
            " ".join(form): row
            for row, name in attributes.names.items()
            if self._matches.doc[row] == doc
            for form in (name.words, (name.title, *name.words))
        }
        for speaker, own in groupby(speakers[token] for token in words.token[place:end].tolist()):
            start, place = place, place + len(list(own))
            if speaker not in _NO_SPEAKER:
                name = " ".join(str(speaker).lower().replace("_", " ").replace(".", "").split())
                yield Turn(start, place, named.get(name, NOBODY), voice=(doc, speaker))
