"""The host's voice and tones: a `ports.Voice` that renders and plays in the background."""

import contextlib
import string
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np

from host.audio.loudspeaker import Loudspeaker, Sound
from host.dialogue.types import Tone, Voiced
from host.errors import GamehostError
from host.session.inputs import Fault, Faulted, Input, Post
from host.voice.rendering import Renderer, choose_speaker, sentences
from host.voice.synthesis import Speaker

ECHO = 0.3
"""Seconds for which the room and the microphone's own delay still carry the host's last sound."""
_LAST_WORDS_LIMIT = 30.0
_POLL_SECONDS = 0.02
_LEAST_VOLUME = 0.1
COMPUTER_PITCH = 1.14
"""Played so much faster, the host's voice is another's."""

# Each note has its hertz, its start and its seconds. They are short because the host is deaf meanwhile.
_NOTES: dict[Tone, tuple[tuple[float, float, float], ...]] = {
    Tone.BELL: ((1319, 0, 0.6), (1976, 0, 0.4), (2637, 0, 0.25)),
    Tone.FOUL: ((196, 0, 0.4), (208, 0, 0.4), (392, 0, 0.4), (588, 0, 0.3)),
    Tone.RIGHT: ((784, 0, 0.16), (1047, 0.1, 0.3)),
    Tone.WRONG: ((392, 0, 0.16), (311, 0.12, 0.24)),
    Tone.HEARD: ((880, 0, 0.09),),
    Tone.FANFARE: (
        (523, 0, 0.2),
        (659, 0.13, 0.2),
        (784, 0.26, 0.2),
        (1047, 0.39, 0.7),
        (523, 0.39, 0.7),
    ),
}
_RATE = 22050
_PEAK = 0.5 * np.iinfo(np.int16).max
_ATTACK = 0.005


class HostVoice:
    def __init__(self, speaker: Speaker, post: Post, loudspeaker: str | None = None):
        self._post = post
        self._changed = threading.Condition()
        self._waiting: deque[str | Tone] = deque()
        """The part being rendered stays at the front until it is played."""
        self._likely = deque(f"{letter}," for letter in string.ascii_uppercase)
        """To be rendered ahead: what the echo of a clue starts with."""
        self._hushes = 0
        self._volume = 1.0
        self._closed = self._voiceless = False
        self._renderer = Renderer(speaker, lambda: self._fault("voice-restarted"))
        self.loudspeaker = Loudspeaker(loudspeaker, self._fault)
        threading.Thread(target=self._run, daemon=True).start()

    def say(self, parts: Sequence[str | Tone]) -> None:
        with self._changed:
            for part in parts:
                self._waiting.extend(map(type(part), sentences(part)) if isinstance(part, str) else [part])
            self._changed.notify()

    def hush(self) -> None:
        with self._changed:
            self._waiting.clear()
            self._hushes += 1
            self.loudspeaker.hush()

    def set_volume(self, volume: float) -> None:
        self._volume = min(max(volume, _LEAST_VOLUME), 1.0)

    def drowns(self, start: float, end: float) -> bool:
        """Whether audio captured between these times may hold the host's own voice."""
        return self.loudspeaker.sounded(start - ECHO, end)

    @property
    def speaking(self) -> bool:
        """Also between the sentences of one speech, and until its echo has gone."""
        now = time.monotonic()
        with self._changed:
            return bool(self._waiting) or self.drowns(now, now)

    def wait_for_sound(self, limit: float) -> None:
        """Until the first line has begun, or for `limit` seconds."""
        deadline = time.monotonic() + limit
        while not self.loudspeaker.sounded(0, deadline) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)

    def finish(self) -> None:
        """Wait until all has been said."""
        deadline = time.monotonic() + _LAST_WORDS_LIMIT
        while self.speaking and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self.loudspeaker.close()
        self._renderer.close()

    def _fault(self, fault: Fault) -> None:
        if not self._closed:
            self._post(Faulted(fault))

    def _can_prepare(self) -> bool:
        """Only while the host is talking: at other times the recogniser needs the processor."""
        now = time.monotonic()
        return bool(self._likely) and self.loudspeaker.sounded(now, now)

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._waiting or self._can_prepare())
                if self._closed:
                    return
                due, hushes = bool(self._waiting), self._hushes
                part = self._waiting[0] if due else self._likely.popleft()
            sound = tone_sound(part) if isinstance(part, Tone) else self._render(part)
            with self._changed:
                if due and hushes == self._hushes:
                    self._waiting.popleft()
                    if sound:
                        self.loudspeaker.play(sound, self._volume)

    def _render(self, sentence: str) -> Sound | None:
        if self.loudspeaker.lost:
            return None
        try:
            sound = self._renderer.render(str(sentence))
            pitch = COMPUTER_PITCH if isinstance(sentence, Voiced) else 1
            return sound._replace(rate=round(sound.rate * pitch))
        except (GamehostError, OSError):
            # To the table it is all one why the host cannot be heard. Telling them once is enough.
            if not self._voiceless:
                self._voiceless = True
                self._fault("loudspeaker-lost")
            return None


@contextlib.contextmanager
def open_voice(post: Post, lang: str, *, loudspeaker: str | None = None) -> Iterator[HostVoice]:
    """Fetches Piper's voice if that is due, and otherwise returns at once.

    Without a loudspeaker the game goes on, and `loudspeaker-lost` is posted; only a name that matches
    none is an error. An orderly exit waits for the last line to end.
    """
    accepted = not loudspeaker

    def report(fault: Input) -> None:
        if accepted:
            post(fault)

    with contextlib.closing(HostVoice(choose_speaker(lang), report, loudspeaker)) as voice:
        if loudspeaker and (trouble := voice.loudspeaker.first_trouble()):
            known = isinstance(trouble, GamehostError)
            raise trouble if known else GamehostError("The loudspeaker does not work: {}.", trouble)
        accepted = True
        yield voice
        voice.finish()


def tone_sound(tone: Tone) -> Sound:
    """Made from sine waves."""
    notes = _NOTES[tone]
    samples = np.zeros(max(int(start * _RATE) + int(length * _RATE) for _, start, length in notes))
    for hertz, start, length in notes:
        at = np.arange(int(length * _RATE)) / _RATE
        envelope = np.minimum(at / _ATTACK, 1) * (1 - at / length) ** 2
        samples[int(start * _RATE) :][: len(at)] += envelope * np.sin(2 * np.pi * hertz * at)
    return Sound((samples * _PEAK / np.abs(samples).max()).astype(np.int16).tobytes(), _RATE)
