"""The private look on the laptop's display."""

from msgspec.structs import replace

from host.dialogue.types import Reply
from host.session.ports import PrivateDisplay


class LookPresenter:
    """Puts the look on the private display, and holds "Eyes open" back until the term is wiped."""

    def __init__(self) -> None:
        self._display: PrivateDisplay | None = None
        self._held: Reply | None = None

    @property
    def revealed(self) -> bool:
        return self._display is not None

    def reveal(self, display: PrivateDisplay, reply: Reply, *, hold: bool) -> Reply:
        """What may be said while the reply's terms are on the display."""
        self._display = display
        display.reveal(reply.private or ())
        if not hold:
            return reply
        self._held = reply
        return Reply(heard=reply.heard)

    def conceal(self, reply: Reply | None, *, eyes_stay_shut: bool) -> Reply | None:
        """What to say once the display is wiped. `reply` answers whatever ended the look."""
        if self._display:
            self._display.conceal()
        held, self._held, self._display = self._held, None, None
        if held is None:
            return reply
        if reply is None or reply.opens_eyes:
            return replace(held, private=None)
        if eyes_stay_shut:
            return reply
        return replace(reply, lines=(held.lines[0], *reply.lines), routine=False, notice=False)
