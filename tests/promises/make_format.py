"""Write tests/data/format-N for a new format version: python -m tests.promises.make_format"""

from tempfile import TemporaryDirectory

import spacy
from thinc.api import Adam, fix_random_seed

from spacy_singleton import write_corpus
from spacy_singleton.layers.rae import RAE
from spacy_singleton.layers.weights import get_weights, pack
from spacy_singleton.saving.saved import FORMAT_VERSION
from spacy_singleton.training.corpus import to_example

from ..helpers import DATA, EXAMPLE, STORIES, enough_to_calibrate, labelled, story_weights

SIZES = {
    "Fast": {
        "vector_width": 4,
        "embed_width": 8,
        "embed_rows": 64,
        "lstm_width": 6,
        "span_width": 4,
        "mention_width": 8,
        "pair_width": 12,
    },
    "RaeMlp": {"hidden_width": 4, "head": True},
    "Svm": {"min_count": 2, "buckets": 499, "cost": 0.01},
    "Lstm": {"embed_width": 4, "embed_rows": 32, "width": 4, "hidden_width": 4},
    "Joint": {"width": 6},
    "Lifespan": {"rows": 251},
}


def part(name, /, **settings):
    return {"@architectures": f"spacy-singleton.{name}.v1", **settings}


def small_fast(threshold=0.3):
    return {
        "@architectures": "spacy-singleton.Fast.v2",
        "encoder": part("WordEncoder", width=8, vector_width=4, rows=64),
        "context": part("BiLstm", width=6),
        "finder": part("MentionFinder", width=4, threshold=threshold),
        "reducer": part("SpanReducer", width=8),
        "scorer": part("PairScorer", width=12),
        "hidden_width": 12,
    }


SMALL_RANKER = {"@architectures": "spacy-singleton.Ranker.v2", "buckets": 997}


def train(component, examples, **settings):
    component.initialize(lambda: examples, **settings)
    optimizer = Adam(0.02)
    for _ in range(80):
        component.update(examples, sgd=optimizer)


def main():
    fix_random_seed(0)
    folder, host = DATA / f"format-{FORMAT_VERSION}", spacy.load("en_core_web_sm")
    folder.mkdir()  # A released version is never written again.
    for name, sizes in SIZES.items():
        nlp = spacy.blank("en")
        model = small_fast() if name == "Fast" else part(name, **sizes)
        detector = nlp.add_pipe("singleton_detector", config={"model": model})
        examples = [
            to_example(host, host(labelled(host.vocab, story)), parsed=True) for story in STORIES
        ]
        with (
            TemporaryDirectory() as scratch,
            open(f"{scratch}/start.npz", "wb", buffering=0) as start,
        ):
            start.write(pack({**story_weights(4), **get_weights(RAE(width=4).initialize())}))
            train(detector, examples, start_from=start.name)
        detector.calibrate(enough_to_calibrate(examples))
        if name == "Fast":
            for example in examples:
                detector(example.predicted)
            ranker = nlp.add_pipe("coref_ranker", config={"model": SMALL_RANKER})
            train(ranker, examples)
            ranker.calibrate(enough_to_calibrate(examples))
            nlp.to_disk(folder / "pipeline")
            write_corpus([nlp(EXAMPLE)], folder / "annotated.spacy")
        else:
            short = name.lower().replace("mlp", "_mlp")
            detector.to_disk(folder / short)
            write_corpus([detector(host(EXAMPLE))], folder / f"{short}.spacy")


if __name__ == "__main__":
    main()
