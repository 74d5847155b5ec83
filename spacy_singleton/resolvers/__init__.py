"""Coreference resolvers. Mentions and their probabilities are passed in."""
