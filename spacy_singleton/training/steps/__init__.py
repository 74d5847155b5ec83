"""The steps of the workflows that train a user's own model."""
