"""Word vectors from a spaCy pipeline or a GloVe file, as a table for `start_from`."""

from pathlib import Path

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]

from ...core.errors import CorpusError, InputError
from ...core.output import whole_file
from ...corpora.source import open_source
from ...lang.lists import normalise
from ...layers.vectors import FrozenVectors, set_vectors
from ...layers.weights import get_weights, pack
from ...pipeline.loading import load_host

_GRID = 16  # Values on a grid this fine lose nothing that matters, and compress to a byte.


def _from_glove(path: Path, limit: int) -> dict[str, np.ndarray]:
    vectors: dict[str, np.ndarray] = {}
    width = 0
    with open_source(path) as source:
        for number, line in source.lines():
            cells = line.rstrip().split(" ")
            header = number == 1 and len(cells) == 2 and all(map(str.isdigit, cells))
            if header or not line.strip():
                continue
            width = width or len(cells) - 1
            try:
                vector = np.array(cells[-width:], "float32")
            except ValueError:
                vector = np.zeros(0)
            if not width or len(vector) != width or len(cells) == width:
                raise CorpusError(
                    path, number, "Expected a word and its numbers, as in GloVe files."
                )
            # The 840B vectors have a few words with spaces in them.
            vectors.setdefault(normalise(" ".join(cells[:-width])).lower(), vector)
            if len(vectors) == limit:
                break
    return vectors


def _from_pipeline(name: str, limit: int) -> dict[str, np.ndarray]:
    vocab = load_host(name, exclude=["tok2vec", "tagger", "parser", "senter", "ner"]).vocab
    vectors: dict[str, np.ndarray] = {}
    rows = [(normalise(vocab.strings[key]), row) for key, row in vocab.vectors.key2row.items()]
    # Keys come in order of frequency, but for pruned tables such as en_core_web_md's. Nothing
    # then tells which words are common, so all are kept, and the lower-case spelling wins.
    pruned = len(rows) > 5 * len(vocab.vectors.data)
    for word, row in sorted(rows, key=lambda item: pruned and not item[0].islower()):
        vectors.setdefault(word.lower(), vocab.vectors.data[row])
        if len(vectors) == limit and not pruned:
            break
    return vectors


def read_vectors(source: str, words: int) -> dict[str, np.ndarray]:
    """Those of the commonest words, in lower case and the commonest first."""
    read = (
        _from_glove(Path(source), words)
        if Path(source).is_file()
        else _from_pipeline(source, words)
    )
    if not read:
        raise InputError(f"{source} has no word vectors. Use en_core_web_lg or a GloVe text file.")
    return read


def make_table(source: str, output: Path, words: int, width: int | None) -> None:
    """Keep the commonest words in lower case, each with the vector of its commonest spelling.

    The values are centred and scaled to a variance of 1/4, within reach of the RAE's tanh.
    A `width` below the source's is reached by PCA.
    """
    read = read_vectors(source, words)
    table = np.array(list(read.values()), "float64")
    table -= table.mean(axis=0)
    if width and width < table.shape[1]:
        axes = np.linalg.eigh(table.T @ table)[1][:, ::-1][:, :width]
        table = table @ (axes * np.sign(axes.sum(axis=0)))
    table = np.round(table / (2 * table.std() + 1e-9) * _GRID) / _GRID + 0.0
    layer = FrozenVectors()
    set_vectors(layer, np.array([hash_string(word) for word in read], "uint64"), table)
    weights = get_weights(layer)
    weights["vectors.vectors"] = weights["vectors.vectors"].astype("float16")
    with whole_file(output) as stream:
        stream.write(pack(weights))
