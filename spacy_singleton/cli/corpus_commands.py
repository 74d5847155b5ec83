"""The commands over labelled corpora: convert, evaluate, score, compare and filter."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..annotations.clusters import get_clusters
from ..core.errors import InputError
from ..core.output import write_text
from ..core.progress import progress
from ..corpora.read import corpus_format, read_corpus
from ..corpora.source import list_files, open_source, stem
from ..corpora.write import FORMATS, format_of_name, write_corpus
from ..display.terminal import table
from ..lang.profile import profile_of_language
from ..pipeline.factories import FILTER_THRESHOLD
from ..pipeline.loading import blank, detector_of
from .common import (
    AsJson,
    Encoder,
    Encoding,
    Lang,
    Pipeline,
    Pretrained,
    Relations,
    SkipBad,
    load_pipeline,
    new_report,
    refuse_overwriting,
    say,
    size_of,
    summarise,
    summarise_changes,
)

Corpus = Annotated[Path, typer.Argument(help="A corpus file or folder, in any format.")]
Format = Annotated[
    str | None,
    typer.Option("--format", "-f", help=f"{', '.join(FORMATS)}. By default the name tells."),
]
Singletons = Annotated[
    bool, typer.Option(help="Count clusters of one mention, as the reference scorer does.")
]
Match = Annotated[
    str, typer.Option(help="How mentions pair: exact, or partial or head as in the CRAC tasks.")
]


def convert(
    corpus: Corpus,
    output: Annotated[Path, typer.Argument(help="The file to write, such as train.spacy.")],
    format: Format = None,
    skip_bad: SkipBad = False,
    encoding: Encoding = None,
    relations: Relations = None,
    lang: Lang = None,
) -> None:
    """Convert a coreference corpus to DocBin, or to another format."""
    refuse_overwriting(output, list_files(corpus))
    report, sizes = new_report(), []

    def docs() -> Iterator[Doc]:
        for doc in progress(
            read_corpus(
                corpus,
                vocab=_vocab(lang),
                skip_bad=skip_bad,
                encoding=encoding,
                relations=relations or (),
                report=report,
            ),
            unit=" documents",
            delay=2,
        ):
            sizes.append(size_of(doc))
            yield doc
        if not sizes:
            raise InputError(f"No document of {corpus} could be read, so nothing was written.")

    write_corpus(docs(), output, format=format)
    summarise(str(output), sizes)
    summarise_changes(report)


def evaluate(
    corpus: Corpus,
    pipeline: Pipeline = None,
    pretrained: Pretrained = None,
    encoder: Encoder = None,
    report: Annotated[Path | None, typer.Option(help="Write an HTML report here.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write JSON here.")] = None,
    as_json: AsJson = False,
    skip_bad: SkipBad = False,
    encoding: Encoding = None,
    relations: Relations = None,
    lang: Lang = None,
) -> None:
    """Score a detector on a labelled corpus, of which it is given the words alone."""
    from ..display.report import LOSSES, html_report, tables
    from ..evaluation.calibration import cut_offs
    from ..evaluation.detection import figures, figures_by
    from ..pipeline.scoring import judge
    from ..training.corpus import to_example

    if report and output and report.resolve() == output.resolve():
        raise InputError(f"--report and --output are both {report}. Give each a file of its own.")
    for path in (report, output):
        refuse_overwriting(path, list_files(corpus))
    nlp = load_pipeline(pipeline, pretrained, encoder, lang)
    detector = detector_of(nlp)
    changes = new_report()
    golds = list(
        read_corpus(
            corpus,
            vocab=nlp.vocab,
            skip_bad=skip_bad,
            encoding=encoding,
            relations=relations or (),
            report=changes,
        )
    )
    summarise_changes(changes)
    if not any(map(get_clusters, golds)):
        raise InputError(f"{corpus} has no clusters to score against. Use a labelled corpus.")
    examples = [to_example(nlp, gold) for gold in golds]
    predicted = nlp.pipe((example.predicted for example in examples), batch_size=4)
    for example, doc in zip(progress(examples, unit=" documents", delay=2), predicted):
        example.predicted = doc
    judged = judge(examples, detector.spans_key, detector.kept_key, detector.profile)
    groups = {f"by_{column}": figures_by(judged, column) for column in ("type", "genre")}
    text = json.dumps({**figures(judged), **groups}) + "\n"
    if report:
        calibration = detector.calibration_for(nlp.lang or "")
        cuts = dict(zip(LOSSES, cut_offs(calibration, np.array(LOSSES)).tolist()))
        title, model = f"Singleton detection on {corpus.name}", pipeline or detector.pretrained
        write_text(report, html_report(title, model, judged, golds, cuts))
    if output:
        write_text(output, text)
    write_text(None, text if as_json else "\n".join(table(*t) for t in tables(judged).values()))


def _vocab(lang: str | None) -> Vocab | None:
    return blank(lang).vocab if lang else None


def _read(
    vocab: Vocab | None,
    encoding: str | None,
    relations: list[str] | None,
    path: Path,
    as_response: bool,
) -> list[Doc]:
    report = new_report()
    docs = list(
        read_corpus(
            path,
            vocab=vocab,
            encoding=encoding,
            relations=relations or (),
            report=report,
            need_text=False,
            as_response=as_response,
        )
    )
    summarise_changes(report)
    return docs


def _read_paired(
    match: str, read: Callable[..., list[Doc]], key: Path, *responses: Path
) -> list[list[Doc]]:
    from ..evaluation.comparison import pair_documents
    from ..evaluation.matching import MATCHES

    if match not in MATCHES:
        raise InputError(f"Give --match as one of {', '.join(MATCHES)}.")
    gold = read(key, as_response=False)
    sides = [gold]
    for path in responses:
        docs = read(path, as_response=True)
        # Two nameless documents are called after their files, and still belong together.
        if (
            len(gold) == len(docs) == 1
            and _is_nameless(gold[0], key)
            and _is_nameless(docs[0], path)
        ):
            docs[0].user_data["id"] = gold[0].user_data["id"]
        sides.append(pair_documents(gold, docs, str(path)))
    return sides


def _is_nameless(doc: Doc, path: Path) -> bool:
    return doc.user_data["id"] == stem(path)


def score(
    key: Corpus,
    response: Corpus,
    singletons: Singletons = True,
    errors: Annotated[
        bool, typer.Option("--errors", help="Add error types, with examples.")
    ] = False,
    match: Match = "exact",
    encoding: Encoding = None,
    relations: Relations = None,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Score a response's clusters: MUC, B-cubed, CEAF-m, CEAF-e, BLANC, LEA and the CoNLL mean."""
    from ..display.scores import format_errors, format_examples, format_scores
    from ..evaluation import metrics
    from ..evaluation.comparison import errors_of, matched_clusters, summarise_errors

    gold, docs = _read_paired(
        match, partial(_read, _vocab(lang), encoding, relations), key, response
    )
    responses = [matched_clusters(*pair, match, singletons) for pair in zip(gold, docs)]
    scores = metrics.score(zip(map(get_clusters, gold), responses), singletons=singletons)
    text = format_scores(scores)
    if errors:
        every = errors_of(gold, docs, profile_of_language(lang or "en").pronouns)
        scores["errors"] = found = summarise_errors(gold, every, examples=3)
        text += f"\n{format_errors({'count': found})}{format_examples('Examples:', found)}"
    write_text(None, json.dumps(scores) + "\n" if as_json else text)


