"""Entities across documents. The texts are model-written."""

import csv
import gc
import json
import weakref
from itertools import permutations

import pytest
from spacy.tokens import Span

from spacy_singleton import entity_index
from spacy_singleton.annotations.clusters import set_clusters

from ..helpers import cluster_texts

NEWS = [
    "Ida Berg founded Norvex Inc. in Oslo. She runs it with her son.",
    "Shares of Norvex fell on Monday. The board thanked Ms. Berg.",
    "Tom Hale visited Oslo.",
]


def aliases(resolver, *texts):
    return sorted(sorted(entry.aliases) for entry in entity_index(resolver.pipe(texts)))


def test_each_named_thing_is_listed_with_its_pronouns(resolver):
    entries = entity_index(resolver.pipe(NEWS))
    assert [(entry.id, entry.name, entry.type) for entry in entries] == [
        (1, "Ida Berg", "PERSON"),
        (2, "Norvex Inc.", "ORGANIZATION"),
        (3, "Oslo", "PLACE"),
        (4, "Tom Hale", "PERSON"),
    ]
    mentions = [(number, NEWS[number][start:end]) for number, start, end in entries[0].mentions]
    assert mentions == [(0, "Ida Berg"), (0, "She"), (0, "her"), (1, "Ms. Berg")]


@pytest.mark.parametrize(
    ("full", "short"),
    [
        ("Ruth Berg", "R. Berg"),
        ("Ida K. Berg", "Ida Berg"),
        ("William Osei", "Bill Osei"),
        ("Renée Roux", "Renee Roux"),
        ("Norvex Ltd", "NORVEX"),
        ("Order Vault", "OrderVault"),
        ("Eastern Water Trust", "EWT"),
        ("Kelpa Motors", "Kelpa Motor"),
    ],
)
def test_the_forms_of_a_name_are_one_entry(resolver, full, short):
    texts = [f"We spoke to {name} about the contract." for name in (full, short)]
    assert aliases(resolver, *texts) == [sorted([full, short])]


@pytest.mark.parametrize(
    "names",
    [
        ["John Smith", "Mary Smith", "Smith"],
        ["John A. Smith", "John B. Smith", "John Smith"],
        ["John Smith", "Mrs. Smith"],
        ["Mr. Smith", "Mrs. Smith"],
        ["John Smith Jr.", "John Smith III"],
        ["Ward 12", "Ward 14"],
        ["Birch Capital", "Orion Capital"],
        ["Eastern Water Trust", "European Wine Traders", "EWT"],
        ["Ida Berg", "Ida"],
    ],
    ids=" / ".join,
)
def test_names_that_may_be_of_two_things_stay_apart(resolver, names):
    texts = [f"We spoke to {name} about the contract." for name in names]
    assert aliases(resolver, *texts) == sorted([name] for name in names)


def test_a_surname_is_its_own_documents_bearers(resolver):
    texts = [f"{name} Smith won. Smith was glad." for name in ("John", "Mary")]
    assert aliases(resolver, *texts) == [["John Smith", "Smith"], ["Mary Smith", "Smith"]]


@pytest.mark.parametrize("person", ["Kim Jordan", "Jordan"])
def test_a_place_is_not_a_person_of_its_name(resolver, person):
    texts = [f"{person} said that she would sing.", "We flew to Jordan and drove to the capital."]
    assert aliases(resolver, *texts) == [["Jordan"], [person]]


def test_a_word_whose_capital_is_the_sentences_is_no_name(resolver):
    assert aliases(resolver, "Prices rose.", "We saw that prices fell.") == []


def test_a_false_link_chains_no_entries(resolver):
    wrong = resolver("Ida Berg thanked Tom Hale.")
    set_clusters(wrong, [[(0, 2), (3, 5)]])
    entries = entity_index([wrong, *resolver.pipe(["Ida Berg sang.", "Tom Hale sat."])])
    assert [(entry.aliases, len(entry.mentions)) for entry in entries] == [
        (["Ida Berg"], 2),
        (["Tom Hale"], 2),
    ]


def test_a_false_link_joins_no_region_to_the_place_around_it(resolver):
    wrong = resolver("We flew to South Wales and drove across Wales.")
    set_clusters(wrong, [[(3, 5), (8, 9)]])
    assert sorted(entry.aliases for entry in entity_index([wrong])) == [["South Wales"], ["Wales"]]


