"""The `convert` command."""

from pathlib import Path
from typing import Annotated

import typer

from ..corpora.source import list_files
from ..corpora.write import write_corpus
from ..pipeline.loading import blank
from . import common


def convert(
    corpus: common.Corpus,
    output: Annotated[Path, typer.Argument(help="The file to write, such as train.spacy.")],
    format: common.Format = None,
    skip_bad: common.SkipBad = False,
    encoding: common.Encoding = None,
    relations: common.Relations = None,
    lang: common.Lang = None,
) -> None:
    """Convert a coreference corpus to DocBin, or to another format."""
    common.refuse_overwriting(output, list_files(corpus))
    docs = common.read_labelled(corpus, blank(lang or "en"), encoding, relations, skip_bad=skip_bad)
    write_corpus(common.summarised(str(output), docs), output, format=format)
