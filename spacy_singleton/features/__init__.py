"""The named columns that models read, and the choice of candidate antecedents."""

from . import of_identities, of_neighbours  # noqa: F401  (They add their features.)
