"""Synthetic players, for the demo and the virtual room.

They follow no script. They say one of their legal moves, so a line that is missed or misheard
costs another try and not the game. Unlike people, they tell each other the term.
"""

import contextlib
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace

from host.audio.loudspeaker import Sound
from host.audio.samples import RATE
from host.dialogue.lines import Lines
from host.dialogue.types import Reply
from host.errors import GamehostError
from host.games.moves import Move, MoveKind
from host.games.views import TableView
from host.paths import grammar_dir
from host.session.inputs import Light
from host.session.ports import Display, Frame, SeatView
from host.voice.rendering import Renderer, choose_speaker
from host.voice.speaking import HostVoice
from host.words import language

# Played faster or slower, one voice makes several, and a repeated line sounds a little different.
_PITCHES = (1.0, 0.96, 1.03, 0.92, 0.98)
_SYSTEM_PACE = 0.82
_SHOUTS_BEFORE_COMPLAINT = 4
_TRIES_FOR_A_CLUE = 2
_DUEL_PLAYERS, _OTHER_PLAYERS = 4, 3
_BLOCK = RATE // 10
_SILENCE_BEFORE, _SILENCE_AFTER = 0.3, 2.5
_BREATH = 0.3
_READING_SPEED = 30
"""Characters a second."""
_LOOK_LIMIT = 15
_MOST_TRIES = 12


