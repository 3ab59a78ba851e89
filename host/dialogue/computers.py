"""Seats and names for computer players."""

from collections.abc import Collection

from msgspec.structs import replace

from host.dialogue.lines import Lines
from host.games.refusal import Reason, require
from host.games.setup import Setup, name_key, seats_computers


def free_names(taken: Collection[str], lines: Lines) -> list[str]:
    keys = set(map(name_key, taken))
    return [name for name in lines.fill("computer.names") if name_key(name) not in keys]


def with_computers(setup: Setup, count: int, lines: Lines) -> Setup:
    """With so many more, after the other players. Outlines has room for one."""
    require(not count or seats_computers(setup), Reason.NO_COMPUTER)
    if setup.game == "outlines":
        count = min(count, not setup.computers)
    names = free_names(setup.players, lines)[:count]
    return replace(setup, players=(*setup.players, *names), computers=(*setup.computers, *names))
