"""From a text with marks to a labelled Doc.

[words]     a mention, whose head is its last word or the one marked ^
[=a words]  a mention of the entity a
"""

import random
import re
from collections import defaultdict

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup

from spacy_singleton.annotations.clusters import set_clusters
from spacy_singleton.annotations.probabilities import GOLD_KEY

_MARK = re.compile(r"(\[(?:=\w+ )?|\]|\^)")
_SYLLABLES = "ka ver lin do mar tel os ri an bel tor sun na vex lo qui zen ta mor pel hal wick ford"


def made_up_name(chance: random.Random) -> str:
    return "".join(chance.sample(_SYLLABLES.split(), chance.randint(2, 3))).capitalize()


def marked_doc(nlp: Language, parts: list[str]) -> Doc | None:
    """None if the tokenizer does not cut the text at each mention's edges."""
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
    clusters, heads = defaultdict(list), {}
    for start, end, head, entity in marks:
        span = doc.char_span(start, end)
        if span is None:
            return None
        last = span[-2] if span[-1].text in ("'s", ".") and len(span) > 1 else span[-1]
        marked_head = head is not None and doc.char_span(head, head + 1, alignment_mode="expand")
        heads[span.start, span.end] = marked_head.start if marked_head else last.i
        clusters[entity].append((span.start, span.end))
    set_clusters(doc, [cluster for cluster in clusters.values() if len(cluster) > 1])
    spans = sorted(heads)
    attrs = {"heads": [heads[span] for span in spans]}
    doc.spans[GOLD_KEY] = SpanGroup(doc, attrs=attrs, spans=[doc[s:e] for s, e in spans])
    return doc
