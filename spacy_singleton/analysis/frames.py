"""Set phrases with a gap for a name, which a profile writes as "my name is _"."""

from ..lang.lists import KIND
from ..text.words import Words


def sides_of(frame: str) -> tuple[list[str], list[str]]:
    before, _, after = frame.partition("_")
    return before.split(), after.split()


def stands_between(words: Words, start: int, end: int, before: list[str], after: list[str]) -> bool:
    if not before and words.kind[start - 1] < KIND["stop"] and not words.opens_block[start]:
        return False  # As in "I saw Tom speaking".
    around = words.spelt_before(start, len(before)) + words.spelt_after(end - 1, len(after))
    return [word.lower() for word in around] == before + after
