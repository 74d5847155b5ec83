"""A detector's evaluation, as tables and as an HTML report."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..annotations.clusters import get_clusters
from ..evaluation.detection import Judged, figures, figures_by, reliability, share
from .page import html_start
from .plots import line_chart
from .terminal import percent

Table = tuple[list[Any], list[list[Any]]]
_BY_GROUP = ("coreferent_f1", "anaphoric_f1", "accuracy", "mention_recall")
_MISTAKES, _CONTEXT = 15, 70
_THRESHOLDS = (0.3, 0.5, 0.7, 0.85, 0.95)
LOSSES = (0.01, 0.02, 0.05, 0.1, 0.2)
_MEANINGS = {
    "coreferent_f1": "Telling which mentions corefer. One that was not found is a miss.",
    "anaphoric_f1": "The same for the mentions that refer back to an earlier one.",
    "accuracy": "Of the found mentions, the share rightly called singleton or not.",
    "singleton_p": "Of those called singletons, the share that are.",
    "singleton_r": "Of the found singletons, the share called so.",
    "singleton_f": "The harmonic mean of those two.",
    "coreferent_p": "Of those called coreferent, the share that are.",
    "coreferent_r": "Of the found coreferent mentions, the share called so.",
    "coreferent_f": "The harmonic mean of those two.",
    "singleton_r_at_90p": "The best recall of singletons at 90% precision.",
    "coreferent_r_at_90p": "The same for coreferent mentions.",
    "mention_recall": "Of the corpus's coreferent mentions, the share found with exact boundaries.",
    "mention_precision": "Of the found mentions, the share that the corpus marks at all.",
    "calibration_error": "How far the probabilities are from the true shares. 0 is best.",
    "lost": "Of the found coreferent mentions, the share that pruning removed.",
    "pruned": "Of the found singletons, the share that pruning removed.",
    "baseline_accuracy": "The accuracy of calling the pronouns coreferent, and nothing else.",
    "baseline_coreferent_f1": "The F1 of that.",
}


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
    truths = {"Singletons": ~found.coreferent, "Coreferent mentions": found.coreferent}
    for name, truth in truths.items():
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


def _quoted(text: str, start: int, end: int) -> str:
    """The mention among some whole words of its context."""
    before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    if start > _CONTEXT:
        before = "…" + re.sub(r"^\S*\s", "", before)
    if end + _CONTEXT < len(text):
        after = re.sub(r"\s\S*$", "", after) + "…"
    marked = f"<mark>{escape(text[start:end])}</mark>"
    return f'<span dir="auto">{escape(before)}{marked}{escape(after)}</span>'


def _nearest_mate(doc: Doc, start: int, end: int) -> tuple[int, int] | None:
    """The characters of the nearest other mention of this one's cluster."""
    for cluster in get_clusters(doc):
        places = [(doc[s:e].start_char, doc[s:e].end_char) for s, e in cluster]
        if (start, end) in places:
            places.remove((start, end))
            return min(places, key=lambda place: abs(place[0] - start), default=None)
    return None


def _mistakes(found: Judged, docs: Sequence[Doc]) -> str:
    parts = []
    titles = {True: "Called singleton, but coreferent", False: "Called coreferent, but not"}
    for coreferent, title in titles.items():
        is_wrong = (found.coreferent == coreferent) & ((found.singleton_prob >= 0.5) == coreferent)
        wrong = found[is_wrong]
        note = f"{len(wrong.doc)} in all, surest first."
        parts.append(f'<h2>{title}</h2>\n<p class="note">{note}</p>\n<ol>')
        for row in np.argsort(-np.abs(wrong.singleton_prob - 0.5))[:_MISTAKES]:
            doc, start, end = docs[wrong.doc[row]], wrong.start[row], wrong.end[row]
            lines = [_quoted(doc.text, start, end)]
            if mate := _nearest_mate(doc, start, end):
                lines.append(f"<small>corefers with</small> {_quoted(doc.text, *mate)}")
            name = escape(str(doc.user_data.get("id", wrong.doc[row])))
            prob = wrong.singleton_prob[row]
            lines.append(f"<small>{name}, singleton probability {prob:.3f}</small>")
            parts.append(f"<li>{'<br>'.join(lines)}</li>")
        parts.append("</ol>")
    return "\n".join(parts)


def _flag_tables(found: Judged, cuts: Mapping[float, float]) -> dict[str, Table]:
    singleton, labels, pruning = ~found.coreferent, [], []
    for threshold in _THRESHOLDS:
        called = found.singleton_prob >= threshold
        shares = share(singleton, called), share(called, singleton), share(called, found.coreferent)
        labels.append([f"--threshold {threshold}", *map(percent, shares)])
    for loss, cut in cuts.items():
        pruned = found.singleton_prob > cut
        shares_pruned = share(pruned, singleton), share(pruned, found.coreferent)
        pruning.append([f"--max-loss {loss}", f"{cut:.3f}", *map(percent, shares_pruned)])
    outcomes = "right when called singleton", "singletons found"
    of_labels = ["flag", *outcomes, "coreferent wrongly called singleton"]
    of_pruning = ["flag", "prunes above", "singletons pruned", "coreferent lost"]
    return {
        "Choosing the label's threshold": (of_labels, labels),
        "Choosing how much to prune": (of_pruning, pruning),
    }


def _worst_genre(table: Table) -> list[Any] | None:
    """Its row. A genre with no coreferent mentions has no F1 to compare."""
    f1 = table[0].index("coreferent_f1")
    rows = [row for row in table[1] if row[table[0].index("gold")]]
    return min(rows, key=lambda row: float(row[f1])) if len(rows) > 1 else None


def _html_table(name: str, table: Table) -> str:
    def line(tag: str, row: list[Any], kind: str = "") -> str:
        texts = (escape(str(value)).replace("_", "_<wbr>") for value in row)
        return f'<tr class="{kind}">' + "".join(f"<{tag}>{text}</{tag}>" for text in texts)

    header, rows = table
    worst = _worst_genre(table) if header[0] == "genre" else None
    note = '<p class="note">The worst by coreferent_f1 is marked.</p>\n' if worst else ""
    lines = [line("th", header), *(line("td", row, "worst" * (row is worst)) for row in rows)]
    return f'<h2>{name}</h2>\n{note}<table class="{header[0]}">' + "\n".join(lines) + "</table>"


def html_report(
    title: str, model: str, judged: Judged, docs: Sequence[Doc], cuts: Mapping[float, float]
) -> str:
    """`cuts` has, for each of some values of `max_loss`, the probability above which it prunes."""
    found, every = judged[judged.found], tables(judged)
    header, rows = every.pop("Overall")
    overall = [*header, "meaning"], [[name, value, _MEANINGS[name]] for name, value in rows]
    documents = f"{len(docs):,} document{'s' * (len(docs) != 1)}"
    summary = (
        f"The model <code>{escape(model)}</code> on {documents}, with {judged.coreferent.sum():,} "
        'coreferent mentions, which the tables call "gold". Figures are percentages, but for '
        "probabilities and the calibration error."
    )
    parts = [html_start(title), f"<main>\n<h1>{escape(title)}</h1>\n<p>{summary}</p>"]
    every = {"Overall": overall, **_flag_tables(found, cuts), **every}
    parts += [_html_table(name, table) for name, table in every.items()]
    parts += ["<h2>Against the threshold</h2>", _charts(found), _mistakes(found, docs)]
    return "\n".join([*parts, "</main>\n</body>\n</html>\n"])
