"""From the trained multilingual detector to what ships: types, calibrations, and its linker."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.vocab import create_vocab

from spacy_singleton.core.output import whole_folder
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.pipeline.loading import detector_of
from spacy_singleton.saving.saved import Saved, find_pretrained
from spacy_singleton.training.corpus import to_example

from ..data.gum_scheme import in_own_scheme
from ..distil.shipping import LINKER
from ..distil.stage import CACHE
from ..distil.stage_readers import UNKNOWN_LANGUAGE
from ..distil.teach_types import teach_types, with_untaught_types

_NEUTRAL_ONE_IN = 3


def finish(
    trained: Path, gum: Path, corpus: Path, languages: Path, output: Path, say: Callable
) -> None:
    """Leaves a pipeline with both components."""
    saved = Saved.from_disk(
        find_pretrained(str(trained), "singleton_detector"), "singleton_detector"
    )
    nlp = with_untaught_types(saved, "xx")
    detector = detector_of(nlp)
    detector.keep_states(CACHE)
    train, dev = (list(read_corpus(corpus / f"{split}.spacy")) for split in ("open", "dev"))
    own_dev = in_own_scheme(gum, dev)
    others = {
        path.parent.name: _examples(nlp, list(read_corpus(path)), path.parent.name)
        for path in sorted(languages.glob("*/dev.spacy"))
    }
    foreign = [[example.predicted for example in own] for own in others.values()]
    right = teach_types(detector, in_own_scheme(gum, train), own_dev, foreign)
    say(f"{100 * right:.1f}% of English dev's mentions have the right type.")

    held_out = [example for own in others.values() for example in own]
    golds = [example.reference for example in held_out[::_NEUTRAL_ONE_IN]]
    neutral = _examples(nlp, golds, UNKNOWN_LANGUAGE)
    detector.calibrate([*held_out, *_examples(nlp, dev, "en"), *neutral])

    shared = {name: saved.cfg["model"][name] for name in ("profile", "languages", "limits")}
    ranker: Any = nlp.add_pipe("coref_ranker", config={"model": {**LINKER, **shared}})
    ranker.calibrate([*held_out, *_examples(nlp, own_dev, "en")])
    with whole_folder(output) as folder:
        nlp.to_disk(folder)


def _examples(nlp: Language, docs: list[Doc], language: str) -> list[Example]:
    vocab = create_vocab(language, Language.Defaults)
    return [to_example(nlp, doc, vocab=vocab) for doc in docs]
