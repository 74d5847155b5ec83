"""The spaCy scorers, and the pairing of predicted with gold mentions that they rest on."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span
from spacy.training import Example

from ..analysis.forms import FORMS, mention_forms
from ..analysis.matches import Matches
from ..annotations.clusters import CLUSTER_PREFIX, get_clusters, gold_labels, offsets
from ..annotations.probabilities import (
    GOLD_KEY,
    KEPT_KEY,
    MARKED_KEY,
    MENTIONS_KEY,
    get_probabilities,
)
from ..evaluation.detection import Judged, figures, figures_by, precision_recall
from ..lang.lists import PRONOUNS
from ..lang.profile import Profile, get_profile
from ..mentions.spans import from_tokens
from ..text.words import Words

Scorer = Callable[..., dict[str, Any]]
Place = tuple[int, int]
_GENRE_IN_ID = re.compile(r"(bc|bn|mz|nw|pt|tc|wb)[/_]|(?:GUM|GENTLE)_([a-z]+)_")


def _places(doc: Doc, spans: Iterable[tuple[int, int]]) -> list[Place]:
    """Characters with the whitespace left out, on which any two tokenisations agree."""
    sizes = np.cumsum([0] + [len("".join(token.text.split())) for token in doc]).tolist()
    return [(sizes[start], sizes[end]) for start, end in spans]


def _types(doc: Doc, spans: list[Span], profile: Profile) -> list[str]:
    words = Words([doc], profile)
    mentions, became = from_tokens(words, [np.array([(s.start, s.end, -1) for s in spans])])
    names = [FORMS[n] for n in mention_forms(Matches(words, mentions))] + ["bare"]
    return [
        names[row] if names[row] not in PRONOUNS else "pronoun" if len(span) == 1 else "definite"
        for row, span in zip(became, spans)
    ]


def _genre(doc: Doc) -> str:
    """As the corpus gives it, or as OntoNotes' folders and GUM's names tell it."""
    named = _GENRE_IN_ID.match(str(doc.user_data.get("id", "")))
    return str(doc.user_data.get("genre") or (named and (named[1] or named[2])) or "all")


def judge(
    examples: Iterable[Example],
    spans_key: str = MENTIONS_KEY,
    kept_key: str = KEPT_KEY,
    profile: Profile | None = None,
) -> Judged:
    profile = profile or get_profile("en")
    rows = []
    for number, example in enumerate(examples):
        doc, gold = example.predicted, example.reference
        coreferent_spans, anaphoric_spans = map(sorted, gold_labels(gold))
        every = [mention for cluster in get_clusters(gold) for mention in cluster]
        every += offsets(gold.spans.get(MARKED_KEY, gold.spans.get(GOLD_KEY, [])))
        coreferent = dict(zip(_places(gold, coreferent_spans), coreferent_spans))
        anaphoric, marked = set(_places(gold, anaphoric_spans)), set(_places(gold, every))
        kept = set(_places(doc, offsets(doc.spans.get(kept_key, []))))
        seen: dict[Place, tuple] = {}
        if (group := doc.spans.get(spans_key)) is not None:
            singleton = np.nan_to_num(get_probabilities(group), nan=1.0)
            points_back = np.nan_to_num(get_probabilities(group, "anaphoric_prob"))
            details = zip(group, singleton, points_back, _types(doc, list(group), profile))
            seen = dict(zip(_places(doc, offsets(group)), details))
        missed = {place: gold[s:e] for place, (s, e) in coreferent.items() if place not in seen}
        for (place, span), kind in zip(missed.items(), _types(gold, [*missed.values()], profile)):
            seen[place] = span, 1.0, 0.0, kind
        genre = _genre(gold)
        for place, (span, singleton_prob, anaphoric_prob, kind) in seen.items():
            row = {
                "doc": number,
                "start": span.start_char,
                "end": span.end_char,
                "found": place not in missed,
                "singleton_prob": singleton_prob,
                "anaphoric_prob": anaphoric_prob,
                "kept": place in kept,
                "coreferent": place in coreferent,
                "anaphoric": place in anaphoric,
                "marked": place in marked,
                "type": kind,
                "genre": genre,
            }
            rows.append(row)
    return Judged.from_rows(rows)


def score_detector(
    examples: Iterable[Example],
    *,
    spans_key: str = MENTIONS_KEY,
    kept_key: str = KEPT_KEY,
    profile: Profile | None = None,
    **kwargs: Any,
) -> dict[str, Any]:
    judged = judge(examples, spans_key, kept_key, profile)
    # `spacy evaluate` prints only the names that it knows.
    spans = precision_recall(f"spans_{spans_key}", *judged.called("coreferent"))
    return {**figures(judged), **spans, "singleton_per_type": figures_by(judged, "type")}


def score_clusters(
    examples: Iterable[Example],
    *,
    prefix: str = CLUSTER_PREFIX,
    singletons: bool = False,
    **kwargs: Any,
) -> dict[str, Any]:
    from ..evaluation.metrics import METRICS, score

    def placed(doc: Doc, prefix: str) -> list[list[Place]]:
        clusters = get_clusters(doc, prefix)
        places = iter(_places(doc, [mention for cluster in clusters for mention in cluster]))
        return [[next(places) for _ in cluster] for cluster in clusters]

    pairs = [(placed(e.reference, CLUSTER_PREFIX), placed(e.predicted, prefix)) for e in examples]
    scores = score(pairs, singletons=singletons)
    flat = {f"coref_{m}_{part}": value for m in METRICS for part, value in scores[m].items()}
    return {"coref_conll_f": scores["conll"], **flat}


def make_detector_scorer() -> Scorer:
    return score_detector


def make_cluster_scorer(singletons: bool = False) -> Scorer:
    return partial(score_clusters, singletons=singletons)
