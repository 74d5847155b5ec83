"""What the detector is worth to a resolver that is not ours.

    pip install --no-deps xrenner==2.2.1.1 six xmltodict
    python benchmarks/with_xrenner.py corpus/gum

The folder is what `spacy project run convert` writes. The filter is chosen on dev.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import spacy
from spacy.tokens import Doc
from xrenner import Xrenner
from xrenner.modules import xrenner_postprocess, xrenner_xrenner

from spacy_singleton import read_corpus, write_corpus
from spacy_singleton.annotations.clusters import Cluster, get_clusters, set_clusters
from spacy_singleton.display.terminal import p_value, percent, table
from spacy_singleton.evaluation.metrics import score
from spacy_singleton.evaluation.significance import paired_bootstrap

FIND_ANTECEDENT = xrenner_xrenner.find_antecedent
Setting = tuple[str, float, bool]  # When to filter, the threshold, whether to keep unknown spans.
SETTINGS: list[Setting] = [
    *(("after", t, keep) for t in (0.7, 0.85, 0.9, 0.95) for keep in (True, False)),
    *(("before", t, False) for t in (0.85, 0.95)),
]


def max_or_none(*values: Any, **options: Any) -> Any:
    """xrenner takes the `max` of an empty cluster in some documents."""
    return max(*values, **options, **({"default": None} if len(values) == 1 else {}))


def label(row: list[str]) -> str:
    """spaCy's own, which our CoNLL-U keeps in MISC where UD does not have it."""
    return dict(item.partition("=")[::2] for item in row[9].split("|")).get("Deprel", row[7])


def resolve(xrenner: Xrenner, doc: Doc, keeps: Callable[[Any], bool]) -> list[Cluster]:
    def find_antecedent(markable: Any, earlier: list[Any], *rest: Any) -> Any:
        if not keeps(markable):
            return None, ""
        return FIND_ANTECEDENT(markable, list(filter(keeps, earlier)), *rest)

    xrenner_xrenner.find_antecedent = find_antecedent
    with TemporaryDirectory() as folder:
        path = Path(folder) / "doc"
        write_corpus([doc], path, format="conllu")
        rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
        # xrenner reads the Penn tag from the fourth column, and must not see the answers.
        lines = [
            "\t".join([*r[:3], r[4], r[4], "_", r[6], label(r), "_", "_"]) if r[1:] else ""
            for r in rows
            if not r[0].startswith("#")
        ]
        xrenner.analyze("\n".join(lines) + "\n", "none")
    clusters: dict[int, set] = {}
    for markables in xrenner.markstart_dict.values():
        for markable in markables:
            clusters.setdefault(markable.group, set()).add((markable.start - 1, markable.end))
    return [sorted(cluster) for cluster in clusters.values() if len(cluster) > 1]


class Split:
    def __init__(self, path: Path, xrenner: Xrenner) -> None:
        detector = spacy.blank("en").add_pipe("singleton_detector")
        self.docs, self.xrenner = [detector(doc) for doc in read_corpus(path)], xrenner
        self.keys = [get_clusters(doc) for doc in self.docs]
        self.plain = [resolve(xrenner, doc, lambda markable: True) for doc in self.docs]

    def filtered(self, setting: Setting) -> list[list[Cluster]]:
        when, threshold, keep_unknown = setting
        config = {"threshold": threshold, "keep_unknown": keep_unknown}
        prune, found = spacy.blank("en").add_pipe("singleton_filter", config=config), []
        for doc, clusters in zip(self.docs, self.plain):
            if when == "after":
                set_clusters(doc, clusters)
                found.append(get_clusters(prune(doc)))
            else:
                kept = {
                    (s.start + 1, s.end): s._.singleton_prob < threshold
                    for s in doc.spans["mentions"]
                }
                found.append(
                    resolve(
                        self.xrenner,
                        doc,
                        lambda m, kept=kept: kept.get((m.start, m.end), keep_unknown),
                    )
                )
        return found

    def conll(self, responses: list[list[Cluster]]) -> float:
        return score(zip(self.keys, responses), singletons=False)["conll"]


def main(corpus: Path) -> None:
    xrenner_postprocess.max = max_or_none
    xrenner = Xrenner(override="OntoNotes", rule_based=True, no_seq=True)
    dev, test = (Split(corpus / f"{name}.spacy", xrenner) for name in ("dev", "test"))
    on_dev = {setting: dev.conll(dev.filtered(setting)) for setting in SETTINGS}
    rows = [["none", percent(dev.conll(dev.plain)), percent(test.conll(test.plain)), "", ""]]
    for when, keep in (("after", True), ("after", False), ("before", False)):
        best = max((s for s in SETTINGS if (s[0], s[2]) == (when, keep)), key=on_dev.__getitem__)
        gain = paired_bootstrap(test.keys, test.plain, test.filtered(best), singletons=False)[
            "conll"
        ]
        name = f"{when} resolving, from {best[1]}, unknown spans {'kept' if keep else 'dropped'}"
        change = [percent(gain["difference"], "+"), p_value(gain["p"])]
        rows.append([name, percent(on_dev[best]), percent(gain["second"]), *change])
    print(table(["filter", "dev", "test", "gain", "p"], rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
