"""WordNet's nouns, as a model's thesaurus and as pairs of words for generated texts."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]
from thinc.api import Model

from spacy_singleton.layers.thesaurus import RELATIONS, Thesaurus, set_entries
from spacy_singleton.training.steps.archives import files_under

FILES = r"data\.(noun|adj)|index\.(noun|verb|adj)|noun\.exc"
TOPS = 3
"""The lexicographer file of the most general nouns, which has people and things alike."""
_TOPIC_OF_FILE = {
    **{4: "event", 5: "animal", 6: "artifact", 10: "notion", 11: "event", 13: "food"},
    **{14: "group", 15: "area", 17: "area", 19: "event", 20: "plant", 21: "notion", 26: "notion"},
}
TOPICS = sorted(set(_TOPIC_OF_FILE.values()))
_PLURAL_ENDINGS = {"s": "", "es": "", "ies": "y", "men": "man"}
_SENSES = 3
_NEAR_STEPS, _FAR_STEPS = 2, 7
_GENERAL_WORDS = 12_000  # Nobody refers back with a rarer word than these commonest.
_CONCRETE = ("animal", "artifact", "food", "plant")
_CONCRETE_COSINE, _OTHER_COSINE = 0.33, 0.42


class Sense(NamedTuple):
    file: int
    spellings: list[str]
    hypernyms: list[str]


class WordNet:
    """senses: by their offsets. nouns: for each in lower case, its senses from the commonest."""

    def __init__(self, source: Path) -> None:
        found = files_under(source, FILES)
        files = {Path(name).name: list(_rows(data)) for name, data in found}
        self.senses = {row[0]: _sense(row) for row in files["data.noun"]}
        self.nouns = {row[0]: row[-int(row[2]) :] for row in files["index.noun"]}
        self._adjectives = [_sense(row) for row in files["data.adj"]]
        self._irregular = {row[0]: row[1] for row in files["noun.exc"]}
        self._senses_in_use = {
            part: {row[0]: int(row[-int(row[2]) - 1]) for row in files[f"index.{part}"]}
            for part in ("noun", "verb", "adj")
        }

    def singular(self, word: str) -> str | None:
        """The noun of which this is a form."""
        endings = _PLURAL_ENDINGS.items()
        stems = [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
        if word.endswith("ss"):
            stems = []
        options = (self._irregular.get(word), *stems, word)
        return next((each for each in options if each in self.nouns and len(each) > 2), None)

    def is_mostly_a_noun(self, word: str) -> bool:
        noun, *others = (uses.get(word, -1) for uses in self._senses_in_use.values())
        return word in self.nouns and noun >= max(others)

    def modifiers(self) -> set[str]:
        """Its adjectives and regular participles, without any word that it also has as a name."""
        marked = (word for sense in self._adjectives for word in sense.spellings)
        adjectives = {word.partition("(")[0] for word in marked}  # As in "previous(a)".
        nouns = {word for sense in self.senses.values() for word in sense.spellings}
        names = {word.lower() for word in adjectives | nouns if not word.islower()}
        verbs = (verb.removesuffix("e") for verb in self._senses_in_use["verb"])
        participles = {verb + ending for verb in verbs for ending in ("ing", "ed")}
        words = filter(str.isalpha, adjectives | participles)
        return {word for word in words if word.lower() not in names}

    def above(self, senses: list[str], steps: int) -> list[list[str]]:
        """Those senses, then their hypernyms, then the hypernyms of those, and so on."""
        levels = [senses]
        for _ in range(steps):
            levels.append([up for sense in levels[-1] for up in self.senses[sense].hypernyms])
        return levels

    def words(self, senses: list[str]) -> list[str]:
        """Their common nouns. A "musical instrument" is called "the instrument"."""
        spellings = (each for sense in senses for each in self.senses[sense].spellings)
        simple = (each for each in spellings if "_of_" not in each)
        lasts = (each.rpartition("_")[2] for each in simple)
        return list(dict.fromkeys(word for word in lasts if word.islower()))


def _rows(data: bytes) -> Iterator[list[str]]:
    lines = data.decode("latin-1").splitlines()
    return (line.partition("|")[0].split() for line in lines if not line.startswith(" "))


def _sense(row: list[str]) -> Sense:
    _, file, _, count, *rest = row
    spellings, pointers = rest[: 2 * int(count, 16) : 2], rest[2 * int(count, 16) + 1 :]
    targets = zip(pointers[::4], pointers[1::4])
    return Sense(int(file), spellings, [to for kind, to in targets if kind in ("@", "@i")])


def make_thesaurus(wordnet: WordNet, vocabulary: list[str]) -> Model:
    """Of the nouns among these words, which come commonest first."""
    singular = {word: noun for word in vocabulary if (noun := wordnet.singular(word))}
    number = {noun: n for n, noun in enumerate(dict.fromkeys(singular.values()), 1)}
    general = {singular[word] for word in vocabulary[:_GENERAL_WORDS] if word in singular}
    related = np.zeros((len(number) + 1, sum(RELATIONS.values())), int)
    for noun, row in number.items():
        own, *higher = wordnet.above(wordnet.nouns[noun][:_SENSES], _FAR_STEPS)
        near, far = higher[:_NEAR_STEPS], higher[_NEAR_STEPS:]
        seen, column = {noun}, 0
        for levels, room in zip(([own], near, far), RELATIONS.values()):
            words = wordnet.words([sense for level in levels for sense in level])
            kept = [word for word in words if word in general and word not in seen][:room]
            related[row, column : column + len(kept)] = [number[word] for word in kept]
            seen.update(kept)
            column += room
    thesaurus = Thesaurus()
    keys = np.array([hash_string(word) for word in singular], "uint64")
    set_entries(thesaurus, keys, np.array([number[noun] for noun in singular.values()]), related)
    return thesaurus


def noun_pairs(wordnet: WordNet, vocabulary: list[str], vectors: Model) -> dict[str, list[dict]]:
    """A grammar's tables, one for each topic. A row has a `noun`, and words to say it `again`.

    WordNet has many senses that nobody would think of, so the words' vectors must agree too.
    """
    table = vectors.predict(np.array([hash_string(word) for word in vocabulary], "uint64"))
    direction = dict(zip(vocabulary, table / np.linalg.norm(table, axis=1, keepdims=True)))
    counted = {wordnet.singular(word) for word in vocabulary if wordnet.singular(word) != word}
    usable = list(filter(wordnet.is_mostly_a_noun, vocabulary))
    general = set(usable) & set(vocabulary[:_GENERAL_WORDS]) & counted
    tables = defaultdict(list)
    for noun in usable:
        first = wordnet.senses[offset := wordnet.nouns[noun][0]]
        topic = _TOPIC_OF_FILE.get(first.file)
        if not topic or noun not in first.spellings or wordnet.singular(noun) != noun:
            continue
        steps, least = (_FAR_STEPS, _CONCRETE_COSINE) if topic in _CONCRETE else (1, _OTHER_COSINE)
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
