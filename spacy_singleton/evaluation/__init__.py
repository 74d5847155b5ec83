"""Metrics, curves, significance tests and error types."""
