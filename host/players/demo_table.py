"""The demo's table: synthetic players whose speech goes straight to the recogniser."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np
from msgspec.structs import replace

from host.audio.samples import RATE
from host.dialogue.types import Reply
from host.errors import GamehostError
from host.games.views import TableView
from host.players.demo_players import DemoPlayers, Knowledge, Line, Voices
from host.session.inputs import Light
from host.session.ports import Display, Frame, SeatView
from host.voice.speaking import HostVoice

_BLOCK = RATE // 10
_SILENCE_BEFORE, _SILENCE_AFTER = 0.3, 2.5
_BREATH = 0.3
_READING_SPEED = 30
"""Characters a second."""
_LOOK_LIMIT = 15
_MOST_TRIES = 12


class DemoTable:
    """The session's seats, and a source of `blocks` for ears that keep in step with the game."""

    def __init__(self, players: DemoPlayers, voices: Voices, voice: HostVoice | None, *, paced: bool):
        """Unless it is `paced`, it plays as fast as it can."""
        self._players, self._voices, self._voice, self._paced = players, voices, voice, paced
        self._shown = threading.Condition()
        self._display: Display | None = None
        self._on_line: Callable[[Line], None] | None = None
        self._frame: Frame | None = None
        self._seats: Mapping[str, SeatView] = {}
        self._light: Light = "speaking"
        self._hints: tuple[str, ...] = ()
        self._said: list[str] = []
        self._private: tuple[str, ...] = ()
        self._speeches = 0

    @contextlib.contextmanager
    def shown_on(self, display: Display, on_line: Callable[[Line], None] | None) -> Iterator[None]:
        """Without `on_line`, what a player says takes the place of the hints."""
        self._display, self._on_line = display, on_line
        try:
            yield
        finally:
            # The ears' thread may outlive the display.
            with self._shown:
                self._display = None

    def deal(self, frame: Frame, seats: Mapping[str, SeatView]) -> None:
        with self._shown:
            self._frame, self._seats = frame, seats
            self._set_light(self._light)
            self._shown.notify()

    def rename(self, old: str, new: str) -> None:
        """The players go by the names in the next deal."""

    def note(self, reply: Reply, view: TableView) -> None:
        """The session's transcript."""
        self._said += reply.lines
        self._private = reply.private or self._private
        if reply.lines:
            self._speeches = self._frame.speeches + 1 if self._frame else 1

    def blocks(self, rounds: int) -> Iterator[bytes]:
        """Each block is asked for only when the host has answered what it heard in the one before."""
        tries, before = 0, None
        while True:
            with self._shown:
                # "Eyes open" comes only when the private look is over.
                self._shown.wait_for(
                    lambda: self._frame and self._frame.speeches >= self._speeches, _LOOK_LIMIT
                )
                assert self._frame
                view = self._frame.view
                moves = {name: seat.moves for name, seat in self._seats.items()}
            said, private, self._said, self._private = tuple(self._said), self._private, [], ()
            self._listen_to(said)
            if len(view.recap) >= rounds or view.phase == "over":
                return
            tries, before = tries + 1 if view == before else 0, view
            if tries > _MOST_TRIES:
                raise GamehostError("The recogniser does not understand the synthetic players.")
            line = self._players.next_line(
                Knowledge(view.phase, view.question, view.turn or "", moves, said, private)
            )
            if self._on_line:
                self._on_line(line)
            else:
                self._hints = (line.text,)
            yield from self._say(line)

    def _listen_to(self, said: Sequence[str]) -> None:
        self._hints = ()
        self._set_light("speaking" if said else "listening")
        if self._voice:
            time.sleep(_BREATH)
            self._voice.finish()
        elif self._paced:
            time.sleep(_BREATH + len(" ".join(said)) / _READING_SPEED)
        self._set_light("listening")

    def _say(self, line: Line) -> Iterator[bytes]:
        sound = self._voices.sound(line)
        if self._voice:
            self._voice.loudspeaker.play(sound)
        self._set_light("hearing")
        before, after = (np.zeros(int(each * RATE), np.float32) for each in (_SILENCE_BEFORE, _SILENCE_AFTER))
        samples = np.concatenate([before, sound.at(RATE), after])
        began = time.monotonic() - _SILENCE_BEFORE
        for start in range(0, len(samples), _BLOCK):
            if self._said and start > len(samples) - len(after):
                break
            if self._paced:
                time.sleep(max(0, began + start / RATE - time.monotonic()))
            yield samples[start : start + _BLOCK].tobytes()

    def _set_light(self, light: Light) -> None:
        with self._shown:
            self._light = light
            if self._display and self._frame:
                self._display.show(replace(self._frame, light=light, hints=self._hints))
