"""Views of the results: terminal, HTML and plots."""
