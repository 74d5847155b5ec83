"""One run of an experiment: train, calibrate, judge, and keep the result for next time."""

import json
import shutil
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from spacy.cli.train import train
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

from spacy_singleton.core.output import whole_file, write_text
from spacy_singleton.corpora.read import blank_vocab, read_corpus
from spacy_singleton.evaluation.detection import Judged
from spacy_singleton.evaluation.significance import approximate_randomisation
from spacy_singleton.mentions.from_parse import find_mentions
from spacy_singleton.pipeline.loading import detector_of
from spacy_singleton.pipeline.scoring import judge
from spacy_singleton.training.corpus import to_example

MODEL = "components.singleton_detector.model"
CONFIGS = Path(__file__).parents[2] / "configs"
SPLITS = ("dev", "test", "gentle")


@dataclass
class Result:
    judged: dict[str, Judged]
    words_per_second: float
    """Of the detector alone, on Docs that are already parsed."""


@dataclass
class Lab:
    """Where an experiment reads and writes. A run whose result is in `work` is not repeated."""

    corpus: Path
    configs: Path
    work: Path
    output: Path

    @classmethod
    def of_project(cls, corpus: Path) -> "Lab":
        """With the folders of the project in which the command runs."""
        return cls(corpus, CONFIGS, Path("training/experiments") / corpus.name, Path("metrics"))

    @cached_property
    def vocab(self) -> Vocab:
        return blank_vocab()

    @cached_property
    def gold(self) -> dict[str, list[Doc]]:
        paths = {split: self.corpus / f"{split}.spacy" for split in SPLITS}
        return {s: list(read_corpus(p, vocab=self.vocab)) for s, p in paths.items() if p.exists()}

    def train(self, name: str, config: str, overrides: dict[str, Any]) -> Language:
        folder = self.work / name
        paths = {
            f"paths.{split}": str(self.corpus / f"{split}.spacy") for split in ("train", "dev")
        }
        try:
            train(self.configs / f"{config}.cfg", folder, overrides={**paths, **overrides})
        except SystemExit as stop:  # The stopping rule leaves with 0.
            if stop.code:
                raise
        nlp = spacy.load(folder / "model-best", vocab=self.vocab)
        shutil.rmtree(folder)
        return nlp

    def trained(self, name: str, config: str, overrides: dict[str, Any], splits: int = 3) -> Result:
        """Judged on the first `splits` of dev, test and gentle."""
        return self._kept(name) or self._judge(name, self.train(name, config, overrides), splits)

    def shipped(self, name: str) -> Result:
        """A shipped model, on the parse finder's candidates like the others."""
        nlp = spacy.blank("en", vocab=self.vocab)
        nlp.add_pipe("singleton_detector", config={"pretrained": name, "candidates_key": "parsed"})
        return self._kept(name) or self._judge(name, nlp, len(SPLITS))

    def _judge(self, name: str, nlp: Language, splits: int) -> Result:
        detector, arrays = detector_of(nlp), dict[str, Any]()
        for split, golds in list(self.gold.items())[:splits]:
            examples = [to_example(nlp, gold, parsed=True) for gold in golds]
            docs = [example.predicted for example in examples]
            for doc in docs if detector.candidates_key else []:
                doc.spans["parsed"] = [Span(doc, s, e) for s, e, _ in find_mentions(doc).tolist()]
            if split == "dev":
                detector.calibrate(examples)
            start = time.process_time()
            words = sum(map(len, detector.pipe(docs)))
            arrays.setdefault("speed", words / (time.process_time() - start))
            judged = asdict(judge(examples, profile=detector.profile))
            arrays.update({f"{split}.{field}": values for field, values in judged.items()})
        with whole_file(self.work / f"{name}.npz") as stream:
            np.savez_compressed(stream, **arrays)
        result = self._kept(name)
        assert result is not None
        return result

    def _kept(self, name: str) -> Result | None:
        with suppress(FileNotFoundError), np.load(self.work / f"{name}.npz") as arrays:
            columns: dict[str, dict[str, np.ndarray]] = {}
            for key in set(arrays) - {"speed"}:
                split, field = key.split(".")
                columns.setdefault(split, {})[field] = arrays[key]
            judged = {split: Judged(**columns[split]) for split in SPLITS if split in columns}
            return Result(judged, float(arrays["speed"]))
        return None

    def publish(self, name: str, results: object, tables: str) -> None:
        write_text(self.output / f"{name}.json", json.dumps(results, indent=1) + "\n")
        write_text(self.output / f"{name}.md", tables)
        write_text(None, tables)


def p_between(
    first: Judged, second: Judged, task: str = "coreferent", measure: str = "f1"
) -> float:
    """Approximate randomisation over every span that either system found or the corpus has."""
    keys = [(side.doc << 48) + (side.start << 24) + side.end for side in (first, second)]
    spans = np.union1d(*keys)
    truth, *answers = np.zeros((3, len(spans)), bool)
    for side, side_keys, answer in zip((first, second), keys, answers):
        rows = np.searchsorted(spans, side_keys)
        answer[rows], truth[rows] = side.called(task)
    return approximate_randomisation(truth, answers[0], answers[1], measure=measure)
