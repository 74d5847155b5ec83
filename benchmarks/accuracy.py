"""A model's accuracy with coref_ranker: mentions, links, types and rewriting.

python -m benchmarks.accuracy MODEL SPLIT [--gum assets/gum] [--gap assets/gap.tar.gz]
    [--labels scripts/release/corpus/model-labelled/held-out.spacy]

Run the `convert` step first. With the split "dev" it also runs the cases in benchmarks/cases.
"""

import argparse
import csv
import io
import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from scripts.data.gum_scheme import TYPED_KEY, read_own_scheme
from spacy_singleton import entity_of, read_corpus, replacements
from spacy_singleton.annotations.clusters import get_clusters
from spacy_singleton.entities.index import index_of
from spacy_singleton.entities.rewriter import DEFAULT_MIN_PROB
from spacy_singleton.evaluation.detection import calibration_error, figures, figures_by
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.mentions.heads import parsed_head
from spacy_singleton.pipeline.loading import detector_of, with_detector
from spacy_singleton.pipeline.scoring import judge, score_clusters
from spacy_singleton.text.tokenizer import split_marks
from spacy_singleton.training.corpus import to_example
from spacy_singleton.training.steps.archives import files_under

SPOKEN = ("conversation", "vlog", "podcast")
PRONOUNS = get_profile("en").pronouns
THIRD_PERSON = set("he him his she her hers it its they them their theirs".split())
MARK = re.compile(r"\{(?P<thing>\d) |(?P<end>\})|(?P<text>[^{}]+|\{)")


def percent(flags: list) -> float:
    return round(100 * float(np.mean(flags)), 1)


def type_accuracy(pairs: list[tuple[Doc, Doc]]) -> float:
    right = []
    for doc, gold in pairs:
        type_of = {parsed_head(span): span.label_ for span in gold.spans[TYPED_KEY]}
        for entity in doc._.coref_entities:
            if kind := type_of.get(parsed_head(gold[entity.main.start : entity.main.end])):
                right.append(entity.type == kind)
    return percent(right)


def judged_edits(doc: Doc, gold: Doc, **settings) -> dict[tuple, tuple[float, bool]]:
    """Each edit's `link_prob`, and whether its words have the head of a mention of the entity."""
    index, judged = index_of(doc), {}
    heads = [[parsed_head(gold[s:e]) for s, e in cluster] for cluster in get_clusters(gold)]
    words_for = {head: {gold[each].lower_ for each in own} for own in heads for head in own}
    for edit in replacements(doc, **settings):
        span = doc.char_span(*edit[:2], alignment_mode="expand")
        mentions = filter(None, (index.mention_over(token.i) for token in span))
        mention = min(mentions, key=lambda each: each[1] - each[0])
        own, source = (parsed_head(gold[s:e]) for s, e in (mention, index.source(mention)))
        judged[edit] = index.link_prob(mention), gold[source].lower_ in words_for.get(own, ())
    return judged


def rewriting(pairs: list[tuple[Doc, Doc]]) -> dict:
    pronouns, descriptions, wanted = [], [], 0
    for doc, gold in pairs:
        plain = judged_edits(doc, gold, min_prob=0)
        pronouns += plain.values()
        more = judged_edits(doc, gold, descriptions=True)
        descriptions += [right for edit, (_, right) in more.items() if edit not in plain]
        for cluster in get_clusters(gold):
            texts = [gold[start:end].text.lower() for start, end in cluster]
            wanted += sum(text in THIRD_PERSON for text in texts) * bool({*texts} - PRONOUNS)
    probs, right = map(np.array, zip(*pronouns))
    written = right[probs >= DEFAULT_MIN_PROB]
    return {
        "pronouns replaced": len(written),
        "right": percent(written),
        "recall": round(100 * written.sum() / wanted, 1),
        "right with min_prob=0.5": percent(right[probs >= 0.5]),
        "recall with min_prob=0.5": round(100 * right[probs >= 0.5].sum() / wanted, 1),
        "link calibration": round(calibration_error(probs, right), 3),
        "descriptions replaced": len(descriptions),
        "descriptions right": percent(descriptions),
    }


