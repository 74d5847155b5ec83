"""What every architecture takes and gives, and how it is registered."""

import functools
import inspect
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from spacy.tokens import Doc
from thinc.api import Model, NumpyOps

from ..analysis.analysis import Analysis
from ..core.errors import InputError
from ..lang.guess import written_in
from ..lang.profile import Profile, ProfileSpec, get_profile
from ..layers.weights import own_layers
from ..mentions.spans import Mentions
from ..text.limits import Limits
from ..text.words import Words

TASKS = ("singleton", "anaphoric")
Build = TypeVar("Build", bound=Callable[..., Model])


@dataclass
class Batch:
    words: Words
    mentions: Mentions | None = None
    """The mentions to score. None asks the model to find its own."""
    gold_heads: np.ndarray | None = None
    """In training, the heads whose boundaries must be scored, found or not."""
    classify: bool = True
    """False where only the finder has something to learn."""

    @property
    def given(self) -> Mentions:
        assert self.mentions is not None
        return self.mentions


class Encoded(NamedTuple):
    """Word n has the vector `table[rows[n]]`, so words of one spelling may share a row."""

    table: np.ndarray
    rows: np.ndarray
    states: np.ndarray | None = None
    """(N, .): what is to be added to each word's state, by an encoder that sees context."""
    type_logits: np.ndarray | None = None
    """(N, TYPES): for the mention that each word would head, if the encoder tells types."""


class Guesses(NamedTuple):
    """What a finder saw, in training."""

    head_logits: np.ndarray  # (N,)
    heads: np.ndarray  # (H,), sorted
    starts: np.ndarray  # (H, left): scores, going back from the head
    ends: np.ndarray  # (H, right)


@dataclass
class Scores:
    mentions: Mentions
    logits: np.ndarray
    """(M, 2): the log odds of being coreferent, and of being anaphoric."""
    head_probs: np.ndarray | None = None
    boundary_probs: np.ndarray | None = None
    """(M,) each, for mentions that the model found itself."""
    guesses: Guesses | None = None
    candidates: np.ndarray | None = None  # (M, K), padded with -1
    antecedents: np.ndarray | None = None  # (M, K)
    analysis: Analysis | None = None
    type_probs: np.ndarray | None = None  # (M, TYPES)


@dataclass
class Gradients:
    """The gradient of the loss for each array of `Scores`."""

    logits: np.ndarray
    head_logits: np.ndarray | None = None
    boundaries: np.ndarray | None = None
    antecedents: np.ndarray | None = None
    type_logits: np.ndarray | None = None
    """Of the logits behind `type_probs`."""


@dataclass
class Setup:
    """What a whole model's results depend on, beside its weights.

    A profile is read at its first use, as a saved one may still take the place of the config's.
    """

    profile_spec: ProfileSpec
    limits: Limits
    tasks: list[str]
    languages: dict[str, ProfileSpec]
    """A multilingual model's profiles. `profile_spec` then serves every other language."""
    _profiles: dict[str | None, Profile] = field(default_factory=dict)

    def profile_for(self, language: str | None) -> Profile:
        language = language if language and language in self.languages else ""
        if language not in self._profiles:
            self._profiles[language] = get_profile(self.languages.get(language, self.profile_spec))
        return self._profiles[language]

    def language_of(self, doc: Doc) -> str:
        """One of `languages`, or else an empty string."""
        language = written_in(doc) if self.languages else ""
        return language if language in self.languages else ""

    def by_language(self, docs: Sequence[Doc]) -> dict[str, list[int]]:
        """The Docs' numbers. One batch can hold only one language."""
        numbers = defaultdict(list)
        for number, doc in enumerate(docs):
            numbers[self.language_of(doc)].append(number)
        return numbers


def connect(part: Model, **widths: int) -> Model:
    """Tell a part the widths of its inputs, if its attr `connect` asks for them."""
    if "connect" in part.attrs:
        part.attrs["connect"](part, **widths)
    return part


def setup_of(model: Model) -> Setup:
    return model.attrs["setup"]


def settings_of(model: Model) -> dict[str, Any]:
    """What a registered model was built from."""
    return model.attrs["settings"]


def config_of(model: Model) -> dict[str, Any] | None:
    """Its settings with its registered name, or None if it holds a model that is not ours."""
    return model.attrs.get("config")


def registered(name: str) -> Callable[[Build], Build]:
    """Make a built model remember its registered name and settings, so that it can be saved."""

    def decorate(build: Build) -> Build:
        @functools.wraps(build)
        def wrapper(**given: Any) -> Model:
            bound = inspect.signature(build).bind(**given)
            bound.apply_defaults()
            model = build(**given)
            parts = {key: config_of(own) for key, own in given.items() if isinstance(own, Model)}
            model.attrs["settings"] = settings = {**bound.arguments, **parts}
            if all(parts.values()):
                model.attrs["config"] = {"@architectures": name, **settings}
            if settings.keys() & {"profile", "lexicon"}:  # It is a whole model, and no part.
                model.attrs["setup"] = _setup(settings)
            for node in own_layers(model):  # They stay on the CPU after prefer_gpu().
                node.ops = NumpyOps()
            return model

        return cast(Build, wrapper)

    return decorate


def _setup(settings: dict[str, Any]) -> Setup:
    """The papers' models take a `lexicon`: a profile's name, or its word lists alone."""
    task, lexicon = settings.get("task", "both"), settings.get("lexicon", "en")
    if task not in (*TASKS, "both"):
        raise InputError(f"task must be singleton, anaphoric or both, not {task!r}.")
    return Setup(
        settings.get("profile", {"words": lexicon} if isinstance(lexicon, dict) else lexicon),
        Limits.from_dict(settings.get("limits") or {}),
        tasks=[each for each in TASKS if task in (each, "both")],
        languages={name: name for name in settings.get("languages") or ()},
    )
