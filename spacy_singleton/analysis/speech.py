"""Who speaks to whom: from a user's speakers, labels, letters, quotations and names of address."""

from collections.abc import Hashable, Iterator
from itertools import groupby, pairwise

import numpy as np

from ..core.arrays import after, appended, before, rows_where
from ..lang.profile import KIND
from .attributes import PERSON, Attributes
from .matches import Matches, sums
from .quotations import NOBODY, Attributor, Turn, find_quotations

_NO_SPEAKER = ("", "-", "_")


class Speech:
    """`turns`, and arrays over the M mentions.

    turn: the innermost turn that each is in, or -1 in narration.
    is_cue: whether it is a speaker's label, a greeting, a signature or in a message's head.
    is_address: whether someone is addressed by it.
    """

    def __init__(self, matches: Matches, attributes: Attributes) -> None:
        self._matches, self._attributes = matches, attributes
        self._words, self._mentions = matches.words, matches.mentions
        self.is_cue = np.zeros(len(self._mentions), bool)
        self.labels: list[tuple[int, object]] = []
        """Each label's mention, and its voice."""
        self.turns = self._labelled_turns()
        outer, quotations = len(self.turns), list(find_quotations(self._words))
        self.turns += quotations
        turn_of_word = np.full(len(self._words), -1, "int32")
        for number, turn in enumerate(self.turns):
            turn_of_word[turn.start : turn.end] = number
        self.turn = turn_of_word[self._mentions.heads]
        self.is_address = self._addresses()
        for row in rows_where(self.is_address & (self.turn >= outer)).tolist():
            self.turns[self.turn[row]].addressee = row
        # Where nobody says "I" or "you", it does not matter who is speaking.
        takes_part = (matches.kind == KIND["i"]) | (matches.kind == KIND["you"]) | self.is_address
        if quotations and (takes_part & (self.turn >= outer)).any():
            Attributor(matches, attributes).attribute(quotations)

    def _labelled_turns(self) -> list[Turn]:
        words, turns = self._words, []
        cues = sorted(
            (*edges, kind) for kind, rows in words.cues.items() for edges in rows.tolist()
        )
        by_doc = groupby((c for c in cues if c[0] < c[1]), key=lambda cue: int(words.doc[cue[0]]))
        cues_of: dict[int, list] = {doc: list(own) for doc, own in by_doc}
        for number, doc in enumerate(words.docs):
            speakers = doc.user_data.get("speakers")
            if (
                speakers is not None
                and len(speakers) == len(doc)
                and set(speakers) - {*_NO_SPEAKER}
            ):
                turns += _with_listeners(list(self._given_turns(number, speakers)))
            elif number in cues_of:
                turns += _with_listeners(self._cued_turns(number, cues_of[number]))
        return turns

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

    def _cued_turns(self, doc: int, cues: list[tuple[int, int, str]]) -> list[Turn]:
        """A label or a sender starts a turn, and so does a second greeting, or a cue after a
        signature.
        """
        doc_start, doc_end = self._words.bounds[doc : doc + 2].tolist()
        turns: list[Turn] = []
        seen: set[str] = set()
        for start, end, kind in cues:
            row = self._mention_at(start, end)
            voice: Hashable = doc, " ".join(self._words.spelt(start, end)).lower()
            is_new = kind in ("label", "sender") or kind in seen or "signature" in seen
            if is_new or not turns:
                if turns:
                    turns[-1].end = min(turns[-1].end, start)
                last_end = turns[-1].end if turns else doc_start
                turns.append(Turn(last_end if kind == "signature" else start, doc_end))
                turns[-1].voice, seen = ("letter", start), set()
            turn = turns[-1]
            seen.add(kind)
            if kind in ("recipient", "greeting"):
                turn.addressee_voice = turn.addressee_voice or voice
                turn.addressee = row if turn.addressee == NOBODY else turn.addressee
                voice = turn.addressee_voice
            elif kind == "signature":
                turn.end = end
                if turn.speaker == NOBODY:
                    turn.speaker, turn.voice = row, voice
                voice = turn.voice  # type: ignore[assignment]
            else:
                turn.speaker, turn.voice = row, voice
            if row != NOBODY:
                self.is_cue[row] = True
                self.labels.append((row, voice))
        return turns

    def _mention_at(self, start: int, end: int) -> int:
        """The longest mention that starts in these words, and has its head there."""
        mentions = self._mentions
        rows = range(*mentions.starts.searchsorted([start, end]))
        inside = [row for row in rows if mentions.heads[row] < end]
        return max(inside, key=lambda r: mentions.ends[r] - mentions.starts[r], default=NOBODY)

    def _addresses(self) -> np.ndarray:
        """Names that punctuation sets off, as in "Ana, can you come?" and "Thanks, Ana."."""
        words, mentions, attributes = self._words, self._mentions, self._attributes
        is_address = np.zeros(len(mentions), bool)
        greeting = words.has("greeting")
        asks = words.is_kind("you") | greeting
        if not (self.turns or asks.any()):
            return is_address
        may_be_person = ((attributes.likely & PERSON) != 0) | (attributes.likely == 0)
        rows = rows_where(self._matches.name & may_be_person & ~self._matches.embedded)
        if not len(rows):
            return is_address
        comma = words.lower == words.profile.describe(",").lower
        quote = words.is_kind("quote")
        opens_sentence = (words.sentence != before(words.sentence)) | words.first | before(quote)
        starts, lasts = mentions.starts[rows], mentions.ends[rows] - 1
        is_greeted = (before(greeting) | (before(comma) & before(before(greeting))))[starts]
        is_first = opens_sentence[starts] & after(comma)[lasts]
        is_last = before(comma)[starts] & after(words.is_kind("stop") | quote)[lasts]
        is_inner = before(comma)[starts] & after(comma)[lasts]
        ends_phrase = after(comma | words.is_kind("stop"))[lasts]
        sentence = words.sentence[starts]
        edges = appended(words.sentence_starts, len(words))
        has_listener = sums(asks.astype("int32"), edges[sentence], edges[sentence + 1]) > 0
        is_person = np.array([row in attributes.people for row in rows.tolist()])
        is_spoken = (self.turn[rows] >= 0) & is_person
        is_address[rows] = (
            ((is_first | is_last) & (has_listener | is_spoken))
            | (is_inner & is_person & (has_listener | is_spoken))
            | (is_greeted & ends_phrase)
        ) & (lasts == mentions.heads[rows])
        return is_address & ~self.is_cue


def _with_listeners(turns: list[Turn]) -> list[Turn]:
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
