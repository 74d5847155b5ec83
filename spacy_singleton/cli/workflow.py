"""The steps that project.yml runs. The training code is imported only when one does."""

import configparser
import io
import json
import shutil
import subprocess
import tarfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import spacy
import typer

from ..core.errors import InputError
from ..core.output import whole_file, whole_folder
from .common import new_report, say, size_of, summarise, summarise_changes

if TYPE_CHECKING:
    from scripts.experiments.runs import Lab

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


def _is_there(name: str) -> bool:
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
        if not _is_there(name):
            raise InputError(
                f"{name} is not a file, nor installed. Run: python -m spacy download {name}"
            )


def verify(checksums: Path, sources: Many) -> None:
    """Compare each NAME=PATH with the copy that the shipped weights learnt from."""
    from scripts.data.checksums import checksum

    expected = json.loads(checksums.read_bytes())
    for name, _, path in (source.partition("=") for source in sources):
        if checksum(name, Path(path)) != expected[name]:
            say(f"Warning: {path} differs from the copy of {name} behind our figures.")


def released(commit: str, output: Path) -> None:
    """Take the weights that a commit shipped out of the repository's history."""
    command = ["git", "archive", f"{commit}:spacy_singleton/weights"]
    result = subprocess.run(command, capture_output=True, check=False)
    if result.returncode:
        raise InputError(f"This checkout lacks commit {commit}. Run: git fetch --unshallow")
    with whole_folder(output) as folder, tarfile.open(fileobj=io.BytesIO(result.stdout)) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())  # type: ignore[union-attr]


def convert_corpus(
    layout: str, source: Path, output: Path, host: str = "", within: str = ""
) -> None:
    """Convert a corpus in the layout `gum` or `splits`, and parse it with the host."""
    from ..training.steps.convert import prepare_gum, prepare_splits

    report = new_report()
    prepare: Any = prepare_gum if layout == "gum" else partial(prepare_splits, within=within)
    for split, docs in prepare(source, output, host, report).items():
        summarise(split, map(size_of, docs))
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
    from ..models.first_release import profile_of
    from ..training.steps.pretrain import pretrain_rae

    if optimizer not in ("adam", "sgd"):
        raise InputError(f"The optimizer must be adam or sgd, not {optimizer!r}.")
    model = _model_config(config)
    if model.get("composition") == "rae":
        profile = profile_of(model.get("lexicon", "en"))
        train, dev = corpus / "train.spacy", corpus / "dev.spacy"
        pretrain_rae(
            table, train, dev, output, profile=profile, epochs=epochs, plain_sgd=optimizer == "sgd"
        )
    else:
        with whole_file(output) as stream, table.open("rb") as source:
            shutil.copyfileobj(source, stream)


def calibrate(trained: Path, dev: Path, output: Path) -> None:
    """Fit the probabilities and the pruning curve on dev."""
    from ..training.steps import finish

    finish.calibrate(trained, dev, output)


def ranker(config: Path, start_from: str, detector: Path, dev: Path, output: Path) -> None:
    """Make a ranker from another's weights, and fit its link probabilities on dev."""
    from ..training.steps import finish

    finish.make_ranker(config, start_from, detector, dev, output)


def assemble(calibrated: Path, host: str, name: str, output: Path) -> None:
    """Make a pipeline that takes plain text."""
    from ..training.steps import finish

    finish.assemble(calibrated, host, name, output)


def text(
    corpus: Path,
    output: Path,
    sources: Annotated[list[Path], typer.Argument()],
    beyond: Annotated[Path | None, typer.Option(help="Give passages that this lacks.")] = None,
) -> None:
    """Gather the text to label, from LitBank, MASC, speeches, Wikipedia, CRAFT, TNE and GAP."""
    from ..training.steps.convert import TextSources, prepare_text

    held_out = [corpus / f"{split}.spacy" for split in ("dev", "test", "gentle")]
    say(f"Words: {prepare_text(TextSources(*sources), held_out, output, beyond)}")


