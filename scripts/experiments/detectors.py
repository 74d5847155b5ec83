"""The detector experiments of the two papers, and the ablation of the shipped model."""

from pathlib import Path
from typing import Any

import numpy as np

from spacy_singleton.core.output import write_text
from spacy_singleton.display.plots import line_chart
from spacy_singleton.display.terminal import p_value, percent, table
from spacy_singleton.evaluation.detection import f1, figures, figures_by
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.training.steps.pretrain import pretrain_rae
from spacy_singleton.training.steps.vector_table import make_table

from .runs import MODEL, Lab, Result, p_between

VECTOR_WORDS = 100_000
SYSTEMS: dict[str, tuple[str, dict[str, Any]]] = {
    **{
        name: (name, {}) for name in ("lifespan", "rae_mlp_paper", "rae_mlp", "joint", "lstm_plain")
    },
    "lstm_own_words": ("lstm", {f"{MODEL}.extended_vocabulary": False}),
    **{name: (name, {}) for name in ("lstm", "svm")},
}
# No dropout, as in the paper, and a rate at which a few passes are enough.
_SWEEP_TRAINING = {"training.dropout": 0.0, "training.optimizer.learn_rate.initial_rate": 0.007}
SWEEP_BASE = {"head": False}
SWEEPS: dict[str, dict[str, dict[str, Any]]] = {
    "hidden width": {str(n): {"hidden_width": n} for n in (50, 150, 300, 600)},
    "context words": {str(n): {"words_left": n, "words_right": n} for n in (0, 1, 2, 5, 10)},
    "context mentions": {str(n): {"mentions_left": n, "mentions_right": n} for n in (0, 1, 2, 4)},
    "open questions": {
        "2 words, left only": {"words_left": 2, "words_right": 0},
        "2 words, right only": {"words_left": 0, "words_right": 2},
        "4 mentions, left only": {"mentions_left": 4, "mentions_right": 0},
        "4 mentions, right only": {"mentions_left": 0, "mentions_right": 4},
        "head word": {"head": True},
        "an MLP for each type": {"per_type": True},
        "mean for the RAE": {"composition": "mean"},
        "tuned RAE": {"tune_rae": True},
    },
}
_DEFAULTS = {
    "hidden_width": 150,
    "words_left": 1,
    "words_right": 1,
    "mentions_left": 2,
    "mentions_right": 2,
}


def _steps(count: int) -> dict[str, int]:
    """So many, with one evaluation at their end."""
    return {"training.max_steps": count, "training.eval_frequency": count}


def _start(lab: Lab, vectors: str, width: int | None = None) -> dict[str, str]:
    """The vectors with an RAE pretrained over them."""
    path = lab.work / f"start-{Path(vectors).name}-{width or 'full'}.npz"
    if not path.exists():
        plain = lab.work / "vectors.npz"
        make_table(vectors, plain, VECTOR_WORDS, width)
        pretrain_rae(
            plain,
            lab.corpus / "train.spacy",
            lab.corpus / "dev.spacy",
            path,
            profile=get_profile("en"),
        )
    return {"paths.start_from": str(path)}


def _describe(result: Result) -> dict[str, Any]:
    splits = {s: {**figures(j), "by_type": figures_by(j, "type")} for s, j in result.judged.items()}
    return {"words_per_second": result.words_per_second, **splits}


def compare_systems(lab: Lab, vectors: str, names: list[str] | None = None) -> None:
    """Every system on the parse finder's candidates. Each p is against the row above."""
    start = _start(lab, vectors)
    results = {
        name: lab.trained(name, config, {**start, **overrides})
        for name, (config, overrides) in SYSTEMS.items()
        if not names or name in names
    }
    results["en_fast"] = lab.shipped("en_fast")
    described, text = {name: _describe(result) for name, result in results.items()}, ""
    for split in list(lab.gold)[1:]:
        base = described["en_fast"][split]
        rows = [
            [
                "pronouns only",
                percent(base["baseline_accuracy"]),
                percent(base["baseline_coreferent_f1"]),
                "",
                "",
                "",
                "",
            ]
        ]
        for above, name in zip([None, *results], results):
            scores, judged = described[name][split], results[name].judged[split]
            rows.append([name, percent(scores["accuracy"])])
            for task in ("coreferent", "anaphoric"):
                p = scores[f"{task}_p_value"] = above and p_between(
                    results[above].judged[split], judged, task
                )
                rows[-1] += [percent(scores[f"{task}_f1"]), p_value(p) if p else ""]
            rows[-1].append(f"{round(results[name].words_per_second, -3):,.0f}")
        text += (
            table([split, "accuracy", "coreferent F1", "p", "anaphoric F1", "p", "words/s"], rows)
            + "\n"
        )
    lab.publish("systems", described, text + _by_type(results))


