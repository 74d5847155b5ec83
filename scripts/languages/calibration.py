"""Fit the multilingual detector's probabilities in each language, and its linker's."""

from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.vocab import create_vocab

from spacy_singleton.core.output import whole_folder
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.models.interface import settings_of
from spacy_singleton.pipeline.loading import detector_of, with_detector
from spacy_singleton.training.corpus import to_example
from spacy_singleton.training.steps.archives import at_least_one

from ..data.gum_scheme import in_own_scheme
from ..distil.shipping import LINKER
from ..distil.stage import CACHE
from ..distil.stage_readers import UNKNOWN_LANGUAGE

_NEUTRAL_ONE_IN = 3
_OF_PLAYS = "de"
"""Its dev set makes the detector too sure of prose."""


def calibrate(
    trained: str, gum: Path, dev: Path, corpora: Path, labels: Path, output: Path
) -> None:
    """Leaves a pipeline with both components. The detector's weights stay as they are.

    `dev` is OntoGUM's. The other languages have a corpus's dev set, held-out news, or both.
    """
    nlp = with_detector(trained, "xx")
    detector = detector_of(nlp)
    detector.keep_states(CACHE)
    of_corpora, news = _read(nlp, corpora, "dev"), _read(nlp, labels, "held-out")
    english = list(read_corpus(dev))
    golds = [example.reference for example in of_corpora[::_NEUTRAL_ONE_IN]]
    neutral = _examples(nlp, golds, UNKNOWN_LANGUAGE)
    prose = [example for example in of_corpora if example.predicted.lang_ != _OF_PLAYS]
    detector.calibrate([*prose, *news, *_examples(nlp, english, "en"), *neutral])

    settings = settings_of(detector.model)
    shared = {name: settings[name] for name in ("profile", "languages", "limits")}
    ranker: Any = nlp.add_pipe("coref_ranker", config={"model": {**LINKER, **shared}})
    ranker.calibrate([*of_corpora, *news, *_examples(nlp, in_own_scheme(gum, english), "en")])
    with whole_folder(output) as folder:
        nlp.to_disk(folder)


def _read(nlp: Language, folder: Path, split: str) -> list[Example]:
    files = at_least_one(sorted(folder.glob(f"*/{split}.spacy")), folder, split)
    each = (_examples(nlp, list(read_corpus(path)), path.parent.name) for path in files)
    return [example for own in each for example in own]


def _examples(nlp: Language, docs: list[Doc], language: str) -> list[Example]:
    vocab = create_vocab(language, Language.Defaults)
    return [to_example(nlp, doc, vocab=vocab) for doc in docs]
