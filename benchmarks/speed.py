"""Speed from text to result, beside en_core_web_sm in the same run.

    python benchmarks/speed.py corpus/gum/dev.spacy [--accurate] [--book FILE] [--profile]

Each system runs in a process of its own, and they take turns. Memory needs Linux.
"""

import argparse
import cProfile
import os
import pstats
import re
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import Pipe, get_context
from pathlib import Path
from typing import NamedTuple

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[variable] = "1"

PEER = "en_core_web_sm"
ROUNDS = 3
BOOK_CHARACTERS = 990_000


class System(NamedTuple):
    pretrained: str | None
    ranker: bool = False
    threads: int = 1
    share: int = 1
    """It reads every nth text."""


FAST = {
    PEER: System(None),
    "en_fast": System("en_fast"),
    "en_fast and coref_ranker": System("en_fast", ranker=True),
}
ACCURATE = {
    "en_accurate": System("en_accurate", share=10),
    "en_accurate, two threads": System("en_accurate", threads=2, share=10),
}


def load(system: System):
    sys.modules["torch"] = None  # Thinc would import it, and it would count as our memory.
    import spacy

    if system.pretrained is None:
        return spacy.load(PEER)
    nlp = spacy.blank("en")
    config = {"pretrained": system.pretrained, "threads": system.threads}
    nlp.add_pipe("singleton_detector", config=config)
    if system.ranker:
        nlp.add_pipe("coref_ranker")
    return nlp


def peak_megabytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def words_per_second(nlp, texts: list[str], batch_size: int) -> float:
    start = time.perf_counter()
    words = sum(len(doc) for doc in nlp.pipe(texts, batch_size=batch_size))
    return words / (time.perf_counter() - start)


def calls_per_second(nlp, texts: list[str]) -> float:
    start = time.perf_counter()
    for text in texts:
        nlp(text)
    return len(texts) / (time.perf_counter() - start)


def serve(system: System, documents: list[str], connection) -> None:
    """Sends the time to load, then one round's speeds each time that it is asked, then its peak."""
    start = time.perf_counter()
    nlp = load(system)
    nlp("It is loaded.")
    connection.send(time.perf_counter() - start)
    sentences = [part for text in documents for part in re.split(r"(?<=[.!?]) ", text)]
    short = [" ".join(text.split()[at : at + 25]) for text in documents for at in range(0, 400, 50)]
    some = slice(None, None, system.share)
    while connection.recv():
        long_speed = words_per_second(nlp, documents[some], 32)
        short_speed = words_per_second(nlp, sentences[some], 256)
        connection.send((long_speed, short_speed, calls_per_second(nlp, short[some])))
    connection.send(peak_megabytes())


def compare(systems: dict[str, System], documents: list[str]) -> list[list[str]]:
    connections, loading, best = {}, {}, dict.fromkeys(systems, (0.0, 0.0, 0.0))
    for name, system in systems.items():
        connections[name], theirs = Pipe()
        # Not multiprocessing's own child, in which the encoder keeps to one thread.
        if os.fork() == 0:
            serve(system, documents, theirs)
            os._exit(0)
        theirs.close()
        loading[name] = connections[name].recv()
    for _ in range(ROUNDS):  # In turns, so that a busy moment does not fall on one system alone.
        for name, connection in connections.items():
            connection.send(True)
            best[name] = tuple(map(max, best[name], connection.recv()))
    rows = []
    for name, connection in connections.items():
        connection.send(False)
        long_speed, short_speed, calls = best[name]
        figures = f"{long_speed:,.0f}", f"{short_speed:,.0f}", f"{1000 / calls:.1f}"
        ratios = (f"{own / peer:.2f}" for own, peer in zip(best[name], best[PEER]))
        cells = [cell for pair in zip(figures, ratios) for cell in pair]
        rows.append([name, *cells, f"{loading[name]:.1f}", str(connection.recv())])
    return rows


def read_book(system: System, path: Path) -> list[str]:
    nlp, text = load(system), path.read_text(encoding="utf-8")[:BOOK_CHARACTERS]
    return [f"{words_per_second(nlp, [text], 1):,.0f}", str(peak_megabytes())]


def read_documents(corpus: str) -> list[str]:
    from spacy_singleton import read_corpus

    return [doc.text for doc in read_corpus(corpus)]


def apart(function, *arguments):
    """In a new process, so that this one imports nothing that its children would inherit."""
    with ProcessPoolExecutor(1, get_context("fork")) as pool:
        return pool.submit(function, *arguments).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("--accurate", action="store_true", help="also time en_accurate, on a part")
    parser.add_argument("--book", type=Path, help="also read this as one text, with the ranker")
    parser.add_argument("--profile", action="store_true", help="show where en_fast's time goes")
    args = parser.parse_args()
    documents = apart(read_documents, args.corpus)
    rows = compare(FAST | ACCURATE if args.accurate else FAST, documents)
    models = ["en_fast", "en_accurate"] if args.accurate else ["en_fast"]
    books = [
        [name, *apart(read_book, System(name, ranker=True), args.book)]
        for name in (models if args.book else ())
    ]
    from spacy_singleton.display.terminal import table

    speeds = ["documents, words/s", "ratio", "sentences, words/s", "ratio", "a call, ms", "ratio"]
    print(table(["", *speeds, "load, s", "peak MB"], rows))
    if books:
        print(table(["a book", "words/s", "peak MB"], books))
    if args.profile:
        nlp = load(System("en_fast"))
        with cProfile.Profile() as profile:
            words_per_second(nlp, documents, 32)
        pstats.Stats(profile).sort_stats("tottime").print_stats(15)


if __name__ == "__main__":
    main()
