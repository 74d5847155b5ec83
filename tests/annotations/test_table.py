"""What a detector leaves on a Doc reaches the resolvers, whatever happens to the Doc."""

import math

import numpy as np
import pytest
import spacy
from spacy.tokens import Doc, DocBin, SpanGroup

from spacy_singleton.analysis.matches import Matches
from spacy_singleton.annotations.clusters import get_clusters
from spacy_singleton.annotations.table import MentionTable

from ..helpers import DATA, EXAMPLE, SAMPLE, cluster_texts

LONG = (DATA / "long.txt").read_text(encoding="utf-8")
OLD = DATA / "format-1/pipeline"


def component(name, **config):
    return spacy.blank("en").add_pipe(name, config=config)


def through_docbin(doc):
    return next(DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(doc.vocab))


def reassigned(doc):
    doc.spans["mentions"] = list(doc.spans["mentions"])
    return doc


def reversed_under_the_same_attrs(doc):
    group = doc.spans["mentions"]
    doc.spans["mentions"] = SpanGroup(doc, attrs=group.attrs, spans=list(group)[::-1])
    return doc


@pytest.mark.parametrize(
    "change",
    [reassigned, through_docbin, reversed_under_the_same_attrs, lambda doc: Doc.from_docs([doc])],
)
def test_the_clusters_do_not_change(nlp, change):
    ranker = component("coref_ranker")
    assert get_clusters(ranker(change(nlp(LONG)))) == get_clusters(ranker(nlp(LONG)))


@pytest.mark.parametrize(
    "change",
    [reassigned, through_docbin, reversed_under_the_same_attrs, lambda doc: Doc.from_docs([doc])],
)
def test_link_prob_knows_whether_the_links_are_a_transformers(nlp, change):
    ranker = component("coref_ranker")
    ranker.check_initialized()
    ranker.link_weights = {"written_bias_by_transformer": math.log(3)}
    own, marked = nlp(EXAMPLE), nlp(EXAMPLE)
    table = MentionTable.read(marked.spans["mentions"])
    table.by_transformer = np.ones(len(table), bool)
    table.write(marked, "mentions", [span.label for span in marked.spans["mentions"]])
    docs = ranker.pipe([change(own), change(marked)])
    assert [doc[10:11]._.link_prob for doc in docs] == pytest.approx([0.5, 0.75])


def test_joined_docs_keep_their_heads_and_links(nlp):
    first, second = nlp(SAMPLE), nlp(EXAMPLE)
    doc = Doc.from_docs([first, second])
    joined = MentionTable.read(doc.spans["mentions"])
    own, count = MentionTable.read(second.spans["mentions"]), len(first.spans["mentions"])
    part = joined.stretch(count, len(joined))
    assert part.antecedents.tolist() == own.antecedents.tolist()
    assert part.antecedent_probs.tolist() == own.antecedent_probs.tolist()
    assert (part.heads - len(first)).tolist() == own.heads.tolist()


@pytest.mark.parametrize("change", [lambda doc: doc, through_docbin], ids=["fresh", "docbin"])
def test_the_kept_mentions_keep_their_links(nlp, change):
    doc = change(nlp(EXAMPLE))
    kept = doc.spans["coref_mentions"]
    table = MentionTable.read(kept)
    assert kept[int(table.antecedents[-1, 0])].text == "a bike"
    assert table.antecedent_probs[-1, 0] > 0.5


@pytest.mark.parametrize("change", [lambda doc: doc, through_docbin], ids=["fresh", "docbin"])
def test_a_probability_that_the_user_sets_counts(resolver, change):
    doc = change(resolver(EXAMPLE))
    doc[10:11]._.singleton_prob = 0.99
    assert cluster_texts(component("singleton_filter")(doc)) == [["Ana", "She"]]
    assert through_docbin(doc)[10:11]._.singleton_prob == 0.99


@pytest.mark.parametrize(
    ("detector", "ranker"),
    [(OLD, "en_ranker"), ("en_fast", OLD)],
    ids=["old detector", "old ranker"],
)
def test_old_and_new_components_work_together(detector, ranker):
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector", config={"pretrained": str(detector)})
    nlp.add_pipe("coref_ranker", config={"pretrained": str(ranker)})
    assert cluster_texts(nlp(EXAMPLE)) == [["Ana", "She"], ["a bike", "it"]]


def test_the_ranker_reuses_the_detectors_analysis(nlp, resolver, monkeypatch):
    apart = get_clusters(component("coref_ranker")(nlp(LONG)))
    made, make = [], Matches.__init__
    monkeypatch.setattr(Matches, "__init__", lambda *args: made.append(make(*args)))
    assert get_clusters(resolver(LONG)) == apart
    assert len(made) == 1
