"""Training a transformer's adapters."""

import sys

import numpy as np
import pytest
import spacy
from thinc.api import Adam

from spacy_singleton.core.errors import InputError
from spacy_singleton.models.transformer import adapter_training, encoder, pytorch

from ..helpers import EXAMPLE, SAMPLE, assert_same
from .tiny_transformers import (
    WIDTH,
    cache,  # noqa: F401
    forget_loaded,
    pipeline,
    stories,
    transformer_of,
)


def adapted(adapt_from=2, **settings):
    nlp = pipeline(layers=[1, 2], adapter_rank=2, adapt_from=adapt_from, **settings)
    model = nlp.get_pipe("singleton_detector").model
    layer = next(node for node in model.walk() if node.name == "transformer")
    return nlp, layer, layer.get_ref("adapters")


def words_of(nlp, *texts):
    return nlp.get_pipe("singleton_detector").words_of([nlp.make_doc(text) for text in texts])


def random_values(adapters):
    return np.random.default_rng(0).normal(0, 0.1, adapters.get_param("W").shape).astype("f")


def test_they_learn_predict_as_they_will_once_saved_and_leave_others_alone(tmp_path):
    other, (nlp, layer, _) = pipeline(), adapted()
    before, words, optimizer = other(SAMPLE), words_of(nlp, SAMPLE), Adam(0.01)
    stored = set(tmp_path.glob("cache/*/*"))
    for _ in range(3):
        last = np.vstack(list(encoder._stream(layer, words)))
        nlp.update(stories(nlp), sgd=optimizer)
        assert np.abs(np.vstack(list(encoder._stream(layer, words))) - last).max() > 0.01
    assert set(tmp_path.glob("cache/*/*")) == stored != set()
    nlp.to_disk(tmp_path / "saved")
    assert_same(spacy.load(tmp_path / "saved")(SAMPLE), nlp(SAMPLE), tolerance=0)
    forget_loaded()
    assert_same(other(SAMPLE), before, tolerance=0)


@pytest.mark.parametrize(
    ("family", "settings", "first"),
    [("roberta", {}, 2), ("bert", {}, 1), ("roberta", {"is_decoder": True}, 2)],
)
def test_texts_that_are_packed_or_kept_have_the_states_of_each_alone(
    family, settings, first, tmp_path, monkeypatch
):
    source = transformer_of(family, tmp_path / "own", initializer_range=0.3, **settings)
    nlp, layer, adapters = adapted(name=source.name, width=WIDTH, adapt_from=first)
    adapters.set_param("W", random_values(adapters))
    words = words_of(nlp, EXAMPLE, "", SAMPLE * 3, EXAMPLE)
    monkeypatch.setattr(
        "spacy_singleton.models.transformer.int8.load",
        lambda source, layers: pytorch.load(source, layers, is_worker=False),
    )
    forget_loaded()
    alone = np.vstack(list(encoder._stream(layer, words)))
    for folder in (None, tmp_path / "states", tmp_path / "states"):
        encoder.transformers_of(layer)[0].cache = folder
        packed, _ = encoder._states_for_training(layer, words)
        np.testing.assert_allclose(packed, alone, atol=0.02 if folder else 1e-4)


def test_relative_positions_are_refused(tmp_path):
    source = transformer_of("bert", tmp_path / "own", position_embedding_type="relative_key")
    with pytest.raises(InputError, match="relative positions"):
        adapted(name=source.name, width=WIDTH)


def test_the_gradient():
    nlp, layer, adapters = adapted()
    words, values = words_of(nlp, EXAMPLE, EXAMPLE), random_values(adapters)

    def loss(values):
        adapters.set_param("W", values)
        encoded, backprop = layer(words, is_train=True)
        return ((encoded.table**2).sum() + (encoded.states**2).sum()) / 2, encoded, backprop

    _, encoded, backprop = loss(values)
    backprop(encoded)
    gradient = adapters.get_grad("W")
    step = 0.003 * gradient / np.linalg.norm(gradient)
    rise = loss(values + step)[0] - loss(values - step)[0]
    assert rise == pytest.approx(2 * gradient @ step, rel=0.03)


@pytest.mark.parametrize("capability", ["avx512_bf16", "avx2"])
def test_fewer_bits_give_much_the_same_gradient(capability, tmp_path, monkeypatch):
    width = pytorch._WORTH_ROUNDING
    sizes = {"hidden_size": width, "intermediate_size": width, "num_attention_heads": 8}
    source = transformer_of("roberta", tmp_path / "own", initializer_range=0.05, **sizes)
    nlp, layer, adapters = adapted(name=source.name, width=width)
    words, values = words_of(nlp, EXAMPLE, EXAMPLE), random_values(adapters)
    adapters.set_param("W", values)
    monkeypatch.setattr(
        adapter_training, "load_for_training", pytorch.load_for_training.__wrapped__
    )

    def gradient(**capabilities):
        monkeypatch.setattr("torch.cpu.get_capabilities", lambda: capabilities, raising=False)
        adapters.set_grad("W", np.zeros_like(values))
        encoded, backprop = layer(words, is_train=True)
        backprop(encoded)
        return adapters.get_grad("W").copy()

    whole, rounded = gradient(), gradient(**{capability: True})
    assert 0 < np.linalg.norm(rounded - whole) < 0.05 * np.linalg.norm(whole)


def test_the_gradient_of_a_layer_in_8_bits():
    torch = pytest.importorskip("torch", reason="needs the transformers extra")
    from spacy_singleton.models.transformer.int8_training import Int8Linear

    torch.manual_seed(0)
    layer = Int8Linear(torch.nn.Linear(32, 48).requires_grad_(False))
    rows, weights = torch.randn(20, 32), torch.randn(20, 48)
    rows[0] = weights[1] = 0  # A row of zeros has no scale.
    (layer(rows.requires_grad_()) * weights).sum().backward()
    rise = ((layer(rows + rows.grad) - layer(rows - rows.grad)) * weights).sum()
    assert rise.item() == pytest.approx(2 * (rows.grad**2).sum().item(), rel=0.01)


@pytest.mark.parametrize("missing", ["torch", "transformers"])
def test_without_either_library_the_rest_is_trained(missing, monkeypatch):
    nlp, layer, adapters = adapted()
    values, projection = (
        node.get_param("W").copy() for node in (adapters, layer.get_ref("project"))
    )
    monkeypatch.setitem(sys.modules, missing, None)
    nlp.update(stories(nlp), sgd=Adam(0.01))
    assert (adapters.get_param("W") == values).all()
    assert (layer.get_ref("project").get_param("W") != projection).any()


@pytest.mark.parametrize(("family", "cause"), [("electra", "no adapters"), ("bert", "another")])
def test_a_stand_in_that_they_do_not_fit_is_refused(family, cause, tmp_path):
    nlp, _, _ = adapted()
    nlp.get_pipe("singleton_detector").use_encoder(transformer_of(family, tmp_path / "own").name)
    with pytest.raises(InputError, match=cause):
        nlp(EXAMPLE)
