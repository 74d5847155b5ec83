"""The named columns that models read, and the choice of candidate antecedents."""
