"""The relation exports of Label Studio and Prodigy. Both count Unicode characters."""

from collections.abc import Hashable
from typing import Any

from spacy.tokens import Doc

from ..draft import Draft
from .standoff import (
    MENTION_LABEL,
    RELATION_LABEL,
    Mark,
    add_text,
    character_clusters,
    is_coreference,
    linked,
)


def _mark(draft: Draft, span: dict[str, Any]) -> Mark:
    start, end, text = span["start"], span["end"], span.get("text")
    if type(start) is not int or type(end) is not int:
        raise draft.error(
            draft.line, "A span's start and end are not numbers. Label plain text, not HTML."
        )
    return Mark(start, end, draft.line, text if isinstance(text, str) else None)


def parse_label_studio(draft: Draft, task: dict[str, Any]) -> Draft | None:
    """The last annotation that was not cancelled. A file that was never labelled gives its
    predictions; a task that was left out of an export's labelling gives nothing.
    """
    data = task["data"]
    texts = [
        value
        for key, value in data.items()
        if isinstance(value, str) and key not in ("id", "genre")
    ]
    text = data["text"] if isinstance(data.get("text"), str) else max(texts, key=len)
    draft.id = str(data.get("id", task.get("id", draft.id)))
    given = task.get("annotations", task.get("completions", task.get("predictions"))) or []
    done = [each for each in given if not each.get("was_cancelled")]
    if not done:
        draft.report.changes["tasks without an annotation left out"] += 1
        return None
    draft.report.changes["earlier annotations of a task passed over"] += len(done) - 1
    marks, links = {}, []
    for number, result in enumerate(done[-1]["result"]):
        if result.get("type") == "relation":
            if is_coreference(draft, result.get("labels") or []):
                links.append((result["from_id"], result["to_id"]))
        elif "start" in result.get("value", {}):
            marks[result.get("id", number)] = _mark(draft, result["value"])
    if unknown := [name for link in links for name in link if name not in marks]:
        raise draft.error(
            draft.line, f"A relation names {unknown[0]!r}, which is no span. Mend it."
        )
    return add_text(draft, text, linked(marks, links))


def label_studio_task(doc: Doc, name: str) -> dict[str, Any]:
    """With the clusters as a prediction. docs/formats.md gives the labelling config."""
    text, results = doc.text, []
    for number, cluster in enumerate(character_clusters(doc)):
        for nth, (start, end) in enumerate(cluster):
            value = {"start": start, "end": end, "text": text[start:end], "labels": [MENTION_LABEL]}
            names = {"id": f"e{number}m{nth}", "from_name": "label", "to_name": "text"}
            results.append({**names, "type": "labels", "value": value})
    for number, cluster in enumerate(character_clusters(doc)):
        for nth in range(1, len(cluster)):
            ends = {"from_id": f"e{number}m{nth}", "to_id": f"e{number}m{nth - 1}"}
            kind = {"type": "relation", "direction": "right", "labels": [RELATION_LABEL]}
            results.append({**ends, **kind})
    prediction = {"model_version": "spacy-singleton", "result": results}
    return {"data": {"id": name, "text": text}, "predictions": [prediction]}


def parse_prodigy(draft: Draft, task: dict[str, Any]) -> Draft | None:
    """Only the spans that have a relation: `coref.manual` suggests many that nobody confirmed."""
    if task.get("answer", "accept") != "accept":
        draft.report.changes["tasks that were rejected or ignored left out"] += 1
        return None
    marks: dict[Hashable, Mark] = {}
    links = []
    for relation in task["relations"] or []:
        if is_coreference(draft, [relation.get("label")]):
            pair = [_mark(draft, _end_of(task, relation, end)) for end in ("head", "child")]
            first, second = ((mark.start, mark.end) for mark in pair)
            marks.update({first: pair[0], second: pair[1]})
            links.append((first, second))
    unlinked = {(span["start"], span["end"]) for span in task.get("spans") or []} - set(marks)
    draft.report.changes["spans without a relation passed over"] += len(unlinked)
    return add_text(draft, task["text"], linked(marks, links))


def _end_of(task: dict[str, Any], relation: dict[str, Any], end: str) -> dict[str, Any]:
    """The span at one end of a relation. Without one, the token, or the span that it is in."""
    if f"{end}_span" in relation:
        return relation[f"{end}_span"]
    token = task["tokens"][relation[end]]
    around = (s for s in task.get("spans") or [] if s["start"] <= token["start"] < s["end"])
    return next(around, token)
