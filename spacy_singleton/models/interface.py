"""What every architecture takes and gives."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

import numpy as np
from thinc.api import Model, NumpyOps

from ..core.errors import InputError
from ..mentions.spans import Mentions
from ..mentions.words import Words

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


@dataclass
class Found:
    """What a model's own finder saw."""

    head_logits: np.ndarray  # (N,)
    heads: np.ndarray  # (H,), sorted
    boundaries: np.ndarray  # (H, LEFT + RIGHT)
    head_probs: np.ndarray  # (M,)
    boundary_probs: np.ndarray  # (M,)


@dataclass
class Scores:
    mentions: Mentions
    logits: np.ndarray
    """(M, 2): the log odds of being coreferent, and of being anaphoric."""
    found: Found | None = None
    candidates: np.ndarray | None = None  # (M, K), padded with -1
    antecedents: np.ndarray | None = None  # (M, K)


@dataclass
class Gradients:
    """The gradient of the loss for each array of `Scores`."""

    logits: np.ndarray
    head_logits: np.ndarray | None = None
    boundaries: np.ndarray | None = None
    antecedents: np.ndarray | None = None


def architecture(name: str) -> Callable[[Build], Build]:
    """Make a built model remember its name and settings, so that it can be saved with them.

    Every architecture has the settings `task` and `lexicon`.
    """

    def decorate(build: Build) -> Build:
        @functools.wraps(build)
        def wrapper(**settings: Any) -> Model:
            bound = inspect.signature(build).bind(**settings)
            bound.apply_defaults()
            task = bound.arguments["task"]
            if task not in (*TASKS, "both"):
                raise InputError(f"task must be singleton, anaphoric or both, not {task!r}.")
            model = build(**settings)
            model.attrs["config"] = {"@architectures": name, **bound.arguments}
            model.attrs["tasks"] = [each for each in TASKS if task in (each, "both")]
            for node in model.walk():  # Our layers stay on the CPU after prefer_gpu().
                node.ops = NumpyOps()
            return model

        return cast(Build, wrapper)

    return decorate
