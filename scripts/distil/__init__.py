"""Labelling text with a teacher, and training in stages."""
