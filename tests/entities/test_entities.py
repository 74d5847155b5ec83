import gc
import pickle
import weakref

import pandas
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy import displacy
from spacy.tokens import Doc, DocBin

from spacy_singleton import entity_rows, mention_rows, replacements, resolve_text
from spacy_singleton.annotations.clusters import set_clusters
from spacy_singleton.entities import index

from ..helpers import DATA, EXAMPLE, SAMPLE, cluster_texts, gold, labelled

BLANK = spacy.blank("en")
RESOLVED = "Ana bought a bike at the market. Ana rides the bike daily."


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        (
            "{1 Dr. Ito, our vet}, came. {1 He} was kind.",
            "Dr. Ito, our vet, came. Dr. Ito was kind.",
        ),
        (
            "{1 Our vet, Dr. Ito}, came. {1 He} was kind.",
            "Our vet, Dr. Ito, came. Dr. Ito was kind.",
        ),
        ("{1 The man who sang} left. I met {1 him}.", "The man who sang left. I met the man."),
        (
            "{1 The box in which we sat} fell on {1 its} side.",
            "The box in which we sat fell on the box's side.",
        ),
        ("{1 Ed's} dog bit {1 him}.", "Ed's dog bit Ed."),
        ("{1 Ana, Bo and Cy} came. {1 They} ate.", "Ana, Bo and Cy came. Ana, Bo and Cy ate."),
        ("Before {1 she} left, {1 Noor} locked up.", "Before Noor left, Noor locked up."),
        ("{1 A nurse} came. {1 She} is {1 Noor}.", "A nurse came. Noor is Noor."),
        (
            "{1 A fox} came. {1 It} left, and we lost {1 it}.",
            "A fox came. The fox left, and we lost the fox.",
        ),
        ("{1 Dogs} bark. We fear {1 them}.", "Dogs bark. We fear dogs."),
        ("I own {1 an iPad}. {1 It} broke.", "I own an iPad. The iPad broke."),
        ("{1 Noor} came. {1 Her} cat likes {1 her}.", "Noor came. Noor's cat likes Noor."),
        (
            "{1 Noor} won. I gave {1 her} a cup, and saw {1 her} again.",
            "Noor won. I gave Noor a cup, and saw Noor again.",
        ),
        ("{1 The cats} play. The toy is {1 theirs}.", "The cats play. The toy is the cats'."),
        (
            "{1 The men} met {2 James} at {1 their} inn or {2 his}.",
            "The men met James at the men's inn or James's.",
        ),
        ('Read {1 "Moby Dick"} and keep {1 it}.', 'Read "Moby Dick" and keep Moby Dick.'),
        ("See {1 the film “Blue Moon”}: {1 it} won.", "See the film “Blue Moon”: Blue Moon won."),
        ('Try {1 the "Big Bowl"}; {1 it} is hot.', 'Try the "Big Bowl"; the Big Bowl is hot.'),
        ('Ask {1 a "friend"} if {1 he} can.', 'Ask a "friend" if the "friend" can.'),
        ('Get {1 a 12" pan} and oil {1 it}.', 'Get a 12" pan and oil the 12" pan.'),
        ("{1 Orbis Foods} cut {1 its} prices.", "Orbis Foods cut Orbis Foods' prices."),
        ("{1 The bus} lost {1 its} way.", "The bus lost the bus's way."),
        ("{1 The press} had {1 its} say.", "The press had the press's say."),
        ("{1 Ed} sold {2 {1 his} van}. {2 It} was red.", "Ed sold Ed's van. Ed's van was red."),
        (
            "{1 A man with {1 his} dog} came. {1 He} sat.",
            "A man with the man's dog came. The man sat.",
        ),
        (
            "{1 {2 Her} son} met {2 {1 his} mother}.",
            "Her son's mother's son met his mother's son's mother.",
        ),
        ("{1 The cats} ate. {1 They}'re asleep.", "The cats ate. The cats are asleep."),
        (
            "{1 The cats} hid. {1 They}’ve won, and {1 they}’ll stay.",
            "The cats hid. The cats have won, and the cats will stay.",
        ),
        (
            "{1 Ed} said {1 he}'d go, as {1 he}'d already paid.",
            "Ed said Ed would go, as Ed had already paid.",
        ),
        ("{1 Ed} hurt {1 himself}.", None),
        ("{1 She} fell, and {1 she} rose. {2 That} hurt, and {2 it} bled.", None),
        ("{1 The flag} is set by `x = {1 it} + 1` or\n```\nprint({1 it} )\n```", None),
        ('"{1 I} see {2 you}," {1 Ed} told {2 Bo}.', None),
        ("I saw {1 Vienna}.[1] We liked {1 it}.[2]", "I saw Vienna.[1] We liked Vienna.[2]"),
    ],
)
def test_each_rule_of_rewriting(marked, expected):
    doc = gold(marked)
    assert doc._.coref_resolved == (expected or doc.text)


def test_first_person_and_min_prob():
    doc = gold(
        '"{1 I}\'m in {2 your} seat, and {1 I} stay," {1 the girl} told {2 Bo}. {2 He} left.'
    )
    assert resolve_text(doc, first_person=True).startswith(
        "\"The girl is in Bo's seat, and I [the girl] stay,"
    )
    doc[-3:-2]._.link_prob = 0.4
    assert resolve_text(doc) == doc.text != resolve_text(doc, min_prob=0.4)
    with pytest.raises(ValueError, match="between 0 and 1"):
        resolve_text(doc, min_prob=50)


