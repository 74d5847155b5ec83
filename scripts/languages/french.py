"""French: Democrat's law, dev and test sets, and its literary texts from fr-litbank."""

import csv
import io
import json
import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from spacy_singleton.training.steps.archives import files_under

from .marked import Marked, Word

_NOVELS = (
    *("bouvardetpecuchet", "delavilleaumoulin", "diableaucorps", "doucelumiere", "elisabethseton"),
    *("madamedehautefort", "morteamoureuse", "nemoville", "rosaliedeconstant", "ventredeparis"),
)
"""The others are in dev or test, or their chains are scrambled."""
NOVEL_FILES = rf"(urs-)?xml/({'|'.join(_NOVELS)}|rosalie_de_constant)(-urs)?\.xml"
_LAW_FILE = r"db_demjur_base\.zip"
DEMOCRAT_FILES = rf"dem1921_sg_cut2000\.(dev|test)\.jsonlines|{_LAW_FILE}"
_SINGLETON = re.compile(r"SI(_\d+)?|.*(indéfini|générique).*|")
_NOUNS = ("NOM", "NAM", "PRO:PER", "PRO:DEM", "PRO:POS", "ABR")
_CONTRACTIONS = {"au": "à le", "aux": "à les", "du": "de le", "des": "de les"}


def read_democrat(source: Path) -> Iterator[tuple[str, Marked]]:
    for split in ("dev", "test"):
        ((_, data),) = files_under(source, rf"dem1921_sg_cut2000\.{split}\.jsonlines")
        for line in data.splitlines():
            yield split, _from_record(json.loads(line))
    for marked in _law(files_under(source, _LAW_FILE)[0][1]):
        yield "train", marked


def _from_record(record: dict[str, Any]) -> Marked:
    marked = Marked(record["doc_key"])
    for sentence in record["sentences"]:
        marked.words += [Word(text, starts_sentence=not n) for n, text in enumerate(sentence)]
    for number, cluster in enumerate(record["clusters"]):
        for first, last in cluster:
            marked.add_mention(first, last + 1, number)
    return marked


def _law(data: bytes) -> Iterator[Marked]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        tokens, mentions = (
            list(csv.DictReader(io.StringIO(archive.read(f"{name}.csv").decode())))
            for name in ("tokens", "mentions")
        )
    texts: dict[str, Marked] = {}
    sentence = None
    for token in tokens:
        marked = texts.setdefault(token["text_id"], Marked(token["text_id"]))
        marked.words.append(Word(token["string"], starts_sentence=token["sent_id"] != sentence))
        sentence = token["sent_id"]
    for mention in mentions:
        start, end = int(mention["text_start"]), int(mention["text_end"]) + 1
        texts[mention["text_id"]].add_mention(start, end, mention["chain_id"])
    yield from texts.values()


def read_novels(source: Path) -> Iterator[tuple[str, Marked]]:
    files = files_under(source, NOVEL_FILES)
    by_name = {Path(path).stem.replace("_", ""): data for path, data in files}
    for name in _NOVELS:
        marked = Marked(name)
        places = _add_words(marked, ElementTree.fromstring(by_name[name]))
        _add_mentions(marked, ElementTree.fromstring(by_name[f"{name}-urs"]), places)
        yield "train", marked


def _add_words(marked: Marked, text: ElementTree.Element) -> dict[str, int]:
    """Gives each word's place by the number in its id."""
    places, starts_sentence = {}, False
    for node in text.iter():
        tag = node.tag.rpartition("}")[2]
        starts_sentence |= tag == "s"
        if tag == "w" and (form := (node.findtext("{*}form") or "").strip()):
            is_noun = (node.findtext("{*}ana[@type='#frpos']") or "").startswith(_NOUNS)
            places[node.attrib["id"].rpartition("_")[2]] = len(marked.words)
            marked.words.append(Word(form, is_noun, starts_sentence))
            starts_sentence = False
    return places


def _add_mentions(marked: Marked, marks: ElementTree.Element, places: dict[str, int]) -> None:
    referents = {
        node.get("id"): (node.findtext("f[@name='REF']/string") or "").strip()
        for node in marks.iter("fs")
    }
    for span in marks.iter("span"):
        referent = referents.get(span.get("ana", "").lstrip("#"), "")
        first, last = (places.get(span.attrib[end].rpartition("_")[2]) for end in ("from", "to"))
        if "MENTION" in span.attrib["id"] and referent != "NO" and first and last:
            marked.add_mention(
                first, last + 1, None if _SINGLETON.fullmatch(referent) else referent
            )


def with_contractions_apart(marked: Marked) -> Marked:
    """As a corpus in CoNLL-U has them. Outside any other mention, "des amis" is indefinite."""
    starts = {start for start, _ in marked.entities}
    inner = {word for start, end in marked.entities for word in range(start + 1, end)}
    new_words = []
    apart: set[int] = set()
    for place, word in enumerate(marked.words):
        is_indefinite = word.text == "des" and place in starts and place not in inner
        if word.text in _CONTRACTIONS and not is_indefinite:
            preposition, article = _CONTRACTIONS[word.text].split()
            new_words.append([replace(word, text=preposition), Word(article, word.is_noun)])
            apart.add(place + len(apart))
        else:
            new_words.append([word])
    result = marked.replaced(new_words)
    result.entities = {
        (start + (start in apart), end): entity for (start, end), entity in result.entities.items()
    }
    return result
