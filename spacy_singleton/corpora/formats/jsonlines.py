"""Corpora in JSON, told apart by their fields: e2e-coref, PreCo, wl-coref, character offsets, and
the exports of labelling tools.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate, groupby
from typing import Any

from spacy.tokens import Doc

from ...annotations.speakers import speakers_of
from ...core.errors import CorpusError
from ..draft import Draft, Report
from ..export import Export
from ..source import Source, stem
from .json_records import Parse, dumps, json_records
from .labelling_tools import parse_doccano, parse_label_studio, parse_prodigy
from .standoff import Mark, add_text

Record = dict[str, Any]
_OF_LINKS = re.compile("cluster|coref|chain", re.IGNORECASE)
_OF_PRODIGY = re.compile(r'"(?:_input_hash|head_span|answer)"\s*:')


def read_jsonlines(
    source: Source, report: Report, as_response: bool = False
) -> Iterator[Callable[[], Draft | None]]:
    """Yield a function that parses each document, so that one's error spares the others.

    A response's clusters are its `predicted_clusters`, if it has them.
    """
    name = stem(source.path)
    records: Iterable[tuple[int, Parse]] = json_records(source)
    if _OF_PRODIGY.search("".join(source.sample)):
        records = _last_of_each_task(records, report)
    for count, (line, parse) in enumerate(records):
        draft = Draft(source.path, f"{name}-{count + 1}" if count else name, line, report)
        yield partial(_parse, draft, parse, as_response)


def _last_of_each_task(
    records: Iterable[tuple[int, Parse]], report: Report
) -> Iterable[tuple[int, Parse]]:
    """Prodigy exports a task once for each time that it was answered."""
    latest: dict[object, tuple[int, Parse]] = {}
    for number, (line, parse) in enumerate(records):
        task: object = number
        with suppress(CorpusError):  # It is raised again in its turn.
            record = parse()
            if record.get("answer") == "accept" and isinstance(record.get("text"), str):
                task = record["text"]
        report.changes["earlier answers to a task passed over"] += task in latest
        latest[task] = line, parse
    return latest.values()


def _parse(draft: Draft, parse: Parse, as_response: bool) -> Draft | None:
    record = parse()
    given = (record[key] for key in ("doc_key", "document_id", "id") if record.get(key) is not None)
    draft.id = str(next(given, draft.id))
    fields = record["data"] if isinstance(record.get("data"), dict) else record
    draft.genre = fields["genre"] if isinstance(fields.get("genre"), str) else None
    if as_response and "predicted_clusters" in record:
        record = {**record, "clusters": record["predicted_clusters"]}
    try:
        return _dialect(draft, record)(draft, record)
    except (KeyError, IndexError, TypeError, AttributeError, ValueError) as error:
        if hasattr(error, "reason"):
            raise
        fault = f"lacks {error}" if isinstance(error, KeyError) else "has a field of the wrong kind"
        raise draft.error(draft.line, f"The record {fault}. Export it again.") from None


def _dialect(draft: Draft, record: Record) -> Callable[[Draft, Record], Draft | None]:
    if "cased_words" in record:
        return _parse_word_level
    if "sentences" in record and ("text" not in record or _lists_of(record["sentences"], str)):
        return _parse_preco if "mention_clusters" in record else _parse_e2e
    if isinstance(record.get("data"), dict):
        return parse_label_studio
    if isinstance(record.get("text"), str) and "clusters" in record:
        return _parse_characters
    if isinstance(record.get("text"), str) and "relations" in record:
        return parse_doccano if "entities" in record else parse_prodigy
    remedy = "Give 'text' with 'clusters' of character offsets, or 'sentences' with 'clusters'."
    if "mentions" in record:
        remedy = "Run annotate with --resolve."
    elif "annotation_id" in record:
        remedy = "Label Studio's JSON-MIN has no relations: export JSON."
    raise draft.error(draft.line, f"The record has no clusters that we know how to read. {remedy}")


def _lists_of(value: object, kind: type) -> bool:
    return isinstance(value, list) and all(
        isinstance(inner, list) and all(type(item) is kind for item in inner) for inner in value
    )


def _add_sentences(draft: Draft, record: Record, sentences: Any) -> None:
    if not _lists_of(sentences, str):
        raise draft.error(draft.line, "'sentences' must be a list of lists of words.")
    if "subtoken_map" in record or any(sentence[:1] == ["[CLS]"] for sentence in sentences):
        raise draft.error(
            draft.line,
            "The tokens are BERT word pieces, from which the words cannot be rebuilt. "
            "Convert the CoNLL file that this was made from.",
        )
    for sentence in sentences:
        for position, word in enumerate(sentence):
            draft.add_word(draft.line, draft.unescape(word), position == 0)


def _clusters(draft: Draft, record: Record, key: str, form: str) -> list[list[list[int]]]:
    clusters, size = record.get(key, []), form.count(",") + 1
    is_nested = isinstance(clusters, list) and all(_lists_of(c, int) for c in clusters)
    if not is_nested or any(len(mention) != size for cluster in clusters for mention in cluster):
        raise draft.error(draft.line, f"{key!r} must be a list of lists of {form}.")
    return clusters


def _add_mention(draft: Draft, entity: int, start: int, end: int, given: list, rule: str) -> None:
    if not 0 <= start < end <= len(draft.words):
        raise draft.error(
            draft.line,
            f"{given} is not a mention among {len(draft.words)} words. Count from 0, and {rule}.",
        )
    draft.add_mention(str(entity), start, end)


def _parse_e2e(draft: Draft, record: Record) -> Draft:
    _add_sentences(draft, record, record["sentences"])
    if _lists_of(record.get("speakers"), str):
        draft.speakers = [speaker for sentence in record["speakers"] for speaker in sentence]
    if "clusters" not in record and (others := [*filter(_OF_LINKS.search, record)]):
        raise draft.error(draft.line, f"It has {others[0]!r} but no 'clusters'. Rename that field.")
    for entity, cluster in enumerate(_clusters(draft, record, "clusters", "[first, last]")):
        for first, last in cluster:
            _add_mention(draft, entity, first, last + 1, [first, last], "include the last word")
    return draft


def _parse_preco(draft: Draft, record: Record) -> Draft:
    _add_sentences(draft, record, record["sentences"])
    firsts = list(accumulate(map(len, record["sentences"]), initial=0))
    clusters = _clusters(draft, record, "mention_clusters", "[sentence, start, end]")
    for entity, cluster in enumerate(clusters):
        for mention in cluster:
            sentence, start, end = mention
            is_inside = 0 <= sentence < len(firsts) - 1 and start >= 0
            is_inside = is_inside and firsts[sentence] + end <= firsts[sentence + 1]
            first = firsts[sentence] if is_inside else len(draft.words)
            _add_mention(
                draft, entity, first + abs(start), first + end, mention, "keep to the sentence"
            )
    return draft


def _parse_word_level(draft: Draft, record: Record) -> Draft:
    words = record["cased_words"]
    numbered = zip(words, record.get("sent_id", [0] * len(words)), strict=True)
    sentences = [[word for word, _ in run] for _, run in groupby(numbered, lambda pair: pair[1])]
    _add_sentences(draft, record, sentences)
    if "part_id" in record:
        draft.id += f"_{record['part_id']}"
    if _lists_of([record.get("speaker")], str):
        draft.speakers = record["speaker"]
    key = "span_clusters" if "span_clusters" in record else "clusters"
    for entity, cluster in enumerate(_clusters(draft, record, key, "[start, end]")):
        for start, end in cluster:
            _add_mention(draft, entity, start, end, [start, end], "leave out the end")
    return draft


def _parse_characters(draft: Draft, record: Record) -> Draft:
    if "tokens" in record:
        reason = "With 'tokens', its clusters may count words or characters. Remove one field."
        raise draft.error(draft.line, reason)
    clusters = _clusters(draft, record, "clusters", "[start, end]")
    marks = [[Mark(start, end, draft.line) for start, end in cluster] for cluster in clusters]
    return add_text(draft, record["text"], marks)


def write_jsonlines(doc: Doc, export: Export) -> str:
    speakers = speakers_of(doc) or ["-"] * len(doc)
    record = {
        "doc_key": export.id,
        "sentences": [[token.text for token in sentence] for sentence in export.sentences],
        "speakers": [[speakers[token.i] for token in sentence] for sentence in export.sentences],
        "clusters": [[[start, end - 1] for start, end in cluster] for cluster in export.clusters],
    }
    if "genre" in doc.user_data:
        record["genre"] = doc.user_data["genre"]
    return dumps(record) + "\n"
