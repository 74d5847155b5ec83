"""Reading and checking the assets."""
