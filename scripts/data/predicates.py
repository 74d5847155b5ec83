"""What can be said of each common noun, by the guesses of the teacher's encoder for a masked word.

Soup is salty and a door is locked. Labelled text has too few pronouns to show a small model this.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from spacy.lang.en.stop_words import STOP_WORDS

from spacy_singleton.core.errors import require
from spacy_singleton.core.progress import progress
from spacy_singleton.models.transformer.encoder_source import EncoderSource

from .noun_tables import Noun


class Frame(NamedTuple):
    asked: str
    """With a place for the noun, and one for the mask."""
    table: str
    said: str
    """In a grammar's notation, with a place for the guess."""


FRAMES = (
    Frame("The {} was {}.", "as_subject", "WAS {}"),
    Frame("The {} was too {}.", "as_subject", "WAS {{degree}}{}"),
    Frame("The {} suddenly {}.", "as_subject", "{}"),
    Frame("The {} started to {}.", "as_subject", "{{phase}} {}"),
    Frame("The {} had no {}.", "as_subject", "had [{{amount}} {}]"),
    Frame("Yesterday she {1} the {0}.", "after_past", "{}"),
    Frame("They had to {1} the {0}.", "after_infinitive", "{}"),
)
_BATCH = 128
_LEAST_CHANCE = 0.01
_LEAST_LIFT = 5
"""How many times likelier a word is with this noun than with the average one."""
_LEAST_RATIO = 100
"""And than with its rival."""
_WORDS_OF_NOUN, _RIVALS = 4, 5
_WORD = re.compile(" [a-z]{3,}")


class Guesses(NamedTuple):
    words: list[str]
    chances: np.ndarray  # (nouns, words)


def guess(encoder: EncoderSource, nouns: list[Noun]) -> Iterator[Guesses]:
    """For each of FRAMES. The encoder must be of RoBERTa's family."""
    torch, transformers = (require(each, "transformers") for each in ("torch", "transformers"))
    name, revision = encoder.name, encoder.revision
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, revision=revision)
    model = transformers.AutoModelForMaskedLM.from_pretrained(name, revision=revision).eval()

    def fill(texts: list[str]) -> np.ndarray:
        batch = tokenizer(texts, return_tensors="pt", padding=True)
        with torch.no_grad():
            states = model.base_model(**batch).last_hidden_state
            masked = states[batch.input_ids == tokenizer.mask_token_id]
            return model.lm_head(masked).softmax(-1).numpy()

    for frame in progress(FRAMES, desc="Asking the encoder", unit="frame"):
        texts = [frame.asked.format(noun.singular, tokenizer.mask_token) for noun in nouns]
        chances = np.vstack([fill(texts[n : n + _BATCH]) for n in range(0, len(texts), _BATCH)])
        kept = np.flatnonzero(chances.max(axis=0) > _LEAST_CHANCE)
        yield Guesses([tokenizer.decode([piece]) for piece in kept], chances[:, kept])


def _is_content_word(piece: str) -> bool:
    return bool(_WORD.fullmatch(piece)) and piece.strip() not in STOP_WORDS


def _telling_words(guesses: Guesses, nouns: list[Noun]) -> Iterator[tuple[Noun, str, list[Noun]]]:
    """Each noun with a word that fits it, and the nouns which that word does not fit."""
    words, chances = guesses
    lift = chances / chances.mean(axis=0)
    is_word = np.array([_is_content_word(word) for word in words], bool)
    is_telling = is_word & (chances > _LEAST_CHANCE) & (lift > _LEAST_LIFT)
    worth = chances * np.log(lift) * is_telling
    for row, noun in enumerate(nouns):
        for column in np.argsort(-worth[row])[:_WORDS_OF_NOUN]:
            if worth[row, column] and noun.singular not in words[column]:
                unfit = np.flatnonzero(_LEAST_RATIO * chances[:, column] < chances[row, column])
                yield noun, words[column].strip(), [nouns[other] for other in unfit]


def predicate_tables(nouns: list[Noun], guessed: Iterator[Guesses]) -> dict[str, list[Any]]:
    """A grammar's tables, such as `thing_as_subject`. In a row, what is `said` fits the `noun`
    and no `rival`, though one pronoun would do for both.
    """
    tables, chance = defaultdict(list), random.Random(0)

    def add(table: str, noun: str, said: str, rivals: list[str]) -> None:
        if rivals:
            some = chance.sample(rivals, min(len(rivals), _RIVALS))
            tables[table].append({"noun": noun, "said": said, "rival": "|".join(some)})

    for frame, guesses in zip(FRAMES, guessed):
        for noun, word, unfit in _telling_words(guesses, nouns):
            said = frame.said.format(word)
            if not noun.is_person:
                things = [other.singular for other in unfit if not other.is_person]
                add(f"thing_{frame.table}", noun.singular, said, things)
            if noun.plural:
                plurals = [other.plural for other in unfit if other.plural]
                add(f"several_{frame.table}", noun.plural, said, plurals)
    return dict(tables)