def against_own_scheme(docs: list[Doc], gum: Path) -> dict:
    golds = {g.user_data["id"]: g for g in read_own_scheme(gum, {d.user_data["id"] for d in docs})}
    pairs = [(doc, golds[doc.user_data["id"]]) for doc in docs]
    pairs = [(doc, gold) for doc, gold in pairs if len(doc) == len(gold)]
    written = [pair for pair in pairs if pair[0].user_data["id"].split("_")[1] not in SPOKEN]
    return {"types": type_accuracy(pairs), **rewriting(written)}


def gap_f1(nlp: Language, source: Path, split: str) -> float:
    """A name is linked if its last word is in a mention of the pronoun's entity, and no shorter."""
    ((_, data),) = files_under(source, f"gap-{split}.tsv")
    rows = list(csv.DictReader(io.StringIO(data.decode()), delimiter="\t", quoting=csv.QUOTE_NONE))
    counts = Counter()
    for row, doc in zip(rows, nlp.pipe(row["Text"] for row in rows)):

        def entity_at(place, doc=doc):
            return doc.char_span(place, place + 1, alignment_mode="expand")[0]._.coref_entity

        own = entity_at(int(row["Pronoun-offset"]))
        for side in "AB":
            named = entity_at(int(row[f"{side}-offset"]) + len(row[side]) - 1)
            counts[own is not None and own == named, row[f"{side}-coref"] == "TRUE"] += 1
    hits, misses = counts[True, True], counts[True, False] + counts[False, True]
    return round(200 * hits / (2 * hits + misses), 1)


def passes(nlp: Language, case: str) -> bool:
    """Whether the marks of one number, as in "{1 Bo} lost {1 his} hat", are one entity."""
    text, opened, marks = "", [], []
    for part in MARK.finditer(case.replace("\\n", "\n")):
        if part["thing"]:
            opened.append((part["thing"], len(text)))
        elif part["end"]:
            marks.append((*opened.pop(), len(text)))
        else:
            text += part["text"]
    doc = nlp(text)
    spans = (
        (thing, doc.char_span(start, end, alignment_mode="expand")) for thing, start, end in marks
    )
    pairs = {(thing, entity_of(span) or span.start_char) for thing, span in spans}
    return len(pairs) == len(dict(pairs)) == len({found for _, found in pairs})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("split", choices=["dev", "test", "gentle"])
    parser.add_argument("--gum", type=Path, default=Path("assets/gum"))
    parser.add_argument("--gap", type=Path, help="also score GAP's validation or test set")
    parser.add_argument("--labels", type=Path, help="also the held-out model-labelled passages")
    args = parser.parse_args()
    nlp = with_detector(args.model)
    nlp.add_pipe("coref_ranker")
    examples = [to_example(nlp, gold) for gold in read_corpus(f"corpus/gum/{args.split}.spacy")]
    for example in examples:
        nlp(example.predicted).user_data["id"] = example.reference.user_data["id"]
    judged = judge(examples, profile=detector_of(nlp).profile)
    results = {**figures(judged), "conll_f1": score_clusters(examples)["coref_conll_f"]}
    for column in ("type", "genre"):
        results[column] = {
            name: own["coreferent_f1"] for name, own in figures_by(judged, column).items()
        }
    if args.split != "gentle":
        results |= against_own_scheme([example.predicted for example in examples], args.gum)
    if args.gap:
        results["gap_f1"] = gap_f1(nlp, args.gap, "validation" if args.split == "dev" else "test")
    if args.labels:
        golds = read_corpus(args.labels)
        results["held out"] = rewriting([(nlp(to_example(nlp, g).predicted), g) for g in golds])
    split_marks(nlp)
    for path in Path(__file__).with_name("cases").glob("*.txt") if args.split == "dev" else ():
        lines = path.read_text(encoding="utf-8").splitlines()
        results[path.stem] = percent([passes(nlp, line) for line in lines if "{1 " in line])
    print(json.dumps(results))


if __name__ == "__main__":
    main()
