"""The trials behind `gamehost doctor`. Each runs what a game would run."""

import math
import queue
import time
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

import numpy as np

from host.audio.loudspeaker import Loudspeaker, Sound
from host.audio.microphone import Block, Microphone
from host.dialogue.lines import Lines
from host.dialogue.types import Context, Expectation, Tone
from host.errors import GamehostError
from host.listening.recognition import Recognition
from host.session.inputs import Heard, Input
from host.voice.speaking import ECHO
from host.voice.tones import tone_sound

SILENCE = -90.0
"""The level, in decibels, that stands for no sound at all."""
_LISTENING_SECONDS = 10.0
_LEVEL_ONLY_SECONDS = 2.5
_POLL_SECONDS = 0.05
_WORDS_WANTED = 3


class Sample(NamedTuple):
    """What the microphone gave."""

    words: list[str]
    peak: float
    """In decibels below full scale."""
    dead: bool


def play_test(name: str | None, line: Sound | None) -> None:
    """Ring the bell and say the line. Raises if there is no loudspeaker."""
    with closing(Loudspeaker(name, lambda fault: None)) as loudspeaker:
        if trouble := loudspeaker.first_trouble():
            raise trouble
        loudspeaker.play(tone_sound(Tone.BELL))
        if line:
            loudspeaker.play(line)
        while loudspeaker.sounded(time.monotonic() - ECHO, time.monotonic()):
            time.sleep(_POLL_SECONDS)


def take_sample(
    name: str | None,
    lang: str,
    recognition: Recognition | None,
    on_ready: Callable[[], None],
    on_level: Callable[[float], None],
) -> Sample:
    """Listen until three words have been heard or time is up; without a recogniser, only for a moment."""
    blocks: queue.SimpleQueue[Block] = queue.SimpleQueue()
    words: list[str] = []

    def take(block: Block) -> None:
        blocks.put(block)
        on_level(_level(block))

    def note(heard: Input) -> None:
        if isinstance(heard, Heard):
            words.extend(heard.text.split())

    with closing(Microphone(name, take, lambda fault: None)):
        if recognition:
            recognition.run([Expectation(0, Context(lang, Lines(lang).wake_word))], note)
        on_ready()
        seconds, peak, dead = 0.0, SILENCE, False
        while (
            seconds < (_LISTENING_SECONDS if recognition else _LEVEL_ONLY_SECONDS)
            and len(words) < _WORDS_WANTED
            and not dead
        ):
            try:
                block = blocks.get(timeout=_LISTENING_SECONDS / 2)
            except queue.Empty:
                raise GamehostError("The microphone stopped giving sound.") from None
            seconds, peak, dead = seconds + block.end - block.start, max(peak, _level(block)), block.dead
            if recognition:
                recognition.run([block.samples], note)
    if recognition and len(words) < _WORDS_WANTED:
        recognition.run(["flush"], note)
    return Sample(words, peak, dead)


def _level(block: Block) -> float:
    peak = float(np.abs(np.frombuffer(block.samples, np.float32)).max())
    return max(SILENCE, 20 * math.log10(peak)) if peak else SILENCE
