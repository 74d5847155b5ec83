"""Openly licensed, unlabelled text, as passages about as long as a training document."""

import bz2
import html
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from spacy_singleton.core.errors import require
from spacy_singleton.training.steps.archives import files_under

BOOK_FILES = r"original/[^/]+\.txt"
MASC_FILES = r"masc_tagged/(spoken|written)/[^/]+\.txt"
SPEECH_FILES = r"state_union/\d{4}[^/]*\.txt"
PASSAGE_WORDS = 700
LONG_PASSAGE_WORDS = 3000
_LEAST_WORDS = 40
_CC_BY = b"Creative Commons Attribution"
_LONG_EVERY = 3  # Every third book gives one long passage too.


def passages(paragraphs: Iterable[str], words: int = PASSAGE_WORDS) -> Iterator[str]:
    """Runs of whole paragraphs, with blank lines between them."""
    taken: list[str] = []
    count = 0
    for paragraph in filter(None, map(str.split, paragraphs)):
        taken.append(" ".join(paragraph[:words]))
        count += len(paragraph)
        if count >= words:
            yield "\n\n".join(taken)
            taken, count = [], 0
    if count >= _LEAST_WORDS:
        yield "\n\n".join(taken)


def _spread(items: list[str], count: int) -> list[str]:
    return items[:: max(len(items) // count, 1)][:count]


def books(litbank: Path, per_book: int) -> Iterator[str]:
    for number, (_, data) in enumerate(files_under(litbank, BOOK_FILES)):
        paragraphs = re.split(r"\n\s*\n", data.decode("utf-8", "replace").replace("_", ""))
        # The first and the last are the title page and the licence.
        yield from _spread(list(passages(paragraphs))[1:-3], per_book)
        if number % _LONG_EVERY == 0:
            yield from list(passages(paragraphs, LONG_PASSAGE_WORDS))[2:3]


def open_articles(craft: Path) -> dict[str, bytes]:
    """CRAFT's articles whose terms are CC BY, by their files' names."""
    files = {Path(path).name: data for path, data in files_under(craft, r"articles/txt/[^/]+")}
    texts = {name: data for name, data in files.items() if name.endswith(".txt")}
    terms = {name: files.get(f"{Path(name).stem}.copyright", b"") for name in texts}
    return {name: data for name, data in texts.items() if _CC_BY in terms[name]}


def articles(craft: Path, per_article: int) -> Iterator[str]:
    for data in open_articles(craft).values():
        yield from _spread(list(passages(data.decode("utf-8").splitlines())), per_article)


def masc(folder: Path) -> Iterator[str]:
    """MASC as NLTK has it, word_TAG by word_TAG, with its spacing put back."""
    for _, data in files_under(folder, MASC_FILES):
        lines = data.decode("utf-8", "replace").splitlines()
        plain = (" ".join(word.rpartition("_")[0] for word in line.split()) for line in lines)
        # A line is a sentence, and the paragraphs are lost.
        yield from (passage.replace("\n\n", "\n") for passage in passages(map(_respace, plain)))


def _respace(line: str) -> str:
    line = re.sub(r"(\w) ’ (s|t|re|ve|ll|d|m)\b", r"\1’\2", line)
    line = re.sub(r" (?=[,.;:!?)\]”%]|n't\b|'(s|re|ve|ll|d|m)\b)|(?<=[(\[“]) ", "", line)
    return re.sub(r'" ([^"]*?) ?"', r'"\1"', line).replace(" - ", "-")


def speeches(folder: Path, per_speech: int) -> Iterator[str]:
    for _, data in files_under(folder, SPEECH_FILES):
        yield from _spread(list(passages(data.decode("latin-1").splitlines())), per_speech)


def wikipedia(dump: Path) -> Iterator[str]:
    """The running text of the articles in a small pages-articles dump."""
    parser = require("mwparserfromhell", "workflows")
    with bz2.open(dump, "rt", encoding="utf-8") as stream:
        pages = re.findall(r"<text[^>]*>(.*?)</text>", stream.read(), re.DOTALL)
    for page in pages:
        markup = re.sub(r"(?s)<ref[^>]*/>|<(ref|math)\b.*?</\1>", "", html.unescape(page))
        markup = re.sub(r"(?m)^(\[\[(File|Image):|[*|!:{]\s*[^{|]).*$", "", markup)
        markup = re.sub(r"{{convert\|([^|]*)\|([^|}]*)[^}]*}}", r"\1 \2", markup)
        lines = parser.parse(markup).strip_code().splitlines()
        prose = [line for line in lines if len(line.split()) > 12 and "|" not in line]
        yield from passages(re.sub(r" \([\s;,]*\)", "", line) for line in prose)
