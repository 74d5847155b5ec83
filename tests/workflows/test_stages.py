"""What the shipped models' stages learn from, and how a stage goes on after a stop."""

import random

import numpy as np
import pytest
import spacy
import srsly

from scripts import code_digest
from scripts.data.gum_scheme import TYPED_KEY, read_own_scheme, with_types
from scripts.data.linked_texts import as_labelled
from scripts.data.wordnet import TOPICS
from scripts.distil.correction import correct
from scripts.distil.label import correct_labels
from scripts.distil.stage import load_stage, train_stage
from scripts.distil.stage_readers import make_by_entity, make_typed
from scripts.synthetic.grammar import GRAMMARS, generate
from spacy_singleton import write_corpus
from spacy_singleton.annotations.clusters import get_clusters
from spacy_singleton.annotations.probabilities import GOLD_KEY, KNOWN_KEY
from spacy_singleton.annotations.table import NONE, MentionTable
from spacy_singleton.annotations.types import one_hot_types
from spacy_singleton.core.provenance import digest, write_record
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.layers.basics import MASKED
from spacy_singleton.layers.weights import unpack
from spacy_singleton.mentions.spans import Mentions
from spacy_singleton.models.interface import TASKS, Scores
from spacy_singleton.models.loss import get_loss
from spacy_singleton.models.targets import get_targets
from spacy_singleton.text.words import Words
from spacy_singleton.training.corpus import to_example
from spacy_singleton.training.variations import swap_genders, with_labels

from ..helpers import ROOT, STORIES, cluster_texts, labelled

BLANK, ENGLISH = spacy.blank("en"), get_profile("en")
STAGE = """
[stage]
base = "{base}"
[paths]
train = "{corpus}"
dev = "{corpus}"
[nlp]
lang = "en"
[components.singleton_detector.model]
profile = "en"
[training]
max_steps = 4
eval_frequency = 2
"""


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("scripts/release/stages/*.cfg")), ids=lambda p: p.stem
)
def test_each_stage_builds(path):
    assert spacy.util.load_model_from_config(load_stage(path), auto_fill=True).pipe_names


