"""The messages of a mail thread or a letter, each with its writer and its reader."""

from bisect import bisect_left
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from ..core.arrays import rows_where, run_starts
from ..text.layout import Cue
from .attributes import Attributes
from .matches import Matches
from .turns import LABELS, NOBODY, Turn, mention_at

_OF_MAIL = {"sender", "recipient", "greeting", "signature", "quoting", "depth", "forward"}
_SIGNATURE_WORDS = 25  # That may follow the name: a post, a firm, an address.


def is_thread(cues: list[Cue]) -> bool:
    """A transcript may quote a line or greet someone, and stay a transcript."""
    kinds = {cue.kind for cue in cues}
    return bool(kinds & ({"sender", "quoting"} if kinds & LABELS else _OF_MAIL))


@dataclass(eq=False)
class _Party:
    """A writer or a reader. It is its own voice."""

    rows: list[int] = field(default_factory=list)


@dataclass(eq=False)
class _Message:
    quoted_in: "_Message | None" = None
    is_forwarded: bool = False
    writer: _Party = field(default_factory=_Party)
    reader: _Party = field(default_factory=_Party)
    kinds: set[str] = field(default_factory=set)
    stretches: list[tuple[int, int]] = field(default_factory=list)


class Thread:
    """One Doc's `turns`, and its `labels`: the mentions that name a party, each with its voice."""

    def __init__(self, matches: Matches, attributes: Attributes, doc: int) -> None:
        self._words, self._mentions, self._attributes = matches.words, matches.mentions, attributes
        self._start, self._end = matches.words.bounds[doc : doc + 2].tolist()
        self._cues = matches.words.cues[doc]
        self._depth = np.zeros(self._end - self._start + 1, int)
        for cue in self._cues:
            if cue.kind == "depth":
                self._depth[cue.start - self._start : cue.end - self._start] = len(cue.text)
        self._messages: list[_Message] = []
        self._open: dict[int, _Message] = {}
        """The message that goes on at each depth of quoting."""
        self._forwards = False
        self._read()
        self._sign()
        self._connect()
        self.turns = sorted(self._turns(), key=lambda turn: turn.start)
        parties = dict.fromkeys(party for m in self._messages for party in (m.writer, m.reader))
        self.labels: list[tuple[int, Hashable]] = [(r, p) for p in parties for r in p.rows]

    def _read(self) -> None:
        done = self._start
        for cue in self._cues:
            if cue.kind in _OF_MAIL - {"depth"}:
                self._take_words(done, cue.start)
                done = max(done, cue.end)
                self._take_cue(cue)
        self._take_words(done, self._end)

    def _depth_at(self, word: int) -> int:
        return int(self._depth[min(word, self._end) - self._start])

    def _at(self, depth: int) -> _Message:
        """The messages above it are begun too, as a reply may come after what it quotes."""
        for level in range(len(self._open), depth + 1):
            self._begin(level, self._open.get(level - 1))
        return self._open[depth]

    def _begin(self, depth: int, quoted_in: _Message | None) -> _Message:
        self._open = {other: message for other, message in self._open.items() if other < depth}
        self._open[depth] = message = _Message(quoted_in, self._forwards)
        self._forwards = False
        self._messages.append(message)
        return message

    def _take_words(self, start: int, end: int) -> None:
        depths = self._depth[start - self._start : end - self._start]
        firsts = (rows_where(run_starts(depths)) + start).tolist()
        for first, last in pairwise([*firsts, end]):
            self._at(self._depth_at(first)).stretches.append((first, last))

    def _take_cue(self, cue: Cue) -> None:
        # A cue without a name stands at the next word, which may be quoted more deeply.
        has_name = cue.start < cue.end
        depth = self._depth_at(cue.start)
        if cue.kind == "forward":
            self._forwards = True
            return
        if cue.kind == "quoting":
            below = self._depth_at(cue.end)
            is_deeper = below > (depth if has_name else 0)
            message = self._begin(below, self._at(below - 1 if is_deeper else below))
        else:
            message = self._at(depth)
            if (cue.kind == "sender" and (message.stretches or "sender" in message.kinds)) or (
                cue.kind != "sender" and message.kinds & {cue.kind, "signature"}
            ):
                message = self._begin(depth, message)
        message.kinds.add(cue.kind)
        if (row := mention_at(self._mentions, cue.start, cue.end)) == NOBODY:
            return
        if cue.kind not in ("recipient", "greeting"):
            if self._may_be(message.writer, row):
                message.writer.rows.append(row)
        elif self._may_be(message.reader, row):
            message.reader.rows.append(row)
        else:  # The one who is greeted is spoken to, whoever gets the mail.
            message.reader = _Party([row])

    def _may_be(self, party: _Party, row: int) -> bool:
        return all(self._attributes.may_be_one_person(row, other) for other in party.rows[:1])

    def _sign(self) -> None:
        """A name on a line of its own signs a message if no sentence of it follows."""
        lines = [cue for cue in self._cues if cue.kind == "name_line"]
        starts = [cue.start for cue in lines]
        words, attributes = self._words, self._attributes
        for message in self._messages:
            if "signature" in message.kinds or not message.stretches:
                continue
            start, end = message.stretches[-1]
            first = bisect_left(starts, max(start, end - _SIGNATURE_WORDS))
            for cue in lines[first : bisect_left(starts, end)]:
                row = mention_at(self._mentions, cue.start, cue.end)
                name = attributes.names.get(row)
                is_first = cue.start == message.stretches[0][0]
                if not name or not name.may_be_person or is_first:
                    continue
                is_known = row in attributes.people or any(
                    name.words[0] in attributes.names[other].words
                    for other in message.writer.rows
                    if other in attributes.names
                )
                is_unknown_last = cue.end == end and not words.classes[cue.start]
                goes_on = words.pronoun[cue.end : end].any()
                if (is_known or is_unknown_last) and not goes_on:
                    if self._may_be(message.writer, row):
                        message.writer.rows.append(row)
                    break

    def _connect(self) -> None:
        """Unless the text says otherwise, one reads what one quotes, and answers its writer."""
        answered = set()
        for quoted in self._messages:
            if (reply := quoted.quoted_in) is None:
                continue
            if self._has_same_writer(quoted, reply):
                continue
            if self._is_same(quoted.reader, reply.writer):
                quoted.reader = _merged(quoted.reader, reply.writer)
            answers = not quoted.is_forwarded and reply not in answered
            if answers and self._is_same(reply.reader, quoted.writer):
                reply.reader = _merged(reply.reader, quoted.writer)
                answered.add(reply)

    def _is_same(self, reader: _Party, writer: _Party) -> bool:
        """True of a reader who is not named."""
        if not reader.rows or not writer.rows:
            return True
        return self._attributes.share_a_name(reader.rows[0], writer.rows[0])

    def _has_same_writer(self, first: _Message, second: _Message) -> bool:
        are_named = first.writer.rows and second.writer.rows
        return bool(are_named) and self._is_same(first.writer, second.writer)

    def _turns(self) -> Iterator[Turn]:
        for message in self._messages:
            writer, reader = message.writer, message.reader
            speaker, addressee = (next(iter(party.rows), NOBODY) for party in (writer, reader))
            for start, end in message.stretches:
                turn = Turn(start, end, speaker, addressee, voice=writer, addressee_voice=reader)
                yield replace(turn, is_message=True)


def _merged(reader: _Party, writer: _Party) -> _Party:
    writer.rows += [row for row in reader.rows if row not in writer.rows]
    return writer
