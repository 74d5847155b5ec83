"""The size of the corpus, which needs no source."""

from collections import Counter, defaultdict
from dataclasses import asdict
from pathlib import Path

from .store import stored
from .tables import markdown_table
from .written import SOURCE as WRITTEN
from .written import all_written

_FIGURES = ["Passages", "Words", "Clusters", "Linked mentions"]


def table_of_counts(labels: Path, by_genre: bool) -> str:
    """By genre, the written texts count as one."""
    written = [
        asdict(passage) | asdict(its_labels) | {"words": passage.words, "genre": WRITTEN}
        for passage, its_labels in all_written(labels)
    ]
    totals: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for record in stored(labels) + written:
        genre = [record["genre"]] if by_genre else []
        clusters = record["clusters"]
        figures = (1, record["words"], len(clusters), sum(map(len, clusters)))
        totals[(record["lang"], *genre, record["split"])].update(dict(zip(_FIGURES, figures)))
    names = ["Language", "Genre", "Split"] if by_genre else ["Language", "Split"]
    rows = ([*key, *(f"{totals[key][name]:,}" for name in _FIGURES)] for key in sorted(totals))
    return markdown_table(names, _FIGURES, rows)
