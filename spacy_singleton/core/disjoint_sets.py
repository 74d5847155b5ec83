"""Disjoint sets of numbers."""


class DisjointSets:
    """The numbers below `count`, each at first alone."""

    def __init__(self, count: int) -> None:
        self._parent = list(range(count))

    def root(self, item: int) -> int:
        """The least item of its group."""
        parent = self._parent
        while parent[item] != item:
            parent[item] = parent[parent[item]]
            item = parent[item]
        return item

    def join(self, first: int, second: int) -> int:
        root, other = sorted((self.root(first), self.root(second)))
        self._parent[other] = root
        return root

    def roots(self) -> list[int]:
        roots = self._parent
        for item, parent in enumerate(roots):  # A parent comes before its children.
            roots[item] = roots[parent]
        return list(roots)