class Material(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A language's `demo.yaml`."""

    names: tuple[str, ...]
    lines: dict[str, tuple[str, ...]]
    numbers: tuple[str, ...]
    closing: str
    spare_clues: tuple[str, ...]
    terms: dict[str, tuple[str, ...]]


@cache
def material(lang: str) -> Material:
    return msgspec.yaml.decode((grammar_dir(lang) / "demo.yaml").read_bytes(), type=Material)


def players_for(game: str, lang: str) -> tuple[str, ...]:
    return material(lang).names[: _DUEL_PLAYERS if game == "duel" else _OTHER_PLAYERS]


class Knowledge(NamedTuple):
    """What the seats can see and hear. The names are those of `play --json --moves`."""

    phase: str
    question: str | None
    turn: str
    moves: Mapping[str, Sequence[Move]]
    """By seat, clockwise."""
    said: tuple[str, ...]
    """The host's reply to their last line."""
    private: tuple[str, ...]
    """What the player in turn was shown since then."""

    def same_point_as(self, other: "Knowledge") -> bool:
        return (self.phase, self.question, self.turn) == (other.phase, other.question, other.turn)

    def who_may(self, kind: MoveKind) -> list[str]:
        """Clockwise from the player in turn."""
        seats = list(self.moves)
        first = seats.index(self.turn)
        return [
            seat
            for seat in seats[first:] + seats[:first]
            if any(move.kind == kind for move in self.moves[seat])
        ]


class Line(NamedTuple):
    player: str
    text: str
    attempt: int


class DemoPlayers:
    def __init__(self, lang: str, *, blunder_every: int = 0):
        """In the first round and every `blunder_every` after it, the first guess is wrong; with 0, never."""
        self._material, self._initial = material(lang), language(lang).initial
        self._blunder_every = blunder_every
        self._offered: tuple[str, ...] = ()
        self._term = self._last_clue = self._guess = self._shouter = ""
        self._lines = Lines(lang)
        self._move: tuple[str, str] | None = None
        """Who has just made one, and how the host would ask whether it was meant."""
        self._clues: set[str] = set()
        self._attempts: Counter[str] = Counter()
        self._rounds = 0
        self._known: Knowledge | None = None

    def next_line(self, known: Knowledge) -> Line:
        if known.question == "meant" and self._move and self._move[1] in " ".join(known.said):
            return self._line(self._move[0], "yes")
        before, self._known = self._known, known
        if not before or not known.same_point_as(before):
            self._attempts.clear()
            if known.phase == "secret":
                self._offered = ()
            elif before and before.phase == "secret":
                self._rounds += 1
                self._clues.clear()
        if known.private:
            self._offered = known.private
            self._term = next((t for t in known.private if t in self._material.terms), known.private[0])
        clue, self._last_clue = self._last_clue, ""
        if clue and known.phase != "clue":
            self._clues.add(clue)
            if self._misheard(clue, known):
                return self._line(known.turn, "correct", word=clue)
        return self._due(known)

    def _misheard(self, clue: str, known: Knowledge) -> bool:
        echoed = known.phase == "guess" or known.question == "foul"
        return echoed and clue.casefold() not in " ".join(known.said).casefold()

    def _due(self, known: Knowledge) -> Line:
        turn = known.turn
        if known.question == "verdict":
            return self._line(turn, "yes" if self._guess == self._term else "no")
        if known.who_may(MoveKind.CHOOSE) and len(self._offered) > 1:
            return self._line(turn, "choose", number=self._material.numbers[self._offered.index(self._term)])
        if known.who_may(MoveKind.LOOK) or known.who_may(MoveKind.CHOOSE):
            return self._line(turn, "show")
        if letters := "".join(move.letter for move in known.moves[turn] if move.kind == MoveKind.CLUE):
            self._last_clue = self._clue(letters)
            return self._line(turn, "clue", word=self._last_clue)
        if guessers := known.who_may(MoveKind.GUESS):
            blunder = self._blunders() and len(self._clues) <= 1
            self._guess = self._wrong_word() if blunder else self._term
            return self._line(guessers[0], "guess", word=self._guess)
        if guessers := known.who_may(MoveKind.SHOUT):
            return self._shout(guessers[0], guessers[-1], turn)
        if credited := [move.player for move in known.moves[turn] if move.kind == MoveKind.CREDIT]:
            return self._line(
                turn, "credit", name=self._shouter if self._shouter in credited else credited[0]
            )
        return self._line(turn, "no-steal" if known.who_may(MoveKind.NO_STEAL) else "no")

    def _blunders(self) -> bool:
        return bool(self._blunder_every) and (self._rounds - 1) % self._blunder_every == 0

    def _wrong_word(self) -> str:
        return self._material.terms.get(self._term, tuple(self._material.terms))[0]

    def _clue(self, letters: str) -> str:
        """One that fits the term if a free tile allows it, else any; another after two tries."""
        terms = self._material.terms
        words = [*terms.get(self._term, ())[1:], *(word for clues in terms.values() for word in clues[1:])]
        fitting = [word for word in (*words, *self._material.spare_clues) if self._initial(word) in letters]
        usable = [word for word in fitting if word not in self._clues] or fitting
        return usable[self._attempts["clue"] // _TRIES_FOR_A_CLUE % len(usable)]

    def _shout(self, guesser: str, other: str, shaper: str) -> Line:
        self._shouter = guesser
        if self._blunders() and not self._attempts["blunder"]:
            self._attempts["blunder"] += 1
            return Line(
                other, self._material.lines["shout"][0].format(word=self._wrong_word().capitalize()), 0
            )
        shouts = self._attempts["shout"]
        if shouts >= _SHOUTS_BEFORE_COMPLAINT + self._attempts["missed"]:
            return self._line(shaper, "missed", name=guesser)
        return self._line(guesser, "shout", word=self._term)

    def _line(self, player: str, kind: str, **slots: str) -> Line:
        attempt = self._attempts[kind]
        self._attempts[kind] += 1
        if kind in ("show", "clue", "guess"):
            letter = self._initial(slots.get("word", player))
            self._move = player, " ".join(self._lines(f"meant.{kind}", letter=letter, name=player))
        wordings = self._material.lines[kind]
        text = wordings[attempt % len(wordings)].format(**slots)
        return Line(player, text[0].upper() + text[1:], attempt)


class Voices:
    """The players' voices. May download Piper's."""

    def __init__(self, lang: str):
        speaker = choose_speaker(lang, "player")
        self._renderer = Renderer(speaker if speaker.piper else speaker._replace(pace=_SYSTEM_PACE))
        self._names = material(lang).names

    def sound(self, line: Line) -> Sound:
        sound = self._renderer.render(line.text)
        pitch = _PITCHES[(self._names.index(line.player) + line.attempt) % len(_PITCHES)]
        return sound._replace(rate=round(sound.rate * pitch))

    def close(self) -> None:
        self._renderer.close()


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
