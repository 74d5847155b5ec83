import numpy as np
import pytest
import spacy
from spacy.strings import hash_string

from spacy_singleton.analysis.analysis import Analysis
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.layers.thesaurus import RELATIONS, Thesaurus, set_entries
from spacy_singleton.layers.vectors import FrozenVectors, set_vectors
from spacy_singleton.mentions.spans import from_tokens
from spacy_singleton.models.fast.meaning import MEANING_FEATURES, Meanings
from spacy_singleton.text.words import Words

NOUNS = ["dog", "hound", "spaniel", "animal", "sofa"]
DOG, HOUND, SPANIEL, ANIMAL, SOFA = range(1, 6)


def relations(earlier, later):
    keys = np.array([hash_string(noun) for noun in NOUNS], "uint64")
    related = np.zeros((6, sum(RELATIONS.values())))
    related[HOUND, 0] = related[SPANIEL, RELATIONS["synonym"]] = DOG
    related[SPANIEL, -1] = ANIMAL
    thesaurus, vectors = Thesaurus(), FrozenVectors()
    set_entries(thesaurus, keys, np.arange(1, 6), related)
    set_vectors(vectors, keys, np.array([[3.0, 0], [3, 0], [0, 3], [-3, 0], [-3, -3]]))
    words = Words([spacy.blank("en")(f"{earlier} saw {later}")], get_profile("en"))
    mentions, _ = from_tokens(words, [[(0, 2, 1), (3, 5, 4)]])
    meanings = Meanings(Analysis(words, mentions), [], thesaurus, vectors)
    (values,) = meanings.compare(np.array([1]), np.array([0]))
    return {name for name, value in zip(MEANING_FEATURES, values, strict=True) if value > 0.5}


@pytest.mark.parametrize(
    ("earlier", "later", "expected"),
    [
        ("a hound", "the dog", {"synonym", "head_similarity"}),
        ("a dog", "the hound", {"synonym", "head_similarity"}),
        ("a spaniel", "the dog", {"hypernym"}),
        ("a spaniel", "this animal", {"far_hypernym"}),
        ("a dog", "the spaniel", {"hyponym"}),
        ("a sofa", "the dog", set()),
        ("a hound", "a dog", set()),
        ("a wug", "the dax", set()),
    ],
)
def test_a_description_is_compared_with_other_nouns(earlier, later, expected):
    assert relations(earlier, later) == expected
