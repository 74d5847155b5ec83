"""The `singleton_detector` component."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

import numpy as np
import srsly
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch
from thinc.api import Model, Optimizer, set_dropout_rate

from ..annotations.clusters import Offsets, offsets
from ..annotations.probabilities import COREFERENT, SINGLETON, Settings
from ..annotations.table import NONE, MentionTable
from ..core.arrays import appended
from ..core.errors import InputError, check_fractions
from ..evaluation.calibration import Calibration, cut_offs, probabilities
from ..lang.profile import Profile
from ..mentions.from_parse import FindSpans
from ..mentions.spans import from_tokens
from ..models.interface import Batch, settings_of, setup_of
from ..models.loss import backpropagate
from ..models.targets import Targets, get_targets
from ..models.transformer.encoder import requirements, transformers_of
from ..saving.model_state import start_detector_from
from ..saving.saved import Saved, find_pretrained
from .base import PretrainedPipe
from .calibrating import TooFewLabelsError, fit_detector
from .handover import Inbox
from .language import can_read, default_detector, require_extra
from .reconciling import reconcile
from .results import Given, annotate, batch_table, split_by_doc
from .scoring import Scorer

_LOSSES = np.arange(101) / 100


class SingletonDetector(PretrainedPipe):
    """Finds mentions, and how likely each is to be a singleton and to refer back."""

    component = "singleton_detector"
    _settings: tuple[tuple, Settings] | None = None
    """The last that were worked out, after what they were worked out from."""

    def __init__(
        self,
        nlp: Language,
        name: str,
        *,
        model: Model | None,
        pretrained: str | None,
        encoder: str | None,
        finder: FindSpans,
        candidates_key: str | None,
        spans_key: str,
        kept_key: str,
        threshold: float,
        max_loss: float,
        scorer: Scorer | None,
        threads: int,
    ) -> None:
        check_fractions(threshold=threshold, max_loss=max_loss)
        if threads < 1:
            raise InputError(f"threads must be 1 or more, not {threads}.")
        if kept_key in (spans_key, candidates_key):
            raise InputError(f"kept_key would overwrite doc.spans['{kept_key}']. Choose another.")
        # A saved pipeline, whose config already names this component, brings its own weights.
        is_saved = name in nlp._config.get("components", {})
        if model is None and pretrained is None and nlp.lang != "en" and not is_saved:
            require_extra(nlp.lang)
        super().__init__(nlp, model, name, pretrained or default_detector(nlp.lang))
        self.finder, self.scorer, self.encoder = finder, scorer, encoder
        self.candidates_key, self.spans_key, self.kept_key = candidates_key, spans_key, kept_key
        self.threshold, self.max_loss = threshold, max_loss
        self.threads = threads
        self.calibration: Calibration | None = None
        self.calibrations: dict[str, Calibration] = {}
        """Of a multilingual model's languages. `calibration` serves all the others."""
        self.is_calibrated = False
        """Whether those were fitted to the present weights."""
        self.language = nlp.lang
        for label in self.labels:
            nlp.vocab.strings.add(label)
        if model is not None:
            self._use_encoder(model)

    @property
    def labels(self) -> tuple[str, ...]:
        return SINGLETON, COREFERENT

    @property
    def profile(self) -> Profile:
        return setup_of(self.model).profile_for(self.vocab.lang)

    @property
    def is_multilingual(self) -> bool:
        if self._model is not None:
            return bool(setup_of(self._model).languages)
        # A saved pipeline brings its own weights, so its `pretrained` folder may well be gone.
        with suppress(ValueError):
            cfg = srsly.read_json(find_pretrained(self.pretrained, self.component) / "cfg.json")
            return bool(cfg.get("languages"))
        return False

    @property
    def finds_mentions(self) -> bool:
        return self.model.has_ref("finder") is True

    def use_encoder(self, folder: str) -> None:
        """As the setting `encoder`, for a detector that is already made."""
        if not transformers_of(self.model):
            raise InputError("This model has no transformer. Leave out --encoder.")
        self.encoder = folder
        self._use_encoder(self.model)

    def _use_encoder(self, model: Model) -> None:
        for transformer in transformers_of(model):
            transformer.source = replace(
                transformer.source, stand_in=self.encoder, threads=self.threads
            )
            if (nlp := self.pipeline) is not None:  # `spacy package` takes these over.
                required = nlp.meta.setdefault("requirements", [])
                required += [each for each in requirements(transformer) if each not in required]

    def _later_components(self) -> list[tuple[str, Any]]:
        nlp = self.pipeline
        if nlp is None or self.name not in (names := nlp.pipe_names):
            return []
        return nlp.pipeline[names.index(self.name) + 1 :]

    def _check_use(self, later: list[tuple[str, Any]]) -> None:
        for name, _ in later:
            if self.pipeline is not None and self.pipeline.get_pipe_meta(name).retokenizes:
                raise InputError(
                    f"'{name}' merges or splits tokens after '{self.name}', which would corrupt "
                    f"its spans. Add '{self.name}' after '{name}'."
                )
        if self.candidates_key is None and self.finds_mentions and not self._finder_trained:
            warnings.warn(
                f"'{self.name}' has not learnt to find mentions. Train it without "
                "candidates_key, or give it the spans to score with candidates_key.",
                stacklevel=2,
            )
        if not self.is_calibrated:
            warnings.warn(
                f"'{self.name}' is not calibrated for its present weights, so its scores are no "
                "true probabilities yet. After training, call its calibrate(held_out_examples).",
                stacklevel=2,
            )

    @property
    def _finder_trained(self) -> bool:
        return self.finds_mentions and self.model.get_ref("finder").attrs["trained"]

    def predict(self, docs: Iterable[Doc]) -> list[MentionTable]:
        docs, later = list(docs), self._later_components()
        self.check_initialized()
        self._check_use(later)
        inboxes = [pipe.inbox for _, pipe in later if hasattr(pipe, "inbox")]
        learnt = None if self.is_multilingual else self.language
        tables = [MentionTable.empty()] * len(docs)
        for language, numbers in setup_of(self.model).by_language(docs).items():
            if readable := [n for n in numbers if can_read(self.name, learnt, docs[n])]:
                batch, given = self._batch([docs[number] for number in readable])
                for number, table in zip(readable, self._score(batch, given, language, inboxes)):
                    tables[number] = table
        return tables

    def score_spans(self, doc: Doc, spans: Sequence[Offsets]) -> MentionTable:
        """What it makes of just these, as if `candidates_key` held them."""
        batch, given = self._given([doc], [self._with_heads(spans)])
        return next(self._score(batch, given, setup_of(self.model).language_of(doc), []))

    def _score(
        self, batch: Batch, given: Given | None, language: str, inboxes: list[Inbox]
    ) -> Iterator[MentionTable]:
        scores = self.model.predict(batch)
        probs = probabilities(self.calibration_for(language), scores.logits, scores.boundary_probs)
        table = batch_table(batch.words, scores, probs, setup_of(self.model).tasks)
        if scores.analysis:
            for inbox in inboxes:
                inbox.leave(scores.analysis)
            if settings_of(self.model).get("reconcile"):
                table = reconcile(table, scores.analysis)
        if transformers_of(self.model):
            table.by_transformer = np.ones(len(table), bool)
        return split_by_doc(table, batch.words, scores, given)

    def calibration_for(self, language: str) -> Calibration | None:
        return self.calibrations.get(language, self.calibration)

    def set_annotations(self, docs: Iterable[Doc], scores: Sequence[MentionTable]) -> None:
        keys = {"spans_key": self.spans_key, "kept_key": self.kept_key}
        for doc, table in zip(docs, scores, strict=True):
            language = setup_of(self.model).language_of(doc)
            annotate(doc, table, **keys, settings=self.settings(language))

    def settings(self, language: str | None = None) -> Settings:
        calibration = self.calibration_for(self.vocab.lang if language is None else language)
        given = self.threshold, self.max_loss, calibration
        if self._settings is None or self._settings[0] != given:
            cuts = cut_offs(calibration, appended(_LOSSES, self.max_loss))
            settings = Settings(self.threshold, self.max_loss, float(cuts[-1]), cuts[:-1])
            self._settings = given, settings
        return self._settings[1]

    def _batch(self, docs: list[Doc]) -> tuple[Batch, Given | None]:
        if self.candidates_key is None and self.finds_mentions:
            return Batch(self.words_of(docs)), None
        return self._given(docs, [self._candidates(doc) for doc in docs])

    def _given(self, docs: list[Doc], spans: list[np.ndarray]) -> tuple[Batch, Given]:
        words = self.words_of(docs)
        mentions, became = from_tokens(words, spans)
        return Batch(words, mentions), Given(spans, became)

    def _candidates(self, doc: Doc) -> np.ndarray:
        if self.candidates_key is None:
            return np.asarray(self.finder(doc), int).reshape(-1, 3)
        if self.candidates_key not in doc.spans:
            raise InputError(
                f"candidates_key is '{self.candidates_key}', but this Doc has no such span group. "
                f"Fill doc.spans['{self.candidates_key}'] before '{self.name}' runs."
            )
        return self._with_heads(offsets(doc.spans[self.candidates_key]))

    def _with_heads(self, spans: Sequence[Offsets]) -> np.ndarray:
        """A model that finds mentions also picks their heads, so none need be guessed."""
        picks_heads = self._finder_trained
        rows = [(start, end, start if picks_heads else NONE) for start, end in spans]
        return np.array(rows, int).reshape(-1, 3)

    def _labelled(self, examples: Iterable[Example], size: int) -> Iterator[tuple[Batch, Targets]]:
        for some in minibatch(examples, size):
            docs = [example.predicted for example in some]
            for numbers in setup_of(self.model).by_language(docs).values():
                batch, _ = self._batch([docs[number] for number in numbers])
                own = [some[number] for number in numbers]
                yield batch, get_targets(batch.words, own, every_mention=batch.mentions is None)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        start_from: str | None = None,
        cache: str | None = None,
    ) -> None:
        """Without `model`, training goes on from `pretrained`. With it, from `start_from`: a
        saved detector or an .npz file, of which every layer that fits is taken. A transformer's
        states are kept in the folder `cache`.
        """
        if start_from:
            start_detector_from(self.model, start_from, self.component)
        self.keep_states(cache)
        for node in self.model.walk():
            if fit := node.attrs.get("fit"):  # It sets what gradient steps do not.
                fit(node, self._labelled(get_examples(), 8))
        self.model.initialize()

    def keep_states(self, folder: str | None) -> None:
        """So that a transformer runs only once on a text that comes again and again."""
        for transformer in transformers_of(self.model):
            transformer.cache = folder

    def _learn(self, examples: list[Example], drop: float, sgd: Optimizer | None) -> float:
        if not any(len(example.predicted) for example in examples):
            return 0.0
        self.check_initialized()
        set_dropout_rate(self.model, drop)
        total = backpropagate(self.model, list(self._labelled(examples, len(examples))))
        if sgd:
            self.finish_update(sgd)
        return total

    def finish_update(self, sgd: Any) -> None:
        """The last calibration is nearer the truth than none, so it stays until there is a new."""
        super().finish_update(sgd)
        self.is_calibrated, self.language = False, self.vocab.lang

    def calibrate(self, examples: Iterable[Example]) -> None:
        """Fit the probabilities, and the curve behind `max_loss`, on held-out examples.

        A multilingual model fits each of its languages apart. One that it has no calibration for
        takes that of the examples in other languages or, if there are none, of the commonest.
        """
        examples, fitted = list(examples), {}
        numbers = setup_of(self.model).by_language([example.predicted for example in examples])
        for language, own in numbers.items():
            labelled = self._labelled([examples[number] for number in own], 4)
            if calibration := fit_detector(self.model, labelled):
                fitted[language] = calibration
        if not fitted:
            raise TooFewLabelsError("coreferent mentions and as many singletons")
        commonest = max(fitted, key=lambda language: len(numbers[language]))
        self.calibration = fitted.get("") or self.calibration or fitted[commonest]
        self.calibrations |= {name: fitted[name] for name in fitted if name}
        self.is_calibrated = True

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        keys = {"spans_key": self.spans_key, "kept_key": self.kept_key, "profile": self.profile}
        return self.scorer(examples, **{**kwargs, **keys}) if self.scorer else {}

    def saved(self) -> Saved:
        saved = super().saved()
        calibration = asdict(self.calibration) if self.calibration else None
        saved.cfg.update(language=self.language, calibration=calibration)
        saved.cfg["is_calibrated"] = self.is_calibrated
        saved.cfg["calibrations"] = {name: asdict(own) for name, own in self.calibrations.items()}
        return saved

    def _restore_own(self, model: Model, cfg: dict[str, Any]) -> None:
        self._use_encoder(model)
        self.language, self.is_calibrated = cfg["language"], cfg["is_calibrated"]
        self.calibration = Calibration(**cfg["calibration"]) if cfg["calibration"] else None
        self.calibrations = {name: Calibration(**own) for name, own in cfg["calibrations"].items()}
