"""Mentions as spans of words: their heads, and which of a cluster is the main one."""
