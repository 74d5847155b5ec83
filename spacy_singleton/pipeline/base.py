"""What the two trainable components share: batching, updates, late loading and saving."""

import weakref
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, ClassVar

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from spacy.vocab import Vocab
from thinc.api import Model, Optimizer

from ..core.errors import InputError
from ..entities.extensions import register_extensions
from ..lang.profile import Profile
from ..models.interface import setup_of
from ..saving.model_state import build_model, restore_model, save_model
from ..saving.saved import Saved, damage_named, find_pretrained
from ..text.words import Words

BATCH_TOKENS = 16_000
"""A batch ends here, however few Docs it has."""


class NoModelError(InputError, AttributeError):
    """spaCy may ask `hasattr(pipe, "model")` in `add_pipe`. That must not fail for a saved
    pipeline, which is about to bring its own weights and whose `pretrained` folder may be gone.
    """


class PretrainedPipe(TrainablePipe):
    """Loads `pretrained` when `model` is first read, unless a model or saved weights came first.

    Settings are never saved with the weights, so that `spacy.load(config=...)` can change them.
    """

    component: ClassVar[str]

    def __init__(self, nlp: Language, model: Model | None, name: str, pretrained: str) -> None:
        register_extensions()
        self.vocab, self.name, self._nlp = nlp.vocab, name, weakref.ref(nlp)
        self.cfg: dict[str, Any] = {}
        self.pretrained = pretrained
        self._model, self._model_given = model, model is not None
        self._has_weights = False

    @property
    def model(self) -> Model:
        if self._model is None:
            try:
                folder = find_pretrained(self.pretrained, self.component)
                self._restore(Saved.from_disk(folder, self.component))
            except InputError as error:
                raise NoModelError(str(error)) from None
        assert self._model is not None
        return self._model

    @model.setter
    def model(self, model: Model) -> None:
        self._model = model
        self._has_weights = False

    @property
    def pipeline(self) -> Language | None:
        """The one that it was made for, unless that is gone or the component was pickled."""
        return self._nlp() if hasattr(self, "_nlp") else None

    def words_of(self, docs: list[Doc]) -> Words:
        """They must be in one language."""
        return Words(docs, self.profile_of(docs), setup_of(self.model).limits)

    def profile_of(self, docs: list[Doc]) -> Profile:
        setup = setup_of(self.model)
        return setup.profile_for(setup.language_of(docs[0]) if docs else None)

    def check_initialized(self) -> None:
        if self._has_weights:
            return
        nodes = self.model.walk()
        if not all(node.has_param(name) for node in nodes for name in node.param_names):
            raise InputError(
                f"The model of '{self.name}' has no weights yet. Train it, after "
                "nlp.initialize(), or leave out `model` to use the shipped one."
            )
        self._has_weights = True

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        for docs in _batches(stream, batch_size):
            try:
                self.set_annotations(docs, self.predict(docs))
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)
            else:
                yield from docs
            del docs  # A book should be freed before the next one is read.

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        examples, losses = list(examples), {} if losses is None else losses
        validate_examples(examples, f"{type(self).__name__}.update")
        losses[self.name] = losses.get(self.name, 0.0) + self._learn(examples, drop, sgd)
        return losses

    def _learn(self, examples: list[Example], drop: float, sgd: Optimizer | None) -> float:
        """Backpropagate, take a step if there is an optimizer, and return the loss."""
        raise NotImplementedError

    def saved(self) -> Saved:
        return save_model(self.model, self.component)

    def _restore(self, saved: Saved) -> None:
        model = self._model
        if model is None or not self._model_given:
            model = build_model(saved)
        with damage_named(saved.place):
            restore_model(model, saved, self.name)
            self._restore_own(model, saved.cfg)
        self.model = model

    def _restore_own(self, model: Model, cfg: dict[str, Any]) -> None:
        """Take what the component saves beside its model."""

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return self.saved().to_bytes()

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> "PretrainedPipe":
        self._restore(Saved.from_bytes(bytes_data, self.component))
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        self.saved().to_disk(path)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "PretrainedPipe":
        self._restore(Saved.from_disk(path, self.component))
        return self

    def finish_update(self, sgd: Any) -> None:
        self.model.finish_update(sgd)

    def use_params(self, params: dict) -> Any:
        return _UsingParams(self.model.use_params(params))

    def __reduce__(self) -> tuple:
        # Cython keeps `vocab` and `name` outside __dict__.
        state = {key: value for key, value in vars(self).items() if key != "_nlp"}
        return _unpickle, (type(self), self.vocab, self.name, state)


class _UsingParams:
    """For `with pipe.use_params(...)`, and for `nlp.use_params`, which calls `next` twice."""

    def __init__(self, context: AbstractContextManager) -> None:
        self._context = context
        self._steps = self._enter_and_leave()

    def _enter_and_leave(self) -> Iterator[None]:
        with self._context:
            yield

    def __next__(self) -> None:
        next(self._steps)

    def __enter__(self) -> None:
        next(self)

    def __exit__(self, *error: object) -> None:
        next(self._steps, None)


def _batches(stream: Iterable[Doc], most_docs: int) -> Iterator[list[Doc]]:
    docs: list[Doc] = []
    tokens = 0
    for doc in stream:
        docs.append(doc)
        tokens += len(doc)
        del doc
        if tokens >= BATCH_TOKENS or len(docs) >= most_docs:
            yield docs
            docs, tokens = [], 0
    if docs:
        yield docs


def _unpickle(cls: type[PretrainedPipe], vocab: Vocab, name: str, state: dict) -> PretrainedPipe:
    pipe = cls.__new__(cls)
    register_extensions()
    pipe.vocab, pipe.name, pipe.cfg = vocab, name, {}
    for key, value in state.items():
        setattr(pipe, key, value)
    return pipe
