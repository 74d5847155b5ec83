"""spaCy components, their factories and their saved form."""
