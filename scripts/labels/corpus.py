"""Join the packed labels with their sources into a corpus."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from .records import Document, LabelError, Labels, Passage, Record, checksum, write_records
from .sources import SOURCES
from .store import stored
from .written import all_written


def build_corpus(labels: Path, sources: Path, output: Path, langs: list[str]) -> dict[Path, int]:
    """Write LANG/SPLIT.jsonl, for all languages if `langs` is empty, and count their passages.

    Nothing is written unless every passage has its checksum.
    """
    records = stored(labels)
    written = all_written(labels)
    known = {record["lang"] for record in records} | {passage.lang for passage, _ in written}
    if not known:
        raise LabelError(f"{labels} has no labels. Run this in the checkout, or give --labels.")
    if unknown := set(langs) - known:
        raise LabelError(f"{labels} has no {min(unknown)}. Choose from {', '.join(sorted(known))}.")
    wanted = set(langs) or known
    joined = _with_text([record for record in records if record["lang"] in wanted], sources)
    files = defaultdict(list)
    for passage, its_labels in [*joined, *written]:
        if passage.lang in wanted:
            path = output / passage.lang / f"{passage.split}.jsonl"
            files[path].append(_line(passage, its_labels))
    for path, lines in files.items():
        write_records(lines, path)
    return {path: len(lines) for path, lines in sorted(files.items())}


def _with_text(records: list[Record], sources: Path) -> Iterator[tuple[Passage, Labels]]:
    by_source = defaultdict(list)
    for record in records:
        by_source[record["source"]].append(record)
    for source, its_records in by_source.items():
        documents = SOURCES[source].documents(sources)
        for record in its_records:
            place = {key: record[key] for key in ("source", "document", "start")}
            kind = {key: record[key] for key in ("lang", "genre", "split")}
            passage = Passage(**place, **kind, text=_checked_text(record, documents))
            yield passage, Labels(record["clusters"], record["groups"], record["unclear"])


def _checked_text(record: Record, documents: dict[str, Document]) -> str:
    name, start, end = record["document"], record["start"], record["end"]
    advice = f"Use an unchanged copy of {SOURCES[record['source']].url}"
    if name not in documents:
        raise LabelError(f"{record['source']} has no document {name}. {advice}")
    text = documents[name].text[start:end]
    if checksum(text) != record["checksum"]:
        raise LabelError(
            f"In {record['source']}, characters {start} to {end} of {name} are not the text that "
            f"was labelled: their checksum is {checksum(text)}, not {record['checksum']}. {advice}"
        )
    return text


def _line(passage: Passage, labels: Labels) -> Record:
    return {
        "id": f"{passage.source}/{passage.document}:{passage.start}",
        "lang": passage.lang,
        "genre": passage.genre,
        "source": passage.source,
        "text": passage.text,
        **asdict(labels),
    }
