"""From the chances of antecedents to entities: what is known first, and then the rest."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from ..analysis.clauses import quoted_selves
from ..core.arrays import or_else, python_rows, rows_where
from .clustering import Clustering
from .evidence import LIKELY_SINGLETON, Evidence

_UNLIKELY_LINK = 1e-4
_DETECTORS_SHARE = 1 / 3
_LIKELY = 0.5
_LEAST_LINKED = 0.1


def join_entities(
    evidence: Evidence,
    candidates: np.ndarray,
    probs: np.ndarray,
    least_known: float,
) -> list[list[int]]:
    """`probs` is (M, 1 + K), with "no antecedent" first. Gives the clusters of two or more.

    A mention that a name or a speaker places joins that entity, if the detector gives it a chance
    of `least_known` to be coreferent. Then, surest first, each other mention joins the entity
    whose members' chances sum highest. Where a pronoun's antecedent is barred, its chance goes to
    the others. A likely singleton stays in an entity only if its place there is certain.
    """
    identities, probs = evidence.analysis.identities, _with_detectors(evidence, probs)
    may_refer = probs[:, 0] < _LIKELY
    if not (may_refer | identities.has_company).any():
        return []
    clustering = Clustering(evidence.analysis)
    is_free = _join_known(evidence, clustering, least_known)
    _join_likely(evidence, clustering, rows_where(is_free & may_refer), candidates, probs)
    leaves = _leavers(evidence).tolist()
    clusters = ([row for row in rows if not leaves[row]] for rows in clustering.clusters())
    return [rows for rows in clusters if len(rows) > 1]


def _leavers(evidence: Evidence) -> np.ndarray:
    """Those that stay in no entity, whichever they have joined."""
    analysis = evidence.analysis
    is_singleton = (evidence.coreferent < LIKELY_SINGLETON) & ~analysis.identities.is_certain
    is_word = analysis.mentions.starts == analysis.mentions.heads
    return is_singleton | (analysis.matches.is_numeral & is_word)


def _by_entity(clustering: Clustering, links: Iterable[tuple[int, float]]) -> dict[int, float]:
    """For each entity, the chances of the links to it."""
    votes: dict[int, float] = defaultdict(float)
    for other, chance in links:
        if other >= 0 and chance > _UNLIKELY_LINK:
            votes[clustering.root(other)] += chance
    return votes


def _join_likely(
    evidence: Evidence,
    clustering: Clustering,
    rows: np.ndarray,
    candidates: np.ndarray,
    probs: np.ndarray,
) -> None:
    analysis = evidence.analysis
    rows = rows[(-probs[rows, 1:].max(axis=1)).argsort(kind="stable")]
    is_pronoun = ~analysis.words.content[analysis.mentions.heads]
    choices = python_rows(rows, is_pronoun, candidates, probs)
    selves = quoted_selves(analysis.matches, analysis.speech)
    for row, shares_out, others, (alone, *chances) in choices:
        own = clustering.root(row)
        linked = _by_entity(clustering, zip(others, chances))
        # A name that refers to the "I" of its own quotation needs no other antecedent.
        stays = linked.pop(own, 0.0)
        votes = {root: vote * clustering.fit(own, root) for root, vote in linked.items()}
        if row in selves:  # Not by `apart`, where one false pair would split a novel's hero.
            votes.pop(clustering.root(selves[row]), None)
        if total := sum(votes.values()):
            best = max(votes, key=votes.__getitem__)
            chance = votes[best] * ((1 - alone) / total if shares_out else 1)
            if chance > alone + (0 if shares_out else stays):
                clustering.join(own, best)


def _with_detectors(evidence: Evidence, probs: np.ndarray) -> np.ndarray:
    """The ranker's chances, averaged with the detector's own if it gave any. Those of a mention
    with a fair candidate then sum to no less than its chance of referring back, which helps
    in English alone.
    """
    if evidence.antecedents is None:
        return probs
    links = (probs + _DETECTORS_SHARE * (evidence.choices() - probs))[:, 1:]
    linked = links.sum(axis=1)
    is_english = "english_grammar" in evidence.analysis.words.profile.rules
    rows = rows_where(is_english & (linked > _LEAST_LINKED) & (evidence.anaphoric > linked))
    links[rows] *= (evidence.anaphoric[rows] / linked[rows])[:, None]
    return np.column_stack([np.maximum(1 - links.sum(axis=1), 0), links])


def _join_known(evidence: Evidence, clustering: Clustering, least: float) -> np.ndarray:
    """Gives whether each mention is still free to choose an antecedent."""
    analysis = evidence.analysis
    identities, mentions = analysis.identities, analysis.mentions
    is_likely = or_else(evidence.coreferent, 1.0) >= least
    rows = rows_where(identities.has_company & (is_likely | identities.is_certain))
    # Names and speakers come before the "I" and "you" that stand for them, and guesses last.
    rank = identities.is_placed[rows].astype(int) + identities.is_guess[rows]
    rows = rows[np.lexsort((-mentions.ends[rows], mentions.starts[rows], rank))]
    is_free = np.ones(len(analysis), bool)
    first_of: dict[int, int] = {}
    last_end: dict[int, int] = {}
    columns = identities.root, mentions.starts, mentions.ends, identities.is_guess
    for row, entity, start, end, is_guess in python_rows(rows, *columns):
        first = first_of.setdefault(entity, row)
        # A name inside the mention that defines it is part of that mention.
        if first != row and start < last_end.get(entity, 0) and not identities.is_placed[row]:
            is_free[row] = False
            continue
        last_end[entity] = end
        own, other = clustering.root(row), clustering.root(first)
        if own == other or clustering.are_named_apart(own, other):
            continue
        if not is_guess or clustering.fit(own, other):
            clustering.join(own, other)
            is_free[row] = False
    return is_free
