"""What all neural models share: getting their files, and running them."""
