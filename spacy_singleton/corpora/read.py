"""Tell a corpus's format from its content, and read it."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path

from spacy.tokens import Doc
from spacy.util import get_lang_class
from spacy.vocab import Vocab, create_vocab

from ..annotations.clusters import cluster_keys
from ..core.errors import CorpusError
from .draft import Report
from .formats.brat import annotations_of, read_brat
from .formats.conll import BEGIN, read_conll
from .formats.conllu import NEWDOC, NODE_ID, read_conllu
from .formats.docbin import is_docbin, read_docbin
from .formats.json_records import starts_json
from .formats.jsonlines import read_jsonlines
from .source import HEAD_BYTES, Source, list_files, open_source, suffix

_READERS = {"conll": read_conll, "conllu": read_conllu, "brat": read_brat}
_CORPUS_ENDINGS = (".conll", "_conll", ".conllu", ".jsonl", ".jsonlines", ".spacy", ".ann")
_WITH_TOKENS = re.compile(r'"sentences"\s*:\s*\[\s*[\[\]]|"cased_words"\s*:\s*\[')
_WITH_LABELS = re.compile(r'"(clusters|relations|annotations|predictions)"\s*:\s*\[')
_OTHER_CLUSTERS = re.compile(r"(?:coref|cluster|chain)\w*\d$", re.IGNORECASE)
_UNKNOWN = (
    "This is not a corpus. It should be CoNLL-2012 (starting with '#begin document'), "
    "CoNLL-U, JSON with clusters, brat's .ann or DocBin."
)


def corpus_format(source: Source) -> str | None:
    """Of the formats that have tokens: conll, conllu, jsonlines or docbin. Otherwise None."""
    if is_docbin(source.head):
        return "docbin"
    lines = source.sample
    if lines and lines[0].startswith("#FORMAT=WebAnno"):
        reason = "This is WebAnno TSV. INCEpTION and WebAnno can export CoNLL-2012: give that."
        raise CorpusError(source.path, 1, reason)
    if any(map(BEGIN.match, lines[:20])):
        return "conll"
    first = next((line for line in lines if not line.startswith("#")), "")
    cells = first.split("\t")
    if any(map(NEWDOC.match, lines[:20])) or (len(cells) >= 10 and NODE_ID.fullmatch(cells[0])):
        return "conllu"
    is_record = first.lstrip().startswith("{") and first.strip() != "{"
    if (is_record or starts_json(source)) and _WITH_TOKENS.search(
        first if is_record else "".join(lines)
    ):
        return "jsonlines"
    return None


def read_source(
    source: Source,
    kind: str,
    vocab: Vocab,
    report: Report,
    skip_bad: bool,
    need_text: bool = True,
    as_response: bool = False,
) -> Iterator[Doc]:
    if kind == "docbin":
        yield from read_docbin(source, vocab)
        return
    began: dict[str, tuple[int, int]] = {}
    report.language = vocab.lang or "xx"
    read: Callable = _READERS.get(kind) or partial(read_jsonlines, as_response=as_response)
    for count, parse in enumerate(read(source, report)):
        with report.skipping(skip_bad):
            draft = parse()
            if draft is None:
                continue
            if began.setdefault(draft.id, (draft.line, count)) != (draft.line, count):
                raise draft.error(
                    draft.line,
                    f"This document already began on line {began[draft.id][0]}. Give each its own "
                    "id. Were *_gold_conll and *_auto_conll files joined together?",
                )
            yield draft.to_doc(vocab, need_text)


def blank_vocab(language: str = "en") -> Vocab:
    return create_vocab(language, get_lang_class(language).Defaults)


def read_corpus(
    path: str | Path,
    *,
    vocab: Vocab | None = None,
    skip_bad: bool = False,
    encoding: str | None = None,
    relations: Collection[str] = (),
    report: Report | None = None,
    need_text: bool = True,
    as_response: bool = False,
) -> Iterator[Doc]:
    """Yield the documents of a file, or of all the corpus files under a folder.

    Each has `doc.user_data["id"]` and a `coref_clusters_N` span group for each cluster.
    A broken document raises `CorpusError`; with `skip_bad` it is left out with a warning.
    `encoding` overrules the guess, and `relations` are further labels that mean coreference.
    The other arguments are internal: scoring can do without the text.
    """
    path, report = Path(path), report or Report()
    report.relations = [relations] if isinstance(relations, str) else relations
    vocab = blank_vocab() if vocab is None else vocab
    documents, labelled, is_linked = 0, False, False
    for file in _corpus_files(path, report):
        optional = path.is_dir() and not suffix(file).endswith(_CORPUS_ENDINGS)
        skipping = report.skipping(skip_bad and path.is_dir())
        with skipping, open_source(file, encoding, report.warn) as source:
            kind = _format_of_labelled(source, optional)
            if kind is None:
                report.changes["files that are not corpora passed over"] += 1
                continue
            for doc in read_source(source, kind, vocab, report, skip_bad, need_text, as_response):
                if not cluster_keys(doc) and (keys := [*filter(_OTHER_CLUSTERS.search, doc.spans)]):
                    reason = f"We cannot read the group {keys[0]!r}. Call it coref_clusters_N."
                    raise CorpusError(file, None, reason)
                documents += 1
                labelled = labelled or bool(cluster_keys(doc)) or kind == "docbin"
                is_linked = is_linked or any(len(doc.spans[key]) > 1 for key in cluster_keys(doc))
                yield doc
    if report.unknown_relation and not is_linked:
        raise report.unknown_relation
    if path.is_dir() and not documents and not report.skipped:
        raise CorpusError(path, None, "There are no corpus files in this folder. Check the path.")
    if documents and not labelled:
        report.warn(f"{path} has no mentions at all. Is it a test file without its key?")


def _format_of_labelled(source: Source, optional: bool) -> str | None:
    """An `optional` file is one of a folder's, whose name does not say that it is a corpus."""
    if suffix(source.path) == ".ann":
        return "brat"
    if optional and source.is_binary and not is_docbin(source.head):
        return None
    if kind := corpus_format(source):
        return kind
    if optional:
        return "jsonlines" if starts_json(source) and _may_have_labels(source) else None
    if not source.sample:
        raise CorpusError(source.path, None, "The file is empty. Check the path.")
    if not starts_json(source) and not source.sample[0].lstrip().startswith("{"):
        raise CorpusError(source.path, 1, _UNKNOWN)
    return "jsonlines"  # Its reader says best what is wrong.


def _may_have_labels(source: Source) -> bool:
    """They may come after a text that is longer than what has been read."""
    start = "".join(source.sample)
    return bool(_WITH_LABELS.search(start)) or (
        len(source.head) >= HEAD_BYTES and '"text"' in start
    )


def _corpus_files(path: Path, report: Report) -> Iterator[Path]:
    """OntoNotes keeps each document up to four times. Of those, take the best."""
    for file in list_files(path):
        if labels := annotations_of(file):  # brat's text is read with its labels.
            if not path.is_dir():
                yield labels
            continue
        gold = file.with_name(re.sub(r"v\d+_auto_conll$", "", file.name) or "-")
        twins = gold != file and list(file.parent.glob(f"{gold.name}v*_gold_conll"))
        built = file.name.endswith("_skel") and file.with_name(file.name[:-4] + "conll").exists()
        if path.is_dir() and (twins or built):
            report.changes["skeleton and auto files with a better twin passed over"] += 1
        else:
            yield file
