"""The one loop that changes state, and the protocols of everything around it."""
