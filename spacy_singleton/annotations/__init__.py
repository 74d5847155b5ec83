"""What lies on a Doc: the table of mentions, clusters, probabilities and kinds of supervision."""
