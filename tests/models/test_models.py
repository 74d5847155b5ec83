import pickle
from pathlib import Path

import numpy as np
import pytest
import spacy
from spacy.tokens import Doc, SpanGroup
from spacy.training import Example
from thinc.api import Adam, fix_random_seed, set_dropout_rate

from spacy_singleton.annotations.clusters import get_clusters, gold_labels, offsets
from spacy_singleton.annotations.table import MentionTable
from spacy_singleton.annotations.types import TYPES, one_hot_types
from spacy_singleton.core.errors import InputError
from spacy_singleton.layers.basics import softmax
from spacy_singleton.layers.rae import RAE
from spacy_singleton.layers.weights import get_weights, pack
from spacy_singleton.models.fast.decoding import decode
from spacy_singleton.models.loss import get_loss
from spacy_singleton.models.transformer import encoder as transformer
from spacy_singleton.training.corpus import to_example

from ..helpers import (
    ROOT,
    STORIES,
    assert_same,
    check_gradients,
    enough_to_calibrate,
    labelled,
    story_weights,
)

WIDTH = 8
LEFT, RIGHT = 20, 44
SMALL = {
    "encoder": {
        "@architectures": "spacy-singleton.WordEncoder.v1",
        "width": 16,
        "rows": 256,
        "vector_width": WIDTH,
    },
    "context": {"@architectures": "spacy-singleton.BiLstm.v1", "width": 12},
    "finder": {"@architectures": "spacy-singleton.MentionFinder.v1", "width": 8},
    "reducer": {"@architectures": "spacy-singleton.SpanReducer.v1", "width": 16, "word_width": 8},
}
OVERRIDES = {
    "fast": {
        **SMALL,
        "hidden_width": 12,
        "scorer": {"@architectures": "spacy-singleton.PairScorer.v1", "width": 12, "meaning": True},
    },
    "narc": SMALL,
    "svm": {"min_count": 1, "cost": 1.0, "buckets": 10007},
    "lstm": {"width": 12, "embed_width": 12},
    "lstm_plain": {"width": 12, "embed_width": 12, "extended_vocabulary": False},
}
CONFIGS = sorted({path.stem for path in (ROOT / "configs").glob("*.cfg")} - {"ranker"})


@pytest.fixture
def build(request, tmp_path):
    """A detector from one of the project's configs, initialized on the stories."""

    def build(name, **settings):
        fix_random_seed(0)
        model = spacy.util.load_config(ROOT / f"configs/{name}.cfg")["components"][
            "singleton_detector"
        ]["model"]
        nlp = spacy.blank("en")
        detector = nlp.add_pipe(
            "singleton_detector", config={"model": {**model, **OVERRIDES.get(name, {}), **settings}}
        )
        parse = (lambda doc: doc) if name in ("fast", "narc") else request.getfixturevalue("host")
        vocab = getattr(parse, "vocab", nlp.vocab)
        golds = [parse(labelled(vocab, story)) for story in STORIES]
        examples = [to_example(spacy.blank("en", vocab=vocab), gold, parsed=True) for gold in golds]
        weights = {**story_weights(WIDTH), **get_weights(RAE(width=WIDTH).initialize())}
        if "encoder" in OVERRIDES.get(name, {}):
            weights = story_weights(WIDTH)
        (tmp_path / "start.npz").write_bytes(pack(weights))
        detector.initialize(lambda: examples, start_from=str(tmp_path / "start.npz"))
        return nlp, detector, examples

    return build


def train(detector, examples, steps=120):
    optimizer = Adam(0.01)
    for _ in range(steps):
        detector.update(examples, sgd=optimizer)


