"""From a document's words to windows of word pieces, and from the pieces' states back to words."""

import sys
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ...core.errors import require
from ...text.limits import Limits
from .source import damaged

Text = list[tuple[str, bool]]
"""A document's words, and whether a space comes before each."""
Cut = tuple[list[int], list[tuple[int, int]]]
"""A string's pieces, and the characters of each."""
_BERT_MARKS, _ROBERTA_MARKS = ("[CLS]", "[SEP]", "[UNK]"), ("<s>", "</s>", "<unk>")
_WORD_CHARACTERS = 40
_CHUNK_WORDS = 16  # Of a longer run without a space, so many words are cut together.
_SPECIAL_POSITIONS = 4  # The two marks at a window's ends, and the two that RoBERTa sets aside.


class Cutter(NamedTuple):
    """A transformer's tokenizer, and how many pieces the transformer takes at once."""

    cut: Callable[[str], Cut]
    opener: int
    closer: int
    unknown: int
    positions: int


class Runner(NamedTuple):
    """A transformer that is ready to predict."""

    cutter: Cutter
    forward: Callable[[list[list[int]]], np.ndarray]
    """(windows, pieces) ids -> (windows, pieces, len(layers) * width) states."""


class Window(NamedTuple):
    ids: list[int]
    starts: np.ndarray
    ends: np.ndarray
    """The pieces of each word that it gives a state for. Two words may share a piece."""

    def means(self, states: np.ndarray) -> np.ndarray:
        """(pieces, width) -> (words, width)."""
        means = states[self.starts]
        for word in np.flatnonzero(self.ends - self.starts > 1).tolist():
            means[word] = states[self.starts[word] : self.ends[word]].mean(axis=0)
        return means


def positions_of(config: dict[str, Any]) -> int:
    return (config.get("max_position_embeddings") or sys.maxsize) - _SPECIAL_POSITIONS


def read_cutter(path: Path, config: dict[str, Any]) -> Cutter:
    """From a tokenizer.json."""
    tokenizers = require("tokenizers", "accurate")
    try:
        tokenizer = tokenizers.Tokenizer.from_file(str(path))
    except Exception as error:  # It raises nothing narrower.
        raise damaged(path, error) from None
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True  # A "<s>" in a user's text is text.
    marks = _BERT_MARKS if tokenizer.token_to_id("<s>") is None else _ROBERTA_MARKS
    opener, closer, unknown = map(tokenizer.token_to_id, marks)
    if None in (opener, closer, unknown):
        raise damaged(path, f"it lacks one of {', '.join(marks)}")

    def cut(string: str) -> Cut:
        # One by one, as a batch starts threads, which do not survive a fork.
        encoding = tokenizer.encode(string, add_special_tokens=False)
        return encoding.ids, encoding.offsets

    return Cutter(cut, opener, closer, unknown, positions_of(config))


def _chunks(text: Text, running_text: bool) -> Iterator[tuple[str, ...]]:
    """The runs of words that are cut together, each word with the space before it."""
    chunk: list[str] = []
    for word, has_space in text:
        if chunk and (has_space or not running_text or len(chunk) == _CHUNK_WORDS):
            yield tuple(chunk)
            chunk = []
        short = word[:_WORD_CHARACTERS]
        chunk.append(f" {short}" if has_space else short)
    if chunk:
        yield tuple(chunk)


def _align(chunk: tuple[str, ...], cutter: Cutter, most: int) -> Cut:
    """The chunk's pieces, and for each word the range of those that overlap it."""
    ids, offsets = cutter.cut("".join(chunk))
    ids, offsets = ids[:most] or [cutter.unknown], offsets[:most]
    if len(chunk) == 1:
        return ids, [(0, len(ids))]
    ranges, first = [], 0
    for start, end in pairwise([0, *accumulate(map(len, chunk))]):
        own = [n for n, (a, b) in enumerate(offsets) if a < end and max(b, a + 1) > start]
        # A word of which the tokenizer leaves nothing takes the piece before it.
        first, last = (own[0], own[-1]) if own else (first, first)
        ranges.append((first, last + 1))
        first = last
    return ids, ranges


def windows(cutter: Cutter, text: Text, limits: Limits, running_text: bool) -> Iterator[Window]:
    size = min(limits.window_pieces, cutter.positions)
    margin = min(limits.margin_pieces, size // 8)
    chunks = list(_chunks(text, running_text))
    most = size - 2 * margin  # So that each word fits.
    aligned = {chunk: _align(chunk, cutter, most) for chunk in set(chunks)}
    flat: list[int] = []
    ranges = []
    for ids, own in map(aligned.__getitem__, chunks):
        ranges += [(len(flat) + start, len(flat) + end) for start, end in own]
        flat += ids
    starts, ends = np.array(ranges, int).reshape(-1, 2).T
    first = 0
    while first < len(text):
        start = max(starts[first] - margin, 0)
        end = min(start + size, len(flat))
        reach = end - margin if end < len(flat) else end
        last = int(ends.searchsorted(reach, side="right"))
        ids = [cutter.opener, *flat[start:end], cutter.closer]
        yield Window(ids, starts[first:last] - start + 1, ends[first:last] - start + 1)
        first = last
