"""What a shipped model makes of a passage: the mentions to mark, and its pronouns' links."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import spacy
from spacy.tokens import Doc

from .pronouns import all_pronouns, third_person_pronouns
from .records import Passage, Span, read_records

_SURE_SINGLETON = 0.98


@dataclass
class Reading:
    marks: list[Span]
    clusters: list[list[Span]]
    doubt: float
    """The number of third-person pronouns that the model expects to have wrong."""


class Model:
    """Keeps its readings in a file in `folder`, so that a run that was cut short can go on."""

    def __init__(self, name: str, lang: str, folder: Path | None = None) -> None:
        self._nlp = spacy.blank(lang)
        self._nlp.add_pipe("singleton_detector", config={"pretrained": name})
        self._nlp.add_pipe("coref_ranker")
        self._file = folder / f"{name}.jsonl" if folder else None
        self._readings: dict[str, Reading] = {}
        if self._file and self._file.exists():
            for record in read_records(self._file):
                marks = [(start, end) for start, end in record["marks"]]
                clusters = [[(start, end) for start, end in each] for each in record["clusters"]]
                self._readings[record["checksum"]] = Reading(marks, clusters, record["doubt"])

    def read(self, passage: Passage) -> Reading:
        if passage.checksum not in self._readings:
            doc = self._nlp(passage.text)
            reading = Reading(_marks(doc), clusters_of(doc), _doubt(doc))
            self._readings[passage.checksum] = reading
            if self._file:
                with self._file.open("a", encoding="utf-8") as stream:
                    print(json.dumps({"checksum": passage.checksum} | asdict(reading)), file=stream)
        return self._readings[passage.checksum]


def clusters_of(doc: Doc) -> list[list[Span]]:
    groups = (group for key, group in doc.spans.items() if key.startswith("coref_clusters_"))
    return [sorted((span.start_char, span.end_char) for span in group) for group in groups]


def _marks(doc: Doc) -> list[Span]:
    """The mentions and every pronoun. Only in English is a sure singleton sure enough to go."""
    text = doc.text
    marks = {
        (span.start_char, span.end_char)
        for span in doc.spans["mentions"]
        if doc.lang_ != "en" or span._.singleton_prob < _SURE_SINGLETON
    }
    for start, end in all_pronouns(text, doc.lang_):
        is_marked_with_hyphen = (start - 1, end) in marks
        if not is_marked_with_hyphen:
            marks.add((start, end))
    return sorted(marks, key=lambda span: (span[0], -span[1]))


def _doubt(doc: Doc) -> float:
    pronouns = set(third_person_pronouns(doc.text, doc.lang_))
    doubt = 0.0
    for span in doc.spans["mentions"]:
        if (span.start_char, span.end_char) in pronouns:
            link_prob = span._.link_prob
            doubt += 1 - (span._.singleton_prob if link_prob is None else link_prob)
    return float(doubt)
