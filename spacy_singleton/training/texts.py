"""Openly licensed, unlabelled text, as passages about as long as a training document."""

import bz2
import html
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..core.errors import InputError, require
from .archives import files_under

PASSAGE_WORDS = 700
SHINGLE_WORDS = 8


def passages(paragraphs: Iterable[str]) -> Iterator[str]:
    taken: list[str] = []
    for paragraph in paragraphs:
        taken += paragraph.split()
        if len(taken) >= PASSAGE_WORDS:
            yield " ".join(taken[: 2 * PASSAGE_WORDS])
            taken = []
    if len(taken) >= 40:
        yield " ".join(taken)


def _spread(items: list[str], count: int) -> list[str]:
    return items[:: max(len(items) // count, 1)][:count]


def books(litbank: Path, per_book: int) -> Iterator[str]:
    for _, data in files_under(litbank, r"original/[^/]+\.txt"):
        text = data.decode("utf-8", "replace").replace("_", "")
        yield from _spread(list(passages(re.split(r"\n\s*\n", text)))[1:-3] or [""], per_book)


def masc(folder: Path) -> Iterator[str]:
    """MASC as NLTK has it, word_TAG by word_TAG, with its spacing put back."""
    for _, data in files_under(folder, r"masc_tagged/(spoken|written)/[^/]+\.txt"):
        lines = data.decode("utf-8", "replace").splitlines()
        plain = (" ".join(word.rpartition("_")[0] for word in line.split()) for line in lines)
        yield from passages(map(_respace, plain))


def _respace(line: str) -> str:
    line = re.sub(r"(\w) ’ (s|t|re|ve|ll|d|m)\b", r"\1’\2", line)
    line = re.sub(r" (?=[,.;:!?)\]”%]|n't\b|'(s|re|ve|ll|d|m)\b)|(?<=[(\[“]) ", "", line)
    return re.sub(r'" ([^"]*?) ?"', r'"\1"', line).replace(" - ", "-")


def speeches(folder: Path, per_speech: int) -> Iterator[str]:
    for _, data in files_under(folder, r"state_union/\d{4}[^/]*\.txt"):
        yield from _spread(list(passages(data.decode("latin-1").splitlines())), per_speech)


def wikipedia(dump: Path) -> Iterator[str]:
    """The running text of the articles in a small pages-articles dump."""
    parser = require("mwparserfromhell", "workflows")
    if not dump.is_file():
        raise InputError(f"{dump} is not there. Run 'spacy project assets --extra' first.")
    with bz2.open(dump, "rt", encoding="utf-8") as stream:
        pages = re.findall(r"<text[^>]*>(.*?)</text>", stream.read(), re.DOTALL)
    for page in pages:
        markup = re.sub(r"(?s)<ref[^>]*/>|<(ref|math)\b.*?</\1>", "", html.unescape(page))
        markup = re.sub(r"(?m)^(\[\[(File|Image):|[*|!:{]\s*[^{|]).*$", "", markup)
        markup = re.sub(r"{{convert\|([^|]*)\|([^|}]*)[^}]*}}", r"\1 \2", markup)
        lines = parser.parse(markup).strip_code().splitlines()
        prose = [line for line in lines if len(line.split()) > 12 and "|" not in line]
        yield from passages(re.sub(r" \([\s;,]*\)", "", line) for line in prose)


def shingles(text: str) -> set[tuple[str, ...]]:
    """Runs of words, by which a passage that quotes a held-out document is told."""
    words = re.findall(r"[a-z0-9]+", text.lower())
    return set(zip(*(words[i:] for i in range(SHINGLE_WORDS))))
