"""Ears and voice. Audio libraries are imported here alone, and lazily."""
