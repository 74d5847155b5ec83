"""The documents in each source's files.

The labels are offsets into these texts, so a change of one character here breaks their checksums.
"""

import bz2
import csv
import gzip
import html
import io
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from . import markup
from .archives import Files, decoded
from .records import Document

Reader = Callable[[Files], Iterator[Document]]

_NTREX_LANGUAGES = {"deu": "de", "nld": "nl", "pol": "pl"}
_CHAT_SPEAKERS = ("User", "Assistant")
_SENTENCE_ENDS = tuple('.!?…:;»"”)')


def _joined(paragraphs: Iterable[str], between: str = "\n\n") -> str:
    tidy = (" ".join(paragraph.split()) for paragraph in paragraphs)
    return between.join(filter(None, tidy))


def each_file(lang: str, genre: str, paragraphs: Callable[[str], Iterable[str]]) -> Reader:
    """The reader of a source that has a document in each file."""

    def read(files: Files) -> Iterator[Document]:
        for name, data in files.items():
            yield Document(name, lang, genre, _joined(paragraphs(decoded(data))))

    return read


def masc(files: Files) -> Iterator[Document]:
    """NLTK's copy has word_TAG for each word, a sentence on each line, and no paragraphs."""
    for entry in decoded(files["categories.txt"]).splitlines():
        name, genre = entry.split()
        lines = files.get(name, b"").decode("utf-8", "replace").splitlines()
        untagged = (" ".join(word.rpartition("_")[0] for word in line.split()) for line in lines)
        yield Document(name, "en", genre, "\n".join(filter(None, map(_respaced_english, untagged))))


def _respaced_english(line: str) -> str:
    line = re.sub(r"(\w) ’ (s|t|re|ve|ll|d|m)\b", r"\1’\2", line)
    line = re.sub(r" (?=[,.;:!?)\]”%]|n't\b|'(s|re|ve|ll|d|m)\b)|(?<=[(\[“]) ", "", line)
    return _close_quotes(line).replace(" - ", "-")


def _close_quotes(line: str) -> str:
    return re.sub(r'" ([^"]*?) ?"', r'"\1"', line)


def tne(files: Files) -> Iterator[Document]:
    for data in files.values():
        for article in map(json.loads, gzip.decompress(data).splitlines()):
            yield Document(article["id"], "en", "news", _joined(article["text"].splitlines()))


def wikipedia(files: Files) -> Iterator[Document]:
    for data in files.values():
        dump = decoded(bz2.decompress(data))
        pages = re.findall(r"(?s)<page>.*?<id>(\d+)</id>.*?<text[^>]*>(.*?)</text>", dump)
        for page_id, escaped in pages:
            paragraphs = markup.of_wikitext(html.unescape(escaped))
            yield Document(page_id, "en", "wikipedia", _joined(paragraphs))


def clinical(files: Files) -> Iterator[Document]:
    """ACI-Bench's notes and MTS-Dialog's dialogues."""
    for data in files.values():
        for row in csv.DictReader(io.StringIO(decoded(data))):
            if "note" in row:
                note = _joined(row["note"].splitlines())
                yield Document(f"aci-bench/{row['encounter_id']}", "en", "clinical-note", note)
            else:
                turns = _joined(row["dialogue"].splitlines(), "\n")
                yield Document(f"mts-dialog/{row['ID']}", "en", "clinical-dialogue", turns)


def canard(files: Files) -> Iterator[Document]:
    """Each question repeats its dialogue so far, so the last one has the most of it."""
    for data in files.values():
        last = {question["QuAC_dialog_id"]: question for question in json.loads(data)}
        for name, question in last.items():
            title, section, *turns = question["History"]
            turns.append(question["Question"])
            lines = (f"{_CHAT_SPEAKERS[number % 2]}: {turn}" for number, turn in enumerate(turns))
            chat = _joined(lines, "\n")
            yield Document(name, "en", "qa-chat", f"{title} ({section})\n\n{chat}")


def klexikon(files: Files) -> Iterator[Document]:
    """A name has composed accents, whichever way the file system spells them."""
    for path, data in files.items():
        folder, title = path.split("/")[-2:]
        genre = "wikipedia" if folder == "wiki" else "children-encyclopedia"
        name = f"{folder}/{unicodedata.normalize('NFC', title)}"
        paragraphs = (block.lstrip("=\n") for block in decoded(data).split("\n\n"))
        yield Document(name, "de", genre, _joined(paragraphs))


def ntrex(files: Files) -> Iterator[Document]:
    """The paragraphs are lost, so each sentence is one."""
    names = decoded(files["DOCUMENT_IDS.tsv"]).split()
    for code, lang in _NTREX_LANGUAGES.items():
        sentences = decoded(files[f"NTREX-128/newstest2019-ref.{code}.txt"]).split("\n")
        articles = defaultdict(list)
        for name, sentence in zip(names, sentences):
            articles[name].append(sentence)
        for name, lines in articles.items():
            yield Document(f"{code}/{name}", lang, "news", _joined(lines))


def _treebank_sentences(text: str) -> list[str]:
    return re.findall(r"(?m)^# text = (.*)", text)


def bosque_paragraphs(text: str) -> list[str]:
    return [" ".join(_treebank_sentences(text))]


def lassy(files: Files) -> Iterator[Document]:
    """The sentences are out of order, and an id such as wiki-60.p.10.s.2 gives the place."""
    places = []
    for data in files.values():
        for block in decoded(data).split("\n\n"):
            if found := re.search(r"(?m)^# sent_id = ([^.]+)\.p\.(\d+)\.s\.(.*)", block):
                name, paragraph, rest = found.groups()
                numbers = [int(number) for number in re.findall(r"\d+", rest)]
                places.append((name, int(paragraph), numbers, _treebank_sentences(block)))
    articles: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, paragraph, _, sentences in sorted(places):
        articles[name][paragraph] += sentences
    for name, paragraphs in articles.items():
        yield Document(name, "nl", "wikipedia", _joined(map(" ".join, paragraphs.values())))


def kind(files: Files) -> Iterator[Document]:
    """The files mark no articles, so a sentence without an end mark is taken for a headline."""
    for path, data in files.items():
        articles: list[list[str]] = []
        for block in decoded(data).strip().split("\n\n"):
            words = (line.partition("\t")[0] for line in block.splitlines())
            sentence = _respaced_italian(" ".join(words))
            if not articles or not sentence.endswith(_SENTENCE_ENDS):
                articles.append([])
            articles[-1].append(sentence)
        for number, (headline, *body) in enumerate(articles):
            yield Document(f"{path}#{number}", "it", "news", _joined([headline, " ".join(body)]))


def _respaced_italian(line: str) -> str:
    line = re.sub(r" (?=[,.;:!?)\]»”%])|(?<=[(\[«“]) |(?<=[lLdDnNcC]['’]) ", "", line)
    line = re.sub(r"(?i)(?<=[hmstv]['’]) (?=[aeiouè])", "", line)
    return _close_quotes(line)
