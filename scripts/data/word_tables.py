"""What the English models know of words before they are trained."""

from pathlib import Path

import srsly

from spacy_singleton.core.output import whole_folder
from spacy_singleton.layers.vectors import FrozenVectors
from spacy_singleton.layers.weights import get_weights, pack, set_weights, unpack
from spacy_singleton.training.steps.vector_table import make_table, read_vectors

from .wordnet import WordNet, make_thesaurus, noun_pairs

_WORDS, _WIDTH = 50_000, 128


def prepare_words(wordnet_source: Path, vectors_source: str, output: Path) -> None:
    """Writes `thesaurus.npz` for the teacher to start from, `both.npz` with the word vectors too
    for the student, and `nouns.json` for the grammars.
    """
    wordnet, vocabulary = WordNet(wordnet_source), list(read_vectors(vectors_source, _WORDS))
    thesaurus = get_weights(make_thesaurus(wordnet, vocabulary))
    with whole_folder(output) as folder:
        make_table(vectors_source, folder / "both.npz", _WORDS, _WIDTH)
        table = unpack((folder / "both.npz").read_bytes())
        (folder / "both.npz").write_bytes(pack(table | thesaurus))
        (folder / "thesaurus.npz").write_bytes(pack(thesaurus))
        vectors = FrozenVectors()
        set_weights(vectors, table)
        srsly.write_json(folder / "nouns.json", noun_pairs(wordnet, vocabulary, vectors))
