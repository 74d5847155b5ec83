import pickle
import textwrap

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin

from spacy_singleton.core.errors import InputError
from spacy_singleton.pipeline.base import BATCH_TOKENS
from spacy_singleton.training.corpus import to_example

from ..helpers import EXAMPLE, SAMPLE, assert_same, labelled, python, results


def with_settings(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector", config=config)
    return nlp


def check_promises(doc):
    spans = list(doc.spans["mentions"])
    places = [(span.start, span.end) for span in spans]
    assert places == sorted(set(places))
    open_ends = []
    for start, end in sorted(places, key=lambda place: (place[0], -place[1])):
        open_ends = [other for other in open_ends if other > start]
        assert not open_ends or end <= open_ends[-1]
        open_ends.append(end)
    for span, score in zip(spans, doc.spans["mentions"].attrs["scores"], strict=True):
        assert not span[0].is_space and not span[-1].is_space
        assert type(span._.singleton_prob) is float and span._.singleton_prob == score
        assert 0 <= span._.anaphoric_prob <= 1 - span._.singleton_prob <= 1
        assert span.label_ == ("SINGLETON" if score >= 0.5 else "COREFERENT")
    assert {(span.start, span.end) for span in doc.spans["coref_mentions"]} <= set(places)


def test_the_first_example(nlp):
    assert results(nlp(EXAMPLE))[0] == [
        ("Ana", "COREFERENT"),
        ("a bike", "COREFERENT"),
        ("the market", "SINGLETON"),
        ("She", "COREFERENT"),
        ("it", "COREFERENT"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "",
        " ",
        "\r\n\t\n",
        "Ana",
        ".",
        "😀 she 😀",
        "Иван видел её. 彼は猫を見た。",
        SAMPLE.lower(),
        "\ufeff",
        "a\0b",
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_odd_texts(resolver, text):
    check_promises(resolver(text))


@pytest.mark.parametrize(
    "words", [["Ana"] * 50_000, [f"w{n}" for n in range(50_000)]], ids=["name", "list"]
)
def test_fifty_thousand_words_without_a_full_stop(resolver, words):
    check_promises(resolver(Doc(resolver.vocab, words=words)))


@given(
    st.lists(
        st.lists(st.sampled_from([*SAMPLE.split()[:60], "\n\n", " ", '"', "("]), max_size=25),
        max_size=5,
    )
)
def test_a_text_gets_the_same_result_in_any_batch(nlp, word_lists):
    texts = [" ".join(words) for words in word_lists]
    for text, doc in zip(texts, nlp.pipe(texts), strict=True):
        check_promises(doc)
        assert_same(doc, nlp(text))


def test_blocks_of_a_long_batch_change_nothing(nlp):
    docs = [nlp.make_doc(SAMPLE) for _ in range(60)]
    detector = nlp.get_pipe("singleton_detector")
    detector.set_annotations(docs, detector.predict(docs))
    for doc in docs:
        assert_same(doc, docs[0])


def test_wrapping_and_curly_quotes_change_nothing(nlp):
    wrapped = "\r\n\r\n".join("\r\n".join(textwrap.wrap(part, 40)) for part in SAMPLE.split("\n\n"))
    assert_same(nlp(wrapped), nlp(SAMPLE))
    straight, curly = nlp('"I lost Bo\'s hat," she said.'), nlp("“I lost Bo’s hat,” she said.")
    np.testing.assert_allclose(results(straight)[1], results(curly)[1], atol=1e-5)


def test_accents_may_be_separate_characters(nlp):
    whole, apart = (nlp(f"{name} left. She ran.") for name in ("Zo\u00eb", "Zoe\u0308"))
    np.testing.assert_allclose(results(whole)[1], results(apart)[1], atol=1e-5)


def test_a_heading_is_not_joined_to_the_text_below(nlp):
    doc = nlp("The Old Harbour\n\nMaster Okafor left.")
    assert [span[-1].text for span in doc.spans["mentions"]] == ["Harbour", "Okafor"]
    assert not any("\n" in span.text for span in doc.spans["mentions"])


def test_the_host_changes_nothing(nlp, host):
    assert_same(nlp.get_pipe("singleton_detector")(host(SAMPLE)), nlp(SAMPLE))


@pytest.mark.parametrize("name", ["singleton_detector", "coref_ranker"])
def test_batches_are_bounded_by_tokens(nlp, resolver, name):
    taken = []

    def stream():
        for _ in range(1000):
            taken.append(nlp(SAMPLE * 10))
            yield taken[-1]

    next(resolver.get_pipe(name).pipe(stream(), batch_size=1000))
    assert sum(map(len, taken[:-1])) < BATCH_TOKENS


def test_candidates_are_scored_as_given():
    nlp = with_settings(candidates_key="mine")
    doc = nlp.make_doc(EXAMPLE + "\n" + SAMPLE)
    places = [(8, 9), (0, 1), (5, 7), (8, 9), (0, len(doc)), (13, 14), (3, 3)]
    doc.spans["mine"] = [doc[start:end] for start, end in places]
    spans = nlp(doc).spans["mentions"]
    assert [(span.start, span.end) for span in spans] == places
    scores = spans.attrs["scores"]
    assert scores[0] == scores[3] < 0.5 < scores[2] and scores[5] == scores[6] == 1
    with pytest.raises(InputError, match="no such span group"):
        nlp("No group.")


def test_settings():
    doc = with_settings(spans_key="a", kept_key="b", threshold=0.0, max_loss=0.0)(SAMPLE)
    assert set(doc.spans) == {"a", "b"} and len(doc.spans["a"]) == len(doc.spans["b"])
    assert {span.label_ for span in doc.spans["a"]} == {"SINGLETON"}
    kept = [
        len(with_settings(max_loss=loss)(SAMPLE).spans["coref_mentions"])
        for loss in (0.01, 0.1, 0.5)
    ]
    assert kept[0] > kept[1] > kept[2] > 0
    with pytest.raises(InputError, match="between 0 and 1"):
        with_settings(max_loss=5)
    with pytest.raises(InputError, match="en_fast"):
        with_settings(pretrained="en_fats")("Hello.")


def test_running_again_replaces_the_results(nlp):
    doc = nlp(EXAMPLE)
    doc.spans["mine"] = [doc[5:7]]
    with_settings(candidates_key="mine").get_pipe("singleton_detector")(doc)
    assert len(doc.spans["mentions"]) == 1 and doc[0:1]._.singleton_prob is None
    assert_same(nlp(doc), nlp(EXAMPLE))


def test_probabilities_survive(nlp):
    doc = nlp(EXAMPLE)
    (restored,) = (
        DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(spacy.blank("en").vocab)
    )
    as_json = Doc(nlp.vocab).from_json(doc.to_json(underscore=["singleton_prob", "anaphoric_prob"]))
    for copy in (restored, as_json, doc.copy(), pickle.loads(pickle.dumps(doc))):
        assert_same(copy, doc, tolerance=0)
    joined = Doc.from_docs([doc, doc])
    assert results(joined)[1].tolist() == 2 * results(doc)[1].tolist()
    expected = results(doc)[1][1:]
    doc.spans["mentions"] = list(doc.spans["mentions"])[1:]
    assert results(doc)[1].tolist() == expected.tolist()


def test_saving_keeps_weights_and_lets_settings_change(nlp, tmp_path):
    with_settings().to_disk(tmp_path)
    assert not hasattr(with_settings(pretrained="gone").get_pipe("singleton_detector"), "model")
    assert_same(spacy.load(tmp_path)(SAMPLE), nlp(SAMPLE), tolerance=0)
    assert_same(
        with_settings(pretrained="gone").from_bytes(nlp.to_bytes())(SAMPLE),
        nlp(SAMPLE),
        tolerance=0,
    )
    changed = spacy.load(tmp_path, config={"components.singleton_detector.spans_key": "other"})
    assert "other" in changed(EXAMPLE).spans


def test_processes_and_pickles(resolver):
    texts = [EXAMPLE, SAMPLE, ""]
    for text, doc in zip(texts, resolver.pipe(texts, n_process=2, batch_size=1), strict=True):
        assert_same(doc, resolver(text))
    assert_same(pickle.loads(pickle.dumps(resolver))(SAMPLE), resolver(SAMPLE))


def test_training_goes_on_from_the_shipped_weights():
    nlp = with_settings()
    gold = labelled(
        nlp.vocab, "[1 Ana ] bought a bike at [2 the market ] . [1 She ] rides [2 it ] daily ."
    )
    examples = [to_example(nlp, gold)]
    optimizer = nlp.initialize(lambda: examples)
    assert dict(results(nlp(EXAMPLE))[0])["the market"] == "SINGLETON"
    for _ in range(30):
        nlp.update(examples, sgd=optimizer)
    labels = dict(results(nlp(EXAMPLE))[0])
    assert (labels["the market"], labels["a bike"]) == ("COREFERENT", "SINGLETON")
    assert nlp.evaluate(examples)["coreferent_f1"] == 1


def test_nothing_heavy_is_imported():
    program = """
import sys
sys.modules["torch"] = None  # Thinc would import it, and we must not need to.
import spacy
nlp = spacy.blank("en")
assert "spacy_singleton.pipeline.detector" not in sys.modules
nlp.add_pipe("singleton_detector"), nlp.add_pipe("coref_ranker"), nlp("She left.")
assert not {"transformers", "scipy.optimize", "sklearn", "distributed", "ctranslate2"} & set(sys.modules)
sys.modules["ctranslate2"] = sys.modules["transformers"] = None
nlp = spacy.blank("en")
nlp.add_pipe("singleton_detector", config={"pretrained": "en_accurate"})
nlp("She left.")
"""
    message = "MissingExtraError: This needs ctranslate2, which comes with the 'accurate' extra"
    assert message in python("-c", program).stderr


def test_text_without_sentence_ends_is_read_in_blocks(nlp, monkeypatch):
    """Memory follows the most words that the LSTM is given at once."""
    context = next(
        node for node in nlp.get_pipe("singleton_detector").model.walk() if node.name == "context"
    )
    sizes, forward = [], context._func

    def counted(model, sentences, is_train):
        sizes.append(sentences.lengths.sum())
        return forward(model, sentences, is_train)

    monkeypatch.setattr(context, "_func", counted)
    nlp("Ida Berg 555 0101 " * 8000)
    assert sum(sizes) == 32_000 and max(sizes) < 8000
