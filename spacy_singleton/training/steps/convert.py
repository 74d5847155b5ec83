"""Turn corpora into the DocBins that training reads. Parsing is done once, here."""

import re
from collections import defaultdict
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
from .archives import files_under, unpacked
from .gum import NON_COMMERCIAL, read_gum

_SPLIT_FOLDERS = {"train": "train", "dev": "(dev|development)", "test": "test"}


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


def prepare_gum(source: Path, output: Path, host: str, report: Report) -> dict[str, list[Doc]]:
    """Also writes open.spacy: the training documents from which shipped weights may learn."""
    splits = defaultdict(list)
    nlp = load_host(host)
    for split, doc in read_gum(source, report):
        splits[split].append(doc)
    with whole_folder(output) as folder:
        for split, docs in splits.items():
            docs[:] = reparse(docs, nlp, split)
            write_corpus(docs, folder / f"{split}.spacy")
        allowed = [doc for doc in splits["train"] if doc.user_data["genre"] not in NON_COMMERCIAL]
        write_corpus(allowed, folder / "open.spacy")
    return splits


def prepare_splits(
    source: Path, output: Path, host: str, report: Report, within: str = ""
) -> dict[str, list[Doc]]:
    """A corpus with train, dev (or development) and test folders, as OntoNotes and NARC have.

    With no host, the corpus's own parse is kept. A broken document stops the step. Of an
    archive with several corpora, `within` names the folder of the one to read, if it has that.
    """
    nlp = load_host(host) if host else None
    splits = {}
    with whole_folder(output) as folder:
        for split, name in _SPLIT_FOLDERS.items():
            splits[split] = docs = list(_read_split(source, name, report, within))
            if nlp is not None:
                docs[:] = reparse(docs, nlp, split)
            write_corpus(docs, folder / f"{split}.spacy")
    return splits


def _read_split(source: Path, name: str, report: Report, within: str) -> Iterator[Doc]:
    if not source.is_dir():
        pattern = rf"{name}/.*conllu?"
        if any(within in Path(path).parts for path, _ in files_under(source, pattern)):
            pattern = f"{re.escape(within)}/{pattern}"
        with unpacked(source, pattern) as folder:
            yield from read_corpus(folder, report=report)
        return
    names = name.strip("()").split("|")
    found = [path for name in names for path in source.rglob(name) if path.is_dir()]
    if not found:
        raise InputError(f"{source} has no folder called {' or '.join(names)}. Check the path.")
    # CoNLL-2012 keeps Arabic and Chinese beside English, and may keep several releases.
    top = min(sorted(found, reverse=True), key=lambda path: len(path.parts))
    yield from read_corpus(next(top.rglob("english"), top), report=report)
