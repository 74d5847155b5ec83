"""Gather the raw text that a teacher labels, in shards."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from spacy_singleton.core.output import whole_folder
from spacy_singleton.core.progress import progress
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.corpora.write import write_corpus
from spacy_singleton.training.steps.archives import at_least_one

from . import texts
from .leakage import LeakageFilter
from .linked_texts import held_out_gap, read_gap, read_tne

SHARD_DOCS = 100


@dataclass
class TextSources:
    """Each is a checkout or an archive, but `modern`, which is a DocBin."""

    litbank: Path
    masc: Path
    speeches: Path
    wikipedia: Path
    craft: Path
    tne: Path
    gap: Path
    modern: Path


def _read_texts(sources: TextSources, nlp: Language) -> dict[str, Iterable[Doc]]:
    return {
        "litbank": nlp.pipe(texts.books(sources.litbank, per_book=5)),
        "masc": nlp.pipe(texts.masc(sources.masc)),
        "speeches": nlp.pipe(texts.speeches(sources.speeches, per_speech=2)),
        "wikipedia": nlp.pipe(texts.wikipedia(sources.wikipedia)),
        "craft": nlp.pipe(texts.articles(sources.craft, per_article=3)),
        "tne": read_tne(nlp, sources.tne),
        "gap": read_gap(nlp, sources.gap),
        "modern": read_corpus(sources.modern, vocab=nlp.vocab),
    }


def leakage_filter(held_out: list[Path], gap: Path) -> LeakageFilter:
    banned = [doc.text for path in held_out for doc in read_corpus(path)]
    return LeakageFilter(banned + held_out_gap(gap))


def prepare_text(sources: TextSources, held_out: list[Path], output: Path) -> dict[str, int]:
    """Shuffled shards of tokenised passages, less any that share a run with a held-out text.

    Gives the count of words from each source.
    """
    leakage = leakage_filter(held_out, sources.gap)
    docs: list[Doc] = []
    words = {}
    for name, passages in _read_texts(sources, spacy.blank("en")).items():
        allowed = (doc for doc in progress(passages, desc=name) if leakage.allows(doc.text))
        own = at_least_one(allowed, getattr(sources, name), "usable")
        docs += own
        words[name] = sum(map(len, own))
    random.Random(0).shuffle(docs)
    with whole_folder(output) as folder:
        for number, start in enumerate(range(0, len(docs), SHARD_DOCS)):
            write_corpus(docs[start : start + SHARD_DOCS], folder / f"{number:03}.spacy")
    return words
