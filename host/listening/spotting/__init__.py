"""The term among the shouts of Outlines."""
