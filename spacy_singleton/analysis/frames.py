"""Set phrases with a gap for a name, which a profile writes as "my name is _"."""

from ..lang.lists import KIND
from ..text.words import Words


def sides_of(frame: str) -> tuple[list[str], list[str]]:
    before, _, after = frame.partition("_")
    return before.split(), after.split()


def stands_between(words: Words, start: int, end: int, before: list[str], after: list[str]) -> bool:
    doc_start, doc_end = words.bounds[words.doc[start] : words.doc[start] + 2]
    if start - len(before) < doc_start or end + len(after) > doc_end:
        return False
    if not before and words.kind[start - 1] < KIND["stop"] and not words.opens_block[start]:
        return False  # As in "I saw Tom speaking".
    around = [*words.spelt(start - len(before), start), *words.spelt(end, end + len(after))]
    return [word.lower() for word in around] == before + after
