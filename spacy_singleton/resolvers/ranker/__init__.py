"""The papers' resolver, which learns from a corpus."""
