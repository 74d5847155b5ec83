"""TNE and GAP: texts in which some links are known, in schemes that are not ours.

They say nothing of what a mention is, or of what is a singleton. So their links are kept beside
the text, in the group KNOWN_KEY. They teach the teacher, and then correct its antecedents.
"""

import csv
import gzip
import io
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup

from spacy_singleton.annotations.clusters import set_clusters
from spacy_singleton.annotations.probabilities import GOLD_KEY, KNOWN_KEY
from spacy_singleton.annotations.supervision import ATTR, Supervision
from spacy_singleton.lang.lists import PRONOUNS
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.training.steps.archives import files_under

TNE_FILES = r"data/(train|dev)-v1\.1\.jsonl\.gz"
GAP_FILES = r"gap-(development|validation|test)\.tsv"
Mark = tuple[int, int, int]
"""The first character, the one after the last, and the entity."""
_SENTENCE_END = re.compile(r"[.!?][\"”’]? [A-Z\"“]|\n")


def linked(nlp: Language, text: str, marks: list[Mark], corpus: str) -> Doc:
    doc = nlp.make_doc(text)
    spans = [doc.char_span(start, end, alignment_mode="expand") for start, end, _ in marks]
    found = [(span, entity) for span, (_, _, entity) in zip(spans, marks) if span]
    attrs = {"entities": [entity for _, entity in found], "corpus": corpus}
    doc.spans[KNOWN_KEY] = SpanGroup(doc, attrs=attrs, spans=[span for span, _ in found])
    return doc


def read_tne(nlp: Language, source: Path) -> Iterator[Doc]:
    """The articles. Each of their lines is a paragraph, and gets its blank line."""
    files = files_under(source, TNE_FILES)
    for line in (line for _, data in files for line in gzip.decompress(data).splitlines()):
        record = json.loads(line)
        text = record["text"]
        entity_of = {name: n for n, each in enumerate(record["coref"]) for name in each["members"]}
        marks = []
        for phrase in record["nps"]:
            if phrase["id"] in entity_of:
                places = phrase["first_char"], phrase["last_char"]
                start, end = (place + text.count("\n", 0, place) for place in places)
                marks.append((start, end, entity_of[phrase["id"]]))
        yield linked(nlp, text.replace("\n", "\n\n"), marks, "tne")


def _gap_rows(source: Path, split: str) -> list[dict[str, str]]:
    ((_, data),) = files_under(source, rf"gap-{split}\.tsv")
    lines = io.StringIO(data.decode("utf-8"))
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def read_gap(nlp: Language, source: Path) -> Iterator[Doc]:
    """The development passages, each with its pronoun and its two names."""
    for row in _gap_rows(source, "development"):
        marks = []
        for entity, column in enumerate(("Pronoun", "A", "B")):
            start = int(row[f"{column}-offset"])
            is_antecedent = row.get(f"{column}-coref") == "TRUE"
            marks.append((start, start + len(row[column]), 0 if is_antecedent else entity))
        yield linked(nlp, row["Text"], marks, "gap")


def held_out_gap(source: Path) -> list[str]:
    return [row["Text"] for split in ("validation", "test") for row in _gap_rows(source, split)]


def as_labelled(doc: Doc) -> Doc:
    """The same Doc, with its known links as clusters to train on.

    TNE also links an apposition or a predicate to its subject. So a noun is left unmarked if its
    entity has just been mentioned in the same sentence.
    """
    known = doc.spans.pop(KNOWN_KEY)
    pronouns = frozenset().union(*(get_profile("en")[kind] for kind in PRONOUNS))
    entity_of = {(s.start, s.end): entity for s, entity in zip(known, known.attrs["entities"])}
    clusters: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for (start, end), entity in sorted(entity_of.items()):
        earlier = clusters[entity]
        is_pronoun = doc[end - 1].lower_ in pronouns
        is_near = earlier and not _SENTENCE_END.search(doc[earlier[-1][1] : start + 1].text)
        if is_pronoun or not is_near or doc[earlier[-1][0]].lower_ in pronouns:
            earlier.append((start, end))
    set_clusters(doc, [cluster for cluster in clusters.values() if len(cluster) > 1])
    spans = sorted(mention for cluster in clusters.values() for mention in cluster)
    attrs = {"heads": [end - 1 for _, end in spans], ATTR: Supervision.LINKS.value}
    doc.spans[GOLD_KEY] = SpanGroup(doc, attrs=attrs, spans=[doc[s:e] for s, e in spans])
    return doc
