"""`gamehost play` in the virtual room, with synthetic players at the table.

The players wait for what the host prints and for its loudspeaker to fall silent, and repeat themselves
when they are not heard. So a busy machine makes a game slower, but does not derail it.
"""

import json
import queue
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Protocol

import msgspec
import numpy as np

from host.audio.loudspeaker import Sound
from host.audio.recordings import resample
from host.audio.samples import Audio
from host.engines.registry import find_model, find_second_opinion
from host.games.moves import Move
from host.listening.phrases.lexicon import lexicon
from host.paths import cache_dir
from host.players.demo_players import DemoPlayers, Knowledge, Line, Voices, material, players_for
from host.voice.rendering import LineCache, choose_speaker, sentences
from host.voice.synthesis import Speaker
from host.words import language
from scripts.rigs.room import RATE, Recording, Room, open_room
from scripts.rigs.room_players import FreePlayers, TableVoices

PATIENCE = 120.0
_REPLY, _REPLY_TO_SHOUT = 20.0, 4.0
_QUIET = 0.55
_SILENT_END = 0.12
_GIVEN_UP_ON = 10.0
_MOST_TRIES = 12
_EARLY, _SEARCHED = 10, 60
_REST_OF_LINE = 2.0
_PIECES_COMPARED = 6
_LEAST_LIKENESS = 0.8


class StuckError(RuntimeError):
    """The host has missed the same move time after time."""


class Players(Protocol):
    def next_line(self, known: Knowledge) -> Line: ...


