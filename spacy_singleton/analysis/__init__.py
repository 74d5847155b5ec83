"""The rules: what any reader knows of a text's mentions."""
