"""What travels over the sockets, as JSON. The pages and the server ship together, so this is not public."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from host.chain.mat import Shape
from host.paths import grammar_dir
from host.session.ports import Frame, SeatView
from host.web.limits import TEXT_CHARACTERS
from host.yaml_files import read_yaml

Text = Annotated[str, Meta(max_length=TEXT_CHARACTERS)]


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Message, frozen=True):
    """A phone's first word, with the token of the seat that it had."""

    token: Text = ""


class Sit(_Message, frozen=True):
    name: Text


class Leave(_Message, frozen=True):
    pass


class Tap(_Message, frozen=True):
    """It names no seat: the token decides who acts."""

    step: int
    action: Text
    text: Text = ""
    id: Text = ""
    """The same when a page sends a tap again, not knowing whether it arrived."""


class Free(_Message, frozen=True):
    """The table screen frees a seat."""

    name: Text


class Push(_Message, frozen=True):
    """The chain as the shaper's page has it."""

    shape: Shape


class Pushed(_Message, frozen=True):
    """Without a shape, the chain lies in a ring."""

    shape: Shape


class Chair(Struct, frozen=True):
    name: str
    phone: Literal["none", "away", "here"]


class Labelled(_Message, frozen=True):
    lang: str
    labels: dict[str, str]


class TableChanged(_Message, frozen=True):
    frame: Frame
    chairs: tuple[Chair, ...]
    join_url: str | None
    shapes: tuple[Shape, ...] = ()
    """Of the rounds in the recap."""


class OwnSeat(Struct, frozen=True):
    name: str
    token: str
    view: SeatView
    late: bool = False
    """It is not sent the secret, which was looked at before it sat down."""


class PhoneChanged(_Message, frozen=True):
    frame: Frame
    chairs: tuple[Chair, ...]
    seat: OwnSeat | None
    shapes: tuple[Shape, ...] = ()


class Taken(_Message, frozen=True):
    id: str
    note: str = ""


class Refused(_Message, frozen=True):
    """Without a note, the tap came too late, or was not this seat's to make."""

    id: str
    note: str = ""


class Closed(_Message, frozen=True):
    """The host is stopping on purpose."""


class Beat(_Message, frozen=True):
    pass


FromPhone = Hello | Sit | Leave | Tap | Push
FromTable = Free | Push
ToPage = Labelled | TableChanged | PhoneChanged | Taken | Refused | Pushed | Closed | Beat


@cache
def load_labels(lang: str) -> dict[str, str]:
    """The words on the pages, each under its dotted name, such as `prompt.clue`."""
    sections = read_yaml(grammar_dir(lang) / "screen.yaml")
    return {f"{section}.{key}": text for section, labels in sections.items() for key, text in labels.items()}
