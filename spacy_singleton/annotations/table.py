"""What a detector leaves on a Doc, and how it is read again.

The columns are kept in the group's attrs, which survive DocBin. Heads and links are also kept by
character offset in `user_data`, which survives `Doc.from_docs` and a group that is reassigned.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from spacy.attrs import IDX, LENGTH
from spacy.tokens import Doc, Span, SpanGroup

from ..core.arrays import appended
from .clusters import offsets
from .probabilities import OURS, forget, get_probabilities, group_array, is_in_order, store
from .types import TYPES

NONE = -1
"""For a head or an antecedent."""
_ATTRS = {
    "heads": "heads",
    "singleton_probs": "scores",
    "anaphoric_probs": "anaphoric_scores",
    "mention_probs": "mention_scores",
    "antecedents": "antecedents",
    "antecedent_probs": "antecedent_scores",
    "type_probs": "type_scores",
    "by_transformer": "by_transformer",
}
_BACKUP = "singleton_table:"
_ALSO_BACKED_UP = ("type_probs", "by_transformer")


@dataclass
class MentionTable:
    """M mentions of one Doc. A column that the detector did not give is None."""

    spans: np.ndarray
    """(M, 2): first tokens and ends."""
    heads: np.ndarray
    """(M,) tokens."""
    singleton_probs: np.ndarray | None = None
    anaphoric_probs: np.ndarray | None = None
    mention_probs: np.ndarray | None = None
    antecedents: np.ndarray | None = None
    """(M, K) rows of this table, the likeliest first."""
    antecedent_probs: np.ndarray | None = None
    """NaN for a span that was added since the detector ran."""
    type_probs: np.ndarray | None = None
    """(M, TYPES). A row of zeros is unknown."""
    by_transformer: np.ndarray | None = None
    """(M,) 1 where the links are a transformer's, which deserve another trust."""

    def __len__(self) -> int:
        return len(self.spans)

    @classmethod
    def empty(cls) -> "MentionTable":
        return cls(np.zeros((0, 2), int), np.zeros(0, int), np.zeros(0), np.zeros(0))

    def _columns(self) -> dict[str, np.ndarray]:
        columns = {name: getattr(self, name) for name in _ATTRS}
        return {name: values for name, values in columns.items() if values is not None}

    def take(self, rows: np.ndarray) -> "MentionTable":
        """Those rows. A row of NONE is blank, and so is a link to a row that is left out."""
        blanks = {"heads": NONE, "antecedents": NONE, "singleton_probs": 1}
        columns = {
            name: appended(values, blanks.get(name, 0))[rows]
            for name, values in self._columns().items()
        }
        if self.antecedents is not None:
            new_row = np.full(len(self) + 1, NONE, "int32")
            new_row[rows] = np.arange(len(rows))
            new_row[NONE] = NONE
            columns["antecedents"] = links = new_row[columns["antecedents"]]
            columns["antecedent_probs"] = columns["antecedent_probs"] * (links != NONE)
        return MentionTable(appended(self.spans, 0)[rows], **columns)

    def stretch(self, first: int, end: int) -> "MentionTable":
        """A run of rows that have no links out of it, such as one Doc's."""
        columns = {name: values[first:end].copy() for name, values in self._columns().items()}
        if (links := columns.get("antecedents")) is not None:
            links[links != NONE] -= first
        return MentionTable(self.spans[first:end], **columns)

    @classmethod
    def concatenate(cls, tables: list["MentionTable"], most_links: int) -> "MentionTable":
        """Of tables that `read` gave. It has links if each table that has rows has them."""
        names = "spans", "heads", "singleton_probs", "anaphoric_probs"
        whole = cls(*(np.concatenate([getattr(table, name) for table in tables]) for name in names))
        if any(table.type_probs is not None for table in tables):
            whole.type_probs = np.concatenate([table.types_or_zeros() for table in tables])
        if any(table.by_transformer is not None for table in tables):
            whole.by_transformer = np.concatenate([table.transformers_rows() for table in tables])
        filled = [table for table in tables if len(table)]
        if filled and all(table.antecedents is not None for table in filled):
            whole.antecedents = np.full((len(whole), most_links), NONE)
            whole.antecedent_probs = np.zeros((len(whole), most_links), "float32")
            first = 0
            for table in filled:
                assert table.antecedents is not None and table.antecedent_probs is not None
                links = table.antecedents[:, :most_links]
                cells = slice(first, first + len(table)), slice(links.shape[1])
                whole.antecedents[cells] = np.where(links == NONE, NONE, links + first)
                whole.antecedent_probs[cells] = table.antecedent_probs[:, :most_links]
                first += len(table)
        return whole

    def types_or_zeros(self) -> np.ndarray:
        if self.type_probs is None or not len(self):
            return np.zeros((len(self), len(TYPES)), "float32")
        return self.type_probs

    def transformers_rows(self) -> np.ndarray:
        if self.by_transformer is None:
            return np.zeros(len(self), bool)
        return self.by_transformer.astype(bool)

    def to_group(self, doc: Doc, name: str, spans: list[Span] | None = None) -> SpanGroup:
        columns = {_ATTRS[column]: values for column, values in self._columns().items()}
        if spans is None:
            spans = [Span(doc, start, end) for start, end in self.spans.tolist()]
        attrs = {OURS: True, "offsets": self.spans.astype("int32"), **columns}
        return SpanGroup(doc, name=name, attrs=attrs, spans=spans)

    def write(self, doc: Doc, key: str, labels: list[int]) -> list[Span]:
        """Replace what was under the key. Gives the new spans."""
        spans = [Span(doc, s, e, label) for (s, e), label in zip(self.spans.tolist(), labels)]
        if key in doc.spans:
            forget(doc.spans[key])
            for stale in _backup_keys(doc, _BACKUP + key):
                del doc.user_data[stale]
        doc.spans[key] = group = self.to_group(doc, key, spans)
        store(doc, spans, group.attrs)
        starts, _ = edges = _token_edges(doc)
        backup = {"spans": _in_characters(edges, self.spans), "heads": starts[self.heads]}
        backup["heads"][self.heads == NONE] = NONE
        if self.antecedents is not None and self.antecedent_probs is not None:
            backup.update(antecedents=self.antecedents, antecedent_probs=self.antecedent_probs)
        columns = self._columns()
        backup.update({name: columns[name] for name in _ALSO_BACKED_UP if name in columns})
        # A key of this form is moved by `Doc.from_docs`, and then tells where its Doc began.
        stored: dict = doc.user_data
        stored["._.", _BACKUP + key, 0, 0] = backup
        return spans

    @classmethod
    def from_attrs(cls, group: SpanGroup) -> "MentionTable":
        """Whatever columns the group holds itself."""
        spans = np.array(offsets(group), int).reshape(-1, 2)
        columns: dict[str, Any] = {name: group_array(group, attr) for name, attr in _ATTRS.items()}
        if not is_in_order(group, spans):
            columns = dict.fromkeys(columns)
        if columns["heads"] is None:
            columns["heads"] = np.full(len(spans), NONE)
        columns["heads"] = columns["heads"].astype(int)
        if columns["antecedents"] is None or columns["antecedent_probs"] is None or not len(spans):
            columns.update(antecedents=None, antecedent_probs=None)
        return cls(spans, **columns)

    @classmethod
    def read(cls, group: SpanGroup) -> "MentionTable":
        """All that the Doc knows of the group's spans. An unknown probability is NaN."""
        table = cls.from_attrs(group)
        if table.antecedents is None and len(table):
            table = _recovered(group.doc, table)
        return replace(
            table,
            singleton_probs=get_probabilities(group, "singleton_prob", table.spans),
            anaphoric_probs=get_probabilities(group, "anaphoric_prob", table.spans),
        )


