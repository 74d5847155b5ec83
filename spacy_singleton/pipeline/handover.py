"""Pass the analysis of a batch from a detector to a ranker, so that it is not made twice.

It only saves time: a ranker takes it only if it would have made the very same.
"""

from collections.abc import Sequence
from dataclasses import replace

from spacy.attrs import ENT_ID, ENT_KB_ID
from spacy.tokens import Doc

from ..analysis.analysis import Analysis
from ..annotations.speakers import speakers_of
from ..lang.profile import Profile
from ..text.limits import Limits

_NOT_OF_ANALYSIS = ("top_antecedents", "window_pieces", "margin_pieces")


class Inbox:
    """A ranker's own. It holds the last analysis that a detector before it made."""

    def __init__(self) -> None:
        self._waiting: tuple[Analysis, list[tuple]] | None = None

    def __reduce__(self) -> tuple:
        return Inbox, ()

    def leave(self, analysis: Analysis) -> None:
        self._waiting = analysis, _told_by_user(analysis.words.docs)

    def collect(self, docs: Sequence[Doc], profile: Profile, limits: Limits) -> Analysis | None:
        """The analysis of these Docs, if it is here. Its mentions are still to be checked."""
        waiting, self._waiting = self._waiting, None
        if waiting is None:
            return None
        analysis, told = waiting
        words = analysis.words
        same_docs = list(map(id, words.docs)) == list(map(id, docs))
        unheeded = {name: getattr(words.limits, name) for name in _NOT_OF_ANALYSIS}
        is_alike = limits == words.limits or replace(limits, **unheeded) == words.limits
        is_same = same_docs and is_alike and words.profile is profile
        return analysis if is_same and told == _told_by_user(docs) else None


def _told_by_user(docs: Sequence[Doc]) -> list[tuple]:
    """What a component in between may have changed: tokens, entities' ids and speakers."""
    return [(doc.to_array([ENT_KB_ID, ENT_ID]).tobytes(), speakers_of(doc)) for doc in docs]
