"""What builds the shipped weights and the papers' tables. It is not in the wheel."""
