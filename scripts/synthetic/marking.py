"""From a text with marks to a labelled Doc.

[words]     a mention, whose head is its last word or the one marked ^
[=a words]  a mention of the entity a
"""

import random
import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from spacy_singleton.annotations.clusters import set_clusters
from spacy_singleton.annotations.probabilities import GOLD_KEY
from spacy_singleton.annotations.table import MentionTable
from spacy_singleton.annotations.types import one_hot_types

_MARK = re.compile(r"(\[(?:=\w+ )?|\]|\^)")
_SYLLABLES = "ka ver lin do mar tel os ri an bel tor sun na vex lo qui zen ta mor pel hal wick ford"
_ONSETS = ["", *"b ch d f g h j k kh kw l m n ng ny p r s sh t th v w x y z zh".split()]
_VOWELS = "a a a e e i i o o u u ai ao ei ia oo".split()
_ENDINGS = [*[""] * 8, *"n n ng r l m k sh t v z d".split()]


def made_up_name(chance: random.Random) -> str:
    return "".join(chance.sample(_SYLLABLES.split(), chance.randint(2, 3))).capitalize()


def foreign_name(chance: random.Random) -> str:
    """Like a name of some language, and unknown to every list."""
    length = chance.randint(2, 3)
    syllables = (chance.choice(_ONSETS) + chance.choice(_VOWELS) for _ in range(length))
    return ("".join(syllables) + chance.choice(_ENDINGS)).capitalize()


def marked_doc(nlp: Language, parts: list[str], types: Sequence[dict[str, str]] = ()) -> Doc | None:
    """None if the tokenizer does not cut the text at each mention's edges.

    `types` has those of each part's entities, as far as they are known.
    """
    text, marks = "", []
    for number, marked in enumerate(parts):
        opened: list[list] = []
        for piece in _MARK.split(marked):
            if piece.startswith("["):
                role = piece[2:-1]
                # A text's "my" and "our" are the narrator's throughout.
                entity = role if role in ("me", "us") else (number, role)
                opened.append([len(text), None, entity if role else object()])
            elif piece == "^":
                opened[-1][1] = len(text)
            elif piece == "]":
                start, head, entity = opened.pop()
                marks.append((start, len(text), head, entity))
            else:
                text += piece.replace("⟦", "[").replace("⟧", "]")
    doc = nlp.make_doc(text)
    clusters, heads, labels = defaultdict(list), {}, {}
    type_of = {(n, role): label for n, own in enumerate(types) for role, label in own.items()}
    for start, end, head, entity in marks:
        span = doc.char_span(start, end)
        if span is None:
            return None
        last = span[-2] if span[-1].text in ("'s", ".") and len(span) > 1 else span[-1]
        marked_head = head is not None and doc.char_span(head, head + 1, alignment_mode="expand")
        heads[span.start, span.end] = marked_head.start if marked_head else last.i
        labels[span.start, span.end] = type_of.get(entity)
        clusters[entity].append((span.start, span.end))
    set_clusters(doc, [cluster for cluster in clusters.values() if len(cluster) > 1])
    spans = sorted(heads)
    table = MentionTable(np.array(spans).reshape(-1, 2), np.array([heads[span] for span in spans]))
    table.type_probs = one_hot_types([labels[span] for span in spans])
    doc.spans[GOLD_KEY] = table.to_group(doc, GOLD_KEY)
    return doc