class RoomGame:
    def __init__(
        self,
        room: Room,
        host: "subprocess.Popen[str]",
        players: Players,
        voices: Voices | TableVoices,
        speaker: Speaker | None,
    ):
        """Without a `speaker`, nothing is known of how the host's lines sound."""
        self.room, self.host = room, host
        self.log: list[str] = []
        """All that was said, by players and host."""
        self.said: list[str] = []
        self.view: dict[str, Any] = {}
        self.delays: list[float] = []
        """From the end of each phrase to the start of its reply, as a bystander would hear it."""
        self.spoken = self.unheard = self.ignored = self.rounds = 0
        self.loudspeaker = room.record()
        self._air: Recording | None = None
        self._players, self._voices = players, voices
        self._speaker, self._cache = speaker, LineCache()
        self._printed: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._moves: dict[str, list[Move]] = {}
        self._reply: list[str] = []
        self._private: list[str] = []
        self._unspoken: list[str] = []
        self._first_said: dict[str, int] = {}
        """For each sentence, how many samples had been recorded by then."""
        self._last_said = 0
        """The same for the latest reply."""
        self._asked = time.monotonic()
        threading.Thread(target=self._read, daemon=True).start()

    @property
    def over(self) -> bool:
        return bool(self.view["phase"] == "over")

    def time_replies(self) -> None:
        """Fill `delays` from now on."""
        self._air = self.room.record("mic_in.monitor")

    def play(self, until: Callable[[], bool], *, typed: bool = False) -> None:
        tries = 0
        while not (self.over or until()):
            before = dict(self.view)
            self.type() if typed else self.speak()
            tries = tries + 1 if self.view == before else 0
            if tries > _MOST_TRIES:
                raise StuckError("The game is stuck:\n" + "\n".join(self.log))

    def play_round(self) -> None:
        rounds = self.rounds
        self.play(lambda: self.rounds > rounds)

    def speak(self) -> None:
        self.wait_for_silence()
        if not self.over:
            self.say(*self.next_line())

    def next_line(self) -> tuple[Line, Sound]:
        line = self._players.next_line(self._knowledge())
        return line, self._voices.sound(line)

    def end_of_speech(self) -> float | None:
        """When the host's latest lines will end, by `time.monotonic`. It returns once they have begun."""
        due = [each for line in self._unspoken for each in sentences(line)]
        since, deadline = self._last_said, time.monotonic() + _GIVEN_UP_ON
        while due and time.monotonic() < deadline:
            sounds = [sound for sound in map(self._rendered, due) if sound]
            if len(sounds) == len(due) and (
                began := self.loudspeaker.find(sounds[0].at(RATE)[: RATE // 8], since)
            ):
                return began + sum(sound.seconds for sound in sounds) - _SILENT_END
            time.sleep(0.01)
        return None

    def say(self, line: Line, sound: Sound, *, patience: float = _REPLY, wait: bool = True) -> list[str]:
        """The host's reply. With `wait`, once that has been spoken."""
        self._unspoken.clear()
        self.log.append(f"{line.player}: {line.text}")
        self.spoken += 1
        self._asked, recorded = time.monotonic(), len(self._air or ())
        self.room.speak(sound)
        deadline = time.monotonic() + (_REPLY_TO_SHOUT if self.view["phase"] == "shaping" else patience)
        while not self._reply and self.take(deadline - time.monotonic()):
            # An ignored utterance may have been only the first half of the line.
            deadline = min(deadline, time.monotonic() + _REST_OF_LINE)
        self.unheard += not self._reply
        if self._reply and wait:
            self.wait_for_silence()
            self._time_reply(recorded, sound)
        return self._reply

    def take(self, limit: float) -> bool:
        """Read one more line from the host, if it comes in time."""
        try:
            printed = self._printed.get(timeout=max(limit, 0))
        except queue.Empty:
            return False
        if not printed:
            raise RuntimeError(f"The host ended with status {self.host.wait()}:\n" + "\n".join(self.log))
        line = json.loads(printed)
        self.rounds += bool(self.view) and line["view"]["turn"] != self.view["turn"]
        self.ignored += not line["said"]
        self.view = line["view"]
        self._moves = msgspec.convert(line["moves"], dict[str, list[Move]])
        self._private = line["private"] or self._private
        for lines in (self._reply, self._unspoken, self.said):
            lines += line["said"]
        for sentence in (each for said in line["said"] for each in sentences(said)):
            self._first_said.setdefault(sentence, len(self.loudspeaker))
        self._last_said = len(self.loudspeaker) if line["said"] else self._last_said
        self.log.append(f"Host: {' '.join(line['said'])}")
        return True

    def wait_for_line(self, text: str, since: int) -> None:
        """Until the host has said `text` after its first `since` lines."""
        while text not in self.said[since:]:
            if not self.take(PATIENCE):
                raise TimeoutError(f"The host never said {text!r}:\n" + "\n".join(self.log))

    def wait_for_silence(self) -> None:
        """A pause between sentences is no end: the host is not done while one has still to be rendered."""
        waiting = quiet_since = time.monotonic()
        while (now := time.monotonic()) - quiet_since < _QUIET:
            if now - waiting > PATIENCE:
                raise TimeoutError("The loudspeaker never falls silent:\n" + "\n".join(self.log))
            if self.take(0.05):
                waiting = quiet_since = now
            due = [each for line in self._unspoken for each in sentences(line)]
            if self.loudspeaker.last_sound > self._asked and (
                not self._speaker or all(map(self._rendered, due))
            ):
                self._unspoken.clear()
            quiet_since = max(quiet_since, self.loudspeaker.last_sound)
            if self._unspoken and now - max(waiting, self.loudspeaker.last_sound) < _GIVEN_UP_ON:
                quiet_since = now
        self._unspoken.clear()

    def missing_from_recording(self, lines: Sequence[str]) -> list[str]:
        """Those of the lines' sentences whose rendered sound is not in the loudspeaker's recording."""
        recording = self.loudspeaker.samples()

        def is_recorded(sentence: str) -> bool:
            sound, start = self._rendered(sentence), max(0, self._first_said[sentence] - _EARLY * RATE)
            return sound is not None and holds(recording[start : start + _SEARCHED * RATE], sound.at(RATE))

        return sorted(
            each for each in {s for line in lines for s in sentences(line)} if not is_recorded(each)
        )

    def type(self, line: Line | None = None) -> None:
        assert self.host.stdin
        line = line or self._players.next_line(self._knowledge())
        self.log.append(f"{line.player} types: {line.text}")
        print(line.text, file=self.host.stdin, flush=True)
        if not self.take(PATIENCE):
            raise TimeoutError("The host does not answer the keyboard:\n" + "\n".join(self.log))
        # Typing cuts the host short, so only its last reply is spoken in full.
        self._unspoken, self._asked = list(self._reply), time.monotonic()

    def _rendered(self, sentence: str) -> Sound | None:
        return self._speaker and self._cache.get(self._speaker, sentence)

    def _knowledge(self) -> Knowledge:
        view, said, private = self.view, tuple(self._reply), tuple(self._private)
        self._reply, self._private = [], []
        return Knowledge(view["phase"], view["question"], view["turn"], self._moves, said, private)

    def _time_reply(self, recorded: int, sound: Sound) -> None:
        # The host may answer before the end of the sound, and the air carries its echo too.
        ring = self._voices.ring if isinstance(self._voices, TableVoices) else _SILENT_END
        voice = sound.at(RATE)[: -int(ring * RATE)]
        if self._air and (began := self._air.find(voice, recorded)):
            ended = began + len(voice) / RATE
            self.delays += [float(each - ended) for each in self.loudspeaker.loud_times(began)[:1]]

    def _read(self) -> None:
        assert self.host.stdout
        for line in self.host.stdout:
            self._printed.put(line)
        self._printed.put("")


def holds(recording: Audio, sound: Audio) -> bool:
    """Whether most of the sound's loudest pieces are in the recording. A busy machine tears a few."""
    # The recording may be a fraction of a sample off, which matters least at low frequencies.
    recording, sound = (resample(resample(each, RATE, RATE / 4), RATE / 4) for each in (recording, sound))
    size = min(RATE // 8, len(sound))
    pieces = sorted(
        np.split(sound[: len(sound) // size * size], len(sound) // size), key=lambda p: -float(p @ p)
    )
    length = 1 << (len(recording) + size).bit_length()
    spectrum = np.fft.rfft(recording, length)
    energy = np.concatenate([[0], np.cumsum(recording.astype(np.float64) ** 2)])
    loudness = np.sqrt(energy[size:] - energy[:-size] + 1e-3)
    found = [
        (np.fft.irfft(spectrum * np.fft.rfft(piece, length).conj())[: len(loudness)] / loudness).max()
        > _LEAST_LIKENESS * np.linalg.norm(piece)
        for piece in pieces[:_PIECES_COMPARED]
    ]
    return 2 * sum(found) >= len(found)


def fetch_models(lang: str) -> None:
    find_second_opinion(lang, find_model(lang, "whisper").name)
    language(lang).prepare()
    lexicon(lang).load_meanings()
    choose_speaker(lang)
    choose_speaker(lang, "player")


@contextmanager
def cache_without_lines(source: Path | None = None) -> Iterator[str]:
    """A value for GAMEHOST_CACHE with the models and the word data, but nothing rendered yet."""
    with tempfile.TemporaryDirectory() as cache:
        for entry in (source or cache_dir()).iterdir():
            if entry.name != "lines":
                (Path(cache) / entry.name).symlink_to(entry)
        yield cache


@contextmanager
def open_game(
    game: str,
    lang: str,
    *,
    level: str = "normal",
    blunder_every: int = 0,
    free: bool = False,
    table: bool = False,
    checkout: Path | None = None,
    players: Players | None = None,
    flags: Sequence[str] = (),
) -> Iterator[RoomGame]:
    """A room with echo and a host that has said its first line. The demo's players get their deck.

    They talk `free` of set phrases, at a simulated `table`, to the host of another `checkout`. That must have
    fetched its own models, whose formats may differ.
    """
    if not checkout:
        fetch_models(lang)
    names = players_for(game, lang)
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (home / "deck.txt").write_text("\n".join(material(lang).terms), encoding="utf-8")
        room = stack.enter_context(open_room())
        voices = TableVoices(room) if table else Voices(lang)
        stack.callback(voices.close)
        # setpriv: the host must not outlive a run that is killed.
        command = ["setpriv", "--pdeathsig=KILL", sys.executable, "-m", "host"]
        command += ["play", game, "--json", "--moves", "--engine=whisper", f"--lang={lang}"]
        command += [f"--players={','.join(names)}", "--seed=1"]
        command += [] if players else [f"--deck={home / 'deck.txt'}"]
        command += [f"--level={level}", *flags]
        env = room.env | {"GAMEHOST_HOME": str(home), "PYTHONUTF8": "1", "ORT_DISABLE_TELEMETRY": "1"}
        pipe = subprocess.PIPE
        host = stack.enter_context(
            subprocess.Popen(command, cwd=checkout, env=env, stdin=pipe, stdout=pipe, encoding="utf-8")
        )
        stack.callback(host.kill)
        played = RoomGame(
            room,
            host,
            players or (FreePlayers if free else DemoPlayers)(lang, blunder_every=blunder_every),
            voices,
            None if checkout else choose_speaker(lang),
        )
        if not played.take(PATIENCE):
            raise TimeoutError("The host printed nothing.")
        yield played
