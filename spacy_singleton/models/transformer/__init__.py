"""The encoder over a pretrained transformer."""
