"""The model-labelled corpus in assets/labels: how it is made, and how it is built from there."""
