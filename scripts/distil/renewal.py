"""Give the shipped weights today's profile and runtime, teach them types, and calibrate them.

The weights that find and link mentions stay as they are, so a second run gives the same.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import Adam, fix_random_seed, set_dropout_rate

from spacy_singleton.annotations.types import TYPE
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.features.of_mentions import MENTION_FEATURES
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.layers.basics import softmax
from spacy_singleton.layers.feature_weights import feature_names
from spacy_singleton.mentions.heads import parsed_head
from spacy_singleton.models.fast.typer import TypeClues, type_clues
from spacy_singleton.models.interface import Batch
from spacy_singleton.models.transformer.encoder_source import CTRANSLATE2
from spacy_singleton.pipeline.loading import detector_of, with_detector
from spacy_singleton.saving.model_state import start_model_from
from spacy_singleton.saving.saved import SHIPPED, Saved
from spacy_singleton.training.corpus import to_example

from ..data.gum_scheme import TYPED_KEY, read_own_scheme

DETECTORS = ("en_fast", "en_accurate")
_LIMITS = {"sentence_words": 960}
_WINDOWS = {"window_pieces": 256, "margin_pieces": 12}
_EPOCHS, _BATCH_MENTIONS, _RATE, _DROPOUT, _DECAY = 12, 128, 0.002, 0.3, 0.02


def renew(gum: Path, corpus: Path, output: Path, say: Callable[[str], None]) -> None:
    """Leaves each model in a folder of its name."""
    train, dev = (list(read_corpus(corpus / f"{split}.spacy")) for split in ("open", "dev"))
    own_train, own_dev = (
        list(read_own_scheme(gum, {doc.user_data["id"] for doc in docs})) for docs in (train, dev)
    )
    fast = with_detector("en_fast")
    examples = []
    for name in DETECTORS:
        nlp = _with_typer(name)
        detector = detector_of(nlp)
        # The fast model finds the mentions to learn from, as the clues are the same for any.
        clues, labels = _typed_clues(detector_of(fast), detector, own_train)
        _train_typer(detector.model.get_ref("typer"), clues, labels)
        clues, labels = _typed_clues(detector_of(fast), detector, own_dev)
        right = detector.model.get_ref("typer").predict(clues).argmax(axis=1) == labels
        say(f"{name}: {100 * right.mean():.1f}% of dev's mentions have the right type.")
        detector.calibrate([to_example(nlp, doc) for doc in dev])
        detector.to_disk(output / name)
        for gold in own_dev:
            example = to_example(nlp, gold)
            examples.append(example)
            detector(example.predicted)
    saved = Saved.from_disk(SHIPPED / "coref_ranker/en_ranker", "coref_ranker")
    saved.cfg.update(profile=get_profile("en").to_dict(), names_by_own_profile=True)
    saved.cfg["limits"].update(_LIMITS)
    ranker: Any = spacy.blank("en").add_pipe("coref_ranker")
    ranker.from_bytes(saved.to_bytes()).calibrate(examples)
    ranker.to_disk(output / "en_ranker")


def _with_typer(name: str) -> Language:
    saved = Saved.from_disk(SHIPPED / "singleton_detector" / name, "singleton_detector")
    model = {**saved.cfg["model"], "types": True, "profile": "en", "limits": _LIMITS}
    if "encoder" in saved.cfg:
        model["encoder"] = {**model["encoder"], "runtime": CTRANSLATE2}
        model["limits"] = {**_LIMITS, **_WINDOWS}
    saved.weights = {
        key: array for key, array in saved.weights.items() if not key.startswith("type_")
    }
    fix_random_seed(0)
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector", config={"model": model})
    start_model_from(detector_of(nlp).model, saved)
    detector_of(nlp).model.initialize()
    return nlp


def _typed_clues(finder: Any, detector: Any, docs: list[Doc]) -> tuple[TypeClues, np.ndarray]:
    """For each mention that is found and has the head of one of GUM's."""
    parts, labels = [], []
    names = feature_names(detector.model)["type_features"]
    for doc in docs:
        type_of = {parsed_head(span): TYPE[span.label_] for span in doc.spans[TYPED_KEY]}
        words = detector.words_of([doc])
        analysis = finder.model.predict(Batch(words)).analysis
        features = MENTION_FEATURES.table(names, analysis, len(analysis))
        clues = type_clues(detector.model.get_ref("vectors"), analysis, features, slice(None))
        own = np.array([type_of.get(head, -1) for head in words.token[analysis.mentions.heads]])
        parts.append([array[own >= 0] for array in clues])
        labels.append(own[own >= 0])
    return TypeClues(*map(np.concatenate, zip(*parts))), np.concatenate(labels)


def _train_typer(typer: Any, clues: TypeClues, labels: np.ndarray) -> None:
    set_dropout_rate(typer, _DROPOUT)
    optimizer = Adam(_RATE, L2=_DECAY, use_averages=False)
    for epoch in range(_EPOCHS):
        optimizer.learn_rate = _RATE * (1 - epoch / _EPOCHS)
        order = np.random.permutation(len(labels))
        for rows in np.array_split(order, max(len(order) // _BATCH_MENTIONS, 1)):
            logits, backprop = typer.begin_update(TypeClues(*(array[rows] for array in clues)))
            d_logits = softmax(logits)
            d_logits[np.arange(len(rows)), labels[rows]] -= 1
            backprop(d_logits / len(rows))
            typer.finish_update(optimizer)
