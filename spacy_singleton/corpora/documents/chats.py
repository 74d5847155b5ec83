"""A conversation as chat programs and their training sets keep it: a list of messages."""

from bisect import bisect_right
from typing import Any, NamedTuple

from spacy.tokens import Doc

_BETWEEN_TURNS = "\n\n"


class Turn(NamedTuple):
    speaker: str
    start: int
    end: int
    """In characters."""


def is_chat(messages: Any) -> bool:
    """Whether these are objects that say who wrote what, and at least one of them says both."""
    are_objects = isinstance(messages, list) and all(isinstance(m, dict) for m in messages)
    return are_objects and any(_speaker(m) and _words(m) for m in messages)


def chat_text(messages: list[dict[str, Any]]) -> tuple[str, list[Turn]]:
    """The contents and their turns. A message without words, such as a tool's call, has none."""
    contents, turns, start = [], [], 0
    for message in messages:
        if content := _words(message).strip():
            contents.append(content)
            turns.append(Turn(_speaker(message) or "-", start, start + len(content)))
            start += len(content) + len(_BETWEEN_TURNS)
    return _BETWEEN_TURNS.join(contents), turns


def speakers_of_tokens(doc: Doc, turns: list[Turn]) -> list[str]:
    starts = [turn.start for turn in turns]
    return [turns[bisect_right(starts, token.idx) - 1].speaker for token in doc]


def _speaker(message: dict[str, Any]) -> str:
    return str(message.get("name") or message.get("role") or message.get("from") or "")


def _words(content: Any) -> str:
    """A content is a text, or a list of parts, of which some may be pictures."""
    if isinstance(content, dict):
        return _words(content.get("content") or content.get("text") or content.get("value"))
    if isinstance(content, list):
        return "\n".join(filter(None, map(_words, content)))
    return content if isinstance(content, str) else ""
