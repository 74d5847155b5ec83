"""The `score` and `compare` commands: other resolvers' responses against a key."""

import json
from pathlib import Path
from typing import Annotated

import typer
from spacy.tokens import Doc

from ..annotations.clusters import get_clusters
from ..core.output import write_text
from ..corpora.source import stem
from ..lang.profile import profile_of_language
from ..pipeline.loading import blank
from . import common

Singletons = Annotated[
    bool, typer.Option(help="Count clusters of one mention, as the reference scorer does.")
]
Match = Annotated[
    str, typer.Option(help="How mentions pair: exact, or partial or head as in the CRAC tasks.")
]
Errors = Annotated[bool, typer.Option("--errors", help="Add error types, with examples.")]
Examples = Annotated[int, typer.Option(min=0, help="How many of each type of error to show.")]


def score(
    key: common.Corpus,
    response: common.Corpus,
    singletons: Singletons = True,
    errors: Errors = False,
    match: Match = "exact",
    encoding: common.Encoding = None,
    relations: common.Relations = None,
    lang: common.Lang = None,
    as_json: common.AsJson = False,
) -> None:
    """Score a response's clusters: MUC, B-cubed, CEAF-m, CEAF-e, BLANC, LEA and the CoNLL mean."""
    from ..display.scores import format_errors, format_examples, format_scores
    from ..evaluation import metrics
    from ..evaluation.comparison import errors_of, matched_clusters, summarise_errors

    gold, docs = _read_paired(key, [response], match, lang, encoding, relations)
    responses = [matched_clusters(*pair, match, singletons) for pair in zip(gold, docs)]
    scores = metrics.score(zip(map(get_clusters, gold), responses), singletons=singletons)
    text = format_scores(scores)
    if errors:
        every = errors_of(gold, docs, profile_of_language(lang or "en").pronouns)
        scores["errors"] = found = summarise_errors(gold, every, examples=3)
        text += f"\n{format_errors({'count': found})}{format_examples('Examples:', found)}"
    write_text(None, json.dumps(scores) + "\n" if as_json else text)


def compare(
    key: common.Corpus,
    first: common.Corpus,
    second: common.Corpus,
    singletons: Singletons = True,
    examples: Examples = 2,
    match: Match = "exact",
    encoding: common.Encoding = None,
    relations: common.Relations = None,
    lang: common.Lang = None,
    as_json: common.AsJson = False,
) -> None:
    """Put two responses side by side: the difference, its interval and p, and changed errors."""
    from ..display.scores import format_comparison
    from ..evaluation import comparison

    gold, *docs = _read_paired(key, [first, second], match, lang, encoding, relations)
    if len(gold) < common.FEW_DOCUMENTS:
        common.say(f"Warning: the test resamples documents, and {len(gold)} are too few to trust.")
    pronouns = profile_of_language(lang or "en").pronouns
    result = comparison.compare(
        gold, *docs, singletons=singletons, examples=examples, match=match, pronouns=pronouns
    )
    write_text(None, json.dumps(result) + "\n" if as_json else format_comparison(result))


def _read_paired(
    key: Path,
    responses: list[Path],
    match: str,
    lang: str | None,
    encoding: str | None,
    relations: list[str] | None,
) -> list[list[Doc]]:
    """The key's documents, and then each response's in the same order."""
    from ..evaluation.comparison import pair_documents
    from ..evaluation.matching import MATCHES

    common.check_choice("--match", match, MATCHES)
    reading = blank(lang or "en"), encoding, relations
    gold = list(common.read_labelled(key, *reading, need_text=False))
    sides = [gold]
    for path in responses:
        docs = list(common.read_labelled(path, *reading, need_text=False, as_response=True))
        if _is_one_nameless(gold, key) and _is_one_nameless(docs, path):
            docs[0].user_data["id"] = gold[0].user_data["id"]
        sides.append(pair_documents(gold, docs, str(path)))
    return sides


def _is_one_nameless(docs: list[Doc], path: Path) -> bool:
    """Two such documents are called after their files, and still belong together."""
    return [doc.user_data["id"] for doc in docs] == [stem(path)]