def _token_edges(doc: Doc) -> tuple[np.ndarray, np.ndarray]:
    """Each token's first character and end. A last row stands for an empty span at the end."""
    starts, lengths = doc.to_array([IDX, LENGTH]).reshape(-1, 2).astype("int32").T
    return appended(starts, NONE), appended(starts + lengths, NONE)


def _in_characters(edges: tuple[np.ndarray, np.ndarray], spans: np.ndarray) -> np.ndarray:
    starts, ends = edges
    return np.column_stack([starts[spans[:, 0]], ends[spans[:, 1] - 1]])


def _backup_keys(doc: Doc, name: str | None = None) -> list[Any]:
    keys = [key for key in doc.user_data if isinstance(key, tuple) and len(key) == 4]
    keys = [key for key in keys if key[0] == "._." and str(key[1]).startswith(_BACKUP)]
    return [key for key in keys if name in (None, key[1])]


def _sources(doc: Doc) -> list[MentionTable]:
    """Every table that the Doc still has, with its spans and heads in characters."""
    sources = []
    starts, _ = edges = _token_edges(doc)
    for group in doc.spans.values():
        if (
            group.attrs.get(OURS)
            and group_array(group, "antecedents") is not None
            and is_in_order(group)
        ):
            table = MentionTable.from_attrs(group)
            heads = np.where(table.heads == NONE, NONE, starts[table.heads])
            sources.append(replace(table, spans=_in_characters(edges, table.spans), heads=heads))
    for key in _backup_keys(doc):
        _, _, shift, _ = key
        table = MentionTable(**{name: np.asarray(a) for name, a in doc.user_data[key].items()})
        heads = np.where(table.heads == NONE, NONE, table.heads + shift)
        sources.append(replace(table, spans=table.spans + shift, heads=heads))
    return sources


