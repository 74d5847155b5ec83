"""English: its profile, and the grammar that rewriting needs."""
