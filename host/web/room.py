"""Who sits where, and what each page is sent. All of it runs on the server's loop."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from host.session.inputs import Post, Seated, Tapped
from host.session.ports import Frame, SeatView
from host.web.connection import Connection
from host.web.limits import DOUBLE_TAP_SECONDS
from host.web.messages import (
    Chair,
    FromPhone,
    Hello,
    Leave,
    OwnSeat,
    PhoneChanged,
    Refused,
    Sit,
    TableChanged,
    Tap,
)
from host.web.tokens import new_token, same_token


@dataclass(eq=False)
class _Seat:
    name: str
    token: str = field(default_factory=new_token)
    view: SeatView = field(default_factory=SeatView)
    last_tap: Tap | None = None
    tapped_at: float = 0.0


class Room:
    def __init__(self, post: Post, join_url: str | None) -> None:
        self._post = post
        self._join_url = join_url
        self.shown: Frame | None = None
        self._dealt: Frame | None = None
        self._views: Mapping[str, SeatView] = {}
        self._seats: dict[str, _Seat] = {}
        self._tables: set[Connection] = set()
        self._phones: dict[Connection, _Seat | None] = {}
        self._present: frozenset[str] = frozenset()

    def show(self, frame: Frame) -> None:
        self.shown = frame
        for connection in self._tables:
            connection.wake()

    def deal(self, frame: Frame, views: Mapping[str, SeatView]) -> None:
        # A phone has buttons for its moves.
        views = {name: SeatView(view.terms, view.actions) for name, view in views.items()}
        self._dealt, self._views = frame, views
        for name in self._seats.keys() - self._names():
            self._vacate(name)
        for seat in self._seats.values():
            seat.view = views.get(seat.name, SeatView())
        self._changed()

    def rename(self, old: str, new: str) -> None:
        if seat := self._seats.pop(old, None):
            self._vacate(new)
            seat.name = new
            self._seats[new] = seat

    def add_table(self, connection: Connection) -> None:
        self._tables.add(connection)
        connection.wake()

    def free(self, name: str) -> None:
        self._vacate(name)
        self._changed()

    def hear_phone(self, connection: Connection, request: FromPhone) -> None:
        seat = self._phones.get(connection)
        match request:
            case Tap():
                self._tap(connection, seat, request)
                return
            case Hello(token):
                self._phones[connection] = next(
                    (seat for seat in self._seats.values() if same_token(token, seat.token)), None
                )
            case Sit(name) if seat is None and name in self._names() and name not in self._seats:
                view = self._views.get(name, SeatView())
                self._phones[connection] = self._seats[name] = _Seat(name, view=view)
            case Leave() if seat:
                self._vacate(seat.name)
        self._changed()

    def drop(self, connection: Connection) -> None:
        """The seat stays taken: its phone may only be asleep."""
        self._tables.discard(connection)
        if self._phones.pop(connection, None):
            self._changed()

    def for_table(self) -> TableChanged | None:
        return TableChanged(self.shown, self._chairs(), self._join_url) if self.shown else None

    def for_phone(self, connection: Connection) -> PhoneChanged | None:
        if self._dealt is None:
            return None
        seat = self._phones.get(connection)
        own = OwnSeat(seat.name, seat.token, seat.view) if seat else None
        return PhoneChanged(self._dealt, self._chairs(), own)

    def _tap(self, connection: Connection, seat: _Seat | None, tap: Tap) -> None:
        now = time.monotonic()
        if seat and tap == seat.last_tap and now - seat.tapped_at < DOUBLE_TAP_SECONDS:
            return
        current = self._dealt is not None and tap.step == self._dealt.step
        if seat and current and any(action.id == tap.action for action in seat.view.actions):
            seat.last_tap, seat.tapped_at = tap, now
            self._post(Tapped(seat.name, tap.step, tap.action, _one_line(tap.text)))
        else:
            connection.refuse(Refused(tap))

    def _names(self) -> list[str]:
        return [player.name for player in self._dealt.view.players] if self._dealt else []

    def _chairs(self) -> tuple[Chair, ...]:
        return tuple(
            Chair(name, "here" if name in self._present else "away" if name in self._seats else "none")
            for name in self._names()
        )

    def _vacate(self, name: str) -> None:
        if seat := self._seats.pop(name, None):
            self._phones |= {connection: None for connection, held in self._phones.items() if held is seat}

    def _changed(self) -> None:
        present = frozenset(seat.name for seat in self._phones.values() if seat)
        if present != self._present:
            self._present = present
            self._post(Seated(present))
        for connection in (*self._tables, *self._phones):
            connection.wake()


def _one_line(text: str) -> str:
    """What a phone types ends up on the terminal, which would obey control characters."""
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())