@pytest.mark.parametrize("name", CONFIGS)
def test_every_config_learns_saves_and_loads(build, tmp_path, name):
    nlp, detector, examples = build(name)
    train(detector, examples)
    detector.calibrate(enough_to_calibrate(examples))
    nlp.to_disk(tmp_path / "saved")
    copies = [
        spacy.load(tmp_path / "saved").get_pipe("singleton_detector"),
        spacy.blank("en").add_pipe(
            "singleton_detector", config={"pretrained": str(tmp_path / "saved")}
        ),
        pickle.loads(pickle.dumps(detector)),
    ]
    for example in examples:
        doc = detector(example.predicted.copy())
        called = {(s.start, s.end) for s in doc.spans["mentions"] if s.label_ == "COREFERENT"}
        back = {(s.start, s.end) for s in doc.spans["mentions"] if s._.anaphoric_prob > 0.5}
        found = set(offsets(doc.spans["mentions"]))
        coreferent, anaphoric = gold_labels(example.reference)
        assert len(coreferent - found) <= 1  # The parser may draw one phrase otherwise.
        coreferent, anaphoric = coreferent & found, anaphoric & found
        # Logistic regression cannot tell two mentions with the same features apart.
        assert len(called ^ coreferent) + len(back ^ anaphoric) <= (2 if name == "lifespan" else 0)
        for copy in copies:
            assert_same(doc, copy(example.predicted.copy()), tolerance=0)
    assert len(detector(Doc(nlp.vocab)).spans["mentions"]) == 0


@pytest.mark.parametrize("name", ["rae_mlp", "svm", "fast"])
@pytest.mark.parametrize("task", ["singleton", "anaphoric"])
def test_one_task_gives_none_for_the_other(build, name, task):
    _, detector, examples = build(name, task=task)
    train(detector, examples, 40)
    span = detector(examples[0].predicted).spans["mentions"][0]
    probs = {"singleton": span._.singleton_prob, "anaphoric": span._.anaphoric_prob}
    assert 0 <= probs.pop(task) <= 1
    assert list(probs.values()) == [None]


def fake_states(source, layers, texts, limits, cache):
    for text in filter(None, texts):
        words = [word for word, _ in text]
        yield np.array([[len(word), ord(word[0]) % 5, n % 3] for n, word in enumerate(words)], "f")


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("fast", {}),
        ("fast", {"reducer": {**SMALL["reducer"], "rae": False}, "antecedents": False}),
        (
            "fast",
            {
                "encoder": {
                    "@architectures": "spacy-singleton.TransformerEncoder.v1",
                    "name": "fake",
                    "width": 3,
                    "words": SMALL["encoder"],
                }
            },
        ),
        ("rae_mlp", {"tune_rae": True}),
        ("lstm", {}),
        ("joint", {}),
        ("lifespan", {}),
    ],
)
def test_gradients_of_the_whole_model_and_its_loss(build, monkeypatch, name, settings):
    monkeypatch.setattr(transformer, "word_states", fake_states)
    monkeypatch.setattr(transformer.Source, "file", lambda _, name, **more: Path("commit", name))
    _, detector, examples = build(name, **settings)
    train(detector, examples, 30)
    if name == "fast":  # One document is labelled by a teacher, with soft targets.
        teacher = detector(examples[0].predicted.copy())
        teacher.spans["gold_mentions"] = teacher.spans["mentions"]
        rows = np.arange(len(teacher.spans["mentions"]))
        teacher.spans["gold_mentions"].attrs["entities"] = rows - rows % 2
        teacher.spans["gold_mentions"].attrs["type_scores"] = softmax(np.eye(len(TYPES))[rows])
        examples[1].reference.spans["gold_mentions"] = group = SpanGroup(examples[1].reference)
        group.extend(examples[1].reference.spans["coref_clusters_1"])
        group.attrs["supervision"] = "links"
        examples[0] = Example(examples[0].predicted, teacher)
    batch, targets = next(detector._labelled(examples, 4))
    batch.gold_heads, model = targets.mentions.heads, detector.model
    set_dropout_rate(model, 0.0)
    for node in model.walk():
        for param in filter(node.has_grad, node.param_names):
            node.set_grad(param, np.zeros(node.get_param(param).shape))

    def run():
        scores, backprop = model.begin_update(batch)
        loss, gradients = get_loss(batch.words, scores, targets, ["singleton", "anaphoric"])
        return loss, lambda: backprop(gradients)

    frozen = {"vectors", "thesaurus", "transformer_scaler", "type_task_taught"}
    assert check_gradients(model, run) == {n.name for n in model.walk() if n.param_names} - frozen


