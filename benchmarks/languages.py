"""The multilingual model's accuracy with coref_ranker, and its brackets', in each language.

python -m benchmarks.languages SPLIT [LANGUAGE ...] [--pretrained xx_accurate]

Run the steps `xx-convert` and `xx-labels` of scripts/release first. `held-out` is the
model-labelled news.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from spacy.tokens import Doc, Span
from spacy.training import Example

from spacy_singleton import read_corpus, replacements
from spacy_singleton.annotations.clusters import get_clusters, offsets
from spacy_singleton.annotations.probabilities import GOLD_KEY
from spacy_singleton.evaluation.detection import figures
from spacy_singleton.lang.lists import CLASS
from spacy_singleton.lang.profile import Profile
from spacy_singleton.pipeline.loading import detector_of, with_detector
from spacy_singleton.pipeline.scoring import judge, score_clusters
from spacy_singleton.training.corpus import to_example

SHOWN = ("coreferent_f1", "mention_recall", "calibration_error")
_THIRD_PERSON = ("he", "she", "it", "they")


def _words(text: str, profile: Profile) -> set[str]:
    return {profile.declension.base(word) for word in re.findall(r"\w+", text.lower())}


def _after_post(phrase: Span, profile: Profile) -> str:
    """As in "president Ida Berg", but not in "brother of Ida Berg"."""
    words = phrase.text.partition(",")[0].split()
    is_post = profile.describe(phrase[0].text).classes & (CLASS["person"] | CLASS["title"])
    is_name = len(words) > 2 and all(word.istitle() for word in words[-2:])
    is_anothers = profile.commonest & {*words} or profile.declension.ends_in_genitive(words)
    return " ".join(words[-2:]) if is_post and is_name and not is_anothers else ""


def _names_of_pronouns(gold: Doc, profile: Profile) -> dict[int, list[set[str]]]:
    """By each pronoun's first character, the words that name its entity: the head of one of its
    noun phrases, the whole of a list or of an apposition, or the full name after a post.
    """
    group = gold.spans[GOLD_KEY]
    heads = {span: gold[head] for span, head in zip(offsets(group), group.attrs["heads"])}
    names = {}
    for cluster in get_clusters(gold):
        pronouns = [span for span in cluster if heads[span].lower_ in profile.commonest]
        nouns = [span for span in cluster if span not in pronouns]
        lists = [span for span in cluster if heads[span].lower_ in profile["conjunction"]]
        parts = [gold[start:end].text for start, end in lists]
        parts += [part for start, end in nouns for part in gold[start:end].text.split(", ")[1:]]
        parts += [_after_post(gold[heads[start, end].i : end], profile) for start, end in nouns]
        own = [_words(text, profile) for text in (*parts, *(heads[span].text for span in nouns))]
        names |= {gold[start].idx: own for start, end in pronouns if end == start + 1}
    return names


def count_brackets(example: Example, profile: Profile) -> Counter[str]:
    """One at a word that the labels link to nothing is wrong."""
    gold, counts = example.reference, Counter[str]()
    names = _names_of_pronouns(gold, profile)
    for start, _, text in replacements(example.predicted, style="bracket"):
        written = _words(text.partition(" [")[2], profile)
        counts["written"] += 1
        counts["right"] += any(name and name <= written for name in names.get(start, []))
    third = set().union(*(profile[kind] for kind in _THIRD_PERSON)) - profile["reflexive"]
    counts["wanted"] = sum(token.lower_ in third for token in gold if names.get(token.idx))
    return counts


def measure(corpus: Path, language: str, pretrained: str, cache: str | None) -> dict:
    nlp = with_detector(pretrained, language)
    nlp.add_pipe("coref_ranker")
    detector = detector_of(nlp)
    detector.keep_states(cache)
    examples = [to_example(nlp, gold) for gold in read_corpus(corpus)]
    brackets = Counter[str]()
    for example in examples:
        nlp(example.predicted)
        brackets += count_brackets(example, detector.profile)
    found = figures(judge(examples, profile=detector.profile))
    return {
        "words": sum(len(example.predicted) for example in examples),
        **{name: found[name] for name in SHOWN},
        "conll_f1": score_clusters(examples)["coref_conll_f"],
        "brackets": brackets["written"],
        "bracket_precision": brackets["right"] / max(brackets["written"], 1),
        "bracket_recall": brackets["right"] / max(brackets["wanted"], 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=["dev", "test", "held-out"])
    parser.add_argument("languages", nargs="*")
    parser.add_argument("--pretrained", default="xx_accurate")
    parser.add_argument("--corpus", type=Path, default="scripts/release/corpus")
    parser.add_argument("--cache", help="a folder in which to keep the encoder's states")
    args = parser.parse_args()
    files = sorted(args.corpus.glob(f"languages*/*/{args.split}.spacy"))
    if not files:
        parser.error(f"{args.corpus} has no {args.split} set. Run xx-convert and xx-labels first.")
    for corpus in files:
        language = corpus.parent.name
        if language in args.languages or not args.languages:
            found = measure(corpus, language, args.pretrained, args.cache)
            print(json.dumps({"language": language, **found}))


if __name__ == "__main__":
    main()
