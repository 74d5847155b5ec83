"""From a Doc to the words that a model sees."""
