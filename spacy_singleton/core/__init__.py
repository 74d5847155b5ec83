"""Errors, array shortcuts, safe output and provenance: what every other package shares."""
