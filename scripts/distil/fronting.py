"""Labelled sentences, turned round so that a pronoun comes before its noun.

"Ana fell on her way home." becomes "On her way home, Ana fell." Real text has few such
sentences, and templates have them in a few shapes only.
"""

from collections.abc import Iterator
from itertools import pairwise, product

import numpy as np
from spacy.tokens import Doc, Span

from spacy_singleton.annotations.clusters import get_clusters, set_clusters
from spacy_singleton.annotations.probabilities import GOLD_KEY
from spacy_singleton.annotations.table import MentionTable
from spacy_singleton.lang.profile import Profile
from spacy_singleton.text.words import Words
from spacy_singleton.training.excerpts import cut_with, likeliest_clusters

_CONJUNCTIONS = "after although as because before if once since though unless until when while"
_PREPOSITIONS = "after among at before despite during following for in on throughout with"
_JOINTS = {
    *product(_CONJUNCTIONS.split(), ("he", "she", "it", "they")),
    *product(_PREPOSITIONS.split(), ("his", "her", "its", "their")),
}
"""The first two words of a phrase that can move."""
_LIKELY_MENTION = 0.5


def fronted(doc: Doc, profile: Profile) -> Iterator[Doc]:
    """Each of the Doc's sentences that opens with a noun, and ends with a phrase about it."""
    words, clusters = Words([doc], profile), likeliest_clusters(doc)
    table = MentionTable.from_attrs(doc.spans[GOLD_KEY])
    weights = np.ones(len(table)) if table.mention_probs is None else table.mention_probs
    firsts, ends = table.spans[weights > _LIKELY_MENTION].T
    openings = [(start, entity) for entity, own in enumerate(clusters) for start, _ in own]
    entity_at, opened = dict(openings), set(openings)
    lower_case = {token.text for token in doc if token.is_lower}
    for start, end in pairwise([*words.token[words.sentence_starts].tolist(), len(doc)]):
        sentence = doc[start : end - doc[end - 1].is_space]
        if not sentence or sentence[-1].text != "." or sentence[0].lower_ in profile.pronouns:
            continue
        for joint in _joints(sentence):
            is_about_it = (start, entity_at.get(joint + 1)) in opened
            splits_a_mention = ((firsts < joint) & (ends > joint)).any()
            if is_about_it and not splits_a_mention:
                alone = cut_with(doc, clusters, sentence.start, sentence.end)
                yield _turned(alone, joint - start, sentence[0].lower_ in lower_case)
                break


def _joints(sentence: Span) -> Iterator[int]:
    """The Doc's tokens at which a last phrase without punctuation may start, the latest first."""
    for word, pronoun in reversed(list(pairwise(sentence[2:-1]))):
        if pronoun.is_punct and pronoun.text != "-":
            return
        if (word.text, pronoun.text) in _JOINTS:
            yield word.i


def _turned(sentence: Doc, joint: int, loses_capital: bool) -> Doc:
    stop = len(sentence) - 1
    phrase = list(sentence[joint:stop])
    main = list(sentence[: joint - (sentence[joint - 1].text == ",")])
    tokens = [*phrase, None, *main, sentence[stop]]
    texts = ["," if token is None else token.text for token in tokens]
    spaces = [token is None or bool(token.whitespace_) for token in tokens]
    spaces[-2:] = False, False
    texts[0] = texts[0].capitalize()
    if loses_capital:
        texts[len(phrase) + 1] = main[0].lower_
    turned = Doc(sentence.vocab, texts, spaces)
    place = {token.i: new for new, token in enumerate(tokens) if token is not None}
    _move_labels(sentence, turned, place)
    return turned


def _move_labels(source: Doc, target: Doc, place: dict[int, int]) -> None:
    """`place` leads from the source's tokens to the target's. A torn mention is dropped."""
    table = MentionTable.from_attrs(source.spans[GOLD_KEY])
    rows, moved = [], {}
    for row, (start, end) in enumerate(table.spans.tolist()):
        if start in place and place.get(end - 1) == place[start] + end - 1 - start:
            rows.append(row)
            moved[start, end] = place[start], place[end - 1] + 1
    table = table.take(np.array(rows))
    table.spans = np.array([moved[start, end] for start, end in table.spans.tolist()])
    table.heads = np.array([place[head] for head in table.heads.tolist()])
    clusters = (sorted(moved[s] for s in cluster if s in moved) for cluster in get_clusters(source))
    set_clusters(target, [cluster for cluster in clusters if len(cluster) > 1])
    in_order = table.take(np.lexsort(table.spans.T[::-1]))
    target.spans[GOLD_KEY] = in_order.to_group(target, GOLD_KEY)
