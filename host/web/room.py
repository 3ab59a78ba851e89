"""Who sits where, and what each page is sent. All of it runs on the server's loop."""

import time
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from host.chain.mat import Shape, is_chain
from host.games.setup import is_writing, name_key
from host.games.views import TableView
from host.session.inputs import JOIN, NAMING, Peeked, Post, Receipt, Seated, Tapped
from host.session.ports import Frame, SeatView
from host.storage.journal import Evening
from host.web.connection import Connection
from host.web.limits import DOUBLE_TAP_SECONDS, new_token, same_token
from host.web.messages import (
    Chair,
    Closed,
    FromPhone,
    FromTable,
    Hello,
    Leave,
    OwnSeat,
    PhoneChanged,
    Push,
    Refused,
    Sit,
    TableChanged,
    Taken,
    Tap,
)

_TAPS_KEPT = 256


class Mat:
    """The chain that people push, and the shape in which each round left it."""

    def __init__(self, shapes: dict[int, Shape]) -> None:
        self._view = TableView(None, "lobby")
        self.shapes = shapes
        """By round, so that undo brings a shape back."""

    @property
    def shaper(self) -> str | None:
        """Who may move the chain."""
        return self._view.turn if self._view.phase == "shaping" else None

    @property
    def shape(self) -> Shape:
        return self.shapes.get(self._view.round, ())

    def finished(self) -> tuple[Shape, ...]:
        """One for each round of the recap."""
        view = self._view
        after = view.round + (view.phase == "over")
        rounds = range(after - len(view.recap), after) if self.shapes else ()
        return tuple(self.shapes.get(number, ()) for number in rounds)

    def follow(self, view: TableView) -> None:
        if view.question == "resume":
            return
        # A new card gets a fresh chain, and so does a new game.
        fresh = view.phase in ("secret", "lobby") or (not view.recap and self._view.round > 2)
        self.shapes = {n: shape for n, shape in self.shapes.items() if n <= view.round - fresh}
        self._view = view

    def push(self, shape: Shape) -> bool:
        if fits := is_chain(shape):
            self.shapes = self.shapes | {self._view.round: shape}
        return fits


@dataclass(eq=False)
class _Seat:
    name: str
    token: str = field(default_factory=new_token)
    view: SeatView = field(default_factory=SeatView)
    sat_at: int = -1
    """The step at which its phone sat down."""
    found: tuple[str, ...] = ()
    """The secret that it was sent on sitting down."""
    last_tap: Tap | None = None
    tapped_at: float = 0.0

    @property
    def late(self) -> bool:
        """Its player already knows the secret, and anyone can tap a free name."""
        return self.view.opened_at is not None and self.view.opened_at <= self.sat_at

    @property
    def shown(self) -> SeatView:
        if not self.late:
            return self.view
        return SeatView((), tuple(each for each in self.view.actions if each.kind not in ("hold", "term")))


@dataclass(eq=False)
class _Waiting:
    """A tap that the session has yet to answer."""

    tapped: Tapped
    tap: Tap
    connection: Connection