WORDS = [*"she her his it they 're 'd Ana the a fox , . 's who ` I and ( 😀".split(), "\n"]


@given(
    st.data(), st.lists(st.tuples(st.sampled_from(WORDS), st.booleans()), min_size=1, max_size=14)
)
def test_all_text_outside_the_replacements_is_unchanged(data, tokens):
    doc = Doc(BLANK.vocab, *map(list, zip(*tokens)))
    mention = st.tuples(st.integers(0, len(doc) - 1), st.sampled_from([1, 1, 1, 2, 4]))
    clusters = data.draw(st.lists(st.lists(mention, min_size=2, max_size=5), max_size=3))
    set_clusters(doc, [{(s, min(s + n, len(doc))) for s, n in cluster} for cluster in clusters])
    resolved, old, new = resolve_text(doc, first_person=True), 0, 0
    for start, end, name in replacements(doc, first_person=True):
        assert old <= start < end and doc.text[start:end].lower().startswith(
            ("she", "her", "his", "i", "they")
        )
        assert resolved.startswith(doc.text[old:start] + name, new)
        old, new = end, new + start - old + len(name)
    assert resolved[new:] == doc.text[old:]


def described(doc):
    return [
        (e.id, e.name, e.main.text, [m._.link_prob for m in e.mentions])
        for e in doc._.coref_entities
    ]


def test_the_interface(resolver):
    doc = resolver(EXAMPLE)
    ana, bike = doc._.coref_entities
    assert (ana.id, ana.name, bike.name, bike.main.text) == (1, "Ana", "the bike", "a bike")
    assert doc[8]._.coref_entity == doc[8:9]._.coref_entity == ana and doc[3]._.coref_entity == bike
    assert doc[1]._.coref_entity is doc[3:4]._.coref_entity is doc[5:7]._.link_prob is None
    assert 0.5 < doc[8:9]._.link_prob < doc[0:1]._.link_prob == 1
    assert doc._.coref_resolved == RESOLVED


def test_a_token_belongs_to_the_smallest_mention():
    doc = gold("{1 Ed} sold {2 {1 his} van}. {2 It} was red.")
    assert [token._.coref_entity and token._.coref_entity.name for token in doc[:5]] == [
        "Ed",
        None,
        "Ed",
        "Ed's van",
        None,
    ]


def test_entities_survive(resolver):
    doc = resolver(SAMPLE)
    through_docbin = next(DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(BLANK.vocab))
    (in_a_worker,) = resolver.pipe([SAMPLE], n_process=2)
    for copy in (
        through_docbin,
        pickle.loads(pickle.dumps(doc)),
        in_a_worker,
        Doc.from_docs([doc]),
    ):
        assert described(copy) == described(doc) != []
        assert copy._.coref_resolved == doc._.coref_resolved


def test_changed_groups_are_seen_and_old_probabilities_go(resolver):
    doc = resolver(EXAMPLE)
    assert doc[5]._.coref_entity is None
    doc.spans["coref_clusters_2"].append(doc[5:7])
    assert doc[5]._.coref_entity.id == 2
    set_clusters(doc, [[(5, 7), (10, 11)]])
    assert (doc[10]._.coref_entity.name, doc[10:11]._.link_prob) == ("the market", None)


def test_asking_every_token_builds_one_index_that_dies_with_its_doc(resolver, monkeypatch):
    doc, built, build = resolver((DATA / "long.txt").read_text(encoding="utf-8")), [], index.Index
    monkeypatch.setattr(index, "Index", lambda doc: built.append(len(doc)) or build(doc))
    assert sum(token._.coref_entity is not None for token in doc) > 300
    assert len(built) == 1
    alive = weakref.ref(doc)
    del doc
    gc.collect()
    assert alive() is None


def test_min_prob_keeps_only_sure_links(nlp):
    def probs(least):
        doc = spacy.blank("en").add_pipe("coref_ranker", config={"min_prob": least})(nlp(SAMPLE))
        return [span._.link_prob for entity in doc._.coref_entities for span in entity.mentions]

    assert min(probs(0.0)) < 0.8 <= min(probs(0.8))


def test_the_filter_keeps_the_probabilities_and_renumbers_the_labels(resolver):
    doc = resolver(EXAMPLE)
    before = doc[10:11]._.link_prob
    doc[0:1]._.singleton_prob = 1.0
    spacy.blank("en").add_pipe("singleton_filter")(doc)
    assert cluster_texts(doc) == [["a bike", "it"]] and doc[10:11]._.link_prob == before
    assert {(span.label_, span.id_) for span in doc.spans["coref_clusters_1"]} == {
        ("ENTITY_1", "1")
    }
    assert "ENTITY_1" in displacy.render(
        doc, style="span", options={"spans_key": "coref_clusters_1"}
    )


def test_rows(resolver):
    docs = [resolver(EXAMPLE), resolver("")]
    mentions, entities = pandas.DataFrame(mention_rows(docs)), pandas.DataFrame(entity_rows(docs))
    assert mentions.groupby("name").size().to_dict() == {"Ana": 2, "the bike": 2}
    assert entities[["doc", "name", "count", "start"]].values.tolist() == [
        [0, "Ana", 2, 0],
        [0, "the bike", 2, 11],
    ]
    assert [row["text"] for row in mention_rows(gold("{1 Ed} and {1 he}"))] == ["Ed", "he"]


def test_a_titles_full_stop_ends_no_sentence():
    doc = labelled(BLANK.vocab, "[1 The vicar ] came . We met [1 Mr. Cook ] , and [1 he ] bowed .")
    assert doc._.coref_entities[0].name == "Mr. Cook"
