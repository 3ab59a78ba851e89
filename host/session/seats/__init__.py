"""The phones' side of the conversation: what each seat sees, and what its taps mean."""

from host.session.seats.offers import seat_view
from host.session.seats.taps import as_typed, note_on, tapped_intent

__all__ = ["as_typed", "note_on", "seat_view", "tapped_intent"]