@pytest.fixture
def stage(tmp_path, package):
    write_corpus([labelled(BLANK.vocab, story) for story in STORIES], tmp_path / "a.spacy")
    path = tmp_path / "stage.cfg"
    path.write_text(STAGE.format(base=ROOT / "configs/narc.cfg", corpus=tmp_path / "a.spacy"))
    return path


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A stand-in for the package's source, as the workflows' records see it."""
    folder = tmp_path / "package"
    for name in ("analysis/names.py", "cli/main.py", "display/page.py"):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text("size = 1")
    monkeypatch.setattr(code_digest, "PACKAGE", folder)
    return folder


def change_profile(monkeypatch, language):
    monkeypatch.setitem(get_profile(language).words, "title", "sheriff")


def test_a_finished_stage_is_trained_again_only_after_a_change(stage, package, monkeypatch):
    def is_trained_again():
        said = []
        train_stage(stage, stage.parent / "out", said.append, {"training.max_steps": 1})
        return said[0] == "stage: 0 of 1 steps are done."

    assert is_trained_again()
    (package / "cli/main.py").write_text("size = 2")
    (package / "display/page.py").write_text("size = 2")
    (package / "analysis/names.py").write_text('"""Names."""\n\nsize = 1  # In words.')
    change_profile(monkeypatch, "de")
    assert not is_trained_again()
    (package / "analysis/names.py").write_text("size = 2")
    assert is_trained_again()
    change_profile(monkeypatch, "en")
    assert is_trained_again()
    write_corpus([labelled(BLANK.vocab, STORIES[0])], stage.parent / "a.spacy")
    assert is_trained_again()


def test_text_is_labelled_again_under_another_profile(package, tmp_path, monkeypatch):
    write_corpus([taught("He saw her. She left.", [0, 2, 4], [0.7, 0.2])], tmp_path / "in/0.spacy")

    def written_file():
        correct_labels(tmp_path / "in", tmp_path / "out")
        return (tmp_path / "out/0.spacy").stat().st_ino

    first = written_file()
    assert written_file() == first
    change_profile(monkeypatch, "en")
    assert written_file() != first


def test_a_stopped_stage_ends_where_an_unbroken_one_does(stage, tmp_path):

    def stop(message):
        if message.startswith("Step 2"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train_stage(stage, tmp_path / "stopped", stop)
    said = []
    train_stage(stage, tmp_path / "stopped", said.append)
    train_stage(stage, tmp_path / "unbroken", print)
    assert "2 of 4 steps" in said[0]
    stopped, unbroken = (
        unpack((tmp_path / name / "singleton_detector/weights.npz").read_bytes())
        for name in ("stopped", "unbroken")
    )
    for name, array in unbroken.items():
        np.testing.assert_allclose(stopped[name], array, atol=1e-5, err_msg=name)


def test_two_processes_take_the_steps_that_one_does(stage, tmp_path):
    weights = {}
    for name, per_step, processes in (("one", 2, 1), ("two", 2, 2), ("half", 1, 1)):
        changes = {"training.accumulate_gradient": per_step, "training.batcher.size": 15}
        train_stage(stage, tmp_path / name, print, changes, processes)
        weights[name] = unpack((tmp_path / name / "singleton_detector/weights.npz").read_bytes())
    for name, array in weights["one"].items():
        np.testing.assert_allclose(weights["two"][name], array, atol=1e-5, err_msg=name)
    assert not np.allclose(weights["half"]["output.W"], weights["one"]["output.W"], atol=1e-5)


def test_generated_texts_are_seeded_and_never_mix_genders():
    docs, again = (list(generate(BLANK, ENGLISH, 300)) for _ in range(2))
    assert [doc.text for doc in docs] == [doc.text for doc in again]
    assert len({doc.text for doc in docs}) > 290
    clusters = [{text.lower() for text in each} for doc in docs for each in cluster_texts(doc)]
    assert len(clusters) > 200
    assert not any(words & ENGLISH["he"] and words & ENGLISH["she"] for words in clusters)


def test_swapped_genders_keep_the_labels():
    doc = labelled(BLANK.vocab, "[1 Robert ] met [2 [1 his ] sister ] . [2 She ] saw [1 him ] .")
    doc.spans[GOLD_KEY] = [span for group in doc.spans.values() for span in group]
    swapped = swap_genders(doc, ENGLISH, random.Random(0))
    assert swapped[0].lower_ in ENGLISH["female_name"]
    assert [token.text for token in swapped[1:]] == "met her brother . He saw her .".split()
    assert get_clusters(swapped) == get_clusters(doc)


def test_a_speakers_label_joins_their_i():
    doc = labelled(BLANK.vocab, "[1 I ] lost [1 my ] hat . [2 I ] see .")
    doc.user_data["speakers"] = ["Ana"] * 5 + ["Bo"] * 3
    heads = np.array([0, 2, 5])
    doc.spans[GOLD_KEY] = MentionTable(np.column_stack([heads, heads + 1]), heads).to_group(doc, "")
    assert sorted(cluster_texts(with_labels(doc))) == [["Ana", "I", "my"], ["Bo", "I"]]


def taught(text, heads, chances):
    """The last of three one-word mentions has these chances of pointing at the first two."""
    doc, heads = BLANK(text), np.array(heads)
    links = np.array([[NONE, NONE], [NONE, NONE], [0, 1]])
    probs = np.array([[0, 0], [0, 0], chances], "f")
    singleton = 1 - np.array([*chances, sum(chances)], "f")
    spans, ones = np.column_stack([heads, heads + 1]), np.ones(3, "f")
    table = MentionTable(spans, heads, singleton, probs.sum(axis=1), ones, links, probs)
    doc.spans[GOLD_KEY] = table.to_group(doc, GOLD_KEY)
    return doc


@pytest.mark.parametrize("by_entity", [False, True])
def test_a_teachers_link_can_stand_for_its_entity(by_entity):
    doc = taught("He said he knew he was late.", [0, 2, 4], [0.0, 1.0])
    attrs = doc.spans[GOLD_KEY].attrs
    attrs["antecedents"][1, 0], attrs["antecedent_scores"][1, 0] = 0, 0.9
    examples = [to_example(BLANK, doc)]
    if by_entity:
        examples = list(make_by_entity(lambda nlp: examples)(BLANK))
    words = Words([examples[0].predicted], ENGLISH)
    targets = get_targets(words, examples)
    # The last "he" is sure of the first, where the teacher chose the second.
    candidates = np.array([[-1, -1], [0, -1], [1, 0]])
    antecedents = np.where(candidates < 0, MASKED, [[0, 0], [2, 0], [0, 20]])
    scores = Scores(targets.mentions, np.zeros((3, 2)))
    scores.candidates, scores.antecedents = candidates, antecedents
    _, gradients = get_loss(words, scores, targets, [])
    assert (np.abs(gradients.antecedents[2]).max() < 1e-6) == by_entity


def chance_of_second(doc):
    table = MentionTable.from_attrs(correct(doc, ENGLISH).spans[GOLD_KEY])
    assert table.singleton_probs[1] < 0.15
    return table.antecedent_probs[2] @ (table.antecedents[2] == 1)


def test_a_teachers_links_are_corrected_by_what_is_certain_and_by_a_corpus():
    assert chance_of_second(taught("He saw her. She left.", [0, 2, 4], [0.7, 0.2])) > 0.85
    doc = taught("Tom rang Bob. He was out.", [0, 2, 4], [0.7, 0.2])
    doc.spans[KNOWN_KEY] = [doc[0:1], doc[2:3], doc[4:5]]
    doc.spans[KNOWN_KEY].attrs["entities"] = [0, 1, 1]
    assert chance_of_second(doc) > 0.85


def test_labels_that_are_made_again_alike_keep_a_stages_checkpoint(tmp_path):
    (shard := tmp_path / "000.spacy").write_bytes(b"labels")
    write_record(shard, {"labeller": "old"})
    first = digest(tmp_path)
    write_record(shard, {"labeller": "new"})
    assert digest(tmp_path) == first
    shard.write_bytes(b"other labels")
    assert digest(tmp_path) != first


@pytest.mark.parametrize("grammar", sorted(GRAMMARS.glob("*.yml")), ids=lambda path: path.stem)
def test_a_generated_pronoun_always_has_its_antecedent(grammar, tmp_path):
    rows = [{"noun": "spaniel", "again": "dog"}, {"noun": "sofa", "again": "couch|seat"}]
    srsly.write_json(tmp_path / "pairs.json", dict.fromkeys(TOPICS, rows))
    for doc in generate(BLANK, ENGLISH, 1500, templates=grammar, pairs=tmp_path / "pairs.json"):
        assert not set(doc.text) & set("{}<>^|"), doc.text
        linked = {mention for cluster in get_clusters(doc) for mention in cluster}
        may_wait = grammar.stem != "plain"
        firsts = set() if may_wait else {cluster[0] for cluster in get_clusters(doc)}
        for token in doc:
            if token.lower_ in ("him", "her", "himself", "herself"):
                assert (token.i, token.i + 1) in linked - firsts, doc.text


def test_gums_own_scheme_gives_types_to_the_mentions_that_are_most_alike(tmp_path):
    rows = [("Ida", "(1-person-new)"), ("sold", ""), ("a", "(2-animal-new"), ("cow", "2)")]
    lines = [
        f"{n}\t{word}\t_\tNOUN\t_\t_\t{(2, 0, 4, 2)[n - 1]}\t{('nsubj', 'root', 'det', 'obj')[n - 1]}\t_\t"
        + (f"Entity={cell}" if cell else "_")
        for n, (word, cell) in enumerate(rows, 1)
    ]
    (tmp_path / "dep").mkdir()
    head = "# newdoc id = GUM_a\n# global.Entity = GRP-etype-infstat\n"
    (tmp_path / "dep/GUM_a.conllu").write_text(head + "\n".join(lines) + "\n\n")
    (doc,) = read_own_scheme(tmp_path, {"GUM_a"})
    assert [(s.text, s.label_) for s in doc.spans[TYPED_KEY]] == [
        ("Ida", "PERSON"),
        ("a cow", "ANIMAL"),
    ]
    spans, heads = np.array([[0, 1], [1, 2], [3, 4]]), np.array([0, 1, 3])
    doc.spans[GOLD_KEY] = MentionTable(spans, heads).to_group(doc, GOLD_KEY)
    (typed,) = with_types(tmp_path, [doc])
    types = MentionTable.from_attrs(typed.spans[GOLD_KEY]).type_probs
    np.testing.assert_array_equal(types, one_hot_types(["PERSON", None, "ANIMAL"]))


def test_known_links_teach_only_the_choice_among_marked_mentions():
    doc = BLANK("Tom, the cook, rang Bob. He was out.")
    doc.spans[KNOWN_KEY] = [doc[0:1], doc[2:4], doc[6:7], doc[8:9]]
    doc.spans[KNOWN_KEY].attrs["entities"] = [0, 0, 1, 1]
    example = to_example(BLANK, as_labelled(doc))
    assert [span.text for span in doc.spans[GOLD_KEY]] == ["Tom", "Bob", "He"]
    words = Words([example.predicted], ENGLISH)
    heads = np.array([0, 3, 6, 8])
    scores = Scores(Mentions(np.array([0, 2, 6, 8]), heads + 1, heads), np.zeros((4, 2)))
    scores.candidates = np.array([[-1, -1, -1], [0, -1, -1], [1, 0, -1], [2, 1, 0]])
    scores.antecedents = np.where(scores.candidates < 0, MASKED, 0.0)
    _, gradients = get_loss(words, scores, get_targets(words, [example]), list(TASKS))
    to_bob, to_the_cook, to_tom = gradients.antecedents[3]
    assert to_bob < 0 < to_tom and abs(to_the_cook) < 1e-12
    assert not gradients.logits.any() and not gradients.antecedents[1].any()


def test_typed_sentences_teach_the_types_of_their_heads(tmp_path):
    (tmp_path / "fr.txt").write_text("L'ours/animal d'Anne/person mange du miel/substance.\n")
    first, second = make_typed(str(tmp_path), repeat=2)(spacy.blank("xx"))
    assert first.predicted.text == second.predicted.text == "L'ours d'Anne mange du miel."
    assert first.predicted.lang_ == "fr"
    table = MentionTable.from_attrs(first.reference.spans[GOLD_KEY])
    assert [first.reference[head].text for head in table.heads] == ["ours", "Anne", "miel"]
    assert np.array_equal(table.type_probs, one_hot_types(["ANIMAL", "PERSON", "SUBSTANCE"]))


def test_no_mark_is_left_in_the_typed_sentences():
    examples = list(make_typed(str(ROOT / "scripts/synthetic/typed"))(spacy.blank("xx")))
    assert examples and not [example.text for example in examples if "/" in example.text]
