"""OntoGUM's clusters, together with the singletons that only GUM's own scheme marks."""

import re
from collections.abc import Iterator
from pathlib import Path

from spacy.tokens import Doc, Span, SpanGroup

from ...annotations.clusters import Offsets, get_clusters
from ...annotations.probabilities import GOLD_KEY, MARKED_KEY
from ...corpora.draft import Report
from ...corpora.read import read_corpus
from ...mentions.heads import parsed_head
from .archives import files_under, unpacked

SPLITS_FILE = r"splits\.md"
OWN_SCHEME_FILES = r"(?<!_build/src/)dep/G[^/]+\.conllu"
ONTOGUM_FILES = r"coref/ontogum/conllu/[^/]+\.conllu"
_SPLITS = {"train": "train", "dev": "dev", "test": "test", "test2": "gentle"}


def read_gum(source: Path, report: Report) -> Iterator[tuple[str, Doc]]:
    """Each readable document and its split: train, dev, test or gentle."""
    splits, split = {}, ""
    for line in files_under(source, SPLITS_FILE)[0][1].decode("utf-8").splitlines():
        if line.startswith("## "):
            split = _SPLITS.get(line[3:].strip(), "")
        elif name := re.match(r"\s*\* (\S+)", line):
            splits[name[1]] = split
    with unpacked(source, OWN_SCHEME_FILES) as folder:
        quiet = Report(warn=lambda message: None)  # The same documents are named below.
        every = {d.user_data["id"]: d for d in read_corpus(folder, skip_bad=True, report=quiet)}
    with unpacked(source, ONTOGUM_FILES) as folder:
        for doc in read_corpus(folder, skip_bad=True, report=report):
            name = doc.user_data["id"]
            doc.user_data["genre"] = name.split("_")[1]
            add_gold_mentions(doc, every[name] if len(every.get(name, "")) == len(doc) else None)
            if splits.get(name):
                yield splits[name], doc


def add_gold_mentions(doc: Doc, gum: Doc | None) -> None:
    """One mention for each head. OntoGUM's boundary wins; GUM's follow OntoNotes' rules."""
    by_head: dict[int, Offsets] = {}
    for start, end in sorted(_mentions(doc), key=lambda mention: mention[1] - mention[0]):
        by_head[parsed_head(doc[start:end])] = start, end
    fixed = set(by_head)
    appositions = []
    for start, end in sorted(_mentions(gum) if gum else [], key=lambda m: m[1] - m[0]):
        span = doc[start:end]
        head = parsed_head(span)
        if head in fixed or span.root.pos_ in ("VERB", "AUX") or _is_clause(span):
            continue
        if span.root.dep_ == "appos" and head < span.end and doc[head].dep_ != "cc":
            appositions.append(span)
        elif span.root.dep_ != "compound" or span.root.pos_ == "PROPN":
            by_head[head] = start, end
    for span in appositions:
        owner = span.root.head
        head = max([owner.i, *(c.i for c in owner.rights if c.dep_ == "flat")])
        if head in by_head and head not in fixed and 0 <= span.start - by_head[head][1] <= 1:
            bracketed = doc[span.start - 1].text == "(" and doc[span.end : span.end + 1].text == ")"
            by_head[head] = by_head[head][0], span.end + bracketed
    rows = sorted((*mention, head) for head, mention in by_head.items())
    group = SpanGroup(doc, spans=[Span(doc, start, end) for start, end, _ in rows])
    group.attrs["heads"] = [head for _, _, head in rows]
    doc.spans[GOLD_KEY] = group
    marked = _mentions(doc) | _mentions(gum or doc)
    doc.spans[MARKED_KEY] = [Span(doc, *mention) for mention in sorted(marked)]


def _mentions(doc: Doc) -> set[Offsets]:
    return {mention for cluster in get_clusters(doc) for mention in cluster}


def _is_clause(span: Span) -> bool:
    return any(
        c.dep_ in ("cop", "nsubj") and span.start <= c.i < span.end for c in span.root.children
    )
