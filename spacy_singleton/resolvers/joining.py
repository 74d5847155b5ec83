"""From the chances of antecedents to entities: what is known first, and then the rest."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from ..core.arrays import or_else, rows_where
from .entities import Entities
from .ranker_features import LIKELY_SINGLETON, Evidence

_UNLIKELY_LINK = 1e-4
_DETECTORS_SHARE = 1 / 3
_LIKELY = 0.5
_LEAST_MEMBER = 0.3
_LEAST_FOR_LONER = 0.2


def join_entities(
    evidence: Evidence,
    candidates: np.ndarray,
    probs: np.ndarray,
    least_known: float,
    follow_labels: bool,
) -> list[list[int]]:
    """`probs` is (M, 1 + K), with "no antecedent" first. Gives the clusters of two or more.

    A mention that a name or a speaker places joins that entity, if the detector gives it a chance
    of `least_known` to be coreferent. Then, surest first, each other mention joins the entity
    whose members' chances sum highest. Where a pronoun's antecedent is barred, its chance goes to
    the others. A likely singleton stays in an entity only if its place there is certain.

    With `follow_labels`, a likely coreferent mention that is still alone takes a weaker link, and
    a mention needs a higher chance to stay.
    """
    identities, probs = evidence.analysis.identities, _with_detectors(evidence, probs)
    may_refer = probs[:, 0] < _LIKELY
    wants_company = (evidence.coreferent > _LIKELY) & follow_labels
    if not (may_refer | wants_company | identities.has_company).any():
        return []
    entities = Entities(evidence.analysis)
    is_free = _join_known(evidence, entities, least_known)
    _join_likely(evidence, entities, rows_where(is_free & may_refer), candidates, probs)
    coreferent = np.where(identities.is_certain, 1.0, or_else(evidence.coreferent, 1.0))
    stays = coreferent >= (_LEAST_MEMBER if follow_labels else LIKELY_SINGLETON)
    clusters = _clusters(entities, stays)
    if not follow_labels:
        return clusters
    wants_company &= is_free
    wants_company[[row for rows in clusters for row in rows]] = False
    if wants_company.any():
        _join_loners(entities, wants_company, stays, candidates, probs[:, 1:])
        clusters = _clusters(entities, stays)
    return clusters


def _clusters(entities: Entities, stays: np.ndarray) -> list[list[int]]:
    flags = stays.tolist()
    clusters = ([row for row in rows if flags[row]] for rows in entities.clusters())
    return [rows for rows in clusters if len(rows) > 1]


def _votes(entities: Entities, row: int, links: Iterable[tuple[int, float]]) -> dict[int, float]:
    """For each other entity, the chances of the links to it, less what speaks against it."""
    own = entities.root(row)
    votes: dict[int, float] = defaultdict(float)
    for other, chance in links:
        if other >= 0 and chance > _UNLIKELY_LINK:
            votes[entities.root(other)] += chance
    votes.pop(own, None)
    return {root: vote * entities.fit(own, root) for root, vote in votes.items()}


def _join_likely(
    evidence: Evidence,
    entities: Entities,
    rows: np.ndarray,
    candidates: np.ndarray,
    probs: np.ndarray,
) -> None:
    analysis = evidence.analysis
    rows = rows[(-probs[rows, 1:].max(axis=1)).argsort(kind="stable")]
    is_pronoun = ~analysis.words.content[analysis.mentions.heads[rows]]
    choices = zip(
        rows.tolist(), is_pronoun.tolist(), candidates[rows].tolist(), probs[rows].tolist()
    )
    for row, shares_out, others, (alone, *chances) in choices:
        votes = _votes(entities, row, zip(others, chances))
        if total := sum(votes.values()):
            best = max(votes, key=votes.__getitem__)
            chance = votes[best] * ((1 - alone) / total if shares_out else 1)
            if chance > alone:
                entities.join(entities.root(row), best)


def _join_loners(
    entities: Entities,
    is_loner: np.ndarray,
    stays: np.ndarray,
    candidates: np.ndarray,
    link_probs: np.ndarray,
) -> None:
    """Each takes its best link, back or forth."""
    usable = (candidates >= 0) & stays[candidates] & stays[:, None]
    later, column = (usable & (is_loner[candidates] | is_loner[:, None])).nonzero()
    columns = later, candidates[later, column], link_probs[later, column]
    links = defaultdict(list)
    for row, other, chance in zip(*(c.tolist() for c in columns)):
        links[row].append((other, chance))
        links[other].append((row, chance))
    joined: set[int] = set()
    for row in rows_where(is_loner).tolist():
        if entities.root(row) in joined:
            continue
        votes = _votes(entities, row, links[row])
        if max(votes.values(), default=0) > _LEAST_FOR_LONER:
            entities.join(entities.root(row), max(votes, key=votes.__getitem__))
            joined.add(entities.root(row))


def _with_detectors(evidence: Evidence, probs: np.ndarray) -> np.ndarray:
    """The ranker's chances, averaged with the detector's own if it gave any."""
    if evidence.links is None or evidence.link_probs is None:
        return probs
    linked = evidence.link_probs * (evidence.links >= 0)
    theirs = np.column_stack([np.maximum(1 - linked.sum(axis=1), 0), linked])
    return probs + _DETECTORS_SHARE * (theirs - probs)


def _join_known(evidence: Evidence, entities: Entities, least: float) -> np.ndarray:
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
    columns = identities.entity, mentions.starts, mentions.ends, identities.is_guess
    for row, entity, start, end, is_guess in zip(
        rows.tolist(), *(c[rows].tolist() for c in columns)
    ):
        first = first_of.setdefault(entity, row)
        # A name inside the mention that defines it is part of that mention.
        if first != row and start < last_end.get(entity, 0) and not identities.is_placed[row]:
            is_free[row] = False
            continue
        last_end[entity] = end
        own, other = entities.root(row), entities.root(first)
        if own != other and (not is_guess or entities.fit(own, other)):
            entities.join(own, other)
            is_free[row] = False
    return is_free
