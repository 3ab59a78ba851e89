"""How a saved game was being hosted, kept beside its journal so that `resume` can do the same."""

from pathlib import Path

import msgspec

from host.chain.mat import Shape
from host.paths import replacing
from host.session.table import Moment
from host.storage import private

SUFFIX = ".evening"


class Evening(msgspec.Struct, frozen=True, omit_defaults=True):
    typed: bool = False
    mute: bool = False
    engine: str | None = None
    model: str | None = None
    screen: bool = False
    phones: bool = False
    bind: str | None = None
    port: int = 0
    tokens: dict[str, str] = {}
    seats: dict[str, str] = {}
    """The token of each player's phone."""
    sat_at: dict[str, int] = {}
    """The step at which each of those phones sat down."""
    shapes: dict[int, Shape] = {}
    """The chain, by round."""
    earlier_steps: int = 0
    moment: Moment = Moment()


def load(journal: Path) -> Evening:
    """A game without a readable record is hosted by the flags alone."""
    try:
        return msgspec.json.decode(journal.with_suffix(SUFFIX).read_bytes(), type=Evening)
    except (OSError, ValueError, msgspec.DecodeError):
        return Evening()


def save(journal: Path, evening: Evening) -> bool:
    """False if it could not be written."""
    try:
        with replacing(journal.with_suffix(SUFFIX), private.opener) as file:
            file.write(msgspec.json.encode(evening))
    except OSError:
        return False
    return True
