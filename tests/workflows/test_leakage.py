import bz2
import gzip
import json

import pytest
import spacy

from scripts.data.leakage import LeakageFilter
from scripts.data.shards import TextSources, prepare_text
from spacy_singleton import read_corpus, write_corpus
from spacy_singleton.annotations.probabilities import KNOWN_KEY

from ..helpers import EXAMPLE, SAMPLE

QUOTATION = "Mira Okafor restores clocks in a narrow shop"


@pytest.mark.parametrize(
    ("held_out", "quoting"),
    [
        (SAMPLE, "x MIRA OKAFOR restores clocks , in a narrow\nshop y"),
        ("Иван купил старый дом у реки и посадил сад.", "иван купил старый дом у реки и посадил"),
        ("राम ने कल बाज़ार से एक नई किताब खरीदी।", "और राम ने कल बाज़ार से एक नई किताब"),
        ("彼は昨日市場で新しい本を買った。", "そして彼は昨日市場で新しい"),
        (
            "Zo\u00eb a un caf\u00e9 pr\u00e8s de la gare.",
            "Zoe\u0308 a un cafe\u0301 pre\u0300s de la gare",
        ),
    ],
    ids=["spacing", "cyrillic", "devanagari", "japanese", "accents"],
)
def test_a_quotation_is_told_in_any_script(held_out, quoting):
    leakage = LeakageFilter([held_out])
    assert not leakage.allows(quoting)
    assert leakage.allows(EXAMPLE) and leakage.allows(quoting[::-1])


def test_no_source_leaks_into_the_text(tmp_path):
    def write(name, data):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())

    def prose(name, leak):
        return f"From {name} " + "and " + QUOTATION * leak + " so on and" * 240 + "."

    def gap(text):
        header = "Text\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref"
        return "\n".join([header, *(f"{t}\tgap\t5\tFrom\t0\tTRUE\tand\t9\tFALSE" for t in text)])

    for leak in (False, True):
        write(f"litbank/original/{leak}.txt", "\n\n".join([prose("litbank", leak)] * 5))
        tagged = " ".join(f"{word}_X" for word in prose("masc", leak).split())
        write(f"masc/masc_tagged/written/{leak}.txt", tagged)
        write(f"speeches/state_union/1990-{leak}.txt", prose("speeches", leak))
        write(f"craft/articles/txt/{leak}.txt", prose("craft", leak))
    write("craft/articles/txt/closed.txt", prose("craft", False))
    write("craft/articles/txt/closed.copyright", "All rights reserved.")
    pages = "".join(f"<text>{prose('wikipedia', leak)}</text>" for leak in (False, True))
    write("wikipedia", bz2.compress(pages.encode()))
    marks = {"nps": [{"id": "a", "first_char": 11, "last_char": 14}], "coref": [{"members": ["a"]}]}
    lines = (
        json.dumps({"text": f"Title\n{prose('tne', leak)}", **marks}) for leak in (False, True)
    )
    write("tne/data/train-v1.1.jsonl.gz", gzip.compress("\n".join(lines).encode()))
    of_validation = "From gap and one two three four five six"
    write("gap/gap-development.tsv", gap([prose("gap", False), prose("gap", True), of_validation]))
    write("gap/gap-validation.tsv", gap([of_validation]))
    write("gap/gap-test.tsv", gap([]))
    write_corpus([spacy.blank("en")(SAMPLE)], tmp_path / "dev.spacy")

    names = list(TextSources.__annotations__)
    sources = TextSources(*(tmp_path / name for name in names))
    prepare_text(sources, [tmp_path / "dev.spacy"], tmp_path / "text")
    docs = list(read_corpus(tmp_path / "text"))
    assert sorted(doc.text.split("From ")[1].split()[0] for doc in docs) == sorted(names)
    assert not any("Okafor" in doc.text for doc in docs)
    known = [[span.text for span in doc.spans.get(KNOWN_KEY, [])] for doc in docs]
    assert ["tne"] in known and ["gap", "From", "and"] in known

    # A second gathering has only the articles that the first did not read.
    lines = (json.dumps({"text": f"More\n{prose('tne', leak)}", **marks}) for leak in (False, True))
    write("tne/data/dev-v1.1.jsonl.gz", gzip.compress("\n".join(lines).encode()))
    prepare_text(sources, [tmp_path / "dev.spacy"], tmp_path / "more", beyond=tmp_path / "text")
    (more,) = read_corpus(tmp_path / "more")
    assert more.text.startswith("More") and "Okafor" not in more.text
