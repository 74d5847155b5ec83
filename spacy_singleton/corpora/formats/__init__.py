"""A reader, and often a writer, for each format."""
