"""Time and memory of `entity_index` as a collection grows: python benchmarks/index.py

The documents are made up, and each has new names. They come with their mentions and clusters, so
that the models' time is left out. The peer is the plainest index there is: a dict of equal strings.
"""

import random
import resource
import time
from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np
import spacy
from spacy.tokens import Doc

from spacy_singleton import entity_index
from spacy_singleton.annotations.clusters import set_clusters
from spacy_singleton.annotations.table import MentionTable
from spacy_singleton.annotations.types import one_hot_types
from spacy_singleton.lang.profile import get_profile

SIZES = (10_000, 100_000)
TEXT = "{} {} joined {} Group in {} . She said that {} likes it ."
SPANS = np.array([(0, 2), (3, 5), (6, 7), (8, 9), (11, 12), (13, 14)])
TYPES = one_hot_types(["PERSON", "ORGANIZATION", "PLACE", "PERSON", "PERSON", "ORGANIZATION"])
CLUSTERS = [[(0, 2), (8, 9), (11, 12)], [(3, 5), (13, 14)]]
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def documents(count: int) -> Iterator[Doc]:
    nlp, chance = spacy.blank("en"), random.Random(0)
    first_names = sorted(get_profile("en")["female_name"])
    for _ in range(count):
        surname, firm, town = ("".join(chance.sample(SYLLABLES, n)).title() for n in (3, 3, 2))
        words = TEXT.format(chance.choice(first_names).title(), surname, firm, town, surname)
        doc = Doc(nlp.vocab, words.split())
        table = MentionTable(SPANS, SPANS[:, 1] - 1, type_probs=TYPES)
        table.write(doc, "mentions", [0] * len(SPANS))
        set_clusters(doc, CLUSTERS)
        yield doc


def equal_strings(docs: Iterator[Doc]) -> dict:
    found = defaultdict(list)
    for number, doc in enumerate(docs):
        for span in doc.spans["mentions"]:
            found[span.text].append((number, span.start_char, span.end_char))
    return found


def measure(index: Callable, count: int) -> str:
    start = time.process_time()
    entries = len(index(documents(count)))
    each = 1000 * (time.process_time() - start) / count
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return f"| {index.__name__} | {count:,} | {entries:,} | {each:.2f} | {peak} |"


if __name__ == "__main__":
    print("| Index | Documents | Entries | ms a document | Peak MB so far |\n|---|--:|--:|--:|--:|")
    for size in SIZES:
        for each_index in (equal_strings, entity_index):
            print(measure(each_index, size), flush=True)
