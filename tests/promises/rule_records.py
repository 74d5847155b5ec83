"""What the shared rules make of a Doc's mentions, as arrays whose names say which rule gave them."""

from functools import cache

import numpy as np
import spacy
from spacy.tokens import Doc

from spacy_singleton.analysis.analysis import Analysis
from spacy_singleton.annotations.clusters import cluster_keys
from spacy_singleton.annotations.table import MentionTable
from spacy_singleton.features.candidates import get_chooser
from spacy_singleton.features.of_mentions import MENTION_FEATURES
from spacy_singleton.features.of_pairs import PAIR_FEATURES, compare
from spacy_singleton.mentions.spans import from_tokens

from ..helpers import DATA

SETS = ["surface.v1", "entities.v1", "neighbours.v1"]
RANKERS = {
    2: {
        "first": DATA / "format-1/pipeline",
        "second": DATA / "format-2/pipeline",
        "random": DATA / "format-2/frozen/ranker-fast",
    },
    3: {"second": DATA / "format-3/pipeline", "random": DATA / "format-3/frozen/ranker-fast"},
}
"""For each format version that has records."""
_MOST_PAIRS = 8000


@cache
def models_of(version):
    detector = load("singleton_detector", DATA / f"format-{version}/frozen/neighbours")
    return detector, {name: load("coref_ranker", path) for name, path in RANKERS[version].items()}


def load(component, path):
    return spacy.blank("en").add_pipe(component, config={"pretrained": str(path)})


def analysis_records(doc, detector):
    """With the detector's saved profile, and the mentions that the Doc has."""
    words, table = detector.words_of([doc]), MentionTable.read(doc.spans["mentions"])
    mentions, _ = from_tokens(words, [np.column_stack([table.spans, table.heads])])
    analysis = Analysis(words, mentions)
    records = {f"words/{name}": getattr(words, name) for name in ("token", "sentence", "segment")}
    names = MENTION_FEATURES.expand(SETS)
    columns = MENTION_FEATURES.table(names, analysis, len(mentions)).T
    records |= {f"mention/{name}": column for name, column in zip(names, columns)}
    later, earlier = np.tril_indices(len(mentions), -1)
    records["barred"] = np.packbits(analysis.constraints.barred(later, earlier))
    candidates = get_chooser("surface.v1")(analysis)
    records["candidates/surface.v1"] = candidates
    records["candidates/entities.v1"] = get_chooser("entities.v1")(analysis)
    later, column = np.nonzero(candidates >= 0)
    some = slice(None, None, 1 + len(later) // _MOST_PAIRS)
    names = PAIR_FEATURES.expand(SETS)
    columns = compare(analysis, names, later[some], candidates[later, column][some].astype(int)).T
    records |= {f"pair/{name}": column for name, column in zip(names, columns)}
    identities = analysis.identities
    records["identities/same"] = identities.root
    records["identities/apart"] = np.array(sorted(identities.apart), int)
    return records


def head_records(doc, detector):
    """The heads that are guessed for spans which come without one."""
    spans = [(span.start, span.end, -1) for span in doc.spans["mentions"]]
    bare = Doc(doc.vocab, [token.text for token in doc], [bool(t.whitespace_) for t in doc])
    return {
        f"heads/{name}": from_tokens(detector.words_of([each]), [spans])[0].heads
        for name, each in (("parsed", doc), ("unparsed", bare))
    }


def link_records(doc, name):
    groups = [doc.spans[key] for key in cluster_keys(doc)]
    spans = [(number, span) for number, group in enumerate(groups) for span in group]
    return {
        f"{name}/clusters": np.array([(n, span.start, span.end) for n, span in spans], int),
        f"{name}/link_prob": np.array([span._.link_prob for _, span in spans], "float32"),
    }


def records_of(doc, detector, rankers):
    records = analysis_records(doc, detector) | head_records(doc, detector)
    for name, ranker in rankers.items():
        records |= link_records(ranker(doc.copy()), name)
    norwegian = Doc(spacy.blank("nb").vocab).from_bytes(doc.to_bytes())
    records |= link_records(rankers["second"](norwegian), "second, in another language")
    sieve = spacy.blank("en").add_pipe("coref_sieve")
    records["sieve/clusters"] = link_records(sieve(doc.copy()), "sieve")["sieve/clusters"]
    group = detector(doc.copy()).spans["mentions"]
    records["detector/spans"] = group.attrs["offsets"]
    records["detector/singleton_prob"] = group.attrs["scores"].astype("float32")
    return records
