import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
import spacy
from spacy.strings import hash_string
from spacy.tokens import Doc

from spacy_singleton.annotations.clusters import set_clusters
from spacy_singleton.layers.vectors import FrozenVectors, set_vectors
from spacy_singleton.layers.weights import get_weights

ROOT = Path(__file__).parent.parent
DATA = Path(__file__).with_name("data")
SAMPLE = (ROOT / "assets/sample.txt").read_text(encoding="utf-8")
EXAMPLE = "Ana bought a bike at the market. She rides it daily."

# "[3 the ferry ]" is a mention of entity 3.
STORIES = [
    "[1 Ana ] bought [2 a bike ] at [3 the market ] . [1 She ] rides [2 it ] to [4 [1 her ] school ] .",
    "[1 The ferry ] left [2 the harbour ] . [3 Tom ] watched [1 it ] from [4 a wall ] , and [3 he ] waved .",
    "[1 Two geese ] crossed [2 a road ] . [3 The driver ] saw [1 them ] , so [3 she ] stopped [4 the bus ] .",
    "[1 Oren ] baked [2 a cake ] for [3 the party ] . [2 The cake ] fell , and [1 he ] ate [2 it ] .",
]


def enough_to_calibrate(examples):
    return examples * 50


def labelled(vocab, markup, name="story"):
    words, opened, clusters = [], [], {}
    for piece in markup.split():
        if re.fullmatch(r"\[\d+", piece):
            opened.append((piece, len(words)))
        elif piece == "]":
            entity, start = opened.pop()
            clusters.setdefault(entity, []).append((start, len(words)))
        else:
            words.append(piece)
    doc = Doc(vocab, words=words)
    doc.user_data["id"] = name
    set_clusters(doc, clusters.values())
    return doc


def story_vectors(width):
    """Random vectors for the words of the stories."""
    words = sorted({word.lower() for story in STORIES for word in story.split()})
    table = np.random.default_rng(0).normal(0, 0.5, (len(words), width))
    return dict(zip(words, table))


def story_weights(width):
    layer, vectors = FrozenVectors(), story_vectors(width)
    keys = np.array([hash_string(word) for word in vectors], "uint64")
    set_vectors(layer, keys, np.array(list(vectors.values())))
    return get_weights(layer)


def results(doc, key="mentions"):
    """What a user sees, with the probabilities apart so that they can be compared loosely."""
    spans = doc.spans[key]
    probs = [(span._.singleton_prob, span._.anaphoric_prob) for span in spans]
    return [(" ".join(span.text.split()), span.label_) for span in spans], np.array(probs, float)


def assert_same(first, second, tolerance=1e-4):
    (spans, probs), (other_spans, other_probs) = results(first), results(second)
    assert spans == other_spans
    np.testing.assert_allclose(probs, other_probs, atol=tolerance)


def cluster_texts(doc):
    groups = (group for key, group in doc.spans.items() if key.startswith("coref_clusters_"))
    return [[span.text for span in group] for group in groups]


def python(*arguments, **options):
    """Run Python in a process of its own."""
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, encoding="utf-8", **options)


def check_gradients(model, run, inputs=(), samples=6):
    """Compare with central differences. `run()` gives a loss, and a function that backpropagates
    it and returns the gradients of `inputs`.
    """
    rng, params = np.random.default_rng(0), []
    for node in model.walk():
        for name in node.param_names:
            array = node.get_param(name)
            if array.dtype.kind == "f":
                node.set_param(name, array + rng.normal(0, 0.1, array.shape))
                params.append((node, name))
    d_inputs = run()[1]()
    pairs = [(n.get_param(name), n.get_grad(name)) for n, name in params if n.has_grad(name)]
    pairs += list(zip(inputs, d_inputs if inputs else (), strict=True))
    assert pairs
    for array, gradient in pairs:
        assert np.abs(gradient).max() > 0
        largest = np.argsort(-np.abs(gradient), axis=None)[: samples // 2]
        for place in [*largest, *rng.integers(array.size, size=samples // 2)]:
            value, losses = array.flat[place], []
            for step in (1e-6, -1e-6):
                array.flat[place] = value + step
                losses.append(run()[0])
            array.flat[place] = value
            expected = (losses[0] - losses[1]) / 2e-6
            np.testing.assert_allclose(gradient.flat[place], expected, rtol=1e-4, atol=1e-7)
    return {node.name for node, name in params if node.has_grad(name)}


def parse(marked):
    text, opened, marks = "", [], {}
    for piece in re.split(r"(\{\d |\})", marked):
        if piece == "}":
            start, entity = opened.pop()
            marks[start, len(text)] = entity
        elif piece.startswith("{"):
            opened.append((len(text), piece[1]))
        else:
            text += piece
    return text, marks


def partition(labels):
    return sorted(sorted(m for m in labels if labels[m] == label) for label in set(labels.values()))


@cache
def _blank():
    return spacy.blank("en")


def gold(marked):
    text, marks = parse(marked)
    doc = _blank()(text)
    spans = ([doc.char_span(*m, alignment_mode="expand") for m in c] for c in partition(marks))
    set_clusters(doc, [[(span.start, span.end) for span in cluster] for cluster in spans])
    return doc