def compare(
    key: Corpus,
    first: Corpus,
    second: Corpus,
    singletons: Singletons = True,
    examples: Annotated[
        int, typer.Option(min=0, help="How many of each type of error to show.")
    ] = 2,
    match: Match = "exact",
    encoding: Encoding = None,
    relations: Relations = None,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Put two responses side by side: the difference, its interval and p, and changed errors."""
    from ..display.scores import format_comparison
    from ..evaluation import comparison

    gold, before, after = _read_paired(
        match, partial(_read, _vocab(lang), encoding, relations), key, first, second
    )
    if len(gold) < 10:
        say(f"Warning: the test resamples documents, and {len(gold)} are too few to trust it.")
    result = comparison.compare(
        gold,
        before,
        after,
        singletons=singletons,
        examples=examples,
        match=match,
        pronouns=profile_of_language(lang or "en").pronouns,
    )
    write_text(None, json.dumps(result) + "\n" if as_json else format_comparison(result))


def filter_response(
    response: Corpus,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="By default, standard output.")
    ] = None,
    format: Format = None,
    threshold: Annotated[
        float,
        typer.Option(min=0, max=1, help="The singleton probability from which a mention goes."),
    ] = FILTER_THRESHOLD,
    keep_unknown: Annotated[
        bool, typer.Option(help="Keep spans that the detector did not find.")
    ] = True,
    pipeline: Pipeline = None,
    pretrained: Pretrained = None,
    encoder: Encoder = None,
    skip_bad: SkipBad = False,
    encoding: Encoding = None,
    relations: Relations = None,
    lang: Lang = None,
) -> None:
    """Take likely singletons out of another resolver's clusters."""
    files = list_files(response)
    refuse_overwriting(output, files)
    kind = format or (format_of_name(output) if output else None)
    if kind is None and response.is_file():
        with open_source(response, encoding) as source:
            kind = corpus_format(source)
    nlp, report = load_pipeline(pipeline, pretrained, encoder, lang), new_report()
    nlp.select_pipes(disable=[n for n, k in nlp.pipe_factories.items() if k.startswith("coref_")])
    config = {
        "threshold": threshold,
        "keep_unknown": keep_unknown,
        "spans_key": detector_of(nlp).spans_key,
    }
    nlp.add_pipe("singleton_filter", "response_filter", config=config)
    before, after = [], []

    def docs() -> Iterator[Doc]:
        for doc in read_corpus(
            response,
            vocab=nlp.vocab,
            skip_bad=skip_bad,
            encoding=encoding,
            relations=relations or (),
            report=report,
            as_response=True,
        ):
            before.append(size_of(doc))
            doc = nlp(doc)
            after.append(size_of(doc))
            yield doc
        if not before:
            raise InputError(f"No document of {response} could be read, so nothing was written.")

    write_corpus(docs(), output or "-", format=kind or "conll")
    summarise("Before", before)
    summarise("After", after)
    summarise_changes(report)
