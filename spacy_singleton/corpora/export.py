"""A Doc as the corpus formats see it: sentences of words, with no whitespace tokens."""

import re
from itertools import accumulate

from spacy.tokens import Doc, Token

from ..annotations.clusters import Cluster, get_clusters
from ..core.errors import InputError
from .formats.brackets import crosses_itself


class Export:
    def __init__(self, doc: Doc, name: str) -> None:
        self.id = name
        self.sentences: list[list[Token]] = []
        fresh = True
        for token in doc:
            fresh = fresh or bool(token.is_sent_start)
            if not token.text.isspace():
                if fresh:
                    self.sentences.append([])
                self.sentences[-1].append(token)
                fresh = False
        self.tokens = [token for sentence in self.sentences for token in sentence]
        # For each token, and for the end, the number of words before it.
        self.position = list(accumulate((not token.text.isspace() for token in doc), initial=0))
        moved = ({(self.position[s], self.position[e]) for s, e in c} for c in get_clusters(doc))
        kept = (sorted(mention for mention in c if mention[0] < mention[1]) for c in moved)
        self.clusters: list[Cluster] = [cluster for cluster in kept if cluster]

    @staticmethod
    def word(token: Token) -> str:
        return re.sub(r"[^\S ]", " ", token.text).strip()

    def check_brackets(self) -> None:
        if any(map(crosses_itself, self.clusters)):
            raise InputError(
                f"In document {self.id}, two mentions of one cluster overlap without nesting. "
                "Brackets cannot show that: write jsonlines or DocBin."
            )
