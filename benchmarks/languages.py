"""The multilingual model's accuracy with coref_ranker, in each language.

python -m benchmarks.languages SPLIT [--pretrained xx_accurate]

Run the `xx-convert` step first.
"""

import argparse
import json
from pathlib import Path

from spacy_singleton import read_corpus
from spacy_singleton.evaluation.detection import figures
from spacy_singleton.pipeline.loading import detector_of, with_detector
from spacy_singleton.pipeline.scoring import judge, score_clusters
from spacy_singleton.training.corpus import to_example

SHOWN = ("coreferent_f1", "mention_recall", "calibration_error")


def measure(corpus: Path, language: str, pretrained: str) -> dict:
    nlp = with_detector(pretrained, language)
    nlp.add_pipe("coref_ranker")
    examples = [to_example(nlp, gold) for gold in read_corpus(corpus)]
    for example in examples:
        nlp(example.predicted)
    found = figures(judge(examples, profile=detector_of(nlp).profile))
    return {
        "words": sum(len(example.predicted) for example in examples),
        **{name: found[name] for name in SHOWN},
        "conll_f1": score_clusters(examples)["coref_conll_f"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=["dev", "test"])
    parser.add_argument("--pretrained", default="xx_accurate")
    args = parser.parse_args()
    for corpus in sorted(Path("corpus/languages").glob(f"*/{args.split}.spacy")):
        language = corpus.parent.name
        print(json.dumps({"language": language, **measure(corpus, language, args.pretrained)}))


if __name__ == "__main__":
    main()
