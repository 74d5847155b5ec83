"""LitBank's labelled excerpts, which add fiction to the training data.

LitBank marks only people, places and the like, and draws boundaries its own way. So its
documents are `partial`: they teach what corefers, and nothing about what a mention is.
"""

from collections.abc import Iterator
from pathlib import Path

from spacy.tokens import Doc, Span, SpanGroup

from spacy_singleton.annotations.clusters import get_clusters, set_clusters
from spacy_singleton.annotations.probabilities import GOLD_KEY
from spacy_singleton.annotations.supervision import ATTR, Supervision
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.training.steps.archives import unpacked

EXCERPT_FILES = r"coref/conll/[^/]+\.conll"
WORDS = 900  # From each excerpt: as long as a GUM document, so that neither corpus outweighs.
_SOLID = {*",.;:!?)]”’", "n't", "'s", "'d", "'ll", "'m", "'re", "'ve"}


def lost_spaces(words: list[str]) -> list[bool]:
    """The corpus has lost its spacing, which the models read."""
    spaces, quoted = [True] * len(words), False
    for i, word in enumerate(words):
        quoted ^= word == '"'
        if i and ({word, word.replace("’", "'")} & _SOLID or (word == '"' and not quoted)):
            spaces[i - 1] = False
        if word in "([“‘" or (word == '"' and quoted):
            spaces[i] = False
    return spaces


def read_litbank(source: Path) -> Iterator[Doc]:
    with unpacked(source, EXCERPT_FILES) as folder:
        for whole in read_corpus(folder):
            end = next((s.end for s in whole.sents if s.end >= WORDS), len(whole))
            words = [token.text for token in whole[:end]]
            doc = Doc(whole.vocab, words, lost_spaces(words))
            clusters = [[m for m in cluster if m[1] <= end] for cluster in get_clusters(whole)]
            set_clusters(doc, [cluster for cluster in clusters if len(cluster) > 1])
            spans = [Span(doc, *m) for m in sorted({m for cluster in clusters for m in cluster})]
            doc.spans[GOLD_KEY] = SpanGroup(
                doc, attrs={ATTR: Supervision.PARTIAL.value}, spans=spans
            )
            yield doc
