import numpy as np
import pytest
import spacy
from thinc.api import Adam

from spacy_singleton.analysis.analysis import Analysis
from spacy_singleton.annotations.clusters import get_clusters, set_clusters
from spacy_singleton.annotations.types import one_hot_types
from spacy_singleton.core.errors import InputError
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.mentions.spans import from_tokens
from spacy_singleton.resolvers.evidence import Evidence
from spacy_singleton.resolvers.joining import join_entities
from spacy_singleton.resolvers.ranker.entity_evidence import ENTITY_FEATURES, Entities
from spacy_singleton.resolvers.ranker.features import FEATURE_SETS
from spacy_singleton.resolvers.ranker.model import ranking_loss
from spacy_singleton.text.words import Words
from spacy_singleton.training.corpus import to_example

from ..helpers import EXAMPLE, SAMPLE, STORIES, check_gradients, cluster_texts, labelled

BLANK = spacy.blank("en")
WITH_ENTITIES = {"@architectures": "spacy-singleton.Ranker.v2", "entity_width": 6}


def component(name, **config):
    return spacy.blank("en").add_pipe(name, config=config)


def with_mentions(doc, prob=lambda span: None):
    """Take the clusters away, and leave their spans as the mentions."""
    doc.spans["mentions"] = [doc[s:e] for s, e in sorted(m for c in get_clusters(doc) for m in c)]
    for span in doc.spans["mentions"]:
        span._.singleton_prob = prob(span)
    set_clusters(doc, [])
    return doc


@pytest.mark.parametrize(
    "story",
    [
        "[1 The old mill ] burned . [2 A new mill ] stands where [1 the old mill ] stood .",
        "[1 Ida Berg , who sings ] left early . We missed [1 Ida Berg ] .",
        "[1 The World Sailing Club ] met . Later [1 WSC ] voted .",
        "[1 A red wooden boat ] passed [2 a blue boat ] . [1 The red boat ] sank .",
        "[1 Sarah Berg ] met [2 Tom Berg ] . Later [2 Mr. Tom Berg ] left .",
        "[1 The king ] met [2 the queen ] and [3 two dogs ] . [2 She ] fed [3 them ] , and [1 he ] left .",
        '[1 I ] waited . [2 The queen ] said , " [2 I ] am late . " [1 I ] left .',
        "[1 The boat ] sank . [2 It ] is easy to see why .",
        "[1 The man ] saw [2 him ] .",
    ],
)
def test_sieves(host, story):
    gold = labelled(host.vocab, story)
    doc = component("coref_sieve", filter=None)(with_mentions(host(labelled(host.vocab, story))))
    assert get_clusters(doc) == [cluster for cluster in get_clusters(gold) if len(cluster) > 1]


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ({"filter": None}, ["London", "the mill", "the boat"]),
        ({"filter": "mentions"}, []),
        ({"filter": "pairs"}, ["the mill"]),
        ({"filter": "mentions", "filter_names": False}, ["London"]),
        ({"filter": "mentions", "threshold": 0.95}, ["London", "the mill", "the boat"]),
    ],
)
def test_the_papers_filters(host, config, expected):
    story = "In [1 London ] we saw [2 the mill ] and [3 the boat ] . " * 2
    doc = with_mentions(
        host(labelled(host.vocab, story)), lambda span: 0.1 if span.start == 4 else 0.9
    )
    assert [
        texts[0] for texts in cluster_texts(component("coref_sieve", **config)(doc))
    ] == expected


def test_resolvers_say_what_they_lack(nlp):
    with pytest.raises(InputError, match="dependency parse"):
        component("coref_sieve")(nlp(EXAMPLE))
    for name in ("coref_sieve", "coref_ranker", "singleton_filter"):
        with pytest.raises(InputError, match="singleton_detector"):
            component(name)(BLANK(EXAMPLE))


def test_the_shipped_ranker(resolver, tmp_path):
    expected = [["Ana", "She"], ["a bike", "it"]]
    doc = resolver.make_doc(EXAMPLE)
    set_clusters(doc, [[(n, n + 1)] for n in range(5)])
    assert cluster_texts(resolver(doc)) == expected
    resolver.to_disk(tmp_path)
    assert cluster_texts(spacy.load(tmp_path)(EXAMPLE)) == expected


def test_the_shipped_ranker_does_without_antecedent_scores():
    story = "[1 Ida Berg ] sold [2 a lamp ] . Later [1 Ida Berg ] left , as [1 she ] was tired ."
    doc = with_mentions(
        labelled(BLANK.vocab, story), lambda span: 0.9 if "lamp" in span.text else 0.05
    )
    assert cluster_texts(component("coref_ranker")(doc)) == [["Ida Berg", "Ida Berg", "she"]]


def test_a_span_that_the_user_adds_is_linked_and_no_link_is_lost(nlp):
    doc = nlp(EXAMPLE)
    *others, last = doc.spans["mentions"]
    doc.spans["mentions"] = others
    doc.user_data.clear()
    detector = component("singleton_detector", candidates_key="mentions")
    doc.spans["mentions"] = [*detector(doc).spans["mentions"], last]
    assert cluster_texts(component("coref_ranker")(doc)) == [["Ana", "She"], ["a bike", "it"]]


