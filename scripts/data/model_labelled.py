"""The English passages of assets/labels, as Docs to train and to calibrate on."""

from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup

from spacy_singleton.annotations.clusters import get_clusters
from spacy_singleton.annotations.probabilities import GOLD_KEY
from spacy_singleton.annotations.supervision import ATTR, Supervision
from spacy_singleton.core.output import whole_folder
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.corpora.write import write_corpus
from spacy_singleton.mentions.heads import parsed_head
from spacy_singleton.pipeline.loading import load_host
from spacy_singleton.training.steps.convert import reparse

from ..labels.corpus import build_corpus
from ..labels.records import TRAIN, split_of, word_count
from ..labels.sources import SOURCES
from ..labels.written import SOURCE as WRITTEN
from ..labels.written import all_written
from .texts import PASSAGE_WORDS, passages

MODERN_SOURCES = ("rust-book", "rust-council", "site-policy", "clinical", "canard")
"""The student's other text has none of their genres."""
_WORDS_OF_A_SOURCE = 70_000


def prepare_labels(labels: Path, sources: Path, host: str, output: Path) -> None:
    """Writes train.spacy and held-out.spacy, and modern.spacy for the teacher to label."""
    parser = load_host(host, exclude=["ner", "lemmatizer"])
    with TemporaryDirectory() as built, whole_folder(output) as folder:
        for path in build_corpus(labels, sources, Path(built), ["en"]):
            write_corpus(_with_heads(path, parser), folder / f"{path.stem}.spacy")
        written = [passage for passage, _ in all_written(labels) if passage.lang == "en"]
        texts = [passage.text for passage in written if passage.split == TRAIN]
        texts += [text for name in MODERN_SOURCES for text in _unlabelled(name, sources)]
        write_corpus(map(parser.make_doc, texts), folder / "modern.spacy")


def _unlabelled(source: str, sources: Path) -> list[str]:
    """An even sample of the documents that are not held out."""
    texts: list[str] = []
    for name, document in SOURCES[source].documents(sources).items():
        if split_of(name) == TRAIN:
            is_short = word_count(document.text) <= PASSAGE_WORDS  # A chat keeps its lines.
            texts += [document.text] if is_short else passages(document.text.split("\n\n"))
    Random(0).shuffle(texts)
    totals = accumulate(map(word_count, texts))
    return [text for text, total in zip(texts, totals) if total <= _WORDS_OF_A_SOURCE]


def _with_heads(path: Path, parser: Language) -> Iterator[Doc]:
    """By the parse, as OntoGUM's are.

    A source's passage teaches only antecedents, as the labels' verdicts agree with OntoGUM less
    than a model's do.
    """
    for doc in reparse(list(read_corpus(path)), parser, path.stem):
        spans = [doc[start:end] for start, end in sorted(set().union(*get_clusters(doc)))]
        is_written = doc.user_data["id"].startswith(f"{WRITTEN}/")
        kind = Supervision.CLUSTERS if is_written else Supervision.ANTECEDENTS
        attrs = {"heads": list(map(parsed_head, spans)), ATTR: kind.value}
        doc.spans[GOLD_KEY] = SpanGroup(doc, attrs=attrs, spans=spans)
        yield doc
