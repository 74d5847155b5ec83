"""The architectures, each from a `Batch` to `Scores`, and the parts that they are built from."""
