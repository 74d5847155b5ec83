"""Turn corpora into the DocBins that training reads. Parsing is done once, here."""

import re
from collections.abc import Iterator
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup

from ...core.errors import InputError
from ...core.output import whole_folder
from ...core.progress import progress
from ...corpora.draft import Report
from ...corpora.formats.conllu import SOURCE_KEY
from ...corpora.read import read_corpus
from ...corpora.write import write_corpus
from ...pipeline.loading import load_host
from .archives import at_least_one, files_under, unpacked
from .gum import read_gum

Splits = dict[str, list[Doc]]
_SPLIT_FOLDERS = {"train": ["train"], "dev": ["dev", "development"], "test": ["test"]}


def reparse(docs: list[Doc], host: Language, label: str) -> Iterator[Doc]:
    """The Docs with the host's sentences, tags and parse, as a user's text would have them."""
    bare = (
        Doc(host.vocab, words=[t.text for t in doc], spaces=[bool(t.whitespace_) for t in doc])
        for doc in docs
    )
    for parsed, doc in zip(host.pipe(bare, batch_size=4), progress(docs, desc=f"Parsing {label}")):
        parsed.user_data.update(doc.user_data)
        parsed.user_data.pop(SOURCE_KEY, None)  # Its lines hold the corpus's own parse.
        for key, group in doc.spans.items():
            spans = [Span(parsed, span.start, span.end) for span in group]
            parsed.spans[key] = SpanGroup(parsed, name=key, attrs=group.attrs, spans=spans)
        yield parsed


def prepare_gum(source: Path, output: Path, host: str, report: Report) -> Splits:
    splits: Splits = {split: [] for split in _SPLIT_FOLDERS}
    for split, doc in read_gum(source, report):
        splits.setdefault(split, []).append(doc)
    return _write(splits, source, output, host)


def prepare_splits(
    source: Path, output: Path, host: str, report: Report, within: str = ""
) -> Splits:
    """A corpus with train, dev (or development) and test folders, as OntoNotes and NARC have.

    Of a source with several corpora, `within` names the folder of the one to read, if it has that.
    """
    read = _read_folder if source.is_dir() else _read_archive
    splits = {split: read(source, names, report, within) for split, names in _SPLIT_FOLDERS.items()}
    return _write(splits, source, output, host)


def _write(splits: Splits, source: Path, output: Path, host: str) -> Splits:
    """With no host, the corpus's own parse is kept."""
    nlp = load_host(host) if host else None
    with whole_folder(output) as folder:
        for split, docs in splits.items():
            docs[:] = at_least_one(reparse(docs, nlp, split) if nlp else docs, source, split)
            write_corpus(docs, folder / f"{split}.spacy")
    return splits


def _read_archive(source: Path, names: list[str], report: Report, within: str) -> list[Doc]:
    pattern = f"({'|'.join(names)})/.*conllu?"
    if any(within in Path(path).parts for path, _ in files_under(source, pattern)):
        pattern = f"{re.escape(within)}/{pattern}"
    with unpacked(source, pattern) as folder:
        return list(read_corpus(folder, report=report))


def _read_folder(source: Path, names: list[str], report: Report, within: str) -> list[Doc]:
    found = [path for name in names for path in source.rglob(name) if path.is_dir()]
    found = [path for path in found if within in path.parts] or found
    if not found:
        raise InputError(f"{source} has no folder called {' or '.join(names)}. Check the path.")
    # CoNLL-2012 keeps Arabic and Chinese beside English, and may keep several releases.
    top = min(sorted(found, reverse=True), key=lambda path: len(path.parts))
    return list(read_corpus(next(top.rglob("english"), top), report=report))
