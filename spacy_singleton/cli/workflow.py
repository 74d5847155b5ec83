"""The steps of project.yml that train a user's own model. Their code is imported when one runs."""

import configparser
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import spacy
import typer

from ..core.errors import InputError
from ..core.output import whole_file
from ..lang.profile import get_profile
from .common import new_report, summarise_changes, summarised

Many = Annotated[list[str], typer.Argument()]


def _model_config(config: Path) -> dict[str, Any]:
    if not config.is_file():
        known = ", ".join(sorted(path.stem for path in config.parent.glob("*.cfg")))
        raise InputError(f"There is no {config}. The configs are: {known}.")
    try:
        components = spacy.util.load_config(config).get("components", {})
    except (ValueError, configparser.Error) as error:
        cause = " ".join(str(error).replace("'<string>'", "the file").split())
        raise InputError(f"{config} cannot be read: {cause}. Mend it and run again.") from None
    model = components.get("singleton_detector", {}).get("model")
    if not model:
        raise InputError(
            f"{config} has no [components.singleton_detector.model], so it trains no detector. "
            "Name a config that has one, such as rae_mlp."
        )
    return model


def is_there(name: str) -> bool:
    return Path(name).exists() or spacy.util.is_package(name)


def check(config: Path, corpus: Path, needs: Many) -> None:
    """Stop early if something is missing: `spacy project assets` exits 0 when a download fails."""
    _model_config(config)
    if not corpus.exists():
        raise InputError(
            f"The corpus {corpus} is not there. Fetch it with 'spacy project assets', or name "
            "your own copy with --vars (see project.yml)."
        )
    for name in needs:
        if not is_there(name):
            raise InputError(
                f"{name} is not a file, nor installed. Run: python -m spacy download {name}"
            )


def convert_corpus(
    layout: str, source: Path, output: Path, host: str = "", within: str = ""
) -> None:
    """Convert a corpus in the layout `gum` or `splits`, and parse it with the host."""
    from ..training.steps.convert import prepare_gum, prepare_splits

    report = new_report()
    prepare: Any = prepare_gum if layout == "gum" else partial(prepare_splits, within=within)
    for split, docs in prepare(source, output, host, report).items():
        list(summarised(split, docs))
    summarise_changes(report)


def vectors(source: str, config: Path, output: Path, words: int = 100_000) -> None:
    """Make the table of word vectors that a config needs."""
    from ..training.steps.vector_table import make_table

    model = _model_config(config)
    make_table(source, output, words, (model.get("encoder") or model).get("vector_width"))


def pretrain(
    config: Path, table: Path, corpus: Path, output: Path, epochs: int = 8, optimizer: str = "adam"
) -> None:
    """Add a pretrained RAE to the vectors, if the config has one."""
    from ..training.steps.pretrain import pretrain_rae

    if optimizer not in ("adam", "sgd"):
        raise InputError(f"The optimizer must be adam or sgd, not {optimizer!r}.")
    model = _model_config(config)
    if model.get("composition") == "rae":
        profile = get_profile(model.get("lexicon", "en"))
        train, dev = corpus / "train.spacy", corpus / "dev.spacy"
        pretrain_rae(
            table, train, dev, output, profile=profile, epochs=epochs, plain_sgd=optimizer == "sgd"
        )
    else:
        with whole_file(output) as stream:
            stream.write(table.read_bytes())


def calibrate(trained: Path, dev: Path, output: Path) -> None:
    """Fit the probabilities and the pruning curve on dev."""
    from ..training.steps import finish

    finish.calibrate(trained, dev, output)


def assemble(calibrated: Path, host: str, name: str, output: Path) -> None:
    """Make a pipeline that takes plain text."""
    from ..training.steps import finish

    finish.assemble(calibrated, host, name, output)


STEPS: list[Any] = [check, convert_corpus, vectors, pretrain, calibrate, assemble]
