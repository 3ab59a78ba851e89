"""Synthetic players, for the demo and the virtual room.

They follow no script. They look at the table and say what is due, so a line that is missed or misheard
costs another try and not the game.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import msgspec

from host.audio.loudspeaker import Sound
from host.paths import grammar_dir
from host.voice.rendering import Renderer, choose_speaker
from host.words import language

# Played faster or slower, one voice makes several, and a repeated line sounds a little different.
_PITCHES = (1.0, 0.96, 1.03, 0.92, 0.98)
_SYSTEM_PACE = 0.82
_SHOUTS_BEFORE_COMPLAINT = 4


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


def teams_for(game: str, lang: str) -> list[tuple[str, ...]]:
    names = material(lang).names
    return [names[:2], names[2:4]] if game == "duel" else [names[:3]]


class Scene(NamedTuple):
    """What the players know. The names are those of `play --json`."""

    phase: str
    question: str | None
    turn: str
    letters: str
    said: tuple[str, ...]
    """The host's reply to their last line."""
    private: tuple[str, ...]
    """What the player in turn was shown since then."""


class Line(NamedTuple):
    player: str
    text: str
    attempt: int


class DemoPlayers:
    def __init__(self, lang: str, teams: list[tuple[str, ...]], *, blunder_every: int = 0):
        """In the first round and every `blunder_every` after it, the first guess is wrong; with 0, never."""
        self._material, self._initial = material(lang), language(lang).initial
        self._teams, self._blunder_every = teams, blunder_every
        self._offered: tuple[str, ...] = ()
        self._term = self._last_clue = ""
        self._clues: set[str] = set()
        self._attempts: Counter[str] = Counter()
        self._rounds = 0
        self._scene: Scene | None = None

    def next_line(self, scene: Scene) -> Line:
        before, self._scene = self._scene, scene
        if not before or before[:3] != scene[:3]:
            self._attempts.clear()
            if scene.phase == "secret":
                self._offered = ()
            elif before and before.phase == "secret":
                self._rounds += 1
                self._clues.clear()
        if scene.private:
            self._offered = scene.private
            self._term = next((t for t in scene.private if t in self._material.terms), scene.private[0])
        clue, self._last_clue = self._last_clue, ""
        if clue and scene.phase != "clue":
            self._clues.add(clue)
            if self._misheard(clue, scene):
                return self._line(scene.turn, "correct", word=clue)
        return self._due(scene)

    def _misheard(self, clue: str, scene: Scene) -> bool:
        echoed = scene.phase == "guess" or scene.question == "foul"
        return echoed and clue.casefold() not in " ".join(scene.said).casefold()

    def _due(self, scene: Scene) -> Line:
        team = next(team for team in self._teams if scene.turn in team)
        guesser = team[(team.index(scene.turn) + 1) % len(team)]
        match scene.question or scene.phase:
            case "secret" if len(self._offered) > 1:
                number = self._material.numbers[self._offered.index(self._term)]
                return self._line(scene.turn, "choose", number=number)
            case "secret":
                return self._line(scene.turn, "show")
            case "clue":
                self._last_clue = self._clue(scene.letters)
                return self._line(scene.turn, "clue", word=self._last_clue)
            case "guess":
                blunder = self._blunders() and len(self._clues) < 2
                return self._line(guesser, "guess", word=self._wrong_word() if blunder else self._term)
            case "shaping":
                return self._shout(guesser, team[team.index(scene.turn) - 1], scene.turn)
            case "who":
                return self._line(scene.turn, "credit", name=guesser)
            case "steal":
                return self._line(scene.turn, "no-steal")
            case _:
                return self._line(scene.turn, "no")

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
        return usable[self._attempts["clue"] // 2 % len(usable)]

    def _shout(self, guesser: str, other: str, shaper: str) -> Line:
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
