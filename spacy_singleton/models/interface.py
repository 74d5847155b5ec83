"""What every architecture takes and gives, and how it is registered."""

import functools
import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from spacy.tokens import Doc
from thinc.api import Model, NumpyOps

from ..analysis.analysis import Analysis
from ..core.errors import InputError
from ..lang.guess import language_of
from ..lang.profile import Profile, get_profile
from ..layers.attached import attach, attached, maybe_attached
from ..layers.weights import own_layers
from ..mentions.spans import Mentions
from ..text.limits import Limits
from ..text.words import Words
from . import first_release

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
    features: np.ndarray | None = None  # (M, .)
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


@dataclass(frozen=True)
class Built:
    """What a registered model was built from."""

    settings: dict[str, Any]
    config: dict[str, Any] | None
    """The same with its registered name, or None if it holds a model that is not ours."""


@dataclass
class Setup:
    """What a whole model's results depend on, beside its weights."""

    profile: Profile
    limits: Limits
    tasks: list[str]
    languages: dict[str, Profile] = field(default_factory=dict)
    """A multilingual model's profiles. `profile` then serves every other language."""

    def profile_for(self, language: str | None) -> Profile:
        return self.languages.get(language or "", self.profile)

    def language_of(self, doc: Doc) -> str:
        """One of `languages`, or else an empty string."""
        language = language_of(doc, self.languages)
        return language if language in self.languages else ""

    def by_language(self, docs: Sequence[Doc]) -> dict[str, list[int]]:
        """The Docs' numbers. One batch can hold only one language."""
        numbers = defaultdict(list)
        for number, doc in enumerate(docs):
            numbers[self.language_of(doc) if self.languages else ""].append(number)
        return numbers


@dataclass(frozen=True)
class Fit:
    """Sets what gradient steps do not, from the layer and labelled batches, before training."""

    from_data: Callable[[Model, Iterable[Any]], None]


def setup_of(model: Model) -> Setup:
    return attached(model, Setup)


def settings_of(model: Model) -> dict[str, Any]:
    return attached(model, Built).settings


def config_of(model: Model) -> dict[str, Any] | None:
    built = maybe_attached(model, Built)
    return built.config if built else None


def _as_config(value: Any) -> Any:
    return config_of(value) if isinstance(value, Model) else value


def part(name: str) -> Callable[[Build], Build]:
    """Make a built model remember its registered name and settings, so that it can be saved."""

    def decorate(build: Build) -> Build:
        @functools.wraps(build)
        def wrapper(**settings: Any) -> Model:
            bound = inspect.signature(build).bind(**settings)
            bound.apply_defaults()
            model = build(**settings)
            config = {key: _as_config(value) for key, value in bound.arguments.items()}
            known = all(
                config[key] is not None for key in settings if isinstance(settings[key], Model)
            )
            attach(model, Built(config, {"@architectures": name, **config} if known else None))
            for node in own_layers(model):  # They stay on the CPU after prefer_gpu().
                node.ops = NumpyOps()
            return model

        return cast(Build, wrapper)

    return decorate


def architecture(name: str) -> Callable[[Build], Build]:
    """A `part` that is a whole model, and so has a `Setup`.

    Those of the first release take a `lexicon` for their profile. A detector also has `task`.
    """

    def decorate(build: Build) -> Build:
        recorded = part(name)(build)

        @functools.wraps(build)
        def wrapper(**given: Any) -> Model:
            model = recorded(**given)
            settings = settings_of(model)
            task = settings.get("task", "both")
            if task not in (*TASKS, "both"):
                raise InputError(f"task must be singleton, anaphoric or both, not {task!r}.")
            tasks = [each for each in TASKS if task in (each, "both")]
            if "lexicon" in settings:
                profile = first_release.profile_of(settings["lexicon"])
                limits = first_release.LIMITS
            else:
                profile = get_profile(settings["profile"])
                limits = Limits.from_dict(settings["limits"] or {})
            languages = {name: get_profile(name) for name in settings.get("languages") or ()}
            return attach(model, Setup(profile, limits, tasks, languages))

        return cast(Build, wrapper)

    return decorate
