"""A model's accuracy with coref_ranker: mentions, links, types and rewriting.

python -m benchmarks.accuracy MODEL SPLIT [--gum assets/gum] [--gap assets/gap.tar.gz]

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
from spacy_singleton.evaluation.detection import figures, figures_by
from spacy_singleton.mentions.heads import parsed_head
from spacy_singleton.pipeline.loading import detector_of, with_detector
from spacy_singleton.pipeline.scoring import judge, score_clusters
from spacy_singleton.text.tokenizer import split_marks
from spacy_singleton.training.corpus import to_example
from spacy_singleton.training.steps.archives import files_under

SPOKEN = ("conversation", "vlog", "podcast")
SURE = 0.8
MARK = re.compile(r"\{(?P<thing>\d) |(?P<end>\})|(?P<text>[^{}]+|\{)")


def percent(flags: list) -> float:
    return round(100 * float(np.mean(flags)), 1)


def against_own_scheme(docs: list[Doc], gum: Path) -> dict:
    """An edit is right if GUM has the heads of its words and of the main mention in one entity."""
    golds = {g.user_data["id"]: g for g in read_own_scheme(gum, {d.user_data["id"] for d in docs})}
    types, probs, pronouns, descriptions = [], [], [], []
    for doc in docs:
        gold = golds[doc.user_data["id"]]
        if len(gold) != len(doc):
            continue
        type_of = {parsed_head(span): span.label_ for span in gold.spans[TYPED_KEY]}
        clusters = enumerate(get_clusters(gold))
        cluster_of = {parsed_head(gold[s:e]): n for n, cluster in clusters for s, e in cluster}

        def head(span, gold=gold):
            return parsed_head(gold[span.start : span.end])

        types += [
            e.type == type_of[head(e.main)] for e in doc._.coref_entities if head(e.main) in type_of
        ]
        if doc.user_data["id"].split("_")[1] in SPOKEN:
            continue
        plain = replacements(doc, min_prob=0)
        for edit in {*plain, *replacements(doc, descriptions=True)}:
            span = doc.char_span(*edit[:2], alignment_mode="expand")
            token = next(token for token in span if token._.coref_entity)
            mention = min(
                (m for m in token._.coref_entity.mentions if m.start <= token.i < m.end), key=len
            )
            own = cluster_of.get(head(mention))
            is_right = own is not None and own == cluster_of.get(head(token._.coref_entity.main))
            if edit in plain:
                pronouns.append(is_right)
                probs.append(mention._.link_prob)
            else:
                descriptions.append(is_right)
    right, probs = np.array(pronouns), np.array(probs)
    gaps = np.bincount(np.minimum(10 * probs, 9).astype(int), probs - right)
    return {
        "types": percent(types),
        "pronouns replaced": int((probs >= 0.5).sum()),
        "right": percent(right[probs >= 0.5]),
        "sure pronouns replaced": int((probs >= SURE).sum()),
        "sure right": percent(right[probs >= SURE]),
        "link calibration": round(float(np.abs(gaps).sum() / len(probs)), 3),
        "descriptions replaced": len(descriptions),
        "descriptions right": percent(descriptions),
    }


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
    split_marks(nlp)
    for path in Path(__file__).with_name("cases").glob("*.txt") if args.split == "dev" else ():
        lines = path.read_text(encoding="utf-8").splitlines()
        results[path.stem] = percent([passes(nlp, line) for line in lines if "{1 " in line])
    print(json.dumps(results))


if __name__ == "__main__":
    main()
