import itertools
import json
import tracemalloc

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment
from spacy.training import Example

from spacy_singleton.evaluation.calibration import Calibration, cut_offs, probabilities
from spacy_singleton.evaluation.detection import calibration_error, f1, recall_at_precision
from spacy_singleton.evaluation.error_types import find_errors
from spacy_singleton.evaluation.metrics import METRICS, best_pairs, score
from spacy_singleton.evaluation.significance import approximate_randomisation, paired_bootstrap
from spacy_singleton.pipeline.scoring import score_clusters, score_detector

from ..helpers import labelled


def test_the_reference_scorers_cases(cli, shared):
    folder = shared / "scorer-cases"
    cases = json.loads((folder / "expected.json").read_text())
    assert len(cases) == len(list(folder.glob("*.response"))) > 30
    for name, expected in cases.items():
        scores = json.loads(
            cli("score", folder / f"{name[:4]}.key", folder / name, "--json").stdout
        )
        for metric, values in expected.items():
            assert scores[metric] == pytest.approx(values, abs=1.01e-4), (name, metric)


def test_lea_from_its_definition():
    # Recall: (3 * 1/3 + 4 * 1/6) / 7. Precision: (2 * 1 + 2 * 0 + 4 * 1/6) / 8.
    lea = score([(["abc", "defg"], ["ab", "cd", "fghi"])])["lea"]
    assert (lea["r"], lea["p"]) == pytest.approx((5 / 21, 1 / 3))
    # A singleton is resolved only by a singleton: a is, b is not.
    lea = score([(["a", "b", "cd"], ["a", "bcd"])])["lea"]
    assert (lea["r"], lea["p"]) == pytest.approx((3 / 4, (1 + 3 * 1 / 3) / 4))


def test_singletons_can_be_left_out():
    pair = ["ab", "c"], ["ab", "d"]
    assert score([pair], singletons=False)["conll"] == 1 > score([pair])["conll"]


CLUSTERS = st.lists(st.sets(st.integers(0, 12), min_size=1), max_size=5)


@given(CLUSTERS, CLUSTERS)
def test_scores_are_bounded_and_symmetric(key, response):
    forth, back = score([(key, response)]), score([(response, key)])
    for metric in METRICS:
        assert all(0 <= value <= 1 + 1e-9 for value in forth[metric].values())
        assert metric == "blanc" or forth[metric]["r"] == pytest.approx(back[metric]["p"])


def test_bootstrap():
    keys, good, bad = [["abc", "de"]] * 20, [["abc", "de"]] * 20, [["ab", "cde"]] * 20
    clear = paired_bootstrap(keys, bad, good)["conll"]
    assert clear["p"] < 0.001 and clear["low"] == pytest.approx(clear["difference"])
    assert paired_bootstrap(keys, good, good)["conll"]["p"] == 1
    mixed = paired_bootstrap(keys, good[:9] + bad[:11], bad[:9] + good[:11])["conll"]
    assert mixed["p"] > 0.3 and mixed["low"] < 0 < mixed["difference"] < mixed["high"]


@pytest.mark.parametrize("measure", ["accuracy", "f1"])
def test_randomisation_agrees_with_every_swap_counted(measure):
    truth, a, b = (
        np.array(list(bits)) == "1" for bits in ("1111100000", "1111010000", "1000111110")
    )
    value = f1 if measure == "f1" else lambda called, true: (called == true).mean()
    gaps = [
        abs(value(np.where(swap, b, a), truth) - value(np.where(swap, a, b), truth))
        for swap in itertools.product([False, True], repeat=10)
    ]
    exact = np.mean(np.array(gaps) >= gaps[0] - 1e-12)
    assert approximate_randomisation(truth, a, b, measure=measure) == pytest.approx(
        exact, abs=0.015
    )


@pytest.mark.parametrize(
    ("key", "response", "expected"),
    [
        ("ab cd", "ab cd", []),
        ("ab", "Ab", ["span_error"]),
        ("ab cd", "abcd", ["conflated_entities"]),
        ("ab", "abc", ["extra_mention"]),
        ("ab", "ab cd", ["extra_entity"]),
        ("abcd", "ab cd", ["divided_entity"]),
        ("abc", "ab", ["missing_mention"]),
        ("ab cd", "ab", ["missing_entity"]),
        ("abe cd", "ab cde", ["conflated_entities", "divided_entity"]),
        # From x on, the letters are pronouns.
        ("ax", "ax bcy", ["extra_entity"]),
        ("ax", "bcx", ["extra_entity", "divided_entity"]),
        ("abx", "cx", ["conflated_entities", "missing_entity"]),
        ("ab", "acd", ["extra_mention", "extra_mention", "missing_mention"]),
        ("ab cd", "ac", ["conflated_entities", "missing_mention", "missing_mention"]),
        ("ab", "ac bd", ["extra_mention", "extra_mention", "divided_entity"]),
    ],
)
def test_error_types(key, response, expected):
    def clusters(text):
        return [
            [(5 * ord(c.lower()), 5 * ord(c.lower()) + 1 + c.isupper()) for c in part]
            for part in text.split()
        ]

    errors = find_errors(clusters(key), clusters(response), pronouns=clusters("xyz")[0])
    assert [error.type for error in errors] == expected