def tables(wordnet: Path, names: Path, vectors: str, output: Path) -> None:
    """Derive the English profile's tables of first names and nouns."""
    from scripts.data.profile_tables import make_tables

    make_tables(wordnet, names, vectors, output)


def litbank(source: Path, output: Path) -> None:
    """Convert LitBank's labelled excerpts."""
    from scripts.data.litbank import read_litbank

    from ..corpora.write import write_corpus

    write_corpus(read_litbank(source), output)


def label_by_rules(text: Path, output: Path, host: str, shards: int = 28) -> None:
    """Mark mentions in the text with the parse rules."""
    from scripts.distil import label

    label.label_by_rules(text, output, host, shards)


def label_by_teacher(
    text: Path,
    output: Path,
    teacher: str,
    shards: int | None = None,
    processes: int = 1,
    skip: int = 0,
) -> None:
    """Label the text with a detector's probabilities, but for the first `skip` shards."""
    from scripts.distil import label

    label.label_by_teacher(text, output, teacher, shards, processes, skip)


def correct_labels(taught: Path, output: Path, only_linked: bool = False) -> None:
    """Mend the teacher's antecedents by what is certain, and by TNE's and GAP's links."""
    from scripts.distil import label

    label.correct_labels(taught, output, only_linked)


def generate(output: Path, count: int, seed: int = 0) -> None:
    """Write short labelled texts from the grammar."""
    from scripts.synthetic import grammar

    from ..corpora.write import write_corpus
    from ..lang.profile import get_profile

    write_corpus(grammar.generate(spacy.blank("en"), get_profile("en"), count, seed), output)


def train(stage: Path, output: Path) -> None:
    """Train a stage of the shipped models, going on from its last checkpoint."""
    from scripts.distil.stage import train_stage

    train_stage(stage, output, say)


def add_mentions(corpus: Path, output: Path, detectors: Many, unseen: bool = False) -> None:
    """Add the mentions of held-out detectors to a corpus."""
    from scripts.experiments import held_out

    held_out.add_mentions(corpus, detectors, output, unseen)


def ship(trained: Path, component: str, name: str) -> None:
    """Copy a trained component into the package."""
    from ..training.steps import finish

    say(f"Wrote {finish.ship(trained, component, name)}")


def _lab(corpus: Path, name: str) -> "Lab":
    from scripts.experiments.runs import Lab

    return Lab(corpus, Path("configs"), Path("training/experiments") / name, Path("metrics"))


def systems(corpus: Path, vectors: str) -> None:
    """Compare all the systems on the same candidates."""
    from scripts.experiments.detectors import compare_systems

    compare_systems(_lab(corpus, corpus.name), vectors)


def sweeps(corpus: Path, vectors: str, others: Many) -> None:
    """Run Haagsma's sweeps. Other vectors that are not there are left out."""
    from scripts.experiments.detectors import run_sweeps

    present = [name for name in others if _is_there(name)]
    for name in sorted(set(others) - set(present)):
        say(f"Leaving out the vectors {name}, which are not there.")
    run_sweeps(_lab(corpus, corpus.name), vectors, present)


def ablation(corpus: Path, start_from: Path) -> None:
    """Train the shipped architecture without each of its parts."""
    from scripts.experiments.detectors import run_ablation

    run_ablation(_lab(corpus, corpus.name), start_from)


def resolvers(corpus: Path) -> None:
    """Compare the resolvers with and without the detector."""
    from scripts.experiments.resolvers import compare_resolvers

    compare_resolvers(_lab(corpus, "resolvers"))


STEPS: list[Any] = [
    *(check, verify, released, convert_corpus, vectors, pretrain, calibrate, assemble),
    *(tables, text, litbank, generate, label_by_rules, label_by_teacher, correct_labels),
    *(train, ranker, add_mentions, ship, systems, sweeps, ablation, resolvers),
]
