"""The ranker's corpus: gold clusters, and mentions from a detector that never saw them."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path

from spacy.tokens import Doc

from spacy_singleton.core.output import whole_folder
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.corpora.write import write_corpus
from spacy_singleton.lang.profile import Profile
from spacy_singleton.pipeline.loading import detector_of, with_detector
from spacy_singleton.training.corpus import make_corpus
from spacy_singleton.training.excerpts import excerpts

from ..synthetic.grammar import generate
from .stage import CACHE, load_stage, train_stage

_FOLDS = 2
_EXCERPTS = 0.15
_GENERATED, _SEED = 200, 2  # From each grammar, for each fold. No detector learns from that seed.


def make_ranker_corpus(stage: Path, work: Path, output: Path, say: Callable[[str], None]) -> None:
    """Trains the stage once without each share of its gold documents, and runs it on that share."""
    paths = load_stage(stage)["paths"]
    train: list[Doc] = []
    dev: list[Doc] = []
    for fold in range(_FOLDS):
        left_out = {"corpora.train.parts.gold.hold_out": [fold, _FOLDS]}
        train_stage(stage, work / f"fold_{fold}", say, left_out)
        nlp = with_detector(work / f"fold_{fold}")
        detector = detector_of(nlp)
        detector.keep_states(CACHE)
        detector.calibrate(make_corpus(paths["dev"])(nlp))
        unseen = list(read_corpus(paths["train"], vocab=nlp.vocab))[fold::_FOLDS]
        short = [*_excerpts(unseen, detector.profile)]
        for grammar in sorted(Path(paths["grammars"]).glob("*.yml")):
            seed, pairs = _SEED + fold, Path(paths["pairs"])
            short += generate(nlp, detector.profile, _GENERATED, seed, grammar, pairs)
        train += detector.pipe([*unseen, *short])
        dev += detector.pipe(list(read_corpus(paths["dev"], vocab=nlp.vocab))[fold::_FOLDS])
    with whole_folder(output) as folder:
        write_corpus(train, folder / "train.spacy")
        write_corpus(dev, folder / "dev.spacy")


def _excerpts(docs: list[Doc], profile: Profile) -> Iterator[Doc]:
    chance = random.Random(0)
    for doc in docs:
        yield from excerpts(doc, _EXCERPTS, chance, profile)
