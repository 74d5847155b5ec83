"""Record the rules' results on the texts in tests/data/format-*/rules, for a new format version.

    python -m tests.promises.make_rule_records

Those of version 2 were written with commit 81b9195. None is ever written again.
"""

import numpy as np
import spacy
from spacy.tokens import Doc, DocBin, Span

from spacy_singleton.saving.saved import FORMAT_VERSION

from ..helpers import DATA
from .rule_records import models_of, records_of

FOLDER = DATA / f"format-{FORMAT_VERSION}/rules"
IDS = [
    ("Twain", "kb_id", "Q1"),
    ("Paris", "kb_id", "Q2"),
    ("Clemens", "kb_id", "Q1"),
    ("Paris", "kb_id", "Q3"),
    ("York Minster", "span_id", "minster"),
    ("York", "span_id", "york"),
    ("New York", "span_id", "new york"),
    ("Ida Berg", "kb_id", "Q4"),
    ("Ida Berg", "kb_id", "Q5"),
    ("Lumen", "kb_id", "NIL"),
]


def with_ids(doc):
    ents, done = [], 0
    for name, field, value in IDS:
        start = doc.text.index(name, done)
        done = start + len(name)
        span = doc.char_span(start, done)
        ents.append(Span(doc, span.start, span.end, "NAME", **{field: value}))
    doc.ents = ents
    return doc


def with_speakers(nlp, text):
    turns = [line.split("\t") for line in text.splitlines()]
    parts = [nlp.make_doc(said) for _, said in turns]
    doc = Doc.from_docs(parts)
    doc.user_data["speakers"] = [who for (who, _), part in zip(turns, parts) for _ in part]
    return doc


def make_docs(nlp):
    texts = {
        path.stem: path.read_text(encoding="utf-8") for path in DATA.glob("format-*/rules/*.txt")
    }
    filler = (DATA / "long.txt").read_text(encoding="utf-8")
    texts["novel"] = "\n\n".join([texts["titles"], filler, texts["titles"]])
    docs = {name: nlp.make_doc(text) for name, text in sorted(texts.items())}
    docs["speakers"] = with_speakers(nlp, texts["speakers"])
    docs = {name: nlp(doc) for name, doc in docs.items()}
    docs["ids"] = with_ids(docs["ids"])
    return docs


def main():
    nlp = spacy.load("en_core_web_sm")  # The sieve needs a parse.
    finder = spacy.blank("en").add_pipe("singleton_detector")
    detector, rankers = models_of(FORMAT_VERSION)
    for name, doc in make_docs(nlp).items():
        path = FOLDER / f"{name}.spacy"
        if not path.exists():
            DocBin(docs=[finder(doc)], store_user_data=True).to_disk(path)
            (doc,) = DocBin().from_disk(path).get_docs(nlp.vocab)
            np.savez_compressed(path.with_suffix(".npz"), **records_of(doc, detector, rankers))


if __name__ == "__main__":
    main()
