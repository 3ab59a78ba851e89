"""From a turn at the table to its act: by an exact phrase, or else by the learned reader."""
