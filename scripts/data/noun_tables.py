"""From WordNet, the nouns of the generated texts: those that can be one thing, and those not."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]
from thinc.api import Model

from spacy_singleton.lang.profile import Profile

from .wordnet import FAR_STEPS, GENERAL_WORDS, TOPS, WordNet

_TOPIC_OF_FILE = {
    **{4: "event", 5: "animal", 6: "artifact", 10: "notion", 11: "event", 13: "food"},
    **{14: "group", 15: "area", 17: "area", 19: "event", 20: "plant", 21: "notion", 26: "notion"},
}
_PEOPLE = 18
_VOCABULARY_OF_FILE = {
    **{4: 3000, 5: 16_000, 6: 12_000, 8: 6000, 10: 5000, 11: 5000, 13: 16_000, 14: 8000},
    **{15: 10_000, 17: 16_000, _PEOPLE: 9000, 19: 8000, 20: 16_000, 21: 5000, 27: 8000},
}
"""How far down the commonest words an everyday noun may be. Concrete ones go furthest."""
_CONCRETE = ("animal", "artifact", "food", "plant")
_SISTERS, _NEIGHBOURS = 4, 40
_CONCRETE_COSINE, _OTHER_COSINE = 0.33, 0.42


class Noun(NamedTuple):
    singular: str
    plural: str | None
    file: int
    """The lexicographer file of its commonest sense."""

    @property
    def is_person(self) -> bool:
        return self.file == _PEOPLE


def _directions(vectors: Model, words: list[str]) -> np.ndarray:
    table = vectors.predict(np.array([hash_string(word) for word in words], "uint64"))
    return table / np.linalg.norm(table, axis=1, keepdims=True)


def noun_pairs(wordnet: WordNet, vocabulary: list[str], vectors: Model) -> dict[str, list[dict]]:
    """A grammar's tables, one for each topic. A row has a `noun`, and words to say it `again`.

    WordNet has many senses that nobody would think of, so the words' vectors must agree too.
    """
    direction = dict(zip(vocabulary, _directions(vectors, vocabulary)))
    counted = {wordnet.singular(word) for word in vocabulary if wordnet.singular(word) != word}
    usable = list(filter(wordnet.is_mostly_a_noun, vocabulary))
    general = set(usable) & set(vocabulary[:GENERAL_WORDS]) & counted
    tables = defaultdict(list)
    for noun in usable:
        first = wordnet.senses[offset := wordnet.nouns[noun][0]]
        topic = _TOPIC_OF_FILE.get(first.file)
        if not topic or noun not in first.spellings or wordnet.singular(noun) != noun:
            continue
        steps, least = (FAR_STEPS, _CONCRETE_COSINE) if topic in _CONCRETE else (1, _OTHER_COSINE)
        senses = [sense for level in wordnet.above([offset], steps) for sense in level]
        again = [
            word
            for word in dict.fromkeys(_usual_words(wordnet, senses))
            if word in general and word != noun and direction[word] @ direction[noun] > least
        ]
        if again:
            tables[topic].append({"noun": noun, "again": "|".join(again)})
    return dict(tables)


def _usual_words(wordnet: WordNet, senses: list[str]) -> Iterator[str]:
    """Those that mostly have one of these senses, or that end its first name."""
    for offset in senses:
        sense = wordnet.senses[offset]
        for word in wordnet.words([offset]):
            is_usual = offset in wordnet.nouns.get(word, [])[:2]
            is_too_general = sense.file == TOPS and word not in _CONCRETE
            if (is_usual or sense.spellings[0].endswith(f"_{word}")) and not is_too_general:
                yield word


def everyday_nouns(wordnet: WordNet, vocabulary: list[str], profile: Profile) -> list[Noun]:
    """Without those that tell a gender, which a template could contradict."""
    plurals: dict[str | None, str] = {}
    for word in vocabulary:
        if (singular := wordnet.singular(word)) != word:
            plurals.setdefault(singular, word)
    nouns, gendered = [], profile["male"] | profile["female"]
    for rank, word in enumerate(vocabulary):
        if word in gendered or not wordnet.is_mostly_a_noun(word) or wordnet.singular(word) != word:
            continue
        first = wordnet.senses[wordnet.nouns[word][0]]
        is_common = rank < _VOCABULARY_OF_FILE.get(first.file, 0)
        is_plain = first.is_neutral and word in first.spellings and not word.endswith("ing")
        if is_common and is_plain and (first.file != _PEOPLE or wordnet.is_attested(word)):
            nouns.append(Noun(word, plurals.get(word), first.file))
    return nouns


def sister_tables(wordnet: WordNet, nouns: list[Noun], vectors: Model) -> dict[str, list[dict]]:
    """A grammar's tables of each `noun` with a `sister`, such as "cat" and "dog".

    Their vectors are as close as synonyms' are, yet neither can stand for the other.
    """
    words, above = [noun.singular for noun in nouns], {}
    for word in words:
        levels = wordnet.above(wordnet.nouns[word], FAR_STEPS)
        above[word] = set(wordnet.words([sense for level in levels for sense in level]))
    tables, directions = defaultdict(list), _directions(vectors, words)
    for word, noun, cosines in zip(words, nouns, directions @ directions.T):
        near = (nouns[row] for row in np.argsort(-cosines)[:_NEIGHBOURS])
        alike = (other.singular for other in near if other.file == noun.file)
        sisters = [
            other for other in alike if other not in above[word] and word not in above[other]
        ]
        topic = "person" if noun.is_person else _TOPIC_OF_FILE.get(noun.file, "notion")
        if sisters:
            row = {"noun": word, "sister": "|".join(sisters[:_SISTERS])}
            tables[f"{topic}_sisters"].append(row)
    return dict(tables)
