import pytest
import spacy

from scripts.data.leakage import LeakageFilter
from scripts.data.shards import TextSources, prepare_text
from spacy_singleton import read_corpus, write_corpus
from spacy_singleton.annotations.probabilities import KNOWN_KEY

from ..helpers import EXAMPLE, SAMPLE
from .tiny_sources import write_texts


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
    sources = write_texts(tmp_path)
    write_corpus([spacy.blank("en")(SAMPLE)], tmp_path / "dev.spacy")
    prepare_text(sources, [tmp_path / "dev.spacy"], tmp_path / "text")
    docs = list(read_corpus(tmp_path / "text"))
    names = [*TextSources.__annotations__, "tne"]  # TNE has two splits.
    assert sorted(doc.text.split("From ")[1].split()[0] for doc in docs) == sorted(names)
    assert not any("Okafor" in doc.text for doc in docs)
    known = [[span.text for span in doc.spans.get(KNOWN_KEY, [])] for doc in docs]
    assert ["tne"] in known and ["gap", "From", "and"] in known
