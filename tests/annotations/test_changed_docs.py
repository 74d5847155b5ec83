"""Docs that spaCy, or a user, changes after the components have run."""

import pickle

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from spacy_singleton import passages, resolve_text
from spacy_singleton.core.errors import InputError

from ..helpers import EXAMPLE

TEXTS = ["Ana Diaz bought a bike. She rides it.", "Tom Hale sold a car. He hated it."]


def through_docbin(doc):
    return next(DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(doc.vocab))


def through_json(doc):
    return Doc(doc.vocab).from_json(doc.to_json())


@pytest.mark.parametrize("first", [Doc.copy, through_docbin, through_json])
@pytest.mark.parametrize("then", [Doc.copy, through_docbin, through_json])
def test_joined_docs_keep_their_people_apart(resolver, first, then):
    docs = list(resolver.pipe(TEXTS))
    joined = then(Doc.from_docs([first(doc) for doc in docs]))
    names = [entity.name for entity in joined._.coref_entities]
    assert names == ["Ana Diaz", "the bike", "Tom Hale", "the car"]
    assert resolve_text(joined) == " ".join(map(resolve_text, docs))


def test_a_later_component_that_merges_tokens_is_refused():
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector")
    nlp.add_pipe("merge_entities")
    with pytest.raises(InputError, match="Add 'singleton_detector' after 'merge_entities'"):
        nlp(EXAMPLE)


@pytest.mark.parametrize("read_before", [False, True])
def test_merged_tokens_are_refused_until_the_components_run_again(resolver, read_before):
    doc = resolver("Marie Curie moved to Paris. She worked there.")
    if read_before:
        assert doc._.coref_entities
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:2])
    for read in (resolve_text, lambda doc: doc._.coref_entities, resolver.get_pipe("coref_ranker")):
        with pytest.raises(InputError, match="Tokens were merged or split"):
            read(doc)
    mentions = resolver(doc)._.coref_entities[0].mentions
    assert [span.text for span in mentions] == ["Marie Curie", "She"]


@pytest.mark.parametrize("held", [False, True], ids=["looked up", "held"])
def test_every_edit_of_a_large_group_is_seen(resolver, held):
    doc = Doc(resolver.vocab, words=["Ana", "ran"] * 600)
    doc.spans["coref_clusters_1"] = [doc[n : n + 1] for n in range(0, len(doc), 2)]
    group = doc.spans["coref_clusters_1"] if held else None
    for row in range(0, 600, 37):
        verb = doc[2 * row + 1 : 2 * row + 2]
        assert verb._.coref_entity is None
        (group or doc.spans["coref_clusters_1"])[row] = verb
        assert verb._.coref_entity is not None


def test_entities_and_passages_can_leave_a_worker(resolver):
    doc = resolver(EXAMPLE)
    entity = pickle.loads(pickle.dumps(doc._.coref_entities[0]))
    assert (entity.name, [span.text for span in entity.mentions]) == ("Ana", ["Ana", "She"])
    own, copied = passages(doc, 35)[-1], pickle.loads(pickle.dumps(passages(doc, 35)))[-1]
    assert copied.text == own.text
    assert [entity.name for entity in copied.entities] == ["Ana", "the bike"]
