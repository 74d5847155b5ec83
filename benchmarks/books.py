"""Time and peak memory of `annotate` on a folder of books, with one process and with two.

    python benchmarks/books.py assets/litbank/original

The peers are the largest book alone, and the same book through spaCy's tokenizer
and nothing else. Memory is that of the largest process. It needs Linux.
"""

import filecmp
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy_singleton.display.terminal import table

TOKENIZE = (
    "import spacy, sys; nlp = spacy.blank('en'); nlp.max_length = 10**7;"
    "nlp(open(sys.argv[1], encoding='utf-8').read())"
)


def measure(name: str, *arguments: object) -> list[str]:
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{name} failed. Run it alone to see why: {process.args}")
    row = [name, f"{time.perf_counter() - start:.0f}", f"{usage.ru_maxrss / 1024:.0f}"]
    print(*row, file=sys.stderr)
    return row


def main(books: Path) -> None:
    largest = max(books.glob("*.txt"), key=lambda path: path.stat().st_size)
    annotate = "-m", "spacy_singleton", "annotate"
    with TemporaryDirectory() as folder:
        one, two = Path(folder) / "one.jsonl", Path(folder) / "two.jsonl"
        rows = [
            measure("largest book, spaCy's tokenizer alone", "-c", TOKENIZE, largest),
            measure("largest book", *annotate, largest, "-o", one),
            measure("largest book, --resolve", *annotate, largest, "--resolve", "-o", one),
            measure("all books", *annotate, books, "-o", one),
            measure("all books, --n-process 2", *annotate, books, "--n-process", 2, "-o", two),
        ]
        print(table(["run", "seconds", "peak MB"], rows))
        print("The two outputs are the same:", filecmp.cmp(one, two, shallow=False))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
