"""German plays: GerDraCor-Coref, which marks no singletons."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from spacy.tokens import Doc

from spacy_singleton.annotations.supervision import Supervision
from spacy_singleton.corpora.draft import Report
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.training.steps.archives import unpacked

from .marked import Marked, Word, from_doc

FILES = r"conll/part/[^/]+_Act\d+\.part\.[^/]+\.CoNLL2012\.conll"
"""Each act once. The source also has its scenes one by one, and all again in another layout."""
_NOUNS = re.compile("NN|NE|PPER|PIS|PDS")
_CAPITALS_OF_VERSE = 0.08
_DEV_PLAYS = ("Musik", "KaterLampe")


def read_gerdracor(source: Path) -> Iterator[tuple[str, Marked]]:
    """As in OntoNotes and in corpora of German news, relative pronouns and "sich" link nothing."""
    quiet = Report(warn=lambda message: None)  # A few acts have unbalanced brackets.
    with unpacked(source, FILES) as folder:
        for doc in read_corpus(folder, skip_bad=True, report=quiet):
            if _is_verse(doc):
                continue
            marked = from_doc(doc, _NOUNS)
            marked.supervision = Supervision.CLUSTERS
            for token in doc:
                if token.tag_.startswith("PREL") or token.lower_ == "sich":
                    marked.entities.pop((token.i, token.i + 1), None)
            yield "dev" if marked.id.startswith(_DEV_PLAYS) else "train", _with_labels(marked)


def _is_verse(doc: Doc) -> bool:
    """Each line of verse has a capital, where today's prose would have none."""
    inner = [token for token in doc if token.tag_ in ("ART", "APPR") and not token.is_sent_start]
    return sum(token.is_title for token in inner) > _CAPITALS_OF_VERSE * len(inner)


def _with_labels(marked: Marked) -> Marked:
    """From "DER PRINZ . Ja" to a line "Der Prinz: Ja", as transcripts have it."""
    words, start = marked.words, 0
    new_words = [[] if word.text == "–" else [word] for word in words]
    while start < len(words):
        end = start
        while end < len(words) and words[end].text.isupper() and len(words[end].text) > 1:
            new_words[end] = [replace(words[end], text=words[end].text.title())]
            end += 1
        if start < end < len(words) and words[start].starts_sentence:
            new_words[start][0].starts_line = True
            new_words[end] = [Word(":", False)] + ([] if words[end].text == "." else new_words[end])
        start = end + 1
    return marked.replaced(new_words)
