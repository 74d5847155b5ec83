"""Label shards of raw text by rules or by a teacher.

A second run does only the shards that are missing, or whose text, labeller, profile or code has
changed.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup

from spacy_singleton.annotations.probabilities import GOLD_KEY, KEPT_KEY
from spacy_singleton.annotations.supervision import ATTR, Supervision
from spacy_singleton.core.progress import progress
from spacy_singleton.core.provenance import digest, read_record, write_record
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.corpora.source import list_files
from spacy_singleton.corpora.write import write_corpus
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.mentions import from_parse as rules
from spacy_singleton.pipeline.loading import detector_of, load_host, with_detector
from spacy_singleton.saving.saved import find_pretrained

from ..code_digest import code_digest, profile_digest
from .correction import correct

Labeller = Callable[[Path], Iterator[Doc]]
_OWN_CODE = (Path(__file__), Path(__file__).with_name("correction.py"))
_TEACHER_THRESHOLD = 0.1  # Unlikely mentions are informative too.


def _sources(shard: Path, labeller: str) -> dict[str, str]:
    return {"text": digest(shard), "labeller": labeller}


def _label_shard(label: Labeller, labeller: str, output: Path, shard: Path) -> None:
    write_corpus(label(shard), output / shard.name)
    write_record(output / shard.name, _sources(shard, labeller))


def _label(
    shards: list[Path], output: Path, label: Labeller, labeller: str, processes: int = 1
) -> None:
    """`labeller` is a text that changes whenever the same code would give other labels."""
    labeller += code_digest(*_OWN_CODE) + profile_digest(["en"])
    names = {shard.name for shard in shards}
    for stale in output.glob("*.spacy"):
        if stale.name not in names:
            stale.unlink()
    missing = [s for s in shards if read_record(output / s.name) != _sources(s, labeller)]
    work = partial(_label_shard, label, labeller, output)
    shown = partial(progress, total=len(missing), desc="Labelling", unit="shard")
    if processes == 1:
        list(shown(map(work, missing)))
        return
    os.environ["OMP_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(processes, get_context("spawn")) as pool:
        list(shown(pool.map(work, missing)))


def label_by_rules(text: Path, output: Path, host: str, shards: int) -> None:
    """Mark the mentions that the parse rules find, without saying which ones corefer."""
    nlp = load_host(host, exclude=["lemmatizer", "ner"])

    def label(shard: Path) -> Iterator[Doc]:
        for doc in nlp.pipe(read_corpus(shard, vocab=nlp.vocab), batch_size=2):
            rows = rules.find_mentions(doc).tolist()
            attrs = {"heads": [head for _, _, head in rows], ATTR: Supervision.FINDER.value}
            doc.spans[GOLD_KEY] = SpanGroup(doc, attrs=attrs, spans=[doc[s:e] for s, e, _ in rows])
            yield doc

    labeller = f"{nlp.meta['name']} {nlp.meta['version']}"
    _label(list_files(text)[:shards], output, label, labeller)


@cache
def _teacher(folder: Path, version: str) -> Language:
    """Loaded once in each process, and again if `version` says that the folder has changed."""
    nlp = with_detector(folder, spans_key=GOLD_KEY)
    detector = detector_of(nlp)
    detector.model.get_ref("finder").attrs["threshold"] = _TEACHER_THRESHOLD
    detector.calibration = None  # The student is calibrated on its own.
    return nlp


def _teach(folder: Path, version: str, shard: Path) -> Iterator[Doc]:
    nlp = _teacher(folder, version)
    for doc in nlp.pipe(read_corpus(shard, vocab=nlp.vocab)):
        del doc.spans[KEPT_KEY]
        doc.user_data.clear()
        yield doc


def label_by_teacher(text: Path, output: Path, teacher: str, processes: int = 1) -> None:
    """Keep a detector's mentions, probabilities and antecedents as soft targets."""
    folder = find_pretrained(teacher, "singleton_detector")
    version = digest(folder)
    _label(list_files(text), output, partial(_teach, folder, version), version, processes)


def _correct(shard: Path) -> Iterator[Doc]:
    return (correct(doc, get_profile("en")) for doc in read_corpus(shard))


def correct_labels(taught: Path, output: Path, processes: int = 1) -> None:
    """Mend a teacher's antecedents by what is certain, and by TNE's and GAP's links."""
    _label(list_files(taught), output, _correct, "corrections", processes)
