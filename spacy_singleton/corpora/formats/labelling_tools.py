"""The relation exports of Label Studio, Prodigy and doccano. All count Unicode characters."""

import re
from collections.abc import Hashable
from typing import Any

from spacy.tokens import Doc

from ..draft import UNCHECKED, Draft
from .standoff import (
    MENTION_LABEL,
    RELATION_LABEL,
    Mark,
    add_text,
    character_clusters,
    is_coreference,
    linked,
)

_ADDRESS = re.compile(r"(?:[a-z][\w-]{1,15}://|/(?:data|tasks|storage-data)/)\S+")


def _stands(annotation: dict[str, Any]) -> bool:
    verdicts = [review.get("accepted") for review in annotation.get("reviews") or []]
    is_rejected = verdicts[-1:] == [False] or annotation.get("last_action") == "rejected"
    return not is_rejected and not annotation.get("was_cancelled")


def _mark(draft: Draft, span: dict[str, Any]) -> Mark:
    start, end, text = span["start"], span["end"], span.get("text")
    if type(start) is not int or type(end) is not int:
        raise draft.error(
            draft.line, "A span's start and end are not numbers. Label plain text, not HTML."
        )
    return Mark(start, end, draft.line, text if isinstance(text, str) else None)


def parse_label_studio(draft: Draft, task: dict[str, Any]) -> Draft | None:
    """The ground truth, or else the last annotation that was neither cancelled nor rejected. A
    file that was never labelled gives its predictions; a task that was passed over gives nothing.
    """
    data = task["data"]
    texts = [text for key, text in data.items() if type(text) is str and key not in ("id", "genre")]
    text = data["text"] if isinstance(data.get("text"), str) else max(texts, key=len)
    draft.id = str(data.get("id", task.get("id", draft.id)))
    if _ADDRESS.fullmatch(text):
        raise draft.error(
            draft.line,
            "The task holds an address (valueType=url), not the text. Put each text in its "
            "task's data, in place of the address.",
        )
    given = task.get("annotations", task.get("completions", task.get("predictions"))) or []
    done = sorted(filter(_stands, given), key=lambda each: bool(each.get("ground_truth")))
    if "annotations" not in task and "completions" not in task:
        draft.user_data[UNCHECKED] = True
    if not done:
        draft.report.changes["tasks without an annotation left out"] += 1
        return None
    draft.report.changes["other annotations of a task passed over"] += len(done) - 1
    marks, links = {}, []
    for number, result in enumerate(done[-1]["result"]):
        if result.get("type") == "relation":
            if is_coreference(draft, result.get("labels") or []):
                links.append((draft.line, result["from_id"], result["to_id"]))
        elif "start" in result.get("value", {}):
            marks[result.get("id", number)] = _mark(draft, result["value"])
    return add_text(draft, text, linked(draft, marks, links))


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
    if "answer" not in task and "_input_hash" in task:
        draft.user_data[UNCHECKED] = True
    marks: dict[Hashable, Mark] = {}
    links = []
    for relation in task["relations"] or []:
        if is_coreference(draft, [relation.get("label")]):
            pair = [_mark(draft, _end_of(task, relation, end)) for end in ("head", "child")]
            first, second = ((mark.start, mark.end) for mark in pair)
            marks.update({first: pair[0], second: pair[1]})
            links.append((draft.line, first, second))
    unlinked = {(span["start"], span["end"]) for span in task.get("spans") or []} - set(marks)
    draft.report.changes["spans without a relation passed over"] += len(unlinked)
    return add_text(draft, task["text"], linked(draft, marks, links))


def _end_of(task: dict[str, Any], relation: dict[str, Any], end: str) -> dict[str, Any]:
    """The span at one end of a relation. Without one, the token, or the span that it is in."""
    if f"{end}_span" in relation:
        return relation[f"{end}_span"]
    token = task["tokens"][relation[end]]
    around = (s for s in task.get("spans") or [] if s["start"] <= token["start"] < s["end"])
    return next(around, token)


def parse_doccano(draft: Draft, record: dict[str, Any]) -> Draft:
    marks = {
        span["id"]: _mark(draft, {"start": span["start_offset"], "end": span["end_offset"]})
        for span in record["entities"]
    }
    relations = (each for each in record["relations"] if is_coreference(draft, [each.get("type")]))
    links = [(draft.line, each["from_id"], each["to_id"]) for each in relations]
    return add_text(draft, record["text"], linked(draft, marks, links))
