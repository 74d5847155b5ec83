"""Training on a user's corpus: the corpus reader, its variations, and tuning."""
