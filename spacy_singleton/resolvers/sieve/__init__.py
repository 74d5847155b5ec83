"""The resolver of rules."""
