"""Words per second on one thread, from text to result, beside en_core_web_sm in the same run.

python benchmarks/speed.py corpus/gum/dev.spacy [--accurate] [--profile]
"""

import argparse
import cProfile
import os
import pstats
import re
import time

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[variable] = "1"

import spacy  # noqa: E402
from spacy.language import Language  # noqa: E402

from spacy_singleton import read_corpus  # noqa: E402
from spacy_singleton.display.terminal import table  # noqa: E402


def pipeline(pretrained: str, *more: str) -> Language:
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector", config={"pretrained": pretrained})
    for name in more:
        nlp.add_pipe(name)
    return nlp


def words_per_second(nlp: Language, texts: list[str], batch_size: int) -> float:
    start = time.process_time()
    words = sum(len(doc) for doc in nlp.pipe(texts, batch_size=batch_size))
    return words / (time.process_time() - start)


def milliseconds_a_call(nlp: Language, texts: list[str]) -> float:
    start = time.process_time()
    for text in texts:
        nlp(text)
    return 1000 * (time.process_time() - start) / len(texts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("--accurate", action="store_true", help="also time en_accurate, on a part")
    parser.add_argument("--profile", action="store_true", help="show where en_fast's time goes")
    args = parser.parse_args()
    documents = [doc.text for doc in read_corpus(args.corpus)]
    sentences = [part for text in documents for part in re.split(r"(?<=[.!?]) ", text)]
    short = [" ".join(text.split()[at : at + 25]) for text in documents for at in range(0, 400, 50)]
    systems = {
        "en_core_web_sm": spacy.load("en_core_web_sm"),
        "en_fast": pipeline("en_fast"),
        "en_fast and coref_ranker": pipeline("en_fast", "coref_ranker"),
    }
    if args.accurate:
        systems["en_accurate"] = pipeline("en_accurate")
    best = {name: [0.0, 0.0] for name in systems}
    calls: dict[str, list[float]] = {name: [] for name in systems}
    for _ in range(3):  # In turns, so that a busy moment does not fall on one system alone.
        for name, nlp in systems.items():
            step = 10 if name == "en_accurate" else 1
            runs = (documents[::step], 32), (sentences[::step], 256)
            best[name] = [
                max(old, words_per_second(nlp, *run)) for old, run in zip(best[name], runs)
            ]
            calls[name].append(milliseconds_a_call(nlp, short[::step]))
    rows = [
        [
            name,
            *(
                cell
                for ours, peer in zip(speeds, best["en_core_web_sm"])
                for cell in (f"{ours:,.0f}", f"{ours / peer:.1f}")
            ),
        ]
        for name, speeds in best.items()
    ]
    print(table(["words/s", "documents", "ratio", "single sentences", "ratio"], rows))
    peer = min(calls["en_core_web_sm"])
    rows = [[name, f"{min(own):.1f}", f"{peer / min(own):.2f}"] for name, own in calls.items()]
    print(table(["one call of 25 words", "ms", "ratio"], rows))
    if args.profile:
        with cProfile.Profile() as profile:
            words_per_second(systems["en_fast"], documents, 32)
        pstats.Stats(profile).sort_stats("tottime").print_stats(15)


if __name__ == "__main__":
    main()