@pytest.mark.parametrize(("kind", "rules_out"), [("antecedents", True), ("links", False)])
def test_labels_of_links_teach_antecedents_alone(build, kind, rules_out):
    """An unmarked mention is a wrong antecedent only where every cluster is marked."""
    _, detector, examples = build("fast")
    train(detector, examples, 30)
    gold = examples[0].reference
    spans = gold.spans["coref_clusters_1"]
    gold.spans["gold_mentions"] = SpanGroup(gold, spans=spans, attrs={"supervision": kind})
    batch, targets = next(detector._labelled(examples[:1], 1))
    batch.gold_heads = targets.mentions.heads
    scores, _ = detector.model.begin_update(batch)
    _, gradients = get_loss(batch.words, scores, targets, ["singleton", "anaphoric"])
    assert not any(d.any() for d in (gradients.logits, gradients.head_logits, gradients.boundaries))
    is_unmarked = targets.match(scores.mentions, by_head=True) < 0
    of_unmarked = gradients.antecedents[is_unmarked[scores.candidates] & (scores.candidates >= 0)]
    assert len(of_unmarked) and gradients.antecedents.any()
    assert (of_unmarked.max() > 1e-12) == rules_out


def test_types_are_none_until_an_example_has_had_one(build):
    _, detector, examples = build("fast")
    train(detector, examples, 30)
    (table,) = detector.predict([examples[0].predicted])
    assert len(table) and table.type_probs is None
    gold = examples[0].reference
    spans = sorted(mention for cluster in get_clusters(gold) for mention in cluster)
    labels = ["PERSON" if gold[s:e].text in ("Ana", "She", "her") else "OBJECT" for s, e in spans]
    typed = MentionTable(np.array(spans), np.array(spans)[:, 1] - 1)
    typed.type_probs = one_hot_types(labels)
    gold.spans["gold_mentions"] = typed.to_group(gold, "gold_mentions")
    train(detector, examples, 60)
    doc = detector(examples[0].predicted.copy())
    assert [doc[start:end]._.mention_type for start, end in spans] == labels


def test_an_mlp_for_each_type_learns_only_from_its_type(build):
    _, detector, examples = build("rae_mlp", per_type=True)
    detector.update(examples)  # No name in the stories stands where its capital shows it.
    learnt = [detector.model.get_ref(f"hidden_{n}").has_grad("W") for n in range(3)]
    assert learnt == [True, False, True]


def test_the_rae_is_frozen_unless_tuned(build):
    _, detector, examples = build("rae_mlp")
    before = get_weights(detector.model)["rae_encoder.W"].copy()
    train(detector, examples, 3)
    assert (get_weights(detector.model)["rae_encoder.W"] == before).all()


def test_training_aligns_another_tokenisation(build):
    nlp, detector, _ = build("fast")
    gold = labelled(nlp.vocab, "[1 Ana-Maria ] said [1 she ] can't")
    batch, targets = next(detector._labelled([Example(nlp.make_doc(gold.text), gold)], 1))
    assert list(zip(targets.mentions.starts, targets.mentions.ends)) == [(0, 3), (4, 5)]
    assert targets.labels.tolist() == [[1, 0], [1, 1]]
    assert offsets(gold.spans["coref_clusters_1"]) == [(0, 1), (2, 3)] and len(batch.words) == 7


def test_the_less_sure_of_two_crossing_spans_gives_way():
    scores = np.full((2, LEFT + RIGHT), -20.0)
    scores[0, [0, LEFT + 2]] = 5  # Head 0 is sure of words 0 to 2.
    scores[1, [1, 0, LEFT + 1]] = 1, 0, 5  # Head 3 would like 2 to 4, or else 3 to 4.
    mentions, probs = decode(np.array([0, 3]), np.ones(2), scores[:, :LEFT], scores[:, LEFT:])
    assert list(zip(mentions.starts, mentions.ends)) == [(0, 3), (3, 5)]
    assert probs[1] == pytest.approx(1 / (1 + np.e))


def test_a_model_says_what_it_lacks():
    nlp = spacy.blank("en")
    detector = nlp.add_pipe(
        "singleton_detector", config={"model": {"@architectures": "spacy-singleton.RaeMlp.v1"}}
    )
    with pytest.raises(InputError, match="no weights yet"):
        nlp("Hello.")
    with pytest.raises(InputError, match="needs word vectors"):
        detector.initialize(list)
