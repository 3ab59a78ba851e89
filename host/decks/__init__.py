"""Word lists: reading, dealing and printing."""
