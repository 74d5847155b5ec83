"""What serves only old models. It never changes."""
