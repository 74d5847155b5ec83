"""Spanish news: AnCora, from its XML trees or from Universal Dependencies' CoNLL-U."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from spacy_singleton.core.errors import InputError
from spacy_singleton.corpora.formats.conllu import SOURCE_KEY
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.training.steps.archives import files_under, unpacked

from .marked import Marked, Word, from_doc
from .norwegian import UD_NOUNS

_CONLLU_FILES = r"es_ancora-ud-(train|dev|test)\.conllu"
_TREE_FILES = r"[^/]+/[^/]+\.tbf\.xml"
FILES = rf"{_CONLLU_FILES}|{_TREE_FILES}|ud-(dev|test)-ids\.txt"
_NOUNS = ("n", "p", "w")
_WITH_ENTITY = ("d", "p", "relatiu", "grup.nom", "n")
_DATED, _DATE_FIRST = re.compile(r"^(\d+)_(\d{8})"), r"\2-\1"  # As UD names the files.
_MULTIWORD = re.compile(r"(\d+)-(\d+)\t([^\t]+)")


def read_ancora(source: Path) -> Iterator[tuple[str, Marked]]:
    """Each document that has a chain, after its split."""
    is_conllu = any(re.search(_CONLLU_FILES, path) for path, _ in files_under(source, FILES))
    for split, marked in _from_conllu(source) if is_conllu else _from_trees(source):
        if len(set(marked.entities.values())) < len(marked.entities):
            yield split, marked


def _from_trees(source: Path) -> Iterator[tuple[str, Marked]]:
    splits = {
        name.lower(): split
        for split in ("dev", "test")
        for name in files_under(source, rf"ud-{split}-ids\.txt")[0][1].decode().split()
    }
    unseen = set(splits)
    for path, data in files_under(source, _TREE_FILES):
        part, name = Path(path).parent.name, Path(path).name.removesuffix(".tbf.xml")
        marked = Marked(f"{part}-{_DATED.sub(_DATE_FIRST, name)}")
        for sentence in ElementTree.fromstring(data):
            first = len(marked.words)
            _add_node(marked, sentence)
            for word in marked.words[first : first + 1]:
                word.starts_sentence = True
        unseen.discard(marked.id.lower())
        yield splits.get(marked.id.lower(), "train"), marked
    if unseen:  # Under another name, it would be trained on.
        raise InputError(f"{source} lacks the held-out document {min(unseen)}. Is it whole?")


def _add_node(marked: Marked, node: ElementTree.Element) -> None:
    if node.get("elliptic") == "yes":
        return
    start = len(marked.words)
    for text in filter(None, node.get("wd", "").split("_")):
        marked.words.append(Word(text, is_noun=node.tag in _NOUNS))
    for child in node:
        _add_node(marked, child)
    entity = node.get("entity")
    is_phrase = node.tag == "sn" and (entity or node.get("entityref") != "lex")
    if is_phrase or (entity and node.tag in _WITH_ENTITY):
        marked.add_mention(start, len(marked.words), entity)


def _from_conllu(source: Path) -> Iterator[tuple[str, Marked]]:
    for split in ("train", "dev", "test"):
        with unpacked(source, rf"es_ancora-ud-{split}\.conllu") as folder:
            for doc in read_corpus(folder):
                marked = from_doc(doc, UD_NOUNS, has_spacing=True)
                yield split, _as_written(marked, doc.user_data[SOURCE_KEY])


def _as_written(marked: Marked, conllu: str) -> Marked:
    """UD has "de el" and "dar le" for "del" and "darle". Only a first part may start a mention."""
    new_words = [[word] for word in marked.words]
    glued: set[int] = set()
    place = 0
    for line in conllu.split("\n"):
        if match := _MULTIWORD.match(line):
            last = place + int(match[2]) - int(match[1])
            marked.words[place].text = match[3]
            marked.words[place].space_after = marked.words[last].space_after
            glued.update(range(place + 1, last + 1))
        place += bool(re.match(r"\d+\t", line))
    for word in glued:
        new_words[word] = []
    return marked.replaced(new_words)
