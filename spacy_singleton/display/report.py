"""A detector's evaluation, as tables and as an HTML report."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..evaluation.detection import Judged, figures, figures_by, reliability, share
from .page import html_start
from .plots import line_chart
from .terminal import percent

Table = tuple[list[Any], list[list[Any]]]
_BY_GROUP = ("coreferent_f1", "anaphoric_f1", "accuracy", "mention_recall")
_MISTAKES, _CONTEXT = 15, 70


def tables(judged: Judged) -> dict[str, Table]:
    rows: list[list[object]] = [
        [name, f"{value:.3f}" if name == "calibration_error" else percent(value)]
        for name, value in figures(judged).items()
    ]
    found = {"Overall": (["measure", "value"], rows)}
    for column in ("type", "genre"):
        rows = [
            [name, values["gold"], *(percent(values[key]) for key in _BY_GROUP)]
            for name, values in figures_by(judged, column).items()
        ]
        found[f"By {column}"] = [column, "gold", *_BY_GROUP], rows
    return found


def _charts(found: Judged) -> str:
    charts, thresholds = [], np.linspace(0.02, 0.98, 49)
    for name, truth in (
        ("Singletons", ~found.coreferent),
        ("Coreferent mentions", found.coreferent),
    ):
        calls = {t: (found.singleton_prob >= t) == (name == "Singletons") for t in thresholds}
        calls = {t: called for t, called in calls.items() if called.any()}
        series = {
            "precision": (list(calls), [share(truth, called) for called in calls.values()]),
            "recall": (list(calls), [share(called, truth) for called in calls.values()]),
        }
        charts.append(line_chart(name, "threshold on the singleton probability", series))
    _, said, was = reliability(found.singleton_prob, ~found.coreferent)
    lines = {"share of singletons": (said, was), "perfect": (np.arange(2), np.arange(2))}
    return "".join(charts) + line_chart("Reliability", "singleton probability", lines)


def _mistakes(found: Judged, docs: Sequence[Doc]) -> str:
    parts, texts = [], [doc.text for doc in docs]
    for title, coreferent in (
        ("Called singleton, but coreferent", True),
        ("Called coreferent, but not", False),
    ):
        wrong = found[
            (found.coreferent == coreferent) & ((found.singleton_prob >= 0.5) == coreferent)
        ]
        parts.append(f"<h2>{title}</h2>\n<ol>")
        for row in np.argsort(-np.abs(wrong.singleton_prob - 0.5))[:_MISTAKES]:
            doc, start, end = wrong.doc[row], wrong.start[row], wrong.end[row]
            cuts = max(start - _CONTEXT, 0), start, end, end + _CONTEXT
            before, words, after = (escape(texts[doc][a:b]) for a, b in pairwise(cuts))
            name = escape(str(docs[doc].user_data.get("id", doc)))
            parts.append(
                f"<li>…{before}<mark>{words}</mark>{after}…<br>"
                f"<small>{name}, singleton probability {wrong.singleton_prob[row]:.3f}</small></li>"
            )
        parts.append("</ol>")
    return "\n".join(parts)


def html_report(title: str, judged: Judged, docs: Sequence[Doc]) -> str:
    parts = [html_start(title), f"<main>\n<h1>{escape(title)}</h1>", _charts(judged[judged.found])]
    for name, (header, rows) in tables(judged).items():
        parts.append(f"<h2>{name}</h2>\n<table>")
        for row in [header, *rows]:
            tag = "th" if row is header else "td"
            parts.append(f"<tr>{''.join(f'<{tag}>{escape(str(c))}</{tag}>' for c in row)}</tr>")
        parts.append("</table>")
    return "\n".join([*parts, _mistakes(judged[judged.found], docs), "</main>\n</body>\n</html>\n"])
