"""Who says each quotation, and to whom."""

from collections.abc import Iterator
from itertools import takewhile

import numpy as np

from ..core.arrays import appended
from ..lang.declension import DECLINED
from ..lang.lists import KIND
from .attributes import PERSON, Attributes
from .matches import Matches
from .turns import NOBODY, Turn

_TAG_WORDS = 3  # That may stand between a speaker and the verb of saying.
_OPENING_WORDS = 3  # As in «¿Vienes.
_LOOK_BACK = 40
_OBLIQUE = ("possessive", "object", "reflexive", "before_verb", "subordinator")
_EXCHANGE_GAP = 3  # Paragraphs of narration that end an exchange.


class Attributor:
    """Gives quotations their speakers: by a verb of saying, by the paragraph, or by turn-taking."""

    def __init__(self, matches: Matches, attributes: Attributes) -> None:
        words, mentions = matches.words, matches.mentions
        self._words, self._mentions, self._attributes = words, mentions, attributes
        self._block, self._has = words.block, words.is_in
        self._is_person = ((attributes.likely & PERSON) != 0) | (attributes.likely == 0)
        self._is_you = matches.kind == KIND["you"]
        self._is_person &= ~self._is_you
        self._is_person &= ~words.has("before_verb")[mentions.heads]
        if not words.profile["thing"]:  # Then a noun that no list has may well be a thing.
            says = appended(words.has("speech_verb", "before_verb"), False)[mentions.ends]
            self._is_person &= (attributes.likely != 0) | matches.name | says
        self._after_verb = words.profile["after_verb"]
        # The longest mention that starts at each word.
        self._starting = np.full(len(words) + 2, NOBODY)
        self._starting[mentions.starts] = np.arange(len(mentions))
        self._to = [words.profile.describe(word).lower for word in words.profile["to"]]

    def attribute(self, quotations: list[Turn]) -> None:
        """An addressee that a quotation already has is kept."""
        done = 0
        for quotation in quotations:
            self._tag_after(quotation)
            if quotation.speaker == NOBODY:
                self._tag_before(quotation, done)
            if self._follows_colon(quotation) and not self._is_tagged_after(quotation):
                self._take_introducer(quotation, done)
            done = quotation.end
        earlier: list[list[Turn]] = []
        speeches = list(self._speeches(quotations))
        for speech, answer in zip(speeches, [*speeches[1:], []]):
            if earlier and not self._is_reply(earlier[-1][-1], speech[0]):
                earlier = []
            self._complete(speech, earlier, answer)
            earlier = [*earlier[-1:], speech]

    def _tag_after(self, quotation: Turn) -> None:
        """As in `"Go," said Ana`, and `"Go," she told Bo`."""
        place = quotation.end
        place += self._is_in_paragraph(place) and self._has(place, "comma")
        while self._is_in_paragraph(place) and self._has(place, "before_verb"):  # "le dijo Ana"
            place += 1
        if not self._is_in_paragraph(place):
            return
        if self._has(place, "speech_verb") or self._is_unlisted_verb(quotation, place):
            self._take_subject_after(quotation, place)
            return
        subject = self._next_mention(place)
        if subject == NOBODY:
            return
        end = self._mentions.ends[subject]
        following = takewhile(self._is_in_paragraph, range(end, end + _TAG_WORDS))
        verbs = (word for word in following if self._has(word, "speech_verb"))
        verb, runs_on = next(verbs, None), self._has(quotation.end - 2, "comma")
        is_set_off = runs_on or quotation.by_dash or self._has(quotation.end, "comma")
        if verb is not None and (is_set_off or self._is_bare_tag(quotation, verb)):
            quotation.speaker = subject
            self._find_addressee(quotation, verb + 1)
        elif runs_on and self._is_person[subject]:
            quotation.speaker = subject

    def _is_bare_tag(self, quotation: Turn, verb: int) -> bool:
        """As in `"Why?" Ana asked`, but not in `Bo said: "Go." Ana said she would`.

        Other languages put the verb first in a tag, so there a subject starts a new sentence.
        """
        words = self._words
        if "english_grammar" not in words.profile.rules:
            return False
        is_introduced = self._has(quotation.start - 1, "comma") and not words.first[quotation.start]
        has_full_stop = words.spelt_before(quotation.end - 1) == ["."]
        return words.spelt_after(verb) == ["."] or not (is_introduced or has_full_stop)

    def _is_unlisted_verb(self, quotation: Turn, word: int) -> bool:
        """As in « Je pars », regrette Marie."""
        words = self._words
        is_plain = words.content[word] and not words.capital[word]
        is_sentence = words.capital[quotation.start : quotation.start + _OPENING_WORDS].any()
        is_set_off = quotation.by_dash or any(
            self._has(mark, "comma") or words.kind[mark] == KIND["stop"]
            for mark in (quotation.end - 2, quotation.end)
        )
        if not (is_plain and is_sentence and is_set_off) or self._starting[word] != NOBODY:
            return False
        subject = self._subject_after(word)
        return subject != NOBODY and bool(self._is_person[subject])

    def _subject_after(self, verb: int) -> int:
        place = verb + 1
        while self._is_in_paragraph(place) and self._is_after_verb(place):
            place += 1
        return self._next_mention(place)

    def _is_after_verb(self, word: int) -> bool:
        return not self._after_verb.isdisjoint(self._words.spelt(word, word + 1))

    def _next_mention(self, word: int) -> int:
        return int(self._starting[word]) if self._is_in_paragraph(word) else NOBODY

    def _is_in_paragraph(self, word: int) -> bool:
        """Of the word before it. A tag never runs on into the next paragraph, or the next Doc."""
        return word < len(self._words) and not self._words.opens_block[word]

    def _take_subject_after(self, quotation: Turn, verb: int) -> None:
        quotation.speaker = self._subject_after(verb)
        if quotation.speaker != NOBODY:
            self._find_addressee(quotation, self._mentions.ends[quotation.speaker])

    def _tag_before(self, quotation: Turn, done: int) -> None:
        """As in `Ana turned to Bo and said, "Go"`."""
        words, start = self._words, quotation.start
        if words.first[start] or (words.opens_block[start] and not self._has(start - 1, "comma")):
            return
        first = max(done, start - _LOOK_BACK, words.sentence_starts[words.sentence[start - 1]])
        verbs = (w for w in range(start - 1, first - 1, -1) if self._has(w, "speech_verb"))
        verb = next(verbs, None)
        if verb is None or words.kind[start - 1] == KIND["stop"]:
            return
        rows = list(self._outermost(first, verb))
        people = [row for row in rows if self._is_person[row]]
        is_inverted = "tags_in_any_order" in words.profile.rules and verb + 1 < start
        if is_inverted and (not people or self._opens_main_clause(verb, first)):
            self._take_subject_after(quotation, verb)
        elif rows and self._is_you_as_subject(rows[-1], verb):
            quotation.speaker = rows[-1]
        elif people:
            end = self._mentions.ends[people[-1]]
            is_next = verb - end <= 1 and words.kind[verb - 1] != KIND["conjunction"]
            quotation.speaker = people[-1] if is_next else people[0]
            self._find_addressee(quotation, verb + 1)
            if quotation.addressee == NOBODY and not is_next and len(people) == 2:
                quotation.addressee, quotation.addressee_is_guess = people[-1], True

    def _opens_main_clause(self, verb: int, first: int) -> bool:
        """As in "Als Eva fragte, sagte Jan", and unlike "Eva, die Ärztin, sagte Jan"."""
        follows_clause = self._has(first, "subordinator") and self._has(verb - 1, "comma")
        subject = self._subject_after(verb)
        return follows_clause and subject != NOBODY and not self._is_oblique(subject)

    def _is_oblique(self, row: int) -> bool:
        """As "him" is, and the Polish "Markowi"."""
        head, declension = self._mentions.heads[row], self._words.profile.declension
        (word,) = self._words.spelt(head, head + 1)
        is_declined = declension.case_of(word.lower()) == DECLINED
        return is_declined or any(self._has(head, name) for name in _OBLIQUE)

    def _is_you_as_subject(self, row: int, verb: int) -> bool:
        """As in `You wrote "I agree"`. In "il vous dit" it is the object."""
        is_next = self._mentions.ends[row] == verb
        return (
            bool(self._is_you[row] and is_next) and "english_grammar" in self._words.profile.rules
        )

    def _follows_colon(self, quotation: Turn) -> bool:
        return self._words.spelt_before(quotation.start) == [":"]

    def _is_tagged_after(self, quotation: Turn) -> bool:
        speaker = quotation.speaker
        return speaker != NOBODY and bool(self._mentions.starts[speaker] >= quotation.end)

    def _take_introducer(self, quotation: Turn, done: int) -> None:
        """The subject of the sentence that ends in the colon, unless one stands by the verb."""
        words, colon, tagged = self._words, quotation.start - 1, quotation.speaker
        if tagged != NOBODY and self._stands_by_verb(tagged):
            return
        first = max(done, words.sentence_starts[words.sentence[colon]])
        rows = list(self._outermost(first, colon))
        people = [row for row in rows if self._is_person[row]]
        unlisted = [row for row in rows[:1] if not self._attributes.likely[row]]
        quotation.speaker = next(filter(self._may_be_subject, unlisted + people), tagged)
        if quotation.addressee_is_guess:
            quotation.addressee, quotation.addressee_is_guess = NOBODY, False

    def _stands_by_verb(self, row: int) -> bool:
        following, preceding = self._mentions.ends[row], self._mentions.starts[row] - 1
        while self._has(following, "before_verb"):
            following += 1
        return self._has(following, "speech_verb") or self._has(preceding, "speech_verb")

    def _may_be_subject(self, row: int) -> bool:
        """Of a main clause."""
        words, start, head = self._words, self._mentions.starts[row], self._mentions.heads[row]
        is_governed = self._has(start - 1, "preposition") or self._has(start - 1, "subordinator")
        follows_verb = words.content[start - 1] and not words.capital[start - 1]
        is_governed |= bool(follows_verb and not words.pronoun[head])
        return not self._is_oblique(row) and (not is_governed or bool(words.first[start]))

    def _outermost(self, start: int, end: int) -> Iterator[int]:
        while start < end:
            row = int(self._starting[start])
            if row == NOBODY or self._mentions.ends[row] > end:
                start += 1
                continue
            yield row
            start = self._mentions.ends[row]

    def _find_addressee(self, quotation: Turn, place: int) -> None:
        if quotation.addressee != NOBODY:
            return
        if self._is_in_paragraph(place) and self._words.lower[place] in self._to:
            place += 1
        row = self._next_mention(place)
        if row != NOBODY and self._is_person[row]:
            is_reflexive = self._has(self._mentions.heads[row], "reflexive")
            if not is_reflexive and not quotation.start <= place < quotation.end:
                quotation.addressee = row

    def _speeches(self, quotations: list[Turn]) -> Iterator[list[Turn]]:
        """Runs of quotations that one person says."""
        speech: list[Turn] = []
        for quotation in quotations:
            if speech and not self._goes_on(speech, quotation):
                yield speech
                speech = []
            speech.append(quotation)
        if speech:
            yield speech

    def _goes_on(self, speech: list[Turn], quotation: Turn) -> bool:
        last, words = speech[-1], self._words
        if words.doc[last.start] != words.doc[quotation.start]:
            return False
        if self._follows_colon(quotation) and quotation.speaker != NOBODY:
            return False
        if last.end == quotation.start:  # Only a quotation that was left open goes on at once.
            return bool(words.kind[last.end - 1] != KIND["quote"]) and not last.by_dash
        if self._block[last.start] != self._block[quotation.start]:
            return False
        if last.by_dash:  # Such a paragraph has one speaker, unless each dash has its own tag.
            return not self._is_tagged_after(quotation)
        if quotation.speaker != NOBODY:
            return all(turn.speaker in (NOBODY, quotation.speaker) for turn in speech) and (
                self._mentions.starts[quotation.speaker] < quotation.start
            )
        # A sentence of narration with a subject of its own hands the word over.
        actor = self._actor(last.end, quotation.start)
        return actor in (NOBODY, last.speaker) or bool(words.pronoun[self._mentions.heads[actor]])

    def _is_reply(self, last: Turn, first: Turn) -> bool:
        near = self._block[first.start] - self._block[last.start] <= _EXCHANGE_GAP
        return bool(near and self._words.doc[last.start] == self._words.doc[first.start])

    def _actor(self, start: int, end: int) -> int:
        """The person with whom the last sentence of narration there begins."""
        words = self._words
        first = words.sentence_starts[words.sentence[end - 1]]
        is_narration = start <= first < end and words.doc[first] == words.doc[end]
        return self._known_person_at(first) if is_narration else NOBODY

    def _actor_after(self, quotation: Turn) -> int:
        """As in `"You must stay." She took off her hat.` It was measured in English alone."""
        words, end = self._words, quotation.end
        if not self._is_in_paragraph(end) or not words.capital[quotation.start + 1]:
            return NOBODY
        return self._known_person_at(end) if "english_grammar" in words.profile.rules else NOBODY

    def _known_person_at(self, word: int) -> int:
        row, attributes = int(self._starting[word]), self._attributes
        is_person = row != NOBODY and self._is_person[row]
        return row if is_person and (attributes.likely[row] or row in attributes.names) else NOBODY

    def _complete(self, speech: list[Turn], earlier: list[list[Turn]], answer: list[Turn]) -> None:
        """`earlier` holds up to two speeches of the same exchange, and `answer` is the next."""
        speaker = next((turn.speaker for turn in speech if turn.speaker != NOBODY), NOBODY)
        is_guess, voice, first = speaker == NOBODY, ("speech", speech[0].start), speech[0]
        if is_guess and not self._words.opens_block[first.start]:
            speaker = self._actor(earlier[-1][-1].end if earlier else 0, first.start)
        if speaker == NOBODY:
            speaker = self._by_beat(speech, earlier, answer)
        if speaker == NOBODY and earlier:
            answered = earlier[-1][-1]
            if answered.addressee != NOBODY:
                speaker = answered.addressee
            elif len(earlier) == 2:
                speaker, voice = earlier[0][0].speaker, earlier[0][0].voice  # type: ignore[assignment]
        if speaker == NOBODY:
            speaker = self._actor_after(first)
        addressed = next((turn for turn in speech if turn.addressee != NOBODY), None)
        for turn in speech:
            turn.speaker, turn.speaker_is_guess, turn.voice = speaker, is_guess, voice
            if addressed is not None:
                turn.addressee = addressed.addressee
                turn.addressee_is_guess = addressed.addressee_is_guess
        if not earlier or self._same_name(earlier[-1][0].speaker, speaker):
            return
        for listeners, other in ((speech, earlier[-1][0]), (earlier[-1], first)):
            for turn in listeners:
                if turn.addressee == NOBODY and turn.addressee_voice is None:
                    turn.addressee, turn.addressee_voice = other.speaker, other.voice
                    turn.addressee_is_guess = True

    def _by_beat(self, speech: list[Turn], earlier: list[list[Turn]], answer: list[Turn]) -> int:
        """Whoever the answer addresses or, at the start of an exchange, whoever acted last."""
        if answer and self._follows(speech, answer):
            addressees = (turn.addressee for turn in answer if turn.addressee != NOBODY)
            if (called := next(addressees, NOBODY)) != NOBODY:
                return called
        is_first = not earlier or not self._follows(earlier[-1], speech)
        if is_first and self._words.opens_block[speech[0].start]:
            return self._actor(earlier[-1][-1].end if earlier else 0, speech[0].start)
        return NOBODY

    def _follows(self, speech: list[Turn], answer: list[Turn]) -> bool:
        """Whether the answer is in the very next paragraph."""
        last, first = speech[-1], answer[0]
        is_next = self._block[first.start] - self._block[last.start] == 1
        return bool(is_next) and self._is_reply(last, first)

    def _same_name(self, first: int, second: int) -> bool:
        if NOBODY in (first, second):
            return False
        people, heads = self._attributes.people, self._mentions.heads
        if first in people and second in people:
            return people[first] is people[second]
        return bool(self._words.lower[heads[first]] == self._words.lower[heads[second]])
