"""The architecture of the shipped detectors, and its parts."""
