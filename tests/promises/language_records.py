"""What a small saved model of several languages makes of a model-written text in each.

`python -m tests.promises.language_records` wrote tests/data/format-3-languages, once.
"""

from functools import cache

import numpy as np
import spacy
from spacy.tokens import DocBin
from thinc.api import fix_random_seed

from spacy_singleton.training.corpus import to_example

from ..helpers import DATA, STORIES, labelled
from .make_format import SMALL_RANKER, small_fast, train
from .rule_records import analysis_records, head_records, link_records

FOLDER = DATA / "format-3-languages"
LANGUAGES = {"profile": "neutral", "languages": ["es", "fr", "de", "nl", "nb", "nn"]}


@cache
def saved_components():
    nlp, config = spacy.blank("xx"), {"pretrained": str(FOLDER / "model")}
    return [nlp.add_pipe(name, config=config) for name in ("singleton_detector", "coref_ranker")]


def records_of(language):
    detector, ranker = saved_components()
    (doc,) = DocBin().from_disk(FOLDER / f"{language}.spacy").get_docs(spacy.blank(language).vocab)
    records = analysis_records(doc, detector) | head_records(doc, detector)
    records |= link_records(ranker(doc.copy()), "ranker")
    group = detector(doc.copy()).spans["mentions"]
    records["detector/spans"] = group.attrs["offsets"]
    records["detector/singleton_prob"] = group.attrs["scores"].astype("float32")
    return records


def save_small_model():
    fix_random_seed(0)
    nlp = spacy.blank("xx")
    detector = nlp.add_pipe("singleton_detector", config={"model": {**small_fast(), **LANGUAGES}})
    hosts = map(spacy.blank, ("de", "nl", "fr", "it"))  # So that their calibrations differ.
    examples = [to_example(host, labelled(host.vocab, text)) for host, text in zip(hosts, STORIES)]
    train(detector, examples)
    detector.calibrate(examples)
    ranker = nlp.add_pipe("coref_ranker", config={"model": {**SMALL_RANKER, **LANGUAGES}})
    ranker.model.initialize()
    (FOLDER / "model").mkdir()  # A released record is never written again.
    for name, pipe in nlp.pipeline:
        pipe.to_disk(FOLDER / "model" / name)


def main():
    save_small_model()
    for path in sorted(FOLDER.glob("*.txt")):
        nlp = spacy.blank(path.stem)
        nlp.add_pipe("singleton_detector")
        doc = nlp(path.read_text(encoding="utf-8"))
        DocBin(docs=[doc], store_user_data=True).to_disk(path.with_suffix(".spacy"))
        np.savez_compressed(path.with_suffix(".npz"), **records_of(path.stem))


if __name__ == "__main__":
    main()
