"""The other languages' passages of assets/labels, as Docs to train and to calibrate on."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
from spacy.tokens import Doc

from spacy_singleton.annotations.clusters import get_clusters
from spacy_singleton.annotations.supervision import Supervision
from spacy_singleton.core.errors import InputError
from spacy_singleton.core.output import whole_folder
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.corpora.write import write_corpus
from spacy_singleton.lang.lists import KIND
from spacy_singleton.lang.profile import get_profile

from ..labels.corpus import build_corpus
from ..labels.store import stored
from ..labels.written import SOURCE as WRITTEN
from ..labels.written import all_written
from .marked import Marked, Word, to_doc

_ONLY_TO_MEASURE = "ntrex"
_ADJECTIVES = {
    "de": ".+",
    "nl": ".+e",
    "pl": ".+([nwkłczt]y|[nwł][aeą]|[sc]k[aią]|kie|ego|ej|[yi](m|ch|mi))",
    "ru": ".+([ыио]й|ая|[ое]го|[ое]му|ую|[оы]е|кие|[ыи](х|м|ми))",
}
"""Before another content word these head no mention, unless they may be a name."""


def prepare_other_labels(labels: Path, sources: Path, output: Path) -> None:
    """Writes LANGUAGE/train.spacy and held-out.spacy, in the tokens of spaCy's tokenizer.

    The model-written texts have files of their own, with "articles-" or "written-" in front.
    """
    records = [record for record in stored(labels) if record["lang"] != "en"]
    if not records:
        raise InputError(f"{labels} has no labels but English ones. Is it assets/labels?")
    for record in records:
        if (record["source"], record["split"]) == (_ONLY_TO_MEASURE, "train"):
            raise InputError(
                f"{labels / record['lang']} has NTREX's {record['document']} to train on, which "
                "its terms do not allow. Hold it out."
            )
    written = {passage.lang for passage, _ in all_written(labels)} - {"en"}
    languages = sorted({record["lang"] for record in records} | written)
    with TemporaryDirectory() as built, whole_folder(output) as folder:
        for path in build_corpus(labels, sources, Path(built), languages):
            files = defaultdict(list)
            for doc in _converted(path):
                files[_prefix(doc) + path.stem].append(doc)
            for name, docs in files.items():
                write_corpus(docs, folder / path.parent.name / f"{name}.spacy")


def _prefix(doc: Doc) -> str:
    source, _, document = doc.user_data["id"].partition("/")
    if source != WRITTEN:
        return ""
    return "articles-" if document.startswith("articles") else "written-"


def _converted(path: Path) -> Iterator[Doc]:
    language = path.parent.name
    nlp = spacy.blank(language)
    for doc in read_corpus(path):
        marked = Marked(doc.user_data["id"], _words(doc, language), {}, Supervision.CLUSTERS)
        for number, cluster in enumerate(get_clusters(doc)):
            for start, end in cluster:
                marked.add_mention(start, end, number)
        yield to_doc(marked if path.stem == "train" else marked.with_closing_marks(), nlp)


def _words(doc: Doc, language: str) -> list[Word]:
    words = [Word(token.text, space_after=bool(token.whitespace_)) for token in doc]
    profile, adjective = get_profile(language), _ADJECTIVES.get(language)
    openers = {start for cluster in get_clusters(doc) for start, end in cluster if end > start + 1}
    for number, (word, following) in enumerate(pairwise(words)):
        is_no_name = word.text.islower() or (number in openers and following.text.islower())
        is_like_adjective = adjective and is_no_name and re.fullmatch(adjective, word.text.lower())
        if is_like_adjective and profile.describe(following.text).kind == KIND["content"]:
            word.is_noun = False
    return words
