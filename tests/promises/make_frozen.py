"""Save small models with random weights, and their raw scores on tests/data/long.txt.

    python -m tests.promises.make_frozen

Random weights lean on every feature and limit, so any change to one moves the scores. Each
record is written once, by the commit that brought its version or its features.
"""

from tempfile import TemporaryDirectory

import numpy as np
import spacy
from spacy.strings import hash_string
from spacy.tokens import DocBin
from thinc.api import fix_random_seed

from spacy_singleton.annotations.clusters import get_clusters, offsets, set_clusters
from spacy_singleton.layers.rae import RAE
from spacy_singleton.layers.vectors import FrozenVectors, set_vectors
from spacy_singleton.layers.weights import get_weights, pack
from spacy_singleton.saving.saved import FORMAT_VERSION
from spacy_singleton.training.corpus import to_example

from ..helpers import DATA
from .make_format import SIZES, SMALL_RANKER, part, small_fast

FAST = small_fast(threshold=0.5)
TRANSFORMER = part(
    "TransformerEncoder", name="tests/data/tiny-encoder", layers=[1, 2], width=8, running_text=True
)
FEATURES = {"features": ["surface.v1", "entities.v1", "neighbours.v1"]}
DETECTORS = {
    "fast": FAST,
    "transformer": {**FAST, "encoder": {**TRANSFORMER, "words": FAST["encoder"]}},
    "svm": part("Svm", **SIZES["Svm"]),
    "neighbours": {
        **FAST,
        **FEATURES,
        "scorer": {**FAST["scorer"], **FEATURES},
        "types": True,
        "limits": {"sentence_words": 96},
    },
}
"""An architecture that an earlier version's folder holds needs no second record."""
RANKERS = {
    "fast": SMALL_RANKER,
    "svm": SMALL_RANKER,  # Without the detector's antecedents.
}


def start_weights(doc):
    words = sorted({token.lower_ for token in doc})[::2]
    layer = FrozenVectors()
    keys = np.array([hash_string(word) for word in words], "uint64")
    set_vectors(layer, keys, np.random.normal(0, 0.5, (len(words), 4)))
    return {**get_weights(layer), **get_weights(RAE(width=4).initialize())}


def shake(model, spread):
    for node in model.walk():
        for name in node.param_names:
            array = node.get_param(name)
            if array.dtype.kind == "f" and name not in ("scale", "mean_prob"):
                shaken = array + np.random.normal(0, spread, array.shape)
                node.set_param(name, shaken.astype("float16").astype("float32"))


def detector_scores(doc):
    group = doc.spans["mentions"]
    arrays = {name: np.asarray(values) for name, values in group.attrs.items()}
    for name in ("singleton_detector", "offsets", "settings"):
        del arrays[name]
    arrays = {name: a.astype("f") if a.dtype.kind == "f" else a for name, a in arrays.items()}
    return {"spans": np.array(offsets(group)), **arrays}


def main():
    fix_random_seed(0)
    folder = DATA / f"format-{FORMAT_VERSION}/frozen"
    folder.mkdir(exist_ok=True)
    host = spacy.blank("en")
    (parsed,) = DocBin().from_disk(DATA / "long.spacy").get_docs(host.vocab)
    gold = parsed.copy()
    same_head = {}
    for chunk in gold.noun_chunks:
        same_head.setdefault(chunk.root.lower_, []).append((chunk.start, chunk.end))
    set_clusters(gold, same_head.values())
    examples = [to_example(host, gold, parsed=True)]
    for name, model in DETECTORS.items():
        if (folder / name).exists():
            continue
        nlp = spacy.blank("en")
        detector = nlp.add_pipe("singleton_detector", config={"model": model})
        with TemporaryDirectory() as scratch:
            with open(f"{scratch}/start.npz", "wb") as start:
                start.write(pack(start_weights(parsed)))
            detector.initialize(lambda: examples, start_from=start.name)
        shake(detector.model, 0.05 if name == "svm" else 0.15)
        if name != "svm":  # About a third of the words should be heads.
            finder = detector.model.get_ref("finder")
            finder.attrs["trained"] = True
            layer = finder.get_ref("head")
            bias = 0.0
            for step in (2, 1, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32):
                layer.set_param("b", np.array([bias], "f"))
                too_many = len(detector(parsed.copy()).spans["mentions"]) > 900
                bias += -step if too_many else step
            output = next(node for node in detector.model.walk() if node.name == "output")
            output.set_param("b", output.get_param("b") + 2)  # Sure singletons join no entity.
        detector.to_disk(folder / name)
        doc = detector(parsed.copy())
        np.savez_compressed(folder / f"{name}.npz", **detector_scores(doc))
        print(name, len(doc.spans["mentions"]), np.std(doc.spans["mentions"].attrs["scores"]))
        if name in RANKERS:
            freeze_ranker(doc, folder, f"ranker-{name}", RANKERS[name])
        if name == "fast":
            DocBin(docs=[doc]).to_disk(folder / "fast.spacy")
            detector.candidates_key = "given"
            doc = parsed.copy()
            doc.spans["given"] = [*doc.noun_chunks, doc[100:400]]
            np.savez_compressed(folder / "fast-given.npz", **detector_scores(detector(doc)))


def freeze_ranker(doc, folder, name, model):
    ranker = spacy.blank("en").add_pipe("coref_ranker", config={"model": model})
    for _ in range(20):  # Most draws link everything, or nothing.
        ranker.model.initialize()
        shake(ranker.model, 0.3 if "svm" in name else 1.0)
        clusters = get_clusters(ranker(doc.copy()))
        if len(clusters) >= 40:
            break
    ranker.to_disk(folder / name)
    candidates, scores = ranker.model.predict(ranker._evidence([doc])[0])
    members = [(n, *mention) for n, cluster in enumerate(clusters) for mention in cluster]
    print(name, len(clusters), len(members))
    np.savez_compressed(
        folder / f"{name}.npz", candidates=candidates[::5], scores=scores[::5], members=members
    )


if __name__ == "__main__":
    main()
