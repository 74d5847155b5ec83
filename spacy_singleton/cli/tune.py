"""The `tune` command."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from spacy.tokens import Doc

from ..core.errors import InputError
from ..core.output import check_writable, whole_folder, write_text
from ..display.terminal import percent, table
from . import common
from .common import FEW_DOCUMENTS, say

_MARK = "tuning.md"


def tune(
    corpus: common.Corpus,
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write.")],
    dev: Annotated[
        Path | None, typer.Option(help="Held-out documents. By default, a fifth of the corpus.")
    ] = None,
    pretrained: common.Pretrained = None,
    encoder: common.Encoder = None,
    partial: Annotated[
        bool,
        typer.Option("--partial", help="Only some kinds of mention are labelled, such as people."),
    ] = False,
    max_steps: Annotated[
        int | None, typer.Option(min=1, help="By default, it follows from the corpus's size.")
    ] = None,
    skip_bad: common.SkipBad = False,
    encoding: common.Encoding = None,
    relations: common.Relations = None,
    lang: common.Lang = None,
) -> None:
    """Adapt the detector and the ranker to your own labelled documents, and calibrate them."""
    from ..training import tuning

    if output.resolve() in (Path.cwd(), *Path.cwd().parents):
        raise InputError(f"{output} holds the working directory. Give a new folder as --output.")
    is_ours = (output / _MARK).is_file() and output.resolve() not in corpus.resolve().parents
    if str(output) == "-" or output.is_file() or (any(output.glob("*")) and not is_ours):
        raise InputError(f"{output} holds other files. Give a new or empty folder as --output.")
    if is_ours and (others := {p.name for p in output.iterdir()} - tuning.SAVED_NAMES - {_MARK}):
        raise InputError(f"{output} also holds {min(others)}, which would be lost. Move it away.")
    check_writable(output)
    nlp = common.load_pipeline(None, pretrained, encoder, lang)
    common.add_ranker(nlp, pretrained)

    def read(path: Path) -> list[Doc]:
        docs = common.read_labelled(path, nlp, encoding, relations, skip_bad=skip_bad)
        return tuning.labelled_only(list(docs), say)

    train, held_out = tuning.split(read(corpus), read(dev) if dev else None)
    say(f"Training on {len(train)} documents, with {len(held_out)} held out.")
    with TemporaryDirectory() as cache:
        result = tuning.tune(
            nlp, train, held_out, partial=partial, max_steps=max_steps, say=say, cache=cache
        )
    rows = [
        [
            name,
            percent(c.before),
            percent(c.after),
            percent(c.after - c.before, "+"),
            f"{percent(c.low, '+')} to {percent(c.high, '+')}",
        ]
        for name, c in result.items()
    ]
    text = table(["held out", "before", "after", "change", "95% interval"], rows) + "\n"
    if any(change.low > 0 for change in result.values()):
        text += "Tuning helped: the interval of a gain lies above zero.\n"
    elif sum(change.after - change.before for change in result.values()) > 0:
        text += (
            "Tuning did not help significantly: the gain could be chance. Label more documents.\n"
        )
    else:
        text += "Tuning did not help. The models are the ones that it began with.\n"
    text += "The same documents chose where to stop, so the gain is a little flattering.\n"
    if len(held_out) < FEW_DOCUMENTS:
        text += f"With {len(held_out)} held-out documents the intervals are rough.\n"
    with whole_folder(output) as folder:
        nlp.to_disk(folder)
        write_text(folder / _MARK, text)
    write_text(None, text)
    say(f"Use it with --pretrained {output}, or with spacy.load.")
