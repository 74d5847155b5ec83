"""Labelled documents, changed so that a model must heed gender and speakers to get them right."""

import random
from collections import Counter, defaultdict
from functools import cache

import numpy as np
from spacy.tokens import Doc, Span, SpanGroup

from ..annotations.clusters import get_clusters, set_clusters
from ..annotations.probabilities import GOLD_KEY
from ..annotations.table import MentionTable
from ..annotations.types import one_hot_types
from ..lang.lists import CLASS
from ..lang.profile import Profile, get_profile

_GENDERS = ("male_name", "female_name")


@cache
def _names(profile: Profile) -> list[list[str]]:
    return [sorted(profile[kind]) for kind in _GENDERS]


def swap_genders(doc: Doc, profile: Profile, chance: random.Random) -> Doc:
    """Men become women and women men, each with a new first name. The labels stay true.

    A document with a gendered word that has no counterpart is left as it is.
    """
    pairs = [pair.split() for pair in profile.sets.get("gender_pairs", [])]
    opposite: dict[str, list[str]] = defaultdict(list)
    for male, female in pairs:
        opposite[male].append(female)
        opposite[female].append(male)
    starts_longer = {span.start for span in doc.spans.get(GOLD_KEY, []) if len(span) > 1}
    new_names: dict[str, str] = {}
    words = []
    for token in doc:
        text, lower = token.text, token.lower_
        if lower in opposite:
            # "Her" becomes "his" where it starts a longer mention, and otherwise "him".
            is_possessive = token.i in starts_longer
            options = opposite[lower]
            fitting = (word for word in options if (word in profile["possessive"]) == is_possessive)
            new = next(fitting, options[0]) if lower in profile["possessive"] else options[0]
            text = new.capitalize() if text[0].isupper() else new
        elif lower in profile["male"] or lower in profile["female"]:
            return doc
        elif text.istitle() and profile.describe(text).classes == CLASS["first_name"]:
            for kind, others in zip(_GENDERS, reversed(_names(profile))):
                if lower in profile[kind]:
                    text = new_names.setdefault(lower, chance.choice(others).capitalize())
        words.append(text)
    swapped = Doc(doc.vocab, words, [bool(token.whitespace_) for token in doc])
    swapped.user_data.update(doc.user_data)
    for key, group in doc.spans.items():
        spans = [Span(swapped, span.start, span.end) for span in group]
        swapped.spans[key] = SpanGroup(swapped, name=key, attrs=group.attrs, spans=spans)
    return swapped


def with_labels(doc: Doc) -> Doc:
    """Each turn on a line of its own, after its speaker's name, which corefers with their "I"."""
    speakers, first_person = doc.user_data["speakers"], get_profile("en")["i"]
    if GOLD_KEY not in doc.spans or len(set(speakers) - {"-"}) < 2:
        return doc
    words: list[str] = []
    spaces: list[bool] = []
    moved, labels = [], defaultdict(list)
    for token, speaker in zip(doc, speakers):
        if not token.i or speaker != speakers[token.i - 1]:
            if words:
                spaces[-1] = False
                words, spaces = [*words, "\n"], [*spaces, False]
            if speaker != "-":
                labels[speaker].append((len(words), len(words) + 1))
                words += ["".join(filter(str.isalnum, speaker)).capitalize() or "Speaker", ":"]
                spaces += [False, True]
        moved.append(len(words))
        words.append(token.text)
        spaces.append(bool(token.whitespace_))
    old_clusters = get_clusters(doc)
    clusters = [[(moved[start], moved[end - 1] + 1) for start, end in c] for c in old_clusters]
    votes: dict[str, Counter[int]] = defaultdict(Counter)
    for number, cluster in enumerate(old_clusters):
        for start, end in cluster:
            if end == start + 1 and doc[start].lower_ in first_person:
                votes[speakers[start]][number] += 1
    for speaker, spans in labels.items():
        if votes[speaker]:
            clusters[votes[speaker].most_common(1)[0][0]] += spans
        elif len(spans) > 1:
            clusters.append(spans)
    labelled = Doc(doc.vocab, words, spaces)
    set_clusters(labelled, clusters)
    old, place = MentionTable.from_attrs(doc.spans[GOLD_KEY]), np.array(moved)
    rows = np.column_stack(
        [place[old.spans[:, 0]], place[old.spans[:, 1] - 1] + 1, place[old.heads]]
    )
    added = [(start, end, start) for spans in labels.values() for start, end in spans]
    rows = np.vstack([rows, added])
    table = MentionTable(rows[:, :2], rows[:, 2])
    if old.type_probs is not None:
        table.type_probs = np.vstack([old.type_probs, one_hot_types(["PERSON"] * len(added))])
    in_order = table.take(np.lexsort(rows.T[::-1]))
    labelled.spans[GOLD_KEY] = in_order.to_group(labelled, GOLD_KEY)
    return labelled
