"""The corpus reader for `spacy train`."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.training import Example
from spacy.vocab import Vocab, create_vocab

from ..annotations.clusters import cluster_keys
from ..annotations.probabilities import KNOWN_KEY, MARKED_KEY
from ..core.errors import InputError
from ..corpora.read import read_corpus
from ..lang.profile import Profile, get_profile
from ..models.interface import setup_of
from ..pipeline.base import PretrainedPipe
from .excerpts import excerpts
from .variations import swap_genders, with_labels

_PARSE: list[int | str] = ["POS", "TAG", "MORPH", "LEMMA", "HEAD", "DEP", "ENT_IOB", "ENT_TYPE"]


def to_example(
    nlp: Language, gold: Doc, parsed: bool = False, lower: bool = False, vocab: Vocab | None = None
) -> Example:
    """The corpus's own tokens, with its parse if wanted, and without the answers."""
    words = [gold.vocab.strings[orth] for orth in gold.to_array("ORTH").tolist()]
    spaces = gold.to_array("SPACY").astype(bool).tolist()
    if lower:
        words = [word.lower() if len(word.lower()) == len(word) else word for word in words]
    doc = Doc(nlp.vocab if vocab is None else vocab, words=words, spaces=spaces)
    if parsed and len(gold):
        doc.from_array(_PARSE, gold.to_array(_PARSE))
    # The groups that a component reads: `candidates_key`, or a detector's output for a ranker.
    for key in set(gold.spans) - set(cluster_keys(gold)) - {MARKED_KEY, KNOWN_KEY}:
        spans = [Span(doc, span.start, span.end) for span in gold.spans[key]]
        doc.spans[key] = SpanGroup(doc, name=key, attrs=gold.spans[key].attrs, spans=spans)
    return Example(doc, gold)


def profile_in(nlp: Language, language: str | None = None) -> Profile:
    """That of the component that is being trained."""
    pipes = (pipe for _, pipe in nlp.components if isinstance(pipe, PretrainedPipe))
    profiles = (setup_of(pipe.model).profile_for(language or nlp.lang) for pipe in pipes)
    return next(profiles, get_profile({}))


def make_corpus(
    path: str | None,
    parsed: bool = False,
    lowercase: float = 0.0,
    short: float = 0.0,
    repeat: int = 1,
    extra: str | None = None,
    hold_out: list[int] | None = None,
    swap: float = 0.0,
    speakers: float = 0.0,
    language: str | None = None,
) -> Callable[[Language], Iterator[Example]]:
    """Examples from a file or folder in any corpus format.

    `lowercase` is the share of them that lose their capitals, and `short` the share of each
    that comes again in excerpts. The documents come `repeat` times, and those in `extra` once.
    `hold_out = [k, n]` leaves out every nth from the kth. `swap` is the share whose men and women
    change places. `speakers` is the share of those with speakers that show them, half of the time
    as labels in the text. `language` is theirs, where a multilingual pipeline learns several.
    """
    if path is None:
        raise InputError("The corpus has no path. Give --paths.train and --paths.dev.")
    loaded: list[Doc] = []
    own_vocab = create_vocab(language, Language.Defaults) if language else None

    def read(nlp: Language) -> Iterator[Example]:
        vocab = nlp.vocab if own_vocab is None else own_vocab
        if not loaded or loaded[0].vocab is not vocab:
            docs = list(read_corpus(Path(path), vocab=vocab))
            if hold_out:
                del docs[hold_out[0] :: hold_out[1]]
            loaded[:] = docs * repeat + (list(read_corpus(extra, vocab=vocab)) if extra else [])
        profile = profile_in(nlp, language)
        chance = random.Random(0)
        for doc in loaded:
            for part in (doc, *(excerpts(doc, short, chance, profile) if short else ())):
                shows_speakers = (
                    "speakers" in part.user_data and speakers and chance.random() < speakers
                )
                if shows_speakers and chance.random() < 0.5:
                    part, shows_speakers = with_labels(part), False
                if swap and chance.random() < swap:
                    part = swap_genders(part, profile, chance)
                example = to_example(nlp, part, parsed, chance.random() < lowercase, vocab)
                if shows_speakers:
                    example.predicted.user_data["speakers"] = part.user_data["speakers"]
                yield example

    return read


def make_mixture(parts: dict[str, Any]) -> Callable[[Language], Iterator[Example]]:
    """The examples of several readers."""

    def read(nlp: Language) -> Iterator[Example]:
        for reader in parts.values():
            yield from reader(nlp)

    return read
