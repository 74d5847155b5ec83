"""The span extensions for a mention's probabilities.

A group's attrs survive DocBin, and stored extension values survive `Doc.from_docs` and
filtering. So both are written, and either is read.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import Doc, Span, SpanGroup

from ..core.errors import InputError
from .clusters import offsets
from .groups import checked, fits_tokens

MENTIONS_KEY = "mentions"
KEPT_KEY = "coref_mentions"
GOLD_KEY = "gold_mentions"
MARKED_KEY = "marked_mentions"
KNOWN_KEY = "known_links"
"""Links from a corpus in another scheme. Spans with one number in its attr `entities` corefer."""
SINGLETON, COREFERENT = "SINGLETON", "COREFERENT"
OURS = "singleton_detector"
"""The attr that marks a group as a detector's."""
ATTRS = {"singleton_prob": "scores", "anaphoric_prob": "anaphoric_scores"}
"""Each extension, and the attr of the span group that holds the same values."""
SETTINGS = "settings"
"""The attr that holds the fields of the detector's `Settings`."""


class Settings(NamedTuple):
    threshold: float
    max_loss: float
    cut: float
    """The singleton probability above which that loss prunes."""
    cuts: np.ndarray
    """The same for each loss from 0 to 1, in hundredths."""


def register_extensions() -> None:
    for name in ATTRS:
        if not Span.has_extension(name):
            Span.set_extension(name, getter=partial(_get, name), setter=partial(_set, name))


def get_mentions(doc: Doc, key: str, reader: str) -> SpanGroup:
    if key not in doc.spans:
        raise InputError(
            f"{reader} reads doc.spans['{key}'], which this Doc lacks. "
            "Run 'singleton_detector' first, with the same spans_key."
        )
    return checked(doc.spans[key])


def group_array(group: SpanGroup, attr: str) -> np.ndarray | None:
    """An array with a row for each span, unless it is absent or the group has changed size."""
    values = group.attrs.get(attr)
    if not isinstance(values, np.ndarray | list | tuple) or len(values) != len(group):
        return None
    return np.asarray(values)


def is_in_order(group: SpanGroup, places: np.ndarray | None = None) -> bool:
    """False if the attrs were written for other spans than the group's, which are `places`."""
    written = group.attrs.get("offsets")
    if written is None or not len(group):
        return True
    return np.array_equal(written, offsets(group) if places is None else places)


def get_probabilities(
    group: SpanGroup, name: str = "singleton_prob", places: np.ndarray | None = None
) -> np.ndarray:
    """One probability for each span of the group, NaN where there is none."""
    values = group_array(group, ATTRS[name]) if group.attrs.get(OURS) else None
    if values is None or not is_in_order(group, places):
        _restore(group.doc, name)
        stored = group.doc.user_data
        return np.array([stored.get(_key(name, span)) for span in group], dtype=float)
    return values.astype(float)


def store(doc: Doc, spans: Sequence[Span], attrs: dict[str, Any]) -> None:
    """Copy the probabilities from a group's attrs to the extension values of its spans."""
    stored: dict = doc.user_data
    places = [(span.start_char, span.end_char) for span in spans]
    for name, attr in ATTRS.items():
        values = np.asarray(attrs[attr]).tolist() if attr in attrs else [None] * len(spans)
        for (start, end), value in zip(places, values, strict=True):
            stored["._.", name, start, end] = value if value == value else None


def forget(group: SpanGroup) -> None:
    """The values of its spans or, if the tokens have changed under them, of all."""
    stored = group.doc.user_data
    if fits_tokens(group):
        keys = [_key(name, span) for span in group for name in ATTRS]
    else:
        keys = [key for key in stored if isinstance(key, tuple) and ATTRS.keys() & key[1:2]]
    for key in keys:
        stored.pop(key, None)


def _key(name: str, span: Span) -> Any:
    return "._.", name, span.start_char, span.end_char


def _set(name: str, span: Span, value: float | None) -> None:
    """The groups' attrs change too, as every component reads those first."""
    doc = span.doc
    _restore(doc, name)
    doc.user_data[_key(name, span)] = None if value is None else float(value)
    for group in doc.spans.values():
        values = group_array(group, ATTRS[name]) if group.attrs.get(OURS) else None
        if values is not None and len(values):
            places = group_array(group, "offsets")
            places = np.array(offsets(group)) if places is None else places
            rows = (places[:, 0] == span.start) & (places[:, 1] == span.end)
            group.attrs[ATTRS[name]] = np.where(rows, np.nan if value is None else value, values)


def _get(name: str, span: Span) -> float | None:
    doc, key = span.doc, _key(name, span)
    if key not in doc.user_data:
        _restore(doc, name)
    return doc.user_data.get(key)


def _restore(doc: Doc, name: str) -> None:
    """After a DocBin without user data, the values are in the attrs alone."""
    lacking = [group for group in doc.spans.values() if _needs_restoring(group, name)]
    for group in lacking:
        store(doc, list(group), group.attrs)


def _needs_restoring(group: SpanGroup, name: str) -> bool:
    return (
        bool(group.attrs.get(OURS))
        and len(group) > 0
        and _key(name, group[0]) not in group.doc.user_data
        and all(len(group.attrs.get(attr, group)) == len(group) for attr in ATTRS.values())
    )
