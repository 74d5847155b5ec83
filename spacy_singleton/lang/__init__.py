"""What is known of each language, and of the markup that all of them share."""
