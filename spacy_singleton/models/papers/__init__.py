"""The models of the two papers, and those that they compare against."""
