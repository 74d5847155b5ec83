"""GUM in its own scheme, which links all that corefers and gives each mention a type."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from spacy.tokens import Doc, Span

from spacy_singleton.annotations.probabilities import GOLD_KEY
from spacy_singleton.annotations.table import MentionTable
from spacy_singleton.annotations.types import TYPES, one_hot_types
from spacy_singleton.corpora.draft import Report
from spacy_singleton.corpora.formats.conllu import SOURCE_KEY
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.training.steps.archives import unpacked
from spacy_singleton.training.steps.gum import OWN_SCHEME_FILES

TYPED_KEY = "typed_mentions"
_LEAST_OVERLAP = 0.4
_BRACKET = re.compile(r"\((?P<opens>\d+)-(?P<type>[a-z]+)[^()]*(?P<alone>\))?|(?P<closes>\d+)\)")


def read_own_scheme(source: Path, names: set[str]) -> Iterator[Doc]:
    """The documents of these names. The spans of TYPED_KEY have their types as labels."""
    pattern = rf"(?={OWN_SCHEME_FILES})dep/({'|'.join(map(re.escape, sorted(names)))})\.conllu"
    with unpacked(source, pattern) as folder:
        for doc in read_corpus(folder, report=Report()):
            doc.spans[TYPED_KEY] = list(_typed(doc, doc.user_data.pop(SOURCE_KEY)))
            yield doc


def in_own_scheme(source: Path, docs: list[Doc]) -> list[Doc]:
    return list(read_own_scheme(source, {doc.user_data["id"] for doc in docs}))


def with_types(source: Path, docs: list[Doc]) -> list[Doc]:
    """OntoGUM's Docs, whose gold mentions now have the types of GUM's that are most like them."""
    own = {doc.user_data["id"]: doc for doc in in_own_scheme(source, docs)}
    for doc in docs:
        twin = own.get(doc.user_data["id"])
        if twin is None or len(twin) != len(doc):
            continue
        over: dict[int, list[Span]] = defaultdict(list)
        for span in twin.spans[TYPED_KEY]:
            for word in range(span.start, span.end):
                over[word].append(span)
        table = MentionTable.from_attrs(doc.spans[GOLD_KEY])
        rows = zip(table.spans.tolist(), table.heads.tolist())
        labels = [_type(start, end, over[head]) for (start, end), head in rows]
        table.type_probs = one_hot_types(labels)
        doc.spans[GOLD_KEY] = table.to_group(doc, GOLD_KEY)
    return docs


def _type(start: int, end: int, around_head: list[Span]) -> str | None:
    def overlap(span: Span) -> float:
        shared = min(end, span.end) - max(start, span.start)
        return shared / (end - start + len(span) - shared)

    best = max(around_head, key=overlap, default=None)
    return best.label_ if best is not None and overlap(best) >= _LEAST_OVERLAP else None


def _typed(doc: Doc, conllu: str) -> Iterator[Span]:
    rows = (line.split("\t") for line in conllu.split("\n") if re.match(r"\d+\t", line))
    opened: dict[str, list[tuple[int, str]]] = {}
    for word, (*_, misc) in enumerate(rows):
        cell = next((item for item in misc.split("|") if item.startswith("Entity=")), "")
        for bracket in _BRACKET.finditer(cell):
            if bracket["opens"]:
                opened.setdefault(bracket["opens"], []).append((word, bracket["type"].upper()))
            entity = bracket["opens"] if bracket["alone"] else bracket["closes"]
            if opened.get(entity):
                start, label = opened[entity].pop()
                if label in TYPES:
                    yield Span(doc, start, word + 1, label)
