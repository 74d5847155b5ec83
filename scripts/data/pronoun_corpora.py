"""CRAFT, GICoref and model-based-coref, whose pronouns are of kinds that the other corpora lack.

Like TNE, they tell only which mentions stand for one thing.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from spacy.language import Language
from spacy.tokens import Doc

from spacy_singleton.annotations.clusters import get_clusters
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.training.steps.archives import files_under, unpacked

from .linked_texts import Mark, linked
from .litbank import lost_spaces
from .texts import open_articles

_CRAFT_CHAINS = r"coreference-annotation/knowtator-2/[^/]+\.xml"
GICOREF_FILE = r"GICoref/coref\.combo\.conll"
GROUNDED_FILES = r"data/(wiki|quac)-grounded\.json"
_PRONOUN = re.compile(r"s?he|hi[ms]|her|its?|the[ym]|their", re.IGNORECASE)
_NOT_WIKIPEDIA = re.compile(r"__|ao3_|_v2$")
"""Of GICoref's documents. The last are other revisions of its articles."""
_NO_REFERENT = "$no_ref$"


def read_pronoun_corpora(nlp: Language, craft: Path, gicoref: Path, grounded: Path) -> list[Doc]:
    return [*read_craft(nlp, craft), *read_gicoref(nlp, gicoref), *read_grounded(nlp, grounded)]


def open_chains(craft: Path) -> dict[str, bytes]:
    """The open articles' texts, and their chains as XML, by their files' names."""
    articles = open_articles(craft)
    chains = {Path(path).name: data for path, data in files_under(craft, _CRAFT_CHAINS)}
    return articles | {name: chains[name] for name in map(_chains_of, articles)}


def _chains_of(article: str) -> str:
    return f"{Path(article).stem}.xml"


def read_craft(nlp: Language, source: Path) -> Iterator[Doc]:
    """The open articles' paragraphs that have a linked pronoun."""
    files = open_chains(source)
    for name in (name for name in files if name.endswith(".txt")):
        marks = _identity_chains(ElementTree.fromstring(files[_chains_of(name)]))
        for paragraph in re.finditer(r".+", files[name].decode("utf-8")):
            first, last = paragraph.span()
            own = [
                (s - first, e - first, entity) for s, e, entity in marks if first <= s < e <= last
            ]
            mentioned = Counter(entity for _, _, entity in own)
            if any(_PRONOUN.fullmatch(paragraph[0][s:e]) and mentioned[n] > 1 for s, e, n in own):
                yield linked(nlp, paragraph[0], own, "craft")


def _identity_chains(project: ElementTree.Element) -> list[Mark]:
    """Without the mentions that are in several pieces."""
    spans = {each.get("id"): each.findall("span") for each in project.iter("annotation")}
    pieces = {node.get("id"): spans[node.get("annotation")] for node in project.iter("vertex")}
    chains: dict[str | None, int] = {}
    marks = []
    for edge in project.iterfind(".//triple[@property='Coreferring strings']"):
        chain = chains.setdefault(edge.get("subject"), len(chains))
        span, *others = pieces[edge.get("object")]
        if not others:
            marks.append((int(span.attrib["start"]), int(span.attrib["end"]), chain))
    return marks


def read_gicoref(nlp: Language, source: Path) -> Iterator[Doc]:
    """The Wikipedia articles, most of which are about a person who is called "they"."""
    with unpacked(source, GICOREF_FILE) as folder:
        articles = [d for d in read_corpus(folder) if not _NOT_WIKIPEDIA.search(d.user_data["id"])]
    for article in articles:
        words = [token.text for token in article]
        doc = Doc(nlp.vocab, words, lost_spaces(words))
        clusters = enumerate(get_clusters(article))
        spans = [(doc[start:end], entity) for entity, own in clusters for start, end in own]
        marks = [(span.start_char, span.end_char, entity) for span, entity in spans]
        yield linked(nlp, doc.text, marks, "gicoref")


def read_grounded(nlp: Language, source: Path) -> Iterator[Doc]:
    """Model-based-coref's passages. Its pronouns have names, which are looked for in the text."""
    for _, data in files_under(source, GROUNDED_FILES):
        for passage in json.loads(data).values():
            text = passage["paragraph"].removesuffix(" CANNOTANSWER")
            pronouns = _named_pronouns(text, passage["a1"]["para_ann"])
            names = {entity["ent_name"].lower() for entity in passage["entities"]}
            places = _places_of_names(text, names | set(pronouns.values()))
            found = sorted(set(places.values()))
            named = (places | pronouns).items()
            marks = [(*place, found.index(name)) for place, name in named if name in found]
            yield linked(nlp, text, marks, "grounded")


def _named_pronouns(text: str, labels: list[list[str]]) -> dict[tuple[int, int], str]:
    """Those that stand for one entity."""
    names = defaultdict(list)
    for offset, word, name in labels:
        if _PRONOUN.fullmatch(word) and text.startswith(word, int(offset)):
            names[int(offset), int(offset) + len(word)].append(name)
    return {
        place: own[0] for place, own in names.items() if own[1:] == [] and own != [_NO_REFERENT]
    }


def _places_of_names(text: str, names: set[str]) -> dict[tuple[int, int], str]:
    """Where each stands with a capital. One inside a longer name does not count."""
    nouns = (name for name in names if not _PRONOUN.fullmatch(name))
    longest_first = sorted(nouns, key=lambda name: (-len(name), name))
    pattern = rf"\b({'|'.join(map(re.escape, longest_first))})\b"
    found = re.finditer(pattern, text, re.IGNORECASE)
    return {match.span(): match[0].lower() for match in found if match[0][:1].isupper()}
