"""Pickles of a profile from before 0.3.0 name this function by this path."""

from ..lang.profile import get_profile

__all__ = ["get_profile"]
