"""Faults of the microphone, the loudspeaker and the disk: what is said once, and what stays on show."""

from enum import Enum, auto

from msgspec.structs import replace

from host.dialogue.lines import Lines
from host.dialogue.types import Reply
from host.session import inputs as inp


class Trouble(Enum):
    MICROPHONE = auto()
    LOUDSPEAKER = auto()
    DISK = auto()


_STANDING: dict[inp.Fault, Trouble] = {
    "microphone-lost": Trouble.MICROPHONE,
    "microphone-silent": Trouble.MICROPHONE,
    "no-microphone": Trouble.MICROPHONE,
    "loudspeaker-lost": Trouble.LOUDSPEAKER,
}
_MENDED: dict[inp.Fault, Trouble] = {
    "microphone-back": Trouble.MICROPHONE,
    "loudspeaker-back": Trouble.LOUDSPEAKER,
}


class Troubles:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._standing: dict[Trouble, str] = {}
        self._warned: set[inp.Fault | Trouble] = set()

    @property
    def notice(self) -> str:
        return " ".join(self._standing.values())

    def report(self, fault: inp.Fault) -> Reply | None:
        said = self._lines(f"fault.{fault}")
        if fault in _STANDING:
            self._standing[_STANDING[fault]] = said[0]
        if fault in _MENDED:
            self._standing.pop(_MENDED[fault], None)
        if fault in self._warned:
            return None
        if fault == "too-slow":
            self._warned.add(fault)
        return Reply(tuple(said), notice=fault in _STANDING)

    def with_save_warning(self, reply: Reply | None, *, saving: bool) -> Reply | None:
        if saving:
            self._standing.pop(Trouble.DISK, None)
            return reply
        said = self._lines("fault.not-saving")
        self._standing[Trouble.DISK] = said[0]
        if reply is None or Trouble.DISK in self._warned:
            return reply
        self._warned.add(Trouble.DISK)
        return replace(reply, lines=(*reply.lines, *said), routine=False, notice=not reply.lines)
