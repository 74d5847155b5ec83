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


def with_detector(pretrained: str | Path, **settings: Any) -> Language:
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector", config={"pretrained": str(pretrained), **settings})
    return nlp


def detector_of(nlp: Language) -> "SingletonDetector":
    names = (name for name, kind in nlp.pipe_factories.items() if kind == "singleton_detector")
    return cast("SingletonDetector", nlp.get_pipe(next(names)))
