"""Span keys, clusters, probabilities, errors and safe output: what every other package shares."""
