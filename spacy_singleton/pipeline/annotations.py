"""From a batch's scores to each Doc's span groups."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span, SpanGroup

from ..core.probabilities import COREFERENT, SINGLETON, forget, store
from ..layers.antecedents import antecedent_probs
from ..mentions.words import Words
from ..models.interface import Scores
from ..models.targets import TOP_ANTECEDENTS


@dataclass
class Prediction:
    """One Doc's mentions as (M, 2) tokens, and an array for each attr of their group."""

    spans: np.ndarray
    attrs: dict[str, np.ndarray]


def _columns(words: Words, scores: Scores, probs: np.ndarray, tasks: list[str]) -> dict:
    columns = {"heads": words.token[scores.mentions.heads].astype("int32")}
    if "singleton" in tasks:
        columns["scores"] = 1 - probs[:, 0]
    if "anaphoric" in tasks:
        most = 1 - columns["scores"] if "singleton" in tasks else 1
        columns["anaphoric_scores"] = np.minimum(probs[:, 1], most)
    if scores.found is not None:
        columns["mention_scores"] = scores.found.head_probs
    if scores.antecedents is not None and scores.candidates is not None:
        best = np.argsort(-scores.antecedents, axis=1)[:, :TOP_ANTECEDENTS]
        links = np.take_along_axis(scores.candidates, best, axis=1)
        link_probs = np.take_along_axis(antecedent_probs(scores.antecedents)[:, 1:], best, axis=1)
        columns["antecedents"], columns["antecedent_scores"] = links, link_probs * (links >= 0)
    return columns


def split_by_doc(
    words: Words,
    scores: Scores,
    probs: np.ndarray,
    tasks: list[str],
    given: tuple[list[np.ndarray], np.ndarray] | None,
) -> Iterator[Prediction]:
    """`given` is each Doc's own spans and the mention that each became, which keep their order."""
    mentions, columns = scores.mentions, _columns(words, scores, probs, tasks)
    if given is None:
        spans = np.column_stack([words.token[mentions.starts], words.token[mentions.ends - 1] + 1])
        bounds, rows = np.searchsorted(mentions.starts, words.bounds), np.arange(len(mentions))
    else:
        spans, rows = np.vstack([each[:, :2] for each in given[0]]), given[1]
        bounds = np.cumsum([0, *map(len, given[0])])
    for name, values in columns.items():
        # A span without a word is a sure singleton.
        blank = {"scores": 1, "heads": -1, "antecedents": -1}.get(name, 0)
        columns[name] = np.concatenate(
            [values, np.full((1, *values.shape[1:]), blank, values.dtype)]
        )[rows]
    if "antecedents" in columns:
        place = np.full(len(mentions) + 1, -1, "int32")
        place[rows] = np.arange(len(rows)) - np.repeat(bounds[:-1], np.diff(bounds))
        place[-1] = -1
        columns["antecedents"] = place[columns["antecedents"]]
    for start, end in zip(bounds.tolist(), bounds[1:].tolist()):
        yield Prediction(spans[start:end], {k: v[start:end].copy() for k, v in columns.items()})


def annotate(
    doc: Doc, prediction: Prediction, *, spans_key: str, kept_key: str, threshold: float, cut: float
) -> None:
    attrs: dict[str, Any] = {"singleton_detector": True, **prediction.attrs}
    scores = attrs.get("scores")
    labels = np.array([doc.vocab.strings.add(label) for label in (COREFERENT, SINGLETON)], "uint64")
    if scores is None:  # The model cannot tell, so it labels and prunes nothing.
        scores, labels = np.zeros(len(prediction.spans)), np.zeros(2, "uint64")
    chosen = labels[(scores >= threshold).astype(int)].tolist()
    spans = [Span(doc, s, e, label) for (s, e), label in zip(prediction.spans.tolist(), chosen)]
    if spans_key in doc.spans:
        forget(doc, doc.spans[spans_key])
    store(doc, spans, attrs)
    doc.spans[spans_key] = SpanGroup(doc, name=spans_key, attrs=attrs, spans=spans)
    rows = np.flatnonzero(scores <= cut)
    kept: dict[str, Any] = {
        k: attrs[k][rows] for k in ("heads", "scores", "anaphoric_scores") if k in attrs
    }
    doc.spans[kept_key] = SpanGroup(
        doc,
        name=kept_key,
        attrs={"singleton_detector": True, **kept},
        spans=[spans[row] for row in rows.tolist()],
    )
