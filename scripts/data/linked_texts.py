"""TNE and GAP: texts in which some links are known, in schemes that are not ours.

They say nothing of what a mention is, or of what is a singleton. So their links are kept beside
the text, in the group KNOWN_KEY, and serve to correct a teacher's antecedents.
"""

import csv
import gzip
import io
import json
from collections.abc import Iterator
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup

from spacy_singleton.annotations.probabilities import KNOWN_KEY
from spacy_singleton.training.steps.archives import files_under

Mark = tuple[int, int, int]
"""The first character, the one after the last, and the entity."""


def _linked(nlp: Language, text: str, marks: list[Mark]) -> Doc:
    doc = nlp.make_doc(text)
    spans = [doc.char_span(start, end, alignment_mode="expand") for start, end, _ in marks]
    found = [(span, entity) for span, (_, _, entity) in zip(spans, marks) if span]
    attrs = {"entities": [entity for _, entity in found]}
    doc.spans[KNOWN_KEY] = SpanGroup(doc, attrs=attrs, spans=[span for span, _ in found])
    return doc


def read_tne(nlp: Language, source: Path, split: str = "train") -> Iterator[Doc]:
    """The articles. Each of their lines is a paragraph, and gets its blank line."""
    ((_, data),) = files_under(source, rf"data/{split}-v1\.1\.jsonl\.gz")
    for line in gzip.decompress(data).splitlines():
        record = json.loads(line)
        text = record["text"]
        entity_of = {name: n for n, each in enumerate(record["coref"]) for name in each["members"]}
        marks = []
        for phrase in record["nps"]:
            if phrase["id"] in entity_of:
                places = phrase["first_char"], phrase["last_char"]
                start, end = (place + text.count("\n", 0, place) for place in places)
                marks.append((start, end, entity_of[phrase["id"]]))
        yield _linked(nlp, text.replace("\n", "\n\n"), marks)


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
        yield _linked(nlp, row["Text"], marks)


def held_out_gap(source: Path) -> list[str]:
    return [row["Text"] for split in ("validation", "test") for row in _gap_rows(source, split)]
