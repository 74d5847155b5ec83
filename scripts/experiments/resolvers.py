"""What the probabilities are worth to the two resolvers: Haagsma's section 3.2."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import spacy
import srsly
from spacy.tokens import Doc

from spacy_singleton.annotations.clusters import (
    Cluster,
    get_clusters,
    gold_labels,
    offsets,
    set_clusters,
)
from spacy_singleton.annotations.probabilities import MENTIONS_KEY
from spacy_singleton.core.output import write_text
from spacy_singleton.display.terminal import p_value, percent, table
from spacy_singleton.evaluation.comparison import errors_of
from spacy_singleton.evaluation.error_types import ERROR_TYPES
from spacy_singleton.evaluation.metrics import score
from spacy_singleton.evaluation.significance import paired_bootstrap
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.resolvers.ranker.features import FEATURE_SETS
from spacy_singleton.training.corpus import to_example

from .runs import Lab

Responses = dict[str, list[list[Cluster]]]
"""For dev and for test, each document's clusters."""
_RANKER = "components.coref_ranker.model"
_THRESHOLDS = (0.6, 0.7, 0.8, 0.85, 0.9, 0.95)


def _responses(
    lab: Lab, name: str, make: Callable[[], Callable[[Doc], Doc]], perfect: bool = False
) -> Responses:
    path = lab.work / f"{name}.json"
    if not path.exists():
        resolver, nlp, found = make(), spacy.blank("en", vocab=lab.vocab), {}
        for split in ("dev", "test"):
            examples = [to_example(nlp, gold, parsed=True) for gold in lab.gold[split]]
            for example in examples if perfect else []:
                group, coreferent = (
                    example.predicted.spans[MENTIONS_KEY],
                    gold_labels(example.reference)[0],
                )
                group.attrs["scores"] = np.array(
                    [m not in coreferent for m in offsets(group)], float
                )
            found[split] = [get_clusters(resolver(example.predicted)) for example in examples]
        write_text(path, srsly.json_dumps(found))
    saved: Any = srsly.read_json(path)
    return {s: [[list(map(tuple, c)) for c in doc] for doc in docs] for s, docs in saved.items()}


def _conll(lab: Lab, responses: Responses, split: str) -> float:
    return score(zip(map(get_clusters, lab.gold[split]), responses[split]), singletons=False)[
        "conll"
    ]


def _sieves(lab: Lab) -> dict[str, Responses]:
    def run(perfect: bool = False, **config: Any) -> Responses:
        name = "-".join(["sieve", *map(str, config.values()), *["perfect"] * perfect])
        return _responses(
            lab, name, lambda: spacy.blank("en").add_pipe("coref_sieve", config=config), perfect
        )

    variants = {"no detector": run(filter=None)}
    for scope, names in (("All", True), ("NonNE", False)):
        for kind in ("mentions", "pairs"):
            for threshold in (0.5, 0.85):
                label = f"{scope}-{kind.title()}-{1 - threshold:.2g}"
                variants[label] = run(filter=kind, filter_names=names, threshold=threshold)
    tuned = {t: run(filter="mentions", filter_names=True, threshold=t) for t in _THRESHOLDS}
    best = max(tuned, key=lambda threshold: _conll(lab, tuned[threshold], "dev"))
    variants[f"All-Mentions-{1 - best:.2g}, best on dev"] = tuned[best]
    variants["perfect detector"] = run(
        perfect=True, filter="mentions", filter_names=True, threshold=0.5
    )
    return variants


def _rankers(lab: Lab, training_steps: int) -> dict[str, Responses]:
    trained: dict[str, Any] = {}

    def ranker(features: str) -> Callable[[Doc], Doc]:
        if features not in trained:
            overrides = {
                f"{_RANKER}.features": features,
                f"{_RANKER}.antecedent_scores": False,
                "training.max_steps": training_steps,
            }
            nlp = lab.train(f"ranker-{features}", "ranker", overrides)
            trained[features] = nlp.get_pipe("coref_ranker")
        return trained[features]

    variants = {
        "no detector" if features == "none" else features.title(): _responses(
            lab, f"ranker-{features}", partial(ranker, features)
        )
        for features in FEATURE_SETS
    }
    variants["perfect detector"] = _responses(
        lab, "ranker-perfect", partial(ranker, "prob-both-labels"), perfect=True
    )
    variants["en_ranker (shipped)"] = _responses(
        lab, "ranker-shipped", lambda: spacy.blank("en").add_pipe("coref_ranker")
    )
    return variants


def compare_resolvers(lab: Lab, training_steps: int = 500) -> None:
    """CoNLL F1 without singletons. Gains, p-values and errors are on test, against no detector."""
    keys = [get_clusters(doc) for doc in lab.gold["test"]]
    results: dict[str, dict[str, Any]] = {}
    text = ""
    for resolver, variants in (("sieve", _sieves(lab)), ("ranker", _rankers(lab, training_steps))):
        results[resolver], rows = {}, []
        for name, responses in variants.items():
            test = paired_bootstrap(
                keys, variants["no detector"]["test"], responses["test"], singletons=False
            )
            docs = [Doc(lab.vocab, [token.text for token in gold]) for gold in lab.gold["test"]]
            for doc, clusters in zip(docs, responses["test"]):
                set_clusters(doc, clusters)
            found = errors_of(lab.gold["test"], docs, get_profile("en").pronouns)
            errors = Counter(error.type for _, error in found)
            dev, conll = _conll(lab, responses, "dev"), test["conll"]
            results[resolver][name] = {"dev": dev, "test": test, "errors": errors}
            change = (
                [percent(conll["difference"], "+"), p_value(conll["p"])]
                if name != "no detector"
                else ["", ""]
            )
            rows.append(
                [
                    name,
                    percent(dev),
                    percent(conll["second"]),
                    *change,
                    *(errors[k] for k in ERROR_TYPES),
                ]
            )
        short = ["span", "conflated", "extra m.", "extra e.", "divided", "missing m.", "missing e."]
        text += table([resolver, "dev", "test", "gain", "p", *short], rows) + "\n"
    lab.publish("resolvers", results, text)