def types_by_characters(doc: Doc) -> dict[tuple[int, int], np.ndarray]:
    """The chances of each type, for every mention on the Doc that has them."""
    return {
        (start, end): probs
        for table in _sources(doc)
        if table.type_probs is not None
        for (start, end), probs in zip(table.spans.tolist(), table.type_probs)
        if probs.any()
    }


def heads_by_characters(doc: Doc) -> dict[tuple[int, int], int]:
    """The first character of each mention's head, where a detector told it."""
    return {
        (start, end): head
        for table in _sources(doc)
        for (start, end), head in zip(table.spans.tolist(), table.heads.tolist())
        if head != NONE
    }


def _recovered(doc: Doc, table: MentionTable) -> MentionTable:
    """With the heads and links of the same spans elsewhere on the Doc."""
    edges = _token_edges(doc)
    places = map(tuple, _in_characters(edges, table.spans).tolist())
    row_of = {place: row for row, place in enumerate(places)}
    starts, done = edges[0][:-1], np.zeros(len(table), bool)
    sources = _sources(doc)
    width = max((s.antecedents.shape[1] for s in sources if s.antecedents is not None), default=0)
    heads, types, linked = table.heads.copy(), table.types_or_zeros().copy(), False
    by_transformer = table.transformers_rows()
    links, probs = np.full((len(table), width), NONE), np.zeros((len(table), width))
    for source in sources:
        ours = np.array([row_of.get(tuple(p), NONE) for p in source.spans.tolist()] + [NONE])
        theirs = np.flatnonzero((ours[:-1] != NONE) & ~done[ours[:-1]])
        rows, given = ours[theirs], source.heads[theirs]
        done[rows] = True
        heads[rows] = np.where(given == NONE, NONE, np.searchsorted(starts, given, "right") - 1)
        types[rows] = source.types_or_zeros()[theirs]
        by_transformer[rows] = source.transformers_rows()[theirs]
        if source.antecedents is not None and source.antecedent_probs is not None and len(rows):
            count, linked = source.antecedents.shape[1], True
            links[rows, :count] = ours[source.antecedents[theirs]]
            probs[rows, :count] = source.antecedent_probs[theirs]
    table = replace(table, heads=heads, type_probs=types if types.any() else None)
    if not linked:
        return table
    probs *= links != NONE
    probs[~done] = np.nan
    return replace(table, antecedents=links, antecedent_probs=probs, by_transformer=by_transformer)
