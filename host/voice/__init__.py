"""The host's speech and tones."""
