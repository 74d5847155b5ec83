"""Label shards of raw text by rules or by a teacher. A second run does only what is missing."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from spacy.tokens import Doc, SpanGroup
from spacy.vocab import Vocab
from tqdm import tqdm

from ..core.probabilities import GOLD_KEY, KEPT_KEY
from ..corpora.read import read_corpus
from ..corpora.source import list_files
from ..corpora.write import write_corpus
from ..mentions.rules import find_mentions
from .finish import detector_of, with_detector
from .prepare import load_host

Labeller = Callable[[Iterable[Doc]], Iterator[Doc]]


def _label(shards: list[Path], output: Path, vocab: Vocab, label: Labeller) -> None:
    for shard in tqdm(shards, desc="Labelling", unit="shard"):
        if not (output / shard.name).exists():
            write_corpus(label(read_corpus(shard, vocab=vocab)), output / shard.name)


def label_by_rules(text: Path, output: Path, host: str, shards: int) -> None:
    """Mark the mentions that the parse rules find, without saying which ones corefer."""
    nlp = load_host(host, exclude=["lemmatizer", "ner"])

    def label(docs: Iterable[Doc]) -> Iterator[Doc]:
        for doc in nlp.pipe(docs, batch_size=2):
            rows = find_mentions(doc).tolist()
            attrs = {"heads": [head for _, _, head in rows], "labelled": False}
            doc.spans[GOLD_KEY] = SpanGroup(doc, attrs=attrs, spans=[doc[s:e] for s, e, _ in rows])
            yield doc

    _label(list_files(text)[:shards], output, nlp.vocab, label)


def label_by_teacher(text: Path, output: Path, teacher: Path, cache: Path | None) -> None:
    """Keep a detector's mentions, probabilities and antecedents as soft targets."""
    nlp = with_detector(teacher, spans_key=GOLD_KEY)
    detector = detector_of(nlp)
    detector.initialize(list, cache=str(cache) if cache else None)
    # Unlikely mentions are informative too, and the student is calibrated on its own.
    detector.model.get_ref("finder").attrs["threshold"] = 0.1
    detector.calibration = None

    def label(docs: Iterable[Doc]) -> Iterator[Doc]:
        for doc in nlp.pipe(docs):
            del doc.spans[KEPT_KEY]
            doc.user_data.clear()
            yield doc

    _label(list_files(text), output, nlp.vocab, label)
