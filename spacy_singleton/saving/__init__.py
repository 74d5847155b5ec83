"""The saved form of a component, its migrations, and the shipped weights."""
