"""Docs whose entities are given, so that no model decides what is rewritten."""

import random
import re
import textwrap

import spacy

from spacy_singleton.annotations.clusters import set_clusters

_MENTION = re.compile(r"<([^>]+)>")
_COLUMNS = 72
_PEOPLE = [{"Wilhelmina Featherstone", "She", "she", "her"}, {"Bartholomew Ashdown", "He", "him"}]
_SENTENCES = (
    "<Wilhelmina Featherstone> walked down to <the harbour> before it grew light.",
    "<She> wrote to <him>, and <she> told <him> of <her> plans for <her> boat.",
    "<Bartholomew Ashdown> had waited there for very much longer than was wise.",
    "<He> said that <the weather> would turn.",
    "It was late, and nothing more was said or done until <the morning>.",
)


def annotated(marked, entities):
    """Mentions are in angle brackets. Each entity is the set of its mentions' words."""
    doc = spacy.blank("en")(_MENTION.sub(r"\1", marked))
    spans = [
        doc.char_span(found.start() - 2 * n, found.end() - 2 * (n + 1))
        for n, found in enumerate(_MENTION.finditer(marked))
    ]
    doc.spans["mentions"] = spans
    words = [" ".join(span.text.split()) for span in spans]
    clusters = [[(s.start, s.end) for s, w in zip(spans, words) if w in own] for own in entities]
    set_clusters(doc, clusters)
    return doc


def book(titles, most_paragraphs=24):
    """Hard-wrapped, with chapters of unlike lengths, some of them several blocks long."""
    chance, parts = random.Random(0), []
    for title in titles:
        parts.append(title)
        for _ in range(1 if title.startswith("BOOK") else chance.randint(3, most_paragraphs)):
            paragraph = " ".join(chance.choices(_SENTENCES, k=chance.randint(3, 9)))
            parts.append(textwrap.fill(paragraph, _COLUMNS))
    return annotated("\n\n".join(parts) + "\n", _PEOPLE)
