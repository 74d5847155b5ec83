"""A bounded set of candidate antecedents for each mention."""

from collections.abc import Callable

import numpy as np

from ..analysis.analysis import Analysis
from ..analysis.matches import Matches, latest
from ..core.arrays import appended
from ..core.errors import InputError

_BLOCK = 4096


def earlier_links(previous: np.ndarray, count: int) -> list[np.ndarray]:
    """Each item's last `count` links back, the nearest first."""
    links, previous = [previous], appended(previous, -1)
    for _ in range(count - 1):
        links.append(previous[links[-1]])
    return links


def _just_before(matches: Matches, count: int) -> np.ndarray:
    """(M, count) mentions of the same document, nearest first, or -1."""
    own = np.arange(len(matches.doc), dtype="int32")
    table = own[:, None] - np.arange(1, count + 1, dtype="int32")
    table[table < matches.doc.searchsorted(matches.doc)[:, None]] = -1
    return table


def surface_columns(matches: Matches, nearest: int) -> list[np.ndarray]:
    """The nearest mentions, and 20 more: those with the same string, head, stem or initials,
    those that share a word, and the latest names.
    """
    own = np.arange(len(matches.mentions))
    columns = list(_just_before(matches, nearest).T)
    for links, count in ((matches.head, 4), (matches.bag, 2), (matches.stem, 2)):
        columns += earlier_links(links.previous, count)
    earlier_word = appended(matches.word.previous, -1)
    for words, count in zip(matches.content.T, (3, 2, 1, 1)):
        for _ in range(count):
            words = earlier_word[words]
            columns.append(matches.owner[words])
    columns += latest(matches.name, own - nearest, 4)
    return [*columns, matches.same_initials.previous]


def _distinct(matches: Matches, columns: list[np.ndarray]) -> np.ndarray:
    """(M, columns) distinct earlier mentions of the same document, or -1."""
    table = np.ascontiguousarray(np.array(columns, "int32").T)
    own = np.arange(len(table))
    doc_start = matches.doc.searchsorted(matches.doc)
    table[(table < doc_start[:, None]) | (table >= own[:, None])] = -1
    table.sort(axis=1)
    table[:, 1:][table[:, 1:] == table[:, :-1]] = -1
    return table


def _nearest_first(table: np.ndarray) -> np.ndarray:
    table.sort(axis=1)
    return np.ascontiguousarray(table[:, ::-1])


def surface_candidates(matches: Matches, nearest: int) -> np.ndarray:
    """(M, nearest + 20) earlier mentions, nearest first, padded with -1."""
    return _nearest_first(_distinct(matches, surface_columns(matches, nearest)))


def _by_surface(analysis: Analysis) -> np.ndarray:
    return surface_candidates(analysis.matches, analysis.words.limits.nearest)


def _by_entities(analysis: Analysis) -> np.ndarray:
    """Also its entity's last mentions and those that agree with it, less any that are barred."""
    matches, constraints, limits = analysis.matches, analysis.constraints, analysis.words.limits
    # In a short text the nearest mentions are all that there are.
    if limits.nearest >= max(len(analysis), limits.top_antecedents):
        table = _just_before(matches, limits.nearest)
    else:
        columns = surface_columns(matches, limits.nearest)
        columns += [*earlier_links(analysis.identities.links.previous, 2), *constraints.agreeing]
        table = _distinct(matches, columns)
    for rows in range(0, len(table), _BLOCK):
        part = table[rows : rows + _BLOCK]
        later, column = (part >= 0).nonzero()
        barred = constraints.barred(later + rows, part[later, column].astype(np.intp))
        part[later[barred], column[barred]] = -1
    return _nearest_first(table)


def get_chooser(name: str) -> Callable[[Analysis], np.ndarray]:
    """A released name never changes its meaning."""
    choosers = {"surface.v1": _by_surface, "entities.v1": _by_entities}
    if name not in choosers:
        raise InputError(f"candidates must be one of {', '.join(choosers)}, not {name!r}.")
    return choosers[name]
