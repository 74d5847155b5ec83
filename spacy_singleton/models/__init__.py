"""One registered architecture a file, each from a `Batch` to `Scores`."""
