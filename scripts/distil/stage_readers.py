"""Corpus readers for the shipped models' stages. They are not public."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
import spacy
from spacy.language import Language
from spacy.training import Example
from spacy.util import registry
from spacy.vocab import create_vocab

from spacy_singleton.annotations.probabilities import GOLD_KEY
from spacy_singleton.annotations.supervision import ENTITIES_ATTR, Supervision
from spacy_singleton.annotations.table import NONE, MentionTable
from spacy_singleton.training.corpus import make_corpus, profile_in, to_example
from spacy_singleton.training.steps.archives import at_least_one

from ..synthetic.grammar import generate
from ..synthetic.typed_words import read_typed

_SURE_LINK = 0.6
UNKNOWN_LANGUAGE = "und"


@registry.readers("spacy-singleton.stage.Generated")
def make_generated(
    path: str, counts: dict[str, int], pairs: str, lowercase: float = 0.0, seed: int = 0
) -> Callable[[Language], Iterator[Example]]:
    """So many examples from each of these grammars in a folder. `pairs` has WordNet's nouns."""

    def read(nlp: Language) -> Iterator[Example]:
        chance = random.Random(seed)
        for name, count in counts.items():
            grammar = Path(path) / f"{name}.yml"
            for doc in generate(nlp, profile_in(nlp), count, seed, grammar, Path(pairs)):
                yield to_example(nlp, doc, lower=chance.random() < lowercase)

    return read


@registry.readers("spacy-singleton.stage.Languages")
def make_languages(
    path: str,
    name: str,
    short: float = 0.0,
    neutral_one_in: int = 0,
    one_in: int = 1,
    twice: list[str] = [],  # noqa: B006
) -> Callable[[Language], Iterator[Example]]:
    """One in so many examples of the file of this name in each language's folder.

    Some come again in no known language, so that the model also learns to do without a profile.
    The languages in `twice` have little text, and each of their examples comes two times.
    """

    def read(nlp: Language) -> Iterator[Example]:
        unknown = create_vocab(UNKNOWN_LANGUAGE, Language.Defaults)
        for file in at_least_one(sorted(Path(path).glob(f"*/{name}.spacy")), Path(path), name):
            examples = make_corpus(str(file), short=short, language=file.parent.name)(nlp)
            for number, example in enumerate(islice(examples, 0, None, one_in)):
                yield example
                if file.parent.name in twice:
                    yield example.copy()
                if neutral_one_in and number % neutral_one_in == 0:
                    yield to_example(nlp, example.reference, vocab=unknown)

    once = cache(lambda nlp: list(read(nlp)))  # Initializing goes through a corpus several times.
    return lambda nlp: iter(once(nlp))


@registry.readers("spacy-singleton.stage.Typed")
def make_typed(path: str, repeat: int = 1) -> Callable[[Language], Iterator[Example]]:
    """The sentences with typed heads in a folder, which has a file for each language."""

    def read(nlp: Language) -> Iterator[Example]:
        for file in sorted(Path(path).glob("*.txt")):
            vocab = create_vocab(file.stem, Language.Defaults)
            for doc in list(read_typed(spacy.blank(file.stem), file)) * repeat:
                yield to_example(nlp, doc, vocab=vocab)

    return read


@registry.readers("spacy-singleton.stage.ByEntity")
def make_by_entity(whole: Callable) -> Callable[[Language], Iterator[Example]]:
    """Another reader's examples, in which a teacher's link stands for any mention of the entity.

    Which of them a teacher points at is arbitrary, and not worth a small model's learning.
    """

    def read(nlp: Language) -> Iterator[Example]:
        for example in whole(nlp):
            if Supervision.of(example.reference) is Supervision.TAUGHT:
                group = example.reference.spans[GOLD_KEY]
                if ENTITIES_ATTR not in group.attrs:
                    group.attrs[ENTITIES_ATTR] = _sure_entities(MentionTable.from_attrs(group))
            yield example

    return read


def _sure_entities(table: MentionTable) -> np.ndarray:
    """For each mention, the first one that its sure links lead to."""
    entities = list(range(len(table)))
    if table.antecedents is not None and table.antecedent_probs is not None:
        for row, links in enumerate(table.antecedents.tolist()):
            votes: dict[int, float] = defaultdict(float)
            for link, chance in zip(links, table.antecedent_probs[row].tolist()):
                votes[entities[link]] += chance * (link != NONE)
            best = max(votes, key=votes.__getitem__)
            if votes[best] > _SURE_LINK:
                entities[row] = best
    return np.array(entities, int)