def test_a_linkers_ids_join_and_part(resolver):
    def linked(name, kb_id):
        doc = resolver.make_doc(f"We flew to {name} in May.")
        doc.ents = [Span(doc, 3, 4, "GPE", kb_id=kb_id)]
        return resolver(doc)

    docs = [
        linked("Bombay", "1"),
        linked("Mumbai", "1"),
        linked("Paris", "2"),
        linked("Paris", "3"),
    ]
    found = sorted(entry.aliases for entry in entity_index(docs))
    assert found == [["Bombay", "Mumbai"], ["Paris"], ["Paris"]]


def test_the_order_of_the_documents_changes_nothing(resolver):
    docs = list(resolver.pipe(NEWS))

    def entries(order):
        found = entity_index(docs[number] for number in order)
        return [
            (
                e.id,
                e.name,
                e.aliases,
                e.type,
                sorted((order[n], *place) for n, *place in e.mentions),
            )
            for e in found
        ]

    assert all(entries(order) == entries((0, 1, 2)) for order in permutations(range(3)))


def test_no_doc_is_kept(resolver):
    seen = []

    def docs():
        for text in NEWS * 2:
            gc.collect()
            assert sum(doc() is not None for doc in seen) <= 1
            doc = resolver(text)
            seen.append(weakref.ref(doc))
            yield doc
            del doc

    assert entity_index(docs())


def test_the_command_reads_texts_and_annotates_docbins_alike(cli, tmp_path):
    (folder := tmp_path / "news").mkdir()
    for number, text in enumerate(NEWS):
        (folder / f"={number}.txt").write_text(text, encoding="utf-8")
    cli("annotate", folder, "--resolve", "-o", tmp_path / "resolved.spacy")
    cli("annotate", folder, "-o", tmp_path / "detected.spacy")
    printed = cli("index", folder).stdout
    first = json.loads(printed.splitlines()[0])
    assert first["name"] == "Ida Berg"
    assert first["mentions"][-1] == {"document": "=1", "start": 51, "end": 59}
    assert all(cli("index", path).stdout == printed for path in tmp_path.glob("*.spacy"))
    for _ in range(2):  # The second run does not read the first's output.
        cli("index", folder, "-o", folder / "index.csv")
    rows = list(csv.DictReader((folder / "index.csv").read_text(encoding="utf-8").splitlines()))
    assert len(rows) == sum(len(json.loads(line)["mentions"]) for line in printed.splitlines())
    assert (rows[0]["name"], rows[0]["document"]) == ("Ida Berg", "'=0")
    assert "CSV or JSON Lines" in cli("index", folder, "-o", tmp_path / "a.html", code=1).stderr


@pytest.mark.parametrize(
    "text",
    [
        "Anna Holt died in 1911. Another woman of the same name rose later. Anna Holt flies jets.",
        "Two towns share a name. Elmford has a mill. In Peru, Elmford has a mine.",
    ],
)
def test_namesakes_whom_the_text_tells_apart_are_two_entities(resolver, text):
    for cluster in cluster_texts(resolver(text)):
        assert sum("Holt" in mention or "Elmford" in mention for mention in cluster) < 2


def test_a_work_of_the_same_name_parts_nobody(resolver):
    text = "Anna Holt wrote a novel. It became a film of the same name. Anna Holt hated the film."
    assert ["Anna Holt", "Anna Holt"] in cluster_texts(resolver(text))


@pytest.mark.parametrize(
    "text",
    [
        "My name is Ana Diaz. I am Raj Patel. I run the shop.",
        "Ana Diaz: Who is there?\nGuest: I am Raj Patel.\nGuest: My name is Ana Diaz.",
        "Hi, I'm Ana Diaz.\nHello, I'm Raj Patel.\nI will take the notes.",
        "Oyelaran Adebayo met Zhivko Tsvetkov. Oyelaran Adebayo thanked Zhivko Tsvetkov.",
    ],
)
def test_two_full_names_are_never_one_entity(resolver, text):
    for entity in resolver(text)._.coref_entities:
        assert sum(" " in alias for alias in entity.aliases) < 2
