import numpy as np
import pytest
import spacy

from spacy_singleton.annotations.table import MentionTable
from spacy_singleton.core.errors import InputError
from spacy_singleton.models.transformer.source import Source
from spacy_singleton.models.transformer.states import word_states
from spacy_singleton.text.limits import Limits
from spacy_singleton.training.corpus import to_example

from ..helpers import EXAMPLE, SAMPLE, STORIES, assert_same, cluster_texts, labelled
from ..pipeline.test_detector import check_promises

ENCODER = "FacebookAI/roberta-base"


@pytest.fixture(scope="module")
def encoder_folder():
    pytest.importorskip("transformers", reason="needs the transformers extra")
    from huggingface_hub import snapshot_download

    return snapshot_download(ENCODER, allow_patterns=["*.json", "*.txt", "*.safetensors"])


def accurate(**settings):
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector", config={"pretrained": "en_accurate", **settings})
    nlp.add_pipe("coref_ranker")
    return nlp


def test_by_name_or_from_a_folder(encoder_folder, tmp_path):
    doc = accurate()(EXAMPLE)
    assert cluster_texts(doc) == [["Ana", "She"], ["a bike", "it"]]
    assert_same(accurate(encoder=encoder_folder)(EXAMPLE), doc)
    with pytest.raises(InputError, match="cannot be loaded"):
        accurate(encoder=str(tmp_path))(EXAMPLE)


def test_only_its_links_are_marked_as_a_transformers(encoder_folder, nlp):
    own, other = accurate()(EXAMPLE), nlp(EXAMPLE)
    assert MentionTable.read(own.spans["mentions"]).transformers_rows().all()
    assert not MentionTable.read(other.spans["mentions"]).transformers_rows().any()


def test_the_flag_gives_the_folder(cli, encoder_folder, tmp_path):
    arguments = "annotate", "--pretrained", "en_accurate", "-f", "resolved", "--encoder"
    assert "Ana rides the bike" in cli(*arguments, encoder_folder, input=EXAMPLE).stdout
    assert "has no config.json" in cli(*arguments, tmp_path, input=EXAMPLE, code=1).stderr


def test_workers_can_start_after_the_encoder_has_run_on_two_threads(encoder_folder):
    nlp = accurate(threads=2)
    alone = nlp(EXAMPLE)
    for doc in nlp.pipe([EXAMPLE] * 2, n_process=2, batch_size=1):
        assert_same(doc, alone)


def test_a_saved_copy_needs_no_pytorch_and_tuning_uses_it(encoder_folder, tmp_path):
    nlp = accurate()
    nlp.to_disk(tmp_path)
    assert not any("torch" in name for name in spacy.load(tmp_path).meta["requirements"])
    examples = [to_example(nlp, labelled(nlp.vocab, STORIES[0]))]
    nlp.get_pipe("singleton_detector").update(examples, sgd=nlp.create_optimizer())
    assert cluster_texts(nlp(EXAMPLE)) == [["Ana", "She"], ["a bike", "it"]]


def test_any_length_and_any_batch(encoder_folder):
    nlp, texts = accurate(), ["", SAMPLE * 5, " \n", "😀" * 900 + " <s> </s> it", EXAMPLE]
    docs = list(nlp.pipe(texts))
    for doc in docs:
        check_promises(doc)
    assert docs[1].spans["mentions"][-1].start > Limits().window_pieces
    assert_same(docs[-1], nlp(EXAMPLE))


def test_windows_give_each_word_its_own_state(encoder_folder, tmp_path):
    words = ["harbour", "sang", "seventeen"] * 300
    arguments = Source(ENCODER, None), [1], [[(word, True) for word in words]], Limits()
    states = np.vstack(list(word_states(*arguments, None)))
    assert (states @ (states[3:6] - states.mean(axis=0)).T).argmax(axis=1).tolist() == [
        0,
        1,
        2,
    ] * 300
    for _ in range(2):
        np.testing.assert_allclose(next(word_states(*arguments, str(tmp_path))), states, atol=0.02)
