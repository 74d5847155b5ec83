"""Which pairs of mentions cannot be one entity, and the values that pairs are compared on."""

import numpy as np

from ..core.arrays import after, before, distinct, rows_where, run_starts, running
from ..lang.lists import CLASS, KIND
from .attributes import MAN, SEVERAL, THING, WOMAN, Attributes
from .identities import Identities
from .matches import Matches, latest
from .speech import Speech

_PRONOUN_OF = {MAN: "he", WOMAN: "she", THING: "it", SEVERAL: "they"}
_VERB_WORDS = 3


class Constraints:
    """Arrays over the M mentions.

    subject: for an object such as "him", the mention that is its verb's subject, or -1.
    agreeing: for a pronoun, (3, M) the two last mentions that agree with it and the last subject
        that does, or -1.
    leads: whether it is its sentence's first outermost mention that no preposition governs.
    is_awaited: whether the next pronoun that agrees with it has no nearer such mention.
    modifier: the stem of the word before its head, or 0.
    marks: (3, M) running counts of commas, of words that start a clause, and of prepositions.
    """

    def __init__(
        self, matches: Matches, attributes: Attributes, speech: Speech, identities: Identities
    ) -> None:
        self._matches, self._attributes = matches, attributes
        self._speech, self._identities = speech, identities
        words, mentions = matches.words, matches.mentions
        self.is_i, self.is_you = matches.kind == KIND["i"], matches.kind == KIND["you"]
        first_word = words.classes[mentions.starts]
        self.is_possessive = (words.classes[mentions.ends - 1] & CLASS["possessive"]) != 0
        self.is_reflexive = (first_word & CLASS["reflexive"]) != 0
        others = running(words.has("other"))
        self.is_other = others[mentions.heads] > others[mentions.starts]
        # The first word of "my car" or "Ana's car" tells whose it is.
        starts_longer = after(~run_starts(mentions.starts))
        self.has_owner = before(self.is_possessive & starts_longer)
        self.first_word = words.lower[mentions.starts]
        before_head = np.maximum(mentions.heads - 1, mentions.starts)
        is_modified = (before_head < mentions.heads) & words.content[before_head]
        self.modifier = words.stem[before_head] * is_modified
        clause = words.has("subordinator") | words.is_kind("conjunction")
        flags = np.array([words.has("comma"), clause, words.has("preposition")])
        self.marks = flags.cumsum(axis=1, dtype="int32")[:, mentions.heads]
        self.subject = self._subjects(starts_longer)
        self.leads = self._leading()
        self._find_agreeing()

    def _leading(self) -> np.ndarray:
        matches, starts = self._matches, self._matches.mentions.starts
        words = matches.words
        is_governed = (words.classes[starts - 1] & CLASS["preposition"]) != 0
        is_governed &= (words.sentence[starts - 1] == matches.sentence) & ~words.first[starts]
        rows = rows_where(~matches.embedded & ~is_governed & ~self._attributes.has("time"))
        leads = np.zeros(len(starts), bool)
        leads[rows[distinct(matches.sentence[rows])[0]]] = True
        return leads

    def _subjects(self, starts_longer: np.ndarray) -> np.ndarray:
        """In "Tom thanked him", only a verb stands between the two."""
        matches = self._matches
        words, mentions = matches.words, matches.mentions
        subject = np.full(len(mentions), -1)
        is_object = words.has("object")[mentions.starts] & (mentions.ends == mentions.starts + 1)
        rows = rows_where(is_object & ~starts_longer & ~matches.embedded)
        outer = rows_where(~matches.embedded)
        if not len(rows):
            return subject
        others = outer[outer.searchsorted(rows) - 1]
        verb, gap = mentions.starts[rows] - 1, mentions.starts[rows] - mentions.ends[others]
        fits = (others < rows) & (gap >= 1) & (gap <= _VERB_WORDS) & words.content[verb]
        fits &= matches.sentence[rows] == matches.sentence[others]
        auxiliaries = words.profile["auxiliary"]
        for row, other in zip(rows[fits].tolist(), others[fits].tolist()):
            between = words.spelt(mentions.ends[other], mentions.starts[row] - 1)
            start = mentions.starts[other]
            last_word = 0 if words.first[start] else words.classes[start - 1]
            follows_preposition = last_word & CLASS["preposition"]
            starts_clause = last_word & CLASS["subordinator"]
            if auxiliaries.issuperset(between) and (starts_clause or not follows_preposition):
                subject[row] = other
        return subject

    def _find_agreeing(self) -> None:
        matches, likely = self._matches, self._attributes.likely
        self.agreeing = np.full((3, len(likely)), -1)
        self.is_awaited = np.zeros(len(likely) + 1, bool)
        third_person = ~(self.is_i | self.is_you | (matches.kind == KIND["we"]))
        for referent, pronoun in _PRONOUN_OF.items():
            rows = rows_where(matches.kind == KIND[pronoun])
            if len(rows):
                agrees = ((likely & referent) != 0) | ((likely == 0) & matches.name)
                agrees &= third_person
                found = np.array(latest(agrees, rows, 2) + latest(agrees & self.leads, rows, 1))
                found[matches.doc[found] != matches.doc[rows]] = -1
                self.agreeing[:, rows] = found
                is_near = matches.sentence[rows] - matches.sentence[found[0]] <= 2
                self.is_awaited[found[0, is_near]] = True
        self.is_awaited = self.is_awaited[:-1]

    def barred(self, later: np.ndarray, earlier: np.ndarray) -> np.ndarray:
        """Whether the mentions of each pair are certainly not one entity."""
        attributes, identities, speech = self._attributes, self._identities, self._speech

        def both(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            return values.take(later), values.take(earlier)

        def differ(values: np.ndarray) -> np.ndarray:
            if not values.any():
                return np.zeros(later.shape, bool)
            own, other = both(values)
            return (own != other) & (own != 0) & (other != 0)

        barred = np.bitwise_and(*both(attributes.possible)) == 0
        barred |= differ(attributes.first) | differ(attributes.surname) | differ(attributes.title)
        barred |= differ(identities.voice) | differ(identities.role) | differ(attributes.rank)
        barred |= self.subject.take(later) == earlier
        if attributes.contrast.any():
            same_set = np.equal(*both(attributes.contrast))
            same_head = np.equal(*both(self._matches.stem.key))
            barred |= differ(attributes.contrast_word) & same_set & same_head
        if self.is_i.any() or self.is_you.any():
            barred |= np.logical_or(*both(identities.is_placed & ~identities.is_guess))
            speaks, other_speaks = both(self.is_i)
            listens, other_listens = both(self.is_you | speech.is_address)
            face_each_other = (speaks & other_listens) | (listens & other_speaks)
            # Text without labels may be a dialogue, so there only a sentence has one speaker.
            stretch = np.where(speech.turn >= 0, -1 - speech.turn, self._matches.sentence)
            barred |= face_each_other & np.equal(*both(stretch))
        barred &= np.not_equal(*both(identities.root))
        return barred | differ(identities.given)
