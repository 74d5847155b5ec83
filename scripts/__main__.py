"""The steps of release/project.yml, which make the shipped weights: python -m scripts STEP"""

import json
from pathlib import Path
from typing import Annotated, Any

import spacy
import typer

from spacy_singleton.annotations.probabilities import KNOWN_KEY
from spacy_singleton.cli.common import friendly, say
from spacy_singleton.cli.workflow import Many
from spacy_singleton.core.output import whole_folder, write_text
from spacy_singleton.corpora.read import read_corpus
from spacy_singleton.corpora.write import write_corpus
from spacy_singleton.lang.profile import LANGUAGES, get_profile
from spacy_singleton.saving.saved import SHIPPED
from spacy_singleton.training.steps.archives import at_least_one

from .code_digest import PACKAGE, SCRIPTS, code_digest, profile_digest
from .data.checksums import verified
from .data.gum_scheme import with_types
from .data.linked_texts import as_labelled
from .data.litbank import read_litbank
from .data.model_labelled import prepare_labels
from .data.open_genres import is_open
from .data.profile_tables import make_tables
from .data.pronoun_corpora import read_pronoun_corpora
from .data.shards import TextSources, leakage_filter, prepare_text
from .data.word_tables import prepare_words
from .distil import deepening, label, shipping
from .distil.stage import train_stage
from .experiments.detectors import run_ablation
from .experiments.runs import Lab
from .languages.calibration import calibrate
from .languages.model_labelled import prepare_other_labels
from .languages.prepare import Sources, prepare_languages
from .synthetic import agreement, grammar


def verify(checksums: Path, assets: Many, record: Path | None = None) -> None:
    """Stop unless each NAME=PATH is the pinned asset.

    The record changes with the assets, and with the code and the profiles that prepare them.
    """
    own_code = (SCRIPTS / name for name in ("__main__.py", "data", "languages"))
    found = {
        "code": code_digest(PACKAGE / "training/steps", *own_code),
        "profiles": profile_digest(LANGUAGES),
    }
    for asset in assets:
        name, _, place = asset.partition("=")
        found[name] = verified(name, place, checksums)
        say(f"Verified {place}")
    if record:
        write_text(record, json.dumps(found, indent=1))


def open_genres(train: Path, output: Path) -> None:
    """Keep those of GUM's documents that the shipped weights may learn from."""
    allowed = filter(is_open, read_corpus(train))
    write_corpus(at_least_one(allowed, train, "openly licensed"), output)


def text(
    corpus: Path, held_out: Path, output: Path, sources: Annotated[list[Path], typer.Argument()]
) -> None:
    """Gather LitBank, MASC, speeches, Wikipedia, CRAFT, TNE, GAP and modern text to label."""
    say(f"Words: {prepare_text(TextSources(*sources), _held_out(corpus, held_out), output)}")


def _held_out(corpus: Path, labels: Path) -> list[Path]:
    return [labels, *(corpus / f"{split}.spacy" for split in ("dev", "test", "gentle"))]


def pronouns(
    corpus: Path,
    held_out: Path,
    gap: Path,
    output: Path,
    craft: Path,
    gicoref: Path,
    grounded: Path,
) -> None:
    """Write the links of CRAFT, GICoref and model-based-coref."""
    leakage = leakage_filter(_held_out(corpus, held_out), gap)
    docs = read_pronoun_corpora(spacy.blank("en"), craft, gicoref, grounded)
    write_corpus((as_labelled(doc) for doc in docs if leakage.allows(doc.text)), output)


def labelled(gum: Path, corpus: Path, litbank: Path, text: Path, output: Path) -> None:
    """Write what people have labelled: OntoGUM with GUM's types, LitBank, TNE and GAP."""
    linked = [doc for doc in read_corpus(text) if KNOWN_KEY in doc.spans]
    corpora = [doc.spans[KNOWN_KEY].attrs["corpus"] for doc in linked]
    with whole_folder(output) as folder:
        gold = with_types(gum, list(read_corpus(corpus / "open.spacy")))
        write_corpus(gold, folder / "gum.spacy")
        write_corpus(
            at_least_one(read_litbank(litbank), litbank, "labelled"), folder / "litbank.spacy"
        )
        for name in set(corpora):
            docs = (doc for doc, own in zip(linked, corpora) if own == name)
            write_corpus(map(as_labelled, docs), folder / f"{name}.spacy")


