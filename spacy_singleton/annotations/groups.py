"""What spaCy does not tell of a span group: that it was edited, or that its tokens were."""

import sys
from collections.abc import Callable
from typing import Any

from spacy.tokens import Doc, SpanGroup

from ..core.errors import InputError


def fits_tokens(group: SpanGroup) -> bool:
    """Merging and splitting tokens leaves the groups' token numbers as they were."""
    try:
        return all(s.start == s.end or _characters(s) == (s.start_char, s.end_char) for s in group)
    except IndexError:
        return False


def _characters(span: Any) -> tuple[int, int]:
    last = span.doc[span.end - 1]
    return span.doc[span.start].idx, last.idx + len(last)


def checked(group: SpanGroup) -> SpanGroup:
    if not fits_tokens(group):
        raise InputError(
            f"Tokens were merged or split after doc.spans['{group.name}'] was written, and spaCy "
            "does not move its spans. Retokenize first, or run the components on the Doc again."
        )
    return group


def _telling(method: str) -> Callable:
    def edit(group: "WatchedGroup", *arguments: Any, **options: Any) -> Any:
        group.edits.append(method)
        return getattr(SpanGroup, method)(group, *arguments, **options)

    return edit


class WatchedGroup(SpanGroup):
    """It notes each edit in a list that a reader may share among many, and look at in no time."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.edits: list[str] = []

    __setitem__ = _telling("__setitem__")
    __delitem__ = _telling("__delitem__")
    __iadd__ = _telling("__iadd__")
    append = _telling("append")
    extend = _telling("extend")


def watch(doc: Doc, key: str, edits: list[str]) -> bool:
    """False for a plain group that somebody holds, as a watched copy cannot take its place."""
    groups, unheld = doc.spans.data, {key: object()}
    if not isinstance(groups[key], WatchedGroup):
        if sys.getrefcount(groups[key]) > sys.getrefcount(unheld[key]):
            return False
        plain = groups[key]
        groups[key] = WatchedGroup(doc, name=plain.name, attrs=plain.attrs, spans=plain)
    groups[key].edits = edits
    return True