class Room:
    def __init__(self, post: Post, join_url: str | None, saved: Evening) -> None:
        self._tokens, self._sat_at = saved.seats if join_url else {}, saved.sat_at
        self._seated = Seated(frozenset(self._tokens), frozenset(self._tokens))
        self._waiting: deque[_Waiting] = deque(maxlen=_TAPS_KEPT)
        self._answers: deque[tuple[Tap, Taken | Refused]] = deque(maxlen=_TAPS_KEPT)
        self._post = post
        self._join_url = join_url
        self.shown: Frame | None = None
        self._dealt: Frame | None = None
        self._views: Mapping[str, SeatView] = {}
        self._seats = {
            name: _Seat(name, token, sat_at=self._sat_at.get(name, -1))
            for name, token in self._tokens.items()
        }
        self._tables: set[Connection] = set()
        self._phones: dict[Connection, _Seat | None] = {}
        self._present: frozenset[str] = frozenset()
        self._mat = Mat(saved.shapes)
        self.gathered = False
        """All players have had a phone connected; without phones, a table screen. Any thread may read it."""

    def noted_in(self, evening: Evening) -> Evening:
        """With what a resumed game needs. That is replaced and never changed, so any thread may ask."""
        evening = replace(evening, shapes=self._mat.shapes)
        return replace(evening, seats=self._tokens, sat_at=self._sat_at) if self._join_url else evening

    def show(self, frame: Frame) -> None:
        self.shown, before = frame, self._mat.shape
        self._mat.follow(frame.view)
        if self._mat.shape != before:
            self._lay_chain()
        for connection in self._tables:
            connection.wake()

    def deal(self, frame: Frame, views: Mapping[str, SeatView]) -> None:
        # A phone has buttons for its moves.
        views = {name: replace(view, moves=()) for name, view in views.items()}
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
        self.gathered |= not self._join_url
        self._greet(connection)

    def hear_table(self, connection: Connection, request: FromTable) -> None:
        if isinstance(request, Push):
            # The laptop is the seat of whoever has no phone at hand.
            self._push(connection, request.shape, allowed=self._mat.shaper not in self._present)
        else:
            self._free(request.name)
            self._changed()

    def hear_phone(self, connection: Connection, request: FromPhone) -> None:
        seat = self._phones.get(connection)
        match request:
            case Tap():
                self._tap(connection, seat, request)
                return
            case Push(shape):
                self._push(connection, shape, allowed=seat is not None and seat.name == self._mat.shaper)
                return
            case Hello(token):
                self._greet(connection)
                self._phones[connection] = next(
                    (seat for seat in self._seats.values() if same_token(token, seat.token)), None
                )
            case Sit(name):
                self._sit(connection, name)
            case Leave() if seat:
                self._free(seat.name)
        self._changed()

    def drop(self, connection: Connection) -> None:
        """The seat stays taken: its phone may only be asleep."""
        self._tables.discard(connection)
        if self._phones.pop(connection, None):
            self._changed()

    def for_table(self) -> TableChanged | None:
        return (
            TableChanged(self.shown, self._chairs(), self._join_url, self._shapes()) if self.shown else None
        )

    def for_phone(self, connection: Connection) -> PhoneChanged | None:
        if self._dealt is None:
            return None
        seat = self._phones.get(connection)
        own = OwnSeat(seat.name, seat.token, seat.shown, seat.late) if seat else None
        return PhoneChanged(self._dealt, self._chairs(), own, self._shapes())

    def answer(self, tapped: Tapped, receipt: Receipt) -> None:
        waiting = next((each for each in self._waiting if each.tapped is tapped), None)
        if waiting is None:
            return
        self._waiting.remove(waiting)
        answer = (Taken if receipt.taken else Refused)(waiting.tap.id, receipt.note)
        if waiting.tap.id and tapped.seat:
            self._answers.append((waiting.tap, answer))
        if receipt.taken and not tapped.seat:
            self._sit(waiting.connection, tapped.text)
            self._changed()
        waiting.connection.tell(answer)

    def close(self) -> None:
        for connection in (*self._tables, *self._phones):
            connection.tell(Closed())

    def _greet(self, connection: Connection) -> None:
        connection.wake()
        if self._mat.shape:
            connection.lay(self._mat.shape)

    def _push(self, connection: Connection, shape: Shape, *, allowed: bool) -> None:
        if self.shown and self.shown.chain:
            # A computer is shaping.
            return
        if allowed and self._mat.shaper and self._mat.push(shape):
            self._lay_chain(but=connection)
        else:
            connection.lay(self._mat.shape)

    def _lay_chain(self, but: Connection | None = None) -> None:
        for connection in {*self._tables, *self._phones}:
            if connection is not but:
                connection.lay(self._mat.shape)

    def _shapes(self) -> tuple[Shape, ...]:
        return (self.shown.shapes if self.shown else ()) or self._mat.finished()

    def _sit(self, connection: Connection, wanted: str) -> bool:
        free = (name for name in self._names() if name not in self._seats)
        name = next((name for name in free if name_key(name) == name_key(wanted)), None)
        if name is None or self._dealt is None or connection not in self._phones or self._phones[connection]:
            return False
        seat = _Seat(name, view=self._views.get(name, SeatView()), sat_at=self._dealt.step)
        seat.found = seat.shown.terms
        self._phones[connection] = self._seats[name] = seat
        return True

    def _tap(self, connection: Connection, seat: _Seat | None, tap: Tap) -> None:
        if tap.id and self._is_repeated(connection, tap):
            return
        now, text = time.monotonic(), _one_line(tap.text)
        current = self._dealt is not None and (tap.step == self._dealt.step or tap.action in NAMING)
        offered = [action.id for action in seat.shown.actions] if seat else [JOIN]
        if not (current and tap.action in offered):
            connection.tell(Refused(tap.id))
        elif seat is None and self._sit(connection, text):
            self._changed()
            connection.tell(Taken(tap.id))
        elif seat and not tap.id and tap == seat.last_tap and now - seat.tapped_at < DOUBLE_TAP_SECONDS:
            return
        else:
            if seat:
                seat.last_tap, seat.tapped_at = tap, now
            tapped = Tapped(seat.name if seat else "", tap.step, tap.action, text)
            self._waiting.append(_Waiting(tapped, tap, connection))
            self._post(tapped)

    def _is_repeated(self, connection: Connection, tap: Tap) -> bool:
        """A tap that is sent again is not made again, but its answer goes to where the phone is now."""
        for waiting in self._waiting:
            if waiting.tap == tap:
                waiting.connection = connection
                return True
        answer = next((answer for earlier, answer in self._answers if earlier == tap), None)
        if answer:
            connection.tell(answer)
        return answer is not None

    def _names(self) -> list[str]:
        """Of the people. A computer has no seat that a phone could take."""
        return [each.name for each in self._dealt.view.players if not each.computer] if self._dealt else []

    def _chairs(self) -> tuple[Chair, ...]:
        return tuple(
            Chair(name, "here" if name in self._present else "away" if name in self._seats else "none")
            for name in self._names()
        )

    def _free(self, name: str) -> None:
        seat = self._seats.get(name)
        view = self._dealt and self._dealt.view
        unplayed = view and view.phase in ("secret", "clue") and not view.clues
        if seat and ((unplayed and seat.shown.terms) or set(seat.found) & set(seat.view.terms)):
            self._post(Peeked(name))
        self._vacate(name)

    def _vacate(self, name: str) -> None:
        if seat := self._seats.pop(name, None):
            self._phones |= {connection: None for connection, held in self._phones.items() if held is seat}

    def _changed(self) -> None:
        present = frozenset(seat.name for seat in self._phones.values() if seat)
        self.gathered |= bool(present) and present >= set(self._names())
        tokens = {name: seat.token for name, seat in self._seats.items()}
        # A late phone counts as none: the word is on the laptop.
        names = frozenset(name for name, seat in self._seats.items() if not seat.late)
        seated = Seated(names, names - present)
        if (present, tokens, seated) != (self._present, self._tokens, self._seated):
            # A seat must never be saved without the step that makes it late.
            self._sat_at = {name: seat.sat_at for name, seat in self._seats.items()}
            self._present, self._tokens, self._seated = present, tokens, seated
            self._post(seated)
        for connection in (*self._tables, *self._phones):
            connection.wake()


def _one_line(text: str) -> str:
    """What a phone types ends up on the terminal, which would obey control characters."""
    return " ".join("".join(char if is_writing(char) else " " for char in text).split())