def model_labelled(labels: Path, sources: Path, host: str, output: Path) -> None:
    """Join our own English labels with their sources' text."""
    prepare_labels(labels, sources, host, output)


def words(wordnet: Path, vectors: str, output: Path) -> None:
    """Make the word vectors, the thesaurus, and the pairs of nouns for generated texts."""
    prepare_words(wordnet, vectors, output)


def tables(wordnet: Path, names: Path, vectors: str, output: Path) -> None:
    """Derive the English profile's tables of first names and nouns."""
    make_tables(wordnet, names, vectors, output)


def languages(output: Path, sources: Annotated[list[Path], typer.Argument()]) -> None:
    """Convert AnCora, Democrat, fr-litbank, GerDraCor, OpenBoek and the two NARCs."""
    prepare_languages(Sources(*sources), output, say)


def other_labels(labels: Path, sources: Path, output: Path) -> None:
    """Join our own labels of the other languages with their sources' text."""
    prepare_other_labels(labels, sources, output)


def typed(gum: Path, corpus: Path, output: Path) -> None:
    """Give OntoGUM's mentions GUM's types."""
    write_corpus(with_types(gum, list(read_corpus(corpus))), output)


def label_by_rules(text: Path, output: Path, host: str, shards: int = 28) -> None:
    """Mark mentions in the text with the parse rules."""
    label.label_by_rules(text, output, host, shards)


def label_by_teacher(text: Path, output: Path, teacher: str, processes: int = 1) -> None:
    """Label the text with a detector's probabilities."""
    label.label_by_teacher(text, output, teacher, processes)


def correct_labels(taught: Path, output: Path, processes: int = 1) -> None:
    """Mend the teacher's antecedents by what is certain, and by TNE's and GAP's links."""
    label.correct_labels(taught, output, processes)


def generate_languages(output: Path, count: int, seed: int = 0) -> None:
    """Write so many short labelled texts in each language that has a grammar."""
    with whole_folder(output) as folder:
        english = grammar.generate(spacy.blank("en"), get_profile("en"), count // 2, seed)
        write_corpus(english, folder / "en/train.spacy")
        for language in agreement.LANGUAGES:
            docs = agreement.generate(spacy.blank(language), count, seed)
            write_corpus(docs, folder / language / "train.spacy")


def train(stage: Path, output: Path, processes: int = 1) -> None:
    """Train a stage of the shipped models, going on from its last checkpoint."""
    train_stage(stage, output, say, processes=processes)


def more_adapters(trained: str, stage: Path, output: Path) -> None:
    """Write the weights from which a stage starts that adapts more layers."""
    deepening.add_adapters(trained, stage, output)


def blend(start: Path, trained: str, output: Path) -> None:
    """Move a stage's weights a part of the way back to those that it started from."""
    deepening.blend(start, trained, output)


def calibrate_english(
    gum: Path, dev: Path, held_out: Path, fast: str, accurate: str, output: Path
) -> None:
    """Fit the two detectors' probabilities, and the linker's behind them."""
    detectors = {"en_fast": fast, "en_accurate": accurate}
    shipping.calibrate_english(gum, dev, held_out, detectors, output)


def calibrate_languages(
    trained: str, gum: Path, dev: Path, corpora: Path, labels: Path, output: Path
) -> None:
    """Fit the multilingual detector's probabilities, and those of a linker behind it."""
    calibrate(trained, gum, dev, corpora, labels, output)


def ship(trained: Path, component: str, name: str, weights: Path = SHIPPED) -> None:
    """Copy a trained component into the package."""
    shipping.ship(trained, component, weights / component / name)
    say(f"Wrote {weights / component / name}")


def ablation(corpus: Path, start_from: Path) -> None:
    """Train the shipped architecture without each of its parts."""
    run_ablation(Lab.of_project(corpus), start_from)


STEPS: list[Any] = [
    *(
        verify,
        tables,
        open_genres,
        text,
        labelled,
        pronouns,
        model_labelled,
        words,
        languages,
        other_labels,
        typed,
        generate_languages,
    ),
    *(label_by_rules, label_by_teacher, correct_labels, train, more_adapters, blend),
    *(calibrate_english, calibrate_languages, ship, ablation),
]
app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, add_completion=False)
for step in STEPS:
    app.command()(friendly(step))

if __name__ == "__main__":
    app(prog_name="python -m scripts")