def test_spans_pair_by_head_where_heads_are_known():
    key, response = [[(0, 5), (9, 10)]], [[(1, 3), (9, 10)]]
    assert [e.type for e in find_errors(key, response, heads={(0, 5): 2, (1, 3): 2})] == [
        "span_error"
    ]
    response = [[(0, 1), (9, 10)]]
    assert [e.type for e in find_errors(key, response)] == ["span_error"]
    assert "span_error" not in [
        e.type for e in find_errors(key, response, heads={(0, 5): 2, (0, 1): 0})
    ]


@pytest.mark.parametrize("match", ["exact", "partial", "head"])
def test_the_corefud_scorers_ways_of_matching(cli, shared, match):
    folder = shared / "scorer-cases/matching"
    key, response = folder / "key.conllu.gz", folder / "response.conllu.gz"
    flags = "--match", match, "--no-singletons", "--json"
    scores = json.loads(cli("score", key, response, *flags).stdout)
    expected = json.loads((folder / "expected.json").read_text())[match]
    found = {name: scores[name] if name == "conll" else scores[name]["f"] for name in expected}
    assert found == pytest.approx(expected, abs=0.001)
    compared = json.loads(cli("compare", key, response, key, *flags).stdout)["scores"]["conll"]
    assert (compared["first"], compared["second"]) == pytest.approx((scores["conll"], 1))


@given(
    st.dictionaries(st.tuples(st.integers(0, 5), st.integers(0, 5)), st.floats(0.01, 9), min_size=1)
)
def test_the_sparse_alignment_is_the_best(cells):
    rows, columns = np.array(list(cells)).T
    fit, dense = np.array(list(cells.values())), np.zeros((6, 6))
    dense[rows, columns] = fit
    best = dense[linear_sum_assignment(-dense)].sum()
    assert fit[best_pairs(rows, columns, fit)].sum() == pytest.approx(best)


def test_many_randomly_clustered_mentions_need_little_memory():
    rng = np.random.default_rng(0)
    key, response = (rng.permutation(20_000).reshape(-1, 2).tolist() for _ in range(2))
    tracemalloc.start()
    assert score([(key, response)])["ceafm"]["f"] == pytest.approx(0.5, abs=0.01)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100e6


def test_calibration_mends_overconfidence_and_the_curve_keeps_its_word():
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 2, (20_000, 2))
    labels = rng.random(logits.shape) < 1 / (1 + np.exp(-logits))
    fitted = Calibration.fit(3 * logits[:10_000] + 1, None, labels[:10_000])
    raw, mended = (probabilities(c, 3 * logits[10_000:] + 1, None)[:, 0] for c in (None, fitted))
    truth = labels[10_000:, 0]
    assert calibration_error(mended, truth) < 0.02 < 0.1 < calibration_error(raw, truth)
    assert (1 - mended[truth] > cut_offs(fitted, np.array(0.1))).mean() == pytest.approx(
        0.1, abs=0.015
    )


def test_recall_at_precision_cannot_split_a_tie():
    truth = np.array([True, True, False, True])
    assert recall_at_precision(np.array([0.9, 0.5, 0.5, 0.1]), truth, 0.9) == pytest.approx(1 / 3)


def test_the_spacy_scorers():
    nlp = spacy.blank("en")
    gold = labelled(nlp.vocab, "[1 Ana ] saw [2 a dog ] in [3 town ] ; [1 she ] fed [2 it ]")
    doc = labelled(nlp.vocab, "[1 Ana ] saw a dog in town ; [1 she ] fed it")
    doc.spans["mentions"] = [doc[0:1], doc[5:6], doc[7:8], doc[9:10]]
    doc.spans["coref_mentions"] = [doc[0:1], doc[7:8]]
    for span, prob in zip(doc.spans["mentions"], (0.2, 0.9, 0.1, 0.6)):
        span._.singleton_prob = prob
    expected = {
        **{"coreferent_f1": 2 / 3, "accuracy": 3 / 4, "mention_recall": 3 / 4, "lost": 1 / 3},
        **{"singleton_p": 1 / 2, "singleton_r": 1, "coreferent_p": 1, "coreferent_r": 2 / 3},
        **{"pruned": 1, "baseline_accuracy": 3 / 4, "baseline_coreferent_f1": 2 / 3},
    }
    scores = score_detector([Example(doc, gold)])
    assert {name: scores[name] for name in expected} == pytest.approx(expected)
    assert score_clusters([Example(doc, gold)])["coref_conll_f"] == pytest.approx(2 / 3)
