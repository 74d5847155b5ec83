"""Write each language's documents to train on, to calibrate on and to report on."""

import random
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import spacy

from spacy_singleton.core.output import whole_folder
from spacy_singleton.corpora.write import write_corpus
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.training.steps.archives import at_least_one

from .ancora import read_ancora
from .dutch import read_openboek
from .french import read_democrat, read_novels, with_contractions_apart
from .german import read_gerdracor
from .marked import Marked, pieces, to_doc
from .norwegian import BOKMAAL_FILES, NYNORSK_FILES, read_narc

DEV_WORDS, TEST_WORDS = 18_000, 30_000
_APART_ONE_IN = 3


class Sources(NamedTuple):
    ancora: Path
    democrat: Path
    fr_litbank: Path
    gerdracor: Path
    openboek: Path
    narc: Path
    narc_nynorsk: Path


class _Corpus(NamedTuple):
    language: str
    source: Path
    read: Callable[[Path], Iterable[tuple[str, Marked]]]
    """Gives each document after its split."""
    words: int
    """How many to train on. Each costs a pass of the encoder, and no language may drown another."""


def _corpora(sources: Sources) -> list[_Corpus]:
    return [
        _Corpus("es", sources.ancora, read_ancora, 330_000),
        _Corpus("fr", sources.fr_litbank, read_novels, 130_000),
        _Corpus("fr", sources.democrat, read_democrat, 25_000),
        _Corpus("de", sources.gerdracor, read_gerdracor, 60_000),
        _Corpus("nl", sources.openboek, read_openboek, 90_000),
        _Corpus("nb", sources.narc, partial(read_narc, files=BOKMAAL_FILES), 200_000),
        _Corpus("nn", sources.narc_nynorsk, partial(read_narc, files=NYNORSK_FILES), 150_000),
    ]


def _sample(documents: list[Marked], words: int) -> Iterator[Marked]:
    every = [piece for marked in documents for piece in pieces(marked)]
    random.Random(0).shuffle(every)
    totals = accumulate(len(piece.words) for piece in every)
    return (piece for piece, total in zip(every, totals) if total <= words)


def prepare_languages(sources: Sources, output: Path, say: Callable[[str], None]) -> None:
    """Leaves LANGUAGE/train.spacy, dev.spacy and, if the corpus has that split, test.spacy."""
    chosen: dict[str, dict[str, list[Marked]]] = {}
    for language, source, read, words in _corpora(sources):
        every = list(read(source))
        at_least_one((marked for split, marked in every if split == "train"), source, "training")
        for split, most in (("train", words), ("dev", DEV_WORDS), ("test", TEST_WORDS)):
            own = [marked for each, marked in every if each == split]
            sample = _sample(own, most)
            if split != "train":
                if "quoted_titles" in get_profile(language).rules:
                    sample = map(Marked.with_opening_guillemets, sample)
                sample = map(Marked.with_closing_marks, sample)
            chosen.setdefault(language, {}).setdefault(split, []).extend(sample)
    chosen["fr"]["train"] = [
        with_contractions_apart(marked) if marked.is_one_in(_APART_ONE_IN) else marked
        for marked in chosen["fr"]["train"]
    ]
    with whole_folder(output) as folder:
        for language, splits in chosen.items():
            nlp = spacy.blank(language)
            for split in filter(splits.__getitem__, splits):
                docs = [to_doc(marked, nlp) for marked in splits[split]]
                write_corpus(docs, folder / language / f"{split}.spacy")
                say(f"{language} {split}: {len(docs)} pieces, {sum(map(len, docs))} tokens")
