"""Surface features of mentions and of pairs of mentions."""
