"""Mend a teacher's antecedents by what is certain, and by the links that a corpus knows."""

from dataclasses import replace

import numpy as np
from spacy.tokens import Doc

from spacy_singleton.analysis.analysis import Analysis
from spacy_singleton.annotations.probabilities import GOLD_KEY, KNOWN_KEY
from spacy_singleton.annotations.supervision import ATTR, Supervision
from spacy_singleton.annotations.table import NONE, MentionTable
from spacy_singleton.lang.profile import Profile
from spacy_singleton.mentions.spans import from_tokens
from spacy_singleton.text.words import Words

_SURE = 0.95
_LIKELY_MENTION = 0.3
"""A teacher also gives unlikely mentions, which must not count as evidence about the others."""


def correct(doc: Doc, profile: Profile) -> Doc:
    table = MentionTable.from_attrs(doc.spans[GOLD_KEY])
    if table.antecedents is not None and table.antecedent_probs is not None:
        assert table.mention_probs is not None
        rows = np.flatnonzero(table.mention_probs > _LIKELY_MENTION)
        words = Words([doc], profile)
        mentions, became = from_tokens(words, [np.column_stack([table.spans, table.heads])[rows]])
        source = np.zeros(len(mentions), int)
        source[became[became != NONE]] = rows[became != NONE]
        if len(mentions):
            table = _corrected(
                table, Analysis(words, mentions), source, _known_entities(doc, table)
            )
    doc.spans[GOLD_KEY] = table.to_group(doc, GOLD_KEY)
    doc.spans[GOLD_KEY].attrs[ATTR] = Supervision.TAUGHT.value
    doc.spans.pop(KNOWN_KEY, None)
    return doc


def _known_entities(doc: Doc, table: MentionTable) -> np.ndarray:
    """For each mention, the entity of the marked phrase that ends at its head, or NONE."""
    entity_at = np.full(len(doc), NONE)
    group = doc.spans.get(KNOWN_KEY, [])
    for span, entity in zip(group, group.attrs["entities"] if len(group) else []):
        entity_at[span.end - 1] = entity
    return entity_at[table.heads]


def _corrected(
    table: MentionTable, analysis: Analysis, source: np.ndarray, known: np.ndarray
) -> MentionTable:
    """`source` is the row of each of the analysis's mentions."""
    assert table.antecedents is not None and table.antecedent_probs is not None
    assert table.singleton_probs is not None and table.anaphoric_probs is not None
    links, probs = table.antecedents.copy(), table.antecedent_probs.copy()
    before = _evidence(links, probs)
    mention_of = np.full(len(table) + 1, NONE)
    mention_of[source] = np.arange(len(source))
    is_pronoun, is_name = np.zeros((2, len(table)), bool)
    is_pronoun[source], is_name[source] = analysis.matches.pronoun, analysis.attributes.is_name

    later = np.broadcast_to(mention_of[:-1, None], links.shape)
    earlier = mention_of[links]
    wrong = analysis.constraints.barred(later, earlier) & (later != NONE) & (earlier != NONE)
    # The corpora's schemes differ from ours on nouns, so only pronouns and names are corrected.
    own, other = known[:, None], np.append(known, NONE)[links]
    wrong |= (own != other) & (own != NONE) & (other != NONE) & is_pronoun[:, None]
    total = probs.sum(axis=1)
    probs[wrong] = 0
    left = probs.sum(axis=1)
    shares_out = is_pronoun & (left > 0.01)
    probs[shares_out] *= (total / np.maximum(left, 1e-9))[shares_out, None]

    def insist(row: int, antecedent: int, agrees: np.ndarray) -> None:
        """Give the antecedents that agree nearly all the probability."""
        mass = probs[row] @ agrees
        if mass > 0.1:
            probs[row] *= agrees * max(_SURE, mass) / mass
        else:
            links[row], probs[row] = NONE, 0
            links[row, 0], probs[row, 0] = antecedent, _SURE

    last_of: dict[int, int] = {}
    for row in source[known[source] != NONE].tolist():
        antecedent = last_of.get(known[row])
        is_apart = antecedent is not None and table.spans[antecedent, 1] <= table.spans[row, 0]
        if antecedent is not None and is_apart and (is_pronoun[row] or is_name[row]):
            unmarked = (other[row] == NONE) & is_pronoun[links[row]] & (links[row] != NONE)
            insist(row, antecedent, (other[row] == known[row]) | unmarked)
        last_of[known[row]] = row
    identities = analysis.identities
    entity = np.append(identities.root, NONE)
    is_sure = identities.is_certain & (identities.links.previous != NONE)
    for mention in np.flatnonzero(
        is_sure & ~analysis.matches.embedded | is_sure & identities.is_placed
    ):
        row, antecedent = source[mention], source[identities.links.previous[mention]]
        agrees = entity[mention_of[links[row]]] == entity[mention]
        # A name may follow a pronoun for the same person, of which no rule knows.
        agrees |= is_pronoun[links[row]] & (probs[row] > 0) & is_name[row]
        insist(row, antecedent, agrees)

    after = _evidence(links, probs)
    coreferent = np.clip(1 - table.singleton_probs + after - before, 0, 1)
    anaphoric = np.clip(table.anaphoric_probs + probs.sum(axis=1) - total, 0, coreferent)
    return replace(
        table,
        singleton_probs=1 - coreferent,
        anaphoric_probs=anaphoric,
        antecedents=links,
        antecedent_probs=probs,
    )


def _evidence(links: np.ndarray, probs: np.ndarray) -> np.ndarray:
    """The chance that each mention has a link, back or forth."""
    real = links != NONE
    none_later = np.exp(np.bincount(links[real], np.log1p(-0.999 * probs[real]), len(links)))
    return 1 - none_later * (1 - probs.sum(axis=1))
