"""Getting a pipeline, and its detector, for the commands and the workflows."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import spacy
from spacy.language import Language

from ..core.errors import InputError

if TYPE_CHECKING:
    from .detector import SingletonDetector


def load_host(name: str, exclude: Iterable[str] = ()) -> Language:
    try:
        return spacy.load(name, exclude=list(exclude))
    except OSError:
        raise InputError(
            f"There is no spaCy pipeline called {name}. Check the path, or for one of spaCy's "
            f"own run: python -m spacy download {name}"
        ) from None


def blank(language: str) -> Language:
    try:
        return spacy.blank(language)
    except ImportError as error:
        cause = " ".join(str(error).split())
        raise InputError(
            f"spaCy has no tokenizer here for the language {language!r}. Give a code such as de, "
            f"or xx for any language. {cause}"
        ) from None


def with_detector(pretrained: str | Path, language: str = "en", **settings: Any) -> Language:
    nlp = spacy.blank(language)
    nlp.add_pipe("singleton_detector", config={"pretrained": str(pretrained), **settings})
    return nlp


def detector_of(nlp: Language) -> "SingletonDetector":
    names = (name for name, kind in nlp.pipe_factories.items() if kind == "singleton_detector")
    return cast("SingletonDetector", nlp.get_pipe(next(names)))
