"""The `evaluate` command."""

import json
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from ..annotations.clusters import get_clusters
from ..core.errors import InputError
from ..core.output import write_text
from ..core.progress import progress
from ..corpora.source import list_files
from ..display.terminal import table
from ..pipeline.loading import detector_of
from . import common


def evaluate(
    corpus: common.Corpus,
    pipeline: common.Pipeline = None,
    pretrained: common.Pretrained = None,
    encoder: common.Encoder = None,
    report: Annotated[Path | None, typer.Option(help="Write an HTML report here.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write JSON here.")] = None,
    as_json: common.AsJson = False,
    skip_bad: common.SkipBad = False,
    encoding: common.Encoding = None,
    relations: common.Relations = None,
    lang: common.Lang = None,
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
        common.refuse_overwriting(path, list_files(corpus))
    nlp = common.load_pipeline(pipeline, pretrained, encoder, lang)
    detector = detector_of(nlp)
    golds = list(common.read_labelled(corpus, nlp, encoding, relations, skip_bad=skip_bad))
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
