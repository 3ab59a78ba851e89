"""Out of Words: the co-operative game and the duel."""
