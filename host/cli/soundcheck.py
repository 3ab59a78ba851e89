"""What `gamehost doctor` tries of the model, the voice and the devices. Each runs what a game would run."""

import argparse
import math
import queue
import sys
import time
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from host.audio.child import ChildError
from host.audio.loudspeaker import Loudspeaker, Sound
from host.audio.microphone import Block, Microphone
from host.cli import remedies
from host.cli.remedies import Report
from host.dialogue.lines import Lines
from host.dialogue.types import Context, Expectation, Tone
from host.engines.registry import ENGINES, choose_model
from host.errors import GamehostError, Message
from host.listening.recognition import Listening, Recognition
from host.messages import translated
from host.printable import for_drawing
from host.session.inputs import Heard, Input
from host.voice.rendering import Renderer, has_piper, installed_speaker, speech_data
from host.voice.speaking import ECHO, tone_sound
from host.words import language

SILENCE = -90.0
"""The level, in decibels, that stands for no sound at all."""
_LISTENING_SECONDS = 10.0
_LEVEL_ONLY_SECONDS = 2.5
_POLL_SECONDS = 0.05
_WORDS_WANTED = 3
_FAINT, _CLIPPING = -40.0, -0.1
_METER_WIDTH, _METER_FLOOR = 30, -60.0
_OTHER_DEVICE = remedies.everywhere("gamehost devices")


class Sample(NamedTuple):
    """What the microphone gave."""

    words: list[str]
    peak: float
    """In decibels below full scale."""
    dead: bool


def check_sound(report: Report, args: argparse.Namespace, locale: str) -> None:
    with ExitStack() as stack:
        recognition = _check_model(report, args, stack)
        _check_loudspeaker(report, args.loudspeaker, _check_voice(report, locale))
        try:
            sample = _take_sample(args.microphone, args.lang, recognition)
        except GamehostError as error:
            report.failed("Microphone", error, _OTHER_DEVICE if args.microphone else remedies.MICROPHONE)
        else:
            _judge(report, sample, asked_to_speak=recognition is not None)


def _check_model(report: Report, args: argparse.Namespace, stack: ExitStack) -> Recognition | None:
    model = choose_model(args.lang, args.engine, args.model)
    if not isinstance(model, Path):
        fetch = remedies.everywhere(f"gamehost models fetch {model}")
        report.failed("Model", Message("{} has not been downloaded yet.", model), fetch)
        return None
    language(args.lang).prepare()
    packages = " ".join(package for engine in ENGINES for package in engine.packages.values())
    stopped = partial(report.failed, "Recogniser", "It crashed or hung.", remedies.reinstall(packages))
    listening = Listening(args.lang, args.engine, str(model), basic=True)
    recognition = stack.enter_context(closing(Recognition(listening, stopped, live=False)))
    try:
        recognition.load()
    except GamehostError as error:
        report.failed("Model", error, remedies.fetch_again(model.name))
        return None
    report.passed("Model", Message("{} loads", model.name))
    return recognition


def _check_voice(report: Report, lang: str) -> Sound | None:
    data, speaker = speech_data(lang), installed_speaker(lang)
    with closing(Renderer(speaker)) as renderer:
        try:
            # Twice, and not from the cache: a voice may fall silent after its first sentence.
            lines = [renderer.speak(data["test_line"]) for _ in range(2)]
            name, line = renderer.name(), lines[-1]
            if not all(each.samples for each in lines):
                raise GamehostError("The voice gives only silence.")
        except (GamehostError, ChildError) as error:
            report.failed("Voice", error, remedies.VOICE)
            return None
    if speaker.piper and speaker.piper.stem not in name:
        cause = Message("Piper does not load, so {} speaks.", name)
        report.failed("Voice", cause, remedies.fetch_again(speaker.piper.stem))
    elif speaker.piper:
        report.passed("Voice", name)
    else:
        fetch = f"gamehost models fetch {data['piper']['host']}"
        better = fetch if has_piper() else remedies.install("piper-tts")
        report.passed("Voice", Message("{} (for a pleasanter one: {})", name, better))
    return line


def _check_loudspeaker(report: Report, name: str | None, line: Sound | None) -> None:
    with closing(Loudspeaker(name, lambda fault: None)) as loudspeaker:
        if trouble := loudspeaker.first_trouble():
            report.failed("Loudspeaker", trouble, _OTHER_DEVICE if name else remedies.LOUDSPEAKER)
            return
        loudspeaker.play(tone_sound(Tone.BELL))
        if line:
            loudspeaker.play(line)
        while loudspeaker.sounded(time.monotonic() - ECHO, time.monotonic()):
            time.sleep(_POLL_SECONDS)
    heard = "you should have heard a bell and a greeting" if line else "you should have heard a bell"
    report.passed("Loudspeaker", heard)


def _take_sample(name: str | None, lang: str, recognition: Recognition | None) -> Sample:
    """Listen until three words have been heard or time is up; without a recogniser, only for a moment."""
    blocks: queue.SimpleQueue[Block] = queue.SimpleQueue()
    words: list[str] = []
    metered = False

    def take(block: Block) -> None:
        blocks.put(block)
        if metered:
            print(f"\r      {_meter(_level(block))}", end="", flush=True, file=for_drawing(sys.stdout))

    def note(heard: Input) -> None:
        if isinstance(heard, Heard):
            words.extend(heard.text.split())

    with ExitStack() as wiping, closing(Microphone(name, take, lambda fault: None)):
        if recognition:
            recognition.run([Expectation(0, Context(lang, Lines(lang).wake_word))], note)
            wording = 'Say three words, as loud as at the table: "{}"'
            print("\n" + translated(wording, speech_data(lang)["test_words"]), flush=True)
        if metered := sys.stdout.isatty():
            wiping.callback(print, "\r" + " " * (_METER_WIDTH + 20), end="\r", file=for_drawing(sys.stdout))
        seconds, peak, dead = 0.0, SILENCE, False
        limit = _LISTENING_SECONDS if recognition else _LEVEL_ONLY_SECONDS
        while seconds < limit and len(words) < _WORDS_WANTED and not dead:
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


def _judge(report: Report, sample: Sample, asked_to_speak: bool) -> None:
    loudest = Message("loudest {}", _meter(sample.peak))
    if sample.dead:
        report.failed("Microphone", "It gives only silence: it is muted or not allowed.", remedies.SILENT)
        return
    if sample.peak >= _CLIPPING:
        cause = Message("So loud that it distorts: {}", loudest)
        report.failed("Microphone", cause, remedies.input_volume(50))
    elif asked_to_speak and not sample.words and sample.peak < _FAINT:
        cause = Message("Too faint, or nobody spoke: {}", loudest)
        report.failed("Microphone", cause, remedies.input_volume(90))
        return
    else:
        report.passed("Microphone", loudest)
    if sample.words:
        report.passed("Hearing", Message('heard "{}"', " ".join(sample.words)))
    elif asked_to_speak:
        other = "move closer, or choose another microphone from: gamehost devices"
        report.failed("Hearing", "There was sound, but no words were heard.", remedies.everywhere(other))


def _meter(level: float) -> str:
    filled = round(_METER_WIDTH * min(1, max(0, 1 - level / _METER_FLOOR)))
    return f"[{'#' * filled:.<{_METER_WIDTH}}] {level:3.0f} dB"