def _by_type(results: dict[str, Result]) -> str:
    groups = {
        "pronouns": ["pronoun"],
        "names": ["name"],
        "nouns": ["definite", "indefinite", "bare"],
    }
    rows = []
    for name, result in results.items():
        judged = result.judged["test"]
        parts = [judged[np.isin(judged.type, kinds)] for kinds in groups.values()]
        rows.append(
            [name, *(percent(f1(*p.called(t))) for t in ("coreferent", "anaphoric") for p in parts)]
        )
    return table(["test F1", *(f"{t} {g}" for t in ("coref.", "anaph.") for g in groups)], rows)


def run_sweeps(lab: Lab, vectors: str, other_vectors: list[str], training_steps: int = 700) -> None:
    """Haagsma's sweeps on dev, one setting at a time, from 50-wide vectors as he began."""

    def run(settings: dict[str, Any], source: str = vectors, width: int | None = 50) -> Result:
        changed = {key: value for key, value in settings.items() if _DEFAULTS.get(key) != value}
        name = "-".join(
            ["sweep", Path(source).name, str(width), *(f"{k}={v}" for k, v in changed.items())]
        )
        overrides = {f"{MODEL}.{k}": v for k, v in {**_DEFAULTS, **SWEEP_BASE, **changed}.items()}
        overrides |= {**_start(lab, source, width), **_steps(training_steps), **_SWEEP_TRAINING}
        return lab.trained(name, "rae_mlp", overrides, splits=1)

    groups = {title: {k: run(s) for k, s in variants.items()} for title, variants in SWEEPS.items()}
    groups["vectors"] = {Path(v).name: run({}, v, None) for v in [*other_vectors, vectors]}
    base, described, rows = run({}).judged["dev"], dict[str, dict](), []
    for title, results in groups.items():
        described[title] = {}
        for name, result in results.items():
            judged = result.judged["dev"]
            p = p_between(base, judged, measure="accuracy")
            scores = described[title][name] = {**figures(judged), "p_value": p}
            shown = "base" if (judged.singleton_prob == base.singleton_prob).all() else p_value(p)
            rows.append(
                [
                    f"{title}: {name}",
                    percent(scores["accuracy"]),
                    shown,
                    percent(scores["coreferent_f1"]),
                ]
            )
        if title != "open questions":
            _plot(lab.output / f"{title.replace(' ', '-')}.svg", title, described[title])
    lab.publish("sweeps", described, table(["dev", "accuracy", "p", "coreferent F1"], rows))


def _plot(path: Path, title: str, scores: dict[str, dict[str, float]]) -> None:
    values, places = [100 * each["accuracy"] for each in scores.values()], range(len(scores))
    low = int(min(values))
    high = low + 5 * (int(max(values) - low) // 5 + 1)
    ticks = {float(place): name[-12:] for place, name in zip(places, scores)}
    write_text(
        path,
        line_chart("Accuracy on dev", title, {"accuracy": (places, values)}, (low, high), ticks),
    )


def run_ablation(lab: Lab, start_from: Path, training_steps: int = 600) -> None:
    """The shipped architecture without each part, trained from the rules stage on gold alone."""
    shared = {"paths.train": str(lab.corpus / "open.spacy"), "paths.start_from": str(start_from)}
    settings = {**shared, **_steps(training_steps), "training.dropout": 0.3}
    results = {"whole": lab.trained("ablation-whole", "fast", settings, splits=2)}
    without: dict[str, dict[str, object]] = {
        "rae": {f"{MODEL}.reducer.rae": False},
        "surface": {f"{MODEL}.features": ["entities.v1", "neighbours.v1"]},
        "entities": {
            f"{MODEL}.features": ["surface.v1"],
            f"{MODEL}.scorer.features": ["surface.v1"],
            f"{MODEL}.scorer.candidates": "surface.v1",
        },
        "antecedents": {f"{MODEL}.antecedents": False},
    }
    for part, changes in without.items():
        overrides = {**settings, **changes}
        results[f"without {part}"] = lab.trained(f"ablation-{part}", "fast", overrides, splits=2)
    described, rows = {name: _describe(result) for name, result in results.items()}, []
    for name, result in results.items():
        rows.append([name])
        for split, judged in result.judged.items():
            p = described[name][split]["p_value"] = p_between(
                results["whole"].judged[split], judged
            )
            rows[-1] += [
                percent(described[name][split]["coreferent_f1"]),
                p_value(p) * (name != "whole"),
            ]
    lab.publish("ablation", described, table(["coreferent F1", "dev", "p", "test", "p"], rows))
