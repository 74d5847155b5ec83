"""One reader and writer for each corpus format."""
