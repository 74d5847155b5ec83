"""Mentions that are known to be one entity, wherever they are in the document."""

from collections import defaultdict
from collections.abc import Hashable

import numpy as np
from spacy.attrs import ENT_ID, ENT_KB_ID

from ..core.arrays import rows_where
from ..core.disjoint_sets import DisjointSets
from ..lang.lists import CLASS, KIND, without_accents
from ..text.words import Words
from .attributes import Attributes
from .clauses import others_than_several, others_than_speaker
from .introductions import named_selves
from .matches import ANY_DISTANCE, Matches, chain, mix, unlinked
from .namesakes import namesakes
from .narrator import find_narrators, story_roles
from .speech import Speech
from .turns import NOBODY

_DEFINITION_WORDS = 9


def given_ids(words: Words) -> np.ndarray:
    """For each word, the `kb_id` or else the `id` of the entity that it is in, or 0."""
    ids = np.zeros(len(words), "uint64")
    for doc, start, end in zip(words.docs, words.bounds.tolist(), words.bounds[1:].tolist()):
        columns = doc.to_array([ENT_KB_ID, ENT_ID]).reshape(-1, 2)
        if columns.any():
            kb_id, own_id = columns[words.token[start:end]].T
            is_linked = (kb_id != 0) & (kb_id != doc.vocab.strings["NIL"])
            ids[start:end] = np.where(is_linked, kb_id, own_id)
    return ids


def _spelling(name: tuple[str, ...]) -> str:
    """What the forms of a thing's name have in common."""
    return without_accents("".join(name))


