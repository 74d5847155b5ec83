"""Clusters that know their members' attributes, so that two which conflict do not join."""

from dataclasses import dataclass, field

from spacy.strings import hash_string  # type: ignore[attr-defined]

from ..analysis.analysis import Analysis
from ..analysis.attributes import MAN, PERSON, SEVERAL, UNKNOWN_GENDER, WOMAN
from ..core.arrays import rows_where
from ..core.disjoint_sets import DisjointSets

_AGAINST_A_NAME = 0.02
"""What is left of a link that makes a woman of "John". With no better choice, it still wins."""
_AGAINST_NUMBER = 0.3


@dataclass
class _Cluster:
    possible: int
    female: float
    """By its first name."""
    is_one: bool
    is_several: bool
    marks: dict[object, int]
    """What no two of its mentions may differ in: an id, a first name, a surname, a colour."""
    apart: set[int] = field(default_factory=set)
    """Mentions that it cannot hold."""


class Clustering:
    """Each mention begins as an entity of its own."""

    def __init__(self, analysis: Analysis) -> None:
        attributes, identities = analysis.attributes, analysis.identities
        self._groups = DisjointSets(len(analysis))
        self._clusters: dict[int, _Cluster] = {}
        self._possible = attributes.possible.tolist()
        self._female = attributes.female.tolist()
        self._likely = attributes.likely.tolist()
        self._marks: dict[int, dict[object, int]] = {}
        columns = {
            "id": identities.given,
            "voice": identities.voice,
            "first": attributes.first,
            "surname": attributes.surname,
            "title": attributes.title,
            "rank": attributes.rank,
            "role": identities.role,
        }
        for mark, values in columns.items():
            for row in rows_where(values).tolist():
                self._marks.setdefault(row, {})[mark] = int(values[row])
        for row, name in attributes.names.items():  # Also of people whom no list knows.
            if name.may_be_person and len(name.words) > 1 and row not in attributes.people:
                self._marks.setdefault(row, {})["surname"] = hash_string(name.words[-1])
        stems = analysis.matches.stem.key
        for row in rows_where(attributes.contrast).tolist():
            key = int(stems[row]), int(attributes.contrast[row])
            self._marks.setdefault(row, {})[key] = int(attributes.contrast_word[row])
        subject = analysis.constraints.subject
        objects = rows_where(subject >= 0)
        for first, second in [*identities.apart, *zip(objects.tolist(), subject[objects].tolist())]:
            self._get(first).apart.add(second)
            self._get(second).apart.add(first)

    def root(self, row: int) -> int:
        return self._groups.root(row)

    def _get(self, root: int) -> _Cluster:
        if root not in self._clusters:
            likely = self._likely[root]
            self._clusters[root] = _Cluster(
                self._possible[root],
                self._female[root],
                is_one=likely in (MAN, WOMAN),
                is_several=likely == SEVERAL and not self._possible[root] & PERSON,
                marks=self._marks.pop(root, {}),
            )
        return self._clusters[root]

    def fit(self, root: int, other_root: int) -> float:
        """1 if nothing speaks against joining two entities, and 0 if they cannot be one."""
        own, other = self._get(root), self._get(other_root)
        if not own.possible & other.possible:
            return 0.0
        few, many = sorted((own.marks, other.marks), key=len)
        if any(many.get(name, value) != value for name, value in few.items()):
            return 0.0
        fewer, against = (own, other_root) if len(own.apart) < len(other.apart) else (other, root)
        if fewer.apart and any(self.root(row) == against for row in fewer.apart):
            return 0.0
        same_gender = own.female * other.female + (1 - own.female) * (1 - other.female)
        fit = max(min(2 * same_gender, 1.0), _AGAINST_A_NAME)
        if (own.is_one and other.is_several) or (own.is_several and other.is_one):
            fit *= _AGAINST_NUMBER
        return fit

    def are_named_apart(self, root: int, other_root: int) -> bool:
        """By two different full names, whatever else seems known. Only the user's ids overrule."""
        own, other = self._get(root).marks, self._get(other_root).marks
        differ = {name for name in ("first", "surname", "id") if own.get(name) != other.get(name)}
        has_one_id = "id" in own and "id" not in differ
        return not has_one_id and any(name in own and name in other for name in differ)

    def join(self, root: int, other_root: int) -> None:
        own, other = self._get(root), self._get(other_root)
        if len(own.apart) + len(own.marks) < len(other.apart) + len(other.marks):
            own, other = other, own
        own.possible = own.possible & other.possible or own.possible
        own.female = max(own.female, other.female, key=lambda p: abs(p - UNKNOWN_GENDER))
        own.is_one |= other.is_one
        own.is_several |= other.is_several
        own.marks.update(other.marks)
        own.apart |= other.apart
        del self._clusters[root], self._clusters[other_root]
        self._clusters[self._groups.join(root, other_root)] = own

    def clusters(self) -> list[list[int]]:
        members: dict[int, list[int]] = {}
        for row, root in enumerate(self._groups.roots()):
            members.setdefault(root, []).append(row)
        return [rows for rows in members.values() if len(rows) > 1]
