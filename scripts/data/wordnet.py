"""WordNet's nouns, and a model's thesaurus of them."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]
from thinc.api import Model

from spacy_singleton.layers.thesaurus import RELATIONS, Thesaurus, set_entries
from spacy_singleton.training.steps.archives import files_under

TOPS = 3
"""The lexicographer file of the most general nouns, which has people and things alike."""
_PLURAL_ENDINGS = {"s": "", "es": "", "ies": "y", "men": "man"}
_SENSES = 3
_NEAR_STEPS, FAR_STEPS = 2, 7
GENERAL_WORDS = 12_000  # Nobody refers back with a rarer word than these commonest.


class Sense(NamedTuple):
    file: int
    spellings: list[str]
    hypernyms: list[str]
    is_neutral: bool
    """Unlike slang, a slur or a trademark, whose usage WordNet notes."""


class WordNet:
    """senses: by their offsets. nouns: for each in lower case, its senses from the commonest."""

    def __init__(self, source: Path) -> None:
        found = files_under(source, r"data\.noun|index\.(noun|verb|adj)|noun\.exc")
        files = {Path(name).name: list(_rows(data)) for name, data in found}
        self.senses = {row[0]: _sense(row) for row in files["data.noun"]}
        self.nouns = {row[0]: row[-int(row[2]) :] for row in files["index.noun"]}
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

    def is_attested(self, noun: str) -> bool:
        """Whether it occurs in the texts by which WordNet orders the senses."""
        return self._senses_in_use["noun"][noun] > 0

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
    hypernyms = [to for kind, to in targets if kind in ("@", "@i")]
    return Sense(int(file), spellings, hypernyms, ";u" not in pointers)


def make_thesaurus(wordnet: WordNet, vocabulary: list[str]) -> Model:
    """Of the nouns among these words, which come commonest first."""
    singular = {word: noun for word in vocabulary if (noun := wordnet.singular(word))}
    number = {noun: n for n, noun in enumerate(dict.fromkeys(singular.values()), 1)}
    general = {singular[word] for word in vocabulary[:GENERAL_WORDS] if word in singular}
    related = np.zeros((len(number) + 1, sum(RELATIONS.values())), int)
    for noun, row in number.items():
        own, *higher = wordnet.above(wordnet.nouns[noun][:_SENSES], FAR_STEPS)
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