class Identities:
    """Arrays over the M mentions.

    root: the first mention that is known to be the same, and `links`, the chain of all such.
    has_company: whether any other is known to be the same.
    given: the user's id for it, or 0.
    voice: for a speaker's label, one more than its root. Otherwise 0.
    role: in a story that a character tells, NARRATOR, or ANOTHER for one who cannot be. Else 0.
    is_placed: whether it is an "I" or a "you" whose person is known, and `is_guess`, guessed.
    is_certain: whether its place in its entity is beyond doubt, as a person's name's is.
    `apart` lists pairs of mentions that cannot be one entity.
    """

    def __init__(self, matches: Matches, attributes: Attributes, speech: Speech) -> None:
        self._matches, self._attributes = matches, attributes
        words, mentions = matches.words, matches.mentions
        self._groups = DisjointSets(len(mentions))
        self._headed: dict[tuple, list[int]] | None = None
        self._first_with: dict[Hashable, int] = {}
        self.is_placed, self.is_guess, self.is_certain = np.zeros((3, len(mentions)), bool)
        self.apart: list[tuple[int, int]] = []
        self.word_ids = given_ids(words)
        self.given = self._ids_of_mentions()
        self._id_of_group = {row: int(self.given[row]) for row in rows_where(self.given).tolist()}
        for row, given in list(self._id_of_group.items()):
            self._file(row, ("id", int(matches.doc[row]), given))
        self._join_names()
        self._join_defined_terms()
        narrators = self._join_narrators(speech)
        self._join_speakers(speech)
        self._join_named_selves(speech)
        if "english_grammar" in words.profile.rules:
            self.apart += others_than_speaker(matches) + others_than_several(matches)
        roots = self._groups.roots()
        self.root = np.array(roots, "int32")
        self.role = story_roles(matches, attributes, speech, narrators, self.root)
        self.voice = np.zeros(len(mentions), "int32")
        if speakers := [turn.speaker for turn in speech.turns if turn.speaker != NOBODY]:
            labels = np.array(speakers)[speech.is_cue[speakers]]
            self.voice[labels] = self.root[labels] + 1
        if len(set(roots)) == len(roots):
            self.links = unlinked(len(roots))
        else:
            self.links = chain(self.root, mentions.starts, np.full(len(roots), ANY_DISTANCE))
        self.has_company = self.links.before + self.links.after > 0
        self.is_certain = (self.is_certain | (self.given != 0) | speech.is_cue) & self.has_company

    def _ids_of_mentions(self) -> np.ndarray:
        """An id that goes on beyond a mention, as for "York" in "York Minster", is not its own."""
        ids, mentions = self.word_ids, self._matches.mentions
        own = ids[mentions.heads]
        if not own.any():
            return own
        doc = np.append(self._matches.words.doc, -1)
        keys = np.append(mix(ids, self._matches.words.doc) * (ids != 0), np.uint64(0))
        head = keys[mentions.heads]
        goes_on = (keys[mentions.ends] == head) & (doc[mentions.ends] == self._matches.doc)
        began_before = (keys[mentions.starts - 1] == head) & self._matches.embedded
        return own * ~(goes_on & self._matches.embedded) * ~began_before

    def _join(self, row: int, other: int) -> None:
        """Unless the user's ids tell them apart."""
        ids = [self._id_of_group.get(self._groups.root(each)) for each in (row, other)]
        if None in ids or ids[0] == ids[1]:
            root = self._groups.join(row, other)
            if given := ids[0] or ids[1]:
                self._id_of_group[root] = given

    def _file(self, row: int, key: Hashable) -> None:
        first = self._first_with.setdefault(key, row)
        if first != row:
            self._join(row, first)

    def _join_names(self) -> None:
        attributes, docs = self._attributes, self._matches.doc.tolist()
        # The names that an acronym, or a name's first words, may stand for.
        longer: dict[tuple, set[tuple[str, ...]]] = defaultdict(set)
        for row, name in attributes.names.items():
            if len(name.words) > 1 and row not in attributes.people:
                longer[docs[row], name.initials].add(name.words)
                if name.is_company:
                    longer[docs[row], name.words[:1]].add(name.words)
        undecided = set()
        if "english_grammar" in attributes.profile.rules:
            for first, second, *later in namesakes(self._matches, attributes.names):
                self.apart.append((first, second))
                undecided |= {second, *later}
        for row, name in attributes.names.items():
            if row in undecided:
                continue
            forms = longer.get((docs[row], name.words), set())
            if name.is_acronym:
                forms = longer.get((docs[row], name.initials), forms)
            if (person := attributes.people.get(row)) is None:
                is_short = len(forms) == 1 and not attributes.classes[row] & CLASS["place"]
                full = next(iter(forms)) if is_short else name.words
                self._file(row, (docs[row], _spelling(full)))
                self.is_certain[row] = is_short and name.is_acronym
            elif person.is_sure:
                self._file(row, person)
                self.is_certain[row] = True

    def _join_defined_terms(self) -> None:
        """As in `Acme Ltd (the "Supplier")`, and `the Eastern Trust (EWT)`."""
        words, mentions = self._matches.words, self._matches.mentions
        for bracket in rows_where(words.lower == words.profile.describe("(").lower).tolist():
            if words.first[bracket] or not (term := self._term(bracket)):
                continue
            first, end = mentions.starts.searchsorted([bracket - words.limits.rae_words, bracket])
            rows = [r for r in range(first, end) if mentions.ends[r] >= bracket]
            rows = [r for r in rows if self._matches.kind[r] != KIND["conjunction"]]
            if rows:
                defined = min(rows, key=self._rank_as_defined)
                self._define(defined, term, bracket)

    def _define(self, defined: int, term: tuple[str, ...], bracket: int) -> None:
        """The term's uses are names already, unless it is a word such as "Landlord"."""
        matches, names = self._matches, self._attributes.names
        doc, words = int(matches.doc[defined]), matches.words
        self._file(defined, (doc, _spelling(term)))
        self.is_certain[defined] = True
        if self._headed is None:
            self._headed = defaultdict(list)
            for row in rows_where(matches.name).tolist():
                self._headed[matches.doc[row], words.lower[matches.mentions.heads[row]]].append(row)
        for row in self._headed.pop((doc, words.profile.describe(term[-1]).lower), []):
            is_use = names[row].words == term if row in names else len(term) == 1
            if is_use and matches.mentions.starts[row] > bracket + len(term) + 1:
                self._file(row, (doc, _spelling(term)))
                self.is_certain[row] = not matches.embedded[row] or self.is_certain[row]

    def _rank_as_defined(self, row: int) -> tuple[bool, bool]:
        """Names come first, but not the place in "Acme, a firm in Leeds (the Seller)"."""
        attributes = self._attributes
        return bool(attributes.classes[row] & CLASS["place"]), row not in attributes.names

    def _term(self, bracket: int) -> tuple[str, ...]:
        words, profile = self._matches.words, self._attributes.profile
        inside = words.spelt_after(bracket, _DEFINITION_WORDS)
        if ")" not in inside:
            return ()
        inside = inside[: inside.index(")")]
        term = [w for w in inside if w not in ('"', "'", ",") and w not in profile["defining"]]
        is_marked = len(term) < len(inside) or (len(term) == 1 and term[0].isupper())
        return (
            tuple(w.lower() for w in term)
            if is_marked and all(w[0].isupper() for w in term)
            else ()
        )

    def _join_speakers(self, speech: Speech) -> None:
        matches = self._matches
        for row, voice in speech.labels:
            self._file(row, voice)
        for each in speech.turns:
            if each.speaker != NOBODY and each.voice is not None:
                self._file(each.speaker, each.voice)
        is_i, is_you = matches.kind == KIND["i"], matches.kind == KIND["you"]
        rows = rows_where(is_i | is_you | speech.is_address)
        if not len(rows) or not (speech.turns or speech.is_address.any()):
            return
        addressed = speech.addressed(rows)
        columns = rows, speech.turn[rows], is_i[rows], is_you[rows], addressed
        for row, number, says_i, says_you, address in zip(*(c.tolist() for c in columns)):
            turn = speech.turns[number] if number >= 0 else None
            if says_you and address != NOBODY:
                self._place(row, address, None, False)
                self.is_certain[row] = True
            elif says_you and turn:
                self._place(row, turn.addressee, turn.addressee_voice, turn.addressee_is_guess)
                # In a transcript it may well be the "you" of "you know".
                is_sure = turn.is_message or turn.addressee_voice is None
                self.is_certain[row] = is_sure and not turn.addressee_is_guess
            elif says_i and turn:
                self._place(row, turn.speaker, turn.voice, turn.speaker_is_guess)
            if says_i and address != NOBODY:
                self.apart.append((row, address))
            elif not says_i and not says_you and turn and turn.has_sure_speaker:
                self.apart.append((row, turn.speaker))

    def _join_named_selves(self, speech: Speech) -> None:
        """The one predicate that is linked: "My name is Dana"."""
        for name, pronouns in named_selves(self._matches, self._attributes, speech):
            turn = speech.turns[speech.turn[name]] if speech.turn[name] >= 0 else None
            for pronoun in pronouns:
                self._join(name, pronoun)
                self.is_certain[pronoun] = True
            if turn and turn.has_sure_speaker:
                self._join(name, turn.speaker)
            elif turn and turn.voice is not None:
                self._file(name, turn.voice)
            self.is_certain[name] = True

    def _join_narrators(self, speech: Speech) -> list[int]:
        """Gives a row for each Doc's narrator."""
        firsts = []
        for rows, name, hears in find_narrators(self._matches, self._attributes, speech):
            firsts.append(int(rows[0]))
            for row in rows.tolist():
                self._place(row, firsts[-1], None, False)
            if name != NOBODY:
                self._join(firsts[-1], name)
            for turn in hears:
                if turn.addressee == NOBODY and turn.addressee_voice is None:
                    turn.addressee, turn.addressee_is_guess = firsts[-1], True
        return firsts

    def _place(self, row: int, person: int, voice: Hashable, is_guess: bool) -> None:
        if person != NOBODY:
            self._join(row, person)
        elif voice is not None:
            self._file(row, voice)
        else:
            return
        self.is_placed[row] = True
        self.is_guess[row] = is_guess
        self.is_certain[row] = not is_guess and self._matches.kind[row] == KIND["i"]
