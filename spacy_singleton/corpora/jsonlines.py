"""The jsonlines of e2e-coref: sentences of words, and clusters with inclusive ends."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..core.errors import CorpusError
from .draft import Draft, Report
from .export import Export
from .source import Lines, stem

_SURROGATE = re.compile("[\ud800-\udfff]")


def parse_record(path: Path, line: int, text: str) -> dict[str, Any]:
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as error:
        cause = f"{error.msg}, column {error.colno}" if hasattr(error, "colno") else "too large"  # type: ignore[union-attr]
        reason = f"This is not valid JSON ({cause}). Put one whole object on each line."
        raise CorpusError(path, line, reason) from None
    if not isinstance(record, dict):
        raise CorpusError(path, line, "This is not a JSON object. Put one object on each line.")
    if "\\ud" in text.lower():  # Half an emoji is legal in JSON, but cannot be stored or printed.
        record = json.loads(_SURROGATE.sub("\ufffd", json.dumps(record, ensure_ascii=False)))
    return record


def read_jsonlines(path: Path, lines: Lines, report: Report) -> Iterator[Callable[[], Draft]]:
    """Yield a function that parses each document, so that one's error spares the others."""
    records = ((number, line) for number, line in lines if line.strip())
    for count, (number, line) in enumerate(records):
        unnamed = f"{stem(path)}-{count + 1}" if count else stem(path)
        yield partial(_parse, Draft(path, unnamed, number, report), line)


def _lists_of(value: object, kind: type) -> bool:
    return isinstance(value, list) and all(
        isinstance(inner, list) and all(type(item) is kind for item in inner) for inner in value
    )


def _parse(draft: Draft, text: str) -> Draft:
    line = draft.line
    record = parse_record(draft.path, line, text)
    draft.id = str(record.get("doc_key", draft.id))
    sentences, clusters = record.get("sentences"), record.get("clusters", [])
    if sentences is None or not _lists_of(sentences, str):
        raise draft.error(line, "'sentences' must be a list of lists of words.")
    if "subtoken_map" in record or any(sentence[:1] == ["[CLS]"] for sentence in sentences):
        raise draft.error(
            line,
            "The tokens are BERT word pieces, from which the words cannot be rebuilt. "
            "Convert the CoNLL file that this was made from.",
        )
    for sentence in sentences:
        for position, word in enumerate(sentence):
            draft.add_word(line, draft.unescape(word), position == 0)
    if _lists_of(record.get("speakers"), str):
        draft.speakers = [speaker for sentence in record["speakers"] for speaker in sentence]
    if not isinstance(clusters, list) or not all(_lists_of(c, int) for c in clusters):
        raise draft.error(line, "'clusters' must be a list of lists of [first, last] pairs.")
    for number, cluster in enumerate(clusters):
        for mention in cluster:
            if len(mention) != 2 or not 0 <= mention[0] <= mention[1] < len(draft.words):
                raise draft.error(
                    line,
                    f"{mention} is not the first and last word of a mention among "
                    f"{len(draft.words)} words. Count from 0, and include the last word.",
                )
            draft.add_mention(str(number), mention[0], mention[1] + 1)
    return draft


def write_jsonlines(doc: Doc, export: Export) -> str:
    speakers = doc.user_data.get("speakers") or ["-"] * len(doc)
    record = {
        "doc_key": export.id,
        "sentences": [[token.text for token in sentence] for sentence in export.sentences],
        "speakers": [[speakers[token.i] for token in sentence] for sentence in export.sentences],
        "clusters": [[[start, end - 1] for start, end in cluster] for cluster in export.clusters],
    }
    return json.dumps(record, ensure_ascii=False) + "\n"