def test_a_doc_gets_the_same_clusters_in_any_batch(nlp, resolver):
    docs = list(nlp.pipe([EXAMPLE, "", SAMPLE, "It fell. She left.", SAMPLE, " ", EXAMPLE] * 2))
    for doc in docs[4:8]:
        del doc.spans["mentions"].attrs["antecedents"]
        doc.user_data.clear()
    ranker = resolver.get_pipe("coref_ranker")
    alone = [ranker.predict([doc])[0].clusters for doc in docs]
    assert [result.clusters for result in ranker.predict(docs)] == alone
    assert alone[0] and alone[4] and alone[-1]


def new_ranker(**settings):
    return component(
        "coref_ranker",
        model={"@architectures": "spacy-singleton.Ranker.v1", "buckets": 4999, **settings},
    )


@pytest.mark.parametrize("features", FEATURE_SETS)
def test_the_ranker_learns(features):
    examples = [to_example(BLANK, labelled(BLANK.vocab, story)) for story in STORIES]
    for example, story in zip(examples, STORIES):
        example.predicted = with_mentions(
            labelled(BLANK.vocab, story), lambda s: 0.1 if len(s) == 1 else None
        )
    ranker, optimizer = new_ranker(features=features), Adam(0.05)
    ranker.initialize(lambda: examples)
    assert ranker.model.get_ref("weights").get_param("mean_prob") == pytest.approx(0.9)
    for _ in range(15):
        ranker.update(examples, sgd=optimizer)
    for example in examples:
        ranker(example.predicted)
    assert ranker.score(examples)["coref_conll_f"] == 1


@pytest.mark.parametrize("settings", [{}, WITH_ENTITIES])
def test_ranker_gradient(nlp, settings):
    ranker = new_ranker(antecedent_scores=True, **settings)
    ranker.initialize(lambda: [to_example(BLANK, BLANK("a"))])
    evidence, _ = ranker._evidence([nlp(EXAMPLE)])

    def run():
        (candidates, scores), backprop = ranker.model.begin_update(evidence)
        loss, gradient = ranking_loss(candidates, scores, np.array([0, 1, -1, 0, 0]), 3.0)
        return loss, lambda: backprop(gradient)

    assert ("entity_hidden" in check_gradients(ranker.model, run, samples=20)) == bool(settings)


def test_a_candidate_stands_for_all_the_mentions_that_it_leads_back_to():
    doc = BLANK("Norvex said it hired Lind, and it pays him. The lender grew.")
    spans = [(0, 1), (2, 3), (4, 5), (7, 8), (9, 10), (11, 13)]
    words = Words([doc], get_profile("en"))
    mentions, _ = from_tokens(words, [[(start, end, end - 1) for start, end in spans]])
    links = np.array([[-1, -1], [0, -1], [-1, -1], [1, -1], [2, -1], [4, 3]])
    probs = np.where(links < 0, 0.0, 0.9)
    probs[-1] = 0.3, 0.1
    types = one_hot_types(["ORGANIZATION", None, "PERSON", None, None, "ORGANIZATION"])
    unknown = np.full(len(spans), np.nan)
    entities = Entities(Evidence(Analysis(words, mentions), unknown, unknown, links, probs, types))
    assert entities.root.tolist() == [0, 0, 2, 0, 2, 5, -1]
    to_him, to_it = (
        dict(zip(ENTITY_FEATURES, row)) for row in entities.pairs(slice(5, 6)).features
    )
    assert to_him["types_differ"] > 1.9 and abs(to_it["types_differ"]) < 0.01
    assert to_it["other_has_noun"] == to_him["other_has_noun"] > 0
    assert to_it["other_size"] > to_him["other_size"]


def joined(text, candidates, probs):
    """Each word is a mention."""
    words = Words([BLANK(text)], get_profile("en"))
    mentions, _ = from_tokens(words, [[(n, n + 1, n) for n in range(len(words))]])
    unknown = np.full(len(mentions), np.nan)
    evidence = Evidence(Analysis(words, mentions), unknown, unknown)
    return join_entities(evidence, np.array(candidates), np.array(probs), least_known=0.3)


def test_a_clusters_members_vote_together():
    probs = [[1, 0, 0], [0, 1, 0], [0.4, 0.3, 0.3]]
    assert joined("ferry boat ship", [[-1, -1], [0, -1], [1, 0]], probs) == [[0, 1, 2]]


def test_he_and_she_never_share_a_cluster():
    # Two people. "She" leans to the second, and "he" is surer of it.
    candidates = [[-1, -1], [-1, -1], [1, 0], [1, 0]]
    probs = [[1, 0, 0], [1, 0, 0], [0.1, 0.6, 0.3], [0, 0.9, 0.1]]
    assert joined("nurse driver she he", candidates, probs) == [[0, 2], [1, 3]]


@pytest.mark.parametrize(("keep", "expected"), [(True, [["b", "c", "e"]]), (False, [["b", "c"]])])
def test_the_filter(keep, expected):
    doc = with_mentions(
        labelled(BLANK.vocab, "[1 a ] [1 b ] [1 c ] [1 d ] e f"), lambda s: 0.9 * (s.text in "ad")
    )
    set_clusters(doc, [[(0, 1), (5, 6)], [(n, n + 1) for n in range(1, 5)]])
    component("singleton_filter", keep_unknown=keep)(doc)
    assert cluster_texts(doc) == expected and "coref_clusters_1" in doc.spans
