"""Score the answers on the controls, beside the shipped models."""

from pathlib import Path

from spacy_singleton.evaluation import metrics

from .answers import read_answer
from .antecedents import Clusters, agreement
from .controls import read_controls
from .reading import Model
from .records import CONTROL, LabelError, Passage
from .tables import markdown_table

_FIGURES = ["CoNLL F1", "Coreferent F1", "Pronouns whose nearest noun is right"]


def table_of_scores(folder: Path, corpus: Path, models: list[str]) -> str:
    answers = {
        passage: labels.clusters
        for path in sorted(folder.glob("*.answer"))
        for passage, labels in read_answer(path)[0]
        if passage.split == CONTROL
    }
    if not answers:
        raise LabelError(f"No answer in {folder} is to a control.")
    lang = next(iter(answers)).lang
    keys = read_controls(corpus, lang)
    if not keys.keys() >= answers.keys():
        raise LabelError(f"{corpus} is not the corpus that the sheets' controls came from.")
    rows = [["These labels", *_scores(keys, answers)]]
    for name in models:
        model = Model(name, lang)
        responses = {passage: model.read(passage).clusters for passage in answers}
        rows.append([f"`{name}`", *_scores(keys, responses)])
    words = sum(passage.words for passage in answers)
    return markdown_table([f"{len(answers)} documents, {words:,} words"], _FIGURES, rows)


def _scores(keys: dict[Passage, Clusters], responses: dict[Passage, Clusters]) -> list[str]:
    pairs = [(keys[passage], response) for passage, response in responses.items()]
    conll = metrics.score(pairs, singletons=False)["conll"]
    shared = mentions = right = pronouns = 0
    for passage, response in responses.items():
        expected, given = set().union(*keys[passage]), set().union(*response)
        shared += len(expected & given)
        mentions += len(expected) + len(given)
        its_right, its_pronouns, _ = agreement(passage.text, passage.lang, keys[passage], response)
        right += its_right
        pronouns += its_pronouns
    shares = (conll, 2 * shared / max(mentions, 1), right / max(pronouns, 1))
    return [f"{100 * share:.1f}" for share in shares]
