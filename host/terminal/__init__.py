"""Typed input and the text display."""
