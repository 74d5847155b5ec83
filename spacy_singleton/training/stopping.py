"""Haagsma's stopping rule: stop once the best epoch is not among the last quarter."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language


def should_stop(scores: list[float], least: int) -> bool:
    """Higher scores are better. The rule applies from `least` scores on."""
    return len(scores) >= least and scores.index(max(scores)) + 1 <= 0.75 * len(scores)


def make_stopping_rule(
    measure: str = "accuracy", least: int = 8
) -> Callable[[Language, dict[str, Any]], None]:
    """For `[training.before_update]`. Each evaluation counts as an epoch."""
    results: list[dict[str, float]] = []

    def before_update(nlp: Language, progress: dict[str, Any]) -> None:
        latest = nlp.meta.get("performance")
        if latest and not (results and latest is results[-1]):
            results.append(latest)
            if should_stop([result[measure] for result in results], least):
                print(f"Stopping: {measure} has not risen in the last quarter of training.")
                # spaCy has no other way out of its loop. It still saves its checkpoints.
                raise SystemExit(0)

    return before_update
