"""Thinc layers over arrays. They know nothing of Docs."""
