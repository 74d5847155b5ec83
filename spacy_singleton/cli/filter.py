"""The `filter` command."""

from pathlib import Path
from typing import Annotated

import typer

from ..corpora.read import corpus_format
from ..corpora.source import list_files, open_source
from ..corpora.write import format_of_name, write_corpus
from ..pipeline.factories import FILTER_THRESHOLD
from ..pipeline.loading import detector_of
from . import common


def filter_response(
    response: common.Corpus,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="By default, standard output.")
    ] = None,
    format: common.Format = None,
    threshold: Annotated[
        float,
        typer.Option(min=0, max=1, help="The singleton probability from which a mention goes."),
    ] = FILTER_THRESHOLD,
    keep_unknown: Annotated[
        bool, typer.Option(help="Keep spans that the detector did not find.")
    ] = True,
    pipeline: common.Pipeline = None,
    pretrained: common.Pretrained = None,
    encoder: common.Encoder = None,
    skip_bad: common.SkipBad = False,
    encoding: common.Encoding = None,
    relations: common.Relations = None,
    lang: common.Lang = None,
) -> None:
    """Take likely singletons out of another resolver's clusters."""
    common.refuse_overwriting(output, list_files(response))
    kind = format or (format_of_name(output) if output else None)
    if kind is None and response.is_file():
        with open_source(response, encoding) as source:
            kind = corpus_format(source)
    nlp = common.load_pipeline(pipeline, pretrained, encoder, lang)
    nlp.select_pipes(disable=[n for n, k in nlp.pipe_factories.items() if k.startswith("coref_")])
    spans_key = detector_of(nlp).spans_key
    config = {"threshold": threshold, "keep_unknown": keep_unknown, "spans_key": spans_key}
    nlp.add_pipe("singleton_filter", "response_filter", config=config)
    docs = common.read_labelled(
        response, nlp, encoding, relations, skip_bad=skip_bad, as_response=True
    )
    filtered = map(nlp, common.summarised("Before", docs))
    write_corpus(common.summarised("After", filtered), output or "-", format=kind or "conll")
