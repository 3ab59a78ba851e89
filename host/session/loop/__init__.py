"""The one loop, and what it keeps between inputs: timers, standing faults, the look on the display."""

from host.session.loop.session import Outputs, Session

__all__ = ["Outputs", "Session"]
