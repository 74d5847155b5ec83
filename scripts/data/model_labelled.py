"""The English passages of assets/labels, as Docs to train and to calibrate on."""

from collections.abc import Iterator
from pathlib import Path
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


def prepare_labels(labels: Path, sources: Path, host: str, output: Path) -> None:
    """Writes train.spacy and held-out.spacy."""
    parser = load_host(host, exclude=["ner", "lemmatizer"])
    with TemporaryDirectory() as built, whole_folder(output) as folder:
        for path in build_corpus(labels, sources, Path(built), ["en"]):
            write_corpus(_with_heads(path, parser), folder / f"{path.stem}.spacy")


def _with_heads(path: Path, parser: Language) -> Iterator[Doc]:
    """By the parse, as OntoGUM's are."""
    for doc in reparse(list(read_corpus(path)), parser, path.stem):
        spans = [doc[start:end] for start, end in sorted(set().union(*get_clusters(doc)))]
        attrs = {"heads": list(map(parsed_head, spans)), ATTR: Supervision.CLUSTERS.value}
        doc.spans[GOLD_KEY] = SpanGroup(doc, attrs=attrs, spans=spans)
        yield doc
