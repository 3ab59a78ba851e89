"""Piper's voices at a simulated table: RT60 0.45 s, 1 m from the microphone, murmur 15 dB below."""

import hashlib
import json
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import soundfile

from host.audio.recordings import read_audio, resample
from host.audio.samples import RATE, Audio
from host.engines.piper import piper_voice
from host.paths import cache_dir

BEFORE, AFTER = 2.0, 2.0
"""Seconds of murmur alone."""
_MURMUR_DB = -15
_KNOCKS = 1.0
"""A second."""
_HESITATION = 0.7
_TAKES = 8
_SPEED_OF_SOUND = 343.0


class Room(NamedTuple):
    """In metres and seconds."""

    size: tuple[float, float, float] = (5.0, 4.2, 2.6)
    microphone: tuple[float, float, float] = (2.3, 2.0, 0.85)
    rt60: float = 0.45


USUAL_ROOM = Room()
OTHER_ROOM = Room((6.1, 4.6, 2.4), (3.4, 2.2, 0.8), 0.5)
"""Nothing is fitted in it."""
TUNING_VOICES = (
    *("en_US-john-medium", "en_US-ljspeech-medium", "en_US-ljspeech-medium*1.15"),
    *("en_US-john-medium*1.15", "en_US-ljspeech-medium*0.88"),
)
REPORTING_VOICES = (
    *("en_US-kristin-medium", "en_US-bryce-medium", "en_GB-cori-high"),
    *("en_US-bryce-medium*1.15", "en_US-kristin-medium*1.15"),
)
"""Nor on these."""


@cache
def _piper(name: str) -> Any:
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    model, options = piper_voice(name), onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return PiperVoice(
        session=onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text(encoding="utf-8"))),
    )


def spoken(text: str, voice: str) -> Audio:
    """Close to the microphone, without silence round it. " ... " is a hesitation.

    `voice` is one of Piper's, or `espeak:` and one of eSpeak NG's. Piper varies, so its sound is kept.
    With `*1.1` after it, it is played so much faster, which makes another voice.
    """
    if "*" in voice:
        name, speed = voice.split("*")
        return resample(spoken(text, name), round(RATE * float(speed)), RATE)
    if " ... " in text:
        first, rest = text.split(" ... ", 1)
        gap = np.zeros(int(_HESITATION * RATE), np.float32)
        return np.concatenate([spoken(first, voice), gap, spoken(rest, voice)])
    file = (
        cache_dir() / "bench-phrases" / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:20]}.wav"
    )
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        if voice.startswith("espeak:"):
            name = voice.removeprefix("espeak:")
            subprocess.run(["espeak-ng", "-v", name, "-s", "140", "-w", str(file), text], check=True)
        else:
            piper = _piper(voice)
            # Given a single word, Piper sometimes babbles on for seconds.
            for _ in range(_TAKES):
                sound = np.concatenate([chunk.audio_float_array for chunk in piper.synthesize(text)])
                if len(sound) / piper.config.sample_rate < 0.9 + 0.1 * len(text):
                    break
            soundfile.write(file, 0.8 * resample(sound, piper.config.sample_rate, RATE), RATE)
    return trimmed(read_audio(file))


def trimmed(audio: Audio) -> Audio:
    loud = np.flatnonzero(np.abs(audio) > 0.02 * np.abs(audio).max())
    return audio[max(0, loud[0] - RATE // 50) : loud[-1] + RATE // 50]


@cache
def response(seat: int, distance: float, room: Room = USUAL_ROOM) -> Audio:
    """The room's impulse response from one of eight seats, by image sources, with Sabine's absorption."""
    size, centre = np.array(room.size), np.array(room.microphone)
    angle, rise = seat * np.pi / 4 + 0.3, 0.35
    reach = np.sqrt(distance**2 - rise**2)
    source = centre + np.array([reach * np.cos(angle), reach * np.sin(angle), rise])
    offsets, bounces = [], []
    for side, at, microphone in zip(size, source, centre, strict=True):
        most = int(room.rt60 * _SPEED_OF_SOUND / side) + 1
        order = np.arange(-most, most + 1)
        offsets.append(order * side + np.where(order % 2, side - at, at) - microphone)
        bounces.append(np.abs(order))
    far = np.sqrt(sum(axis**2 for axis in np.ix_(*offsets))).ravel()
    count = np.asarray(sum(np.ix_(*bounces))).ravel()
    surface = 2 * (size * np.roll(size, 1)).sum()
    kept = np.sqrt(1 - 0.161 * size.prod() / (surface * room.rt60))
    # Late echoes of one sign would add up to a boom that no room has.
    signs = np.where(count > 2, np.random.default_rng(seat).choice([-1, 1], len(far)), 1)
    taps = np.bincount(
        np.rint((far - distance) / _SPEED_OF_SOUND * RATE).astype(int), signs * kept**count / far
    )
    return taps[: int(room.rt60 * RATE)].astype(np.float32)


def _from_seat(audio: Audio, seat: int, distance: float, room: Room = USUAL_ROOM) -> Audio:
    return convolved(audio, response(seat % 8, distance, room))


def convolved(audio: Audio, echoes: Audio) -> Audio:
    size = 1 << (len(audio) + len(echoes)).bit_length()
    heard = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(echoes, size))
    return heard[: len(audio)].astype(np.float32)


def rms(audio: Audio) -> float:
    return float(np.sqrt(np.mean(audio**2)))


def murmur(talk: Sequence[Audio], seconds: float = 40, talkers: int = 3) -> Audio:
    """Several people who say these lines at once, further from the microphone."""
    rng, length = np.random.default_rng(0), int(seconds * RATE)
    streams = (
        np.resize(np.concatenate([talk[at] / rms(talk[at]) for at in rng.permutation(len(talk))]), length)
        for _ in range(talkers)
    )
    seated = [_from_seat(stream, 3 * seat, 1.9) for seat, stream in enumerate(streams)]
    return np.asarray(np.sum(seated, axis=0), np.float32)


def at_table(
    speech: Audio, background: Audio | None, seed: int, seat: int | None = None, room: Room = USUAL_ROOM
) -> Audio:
    """The speech starts after `BEFORE` seconds. With no `background` it is left dry, in a quiet room."""
    rng, start = np.random.default_rng(seed), int(BEFORE * RATE)
    audio = np.pad(speech, (start, int(AFTER * RATE)))
    if background is not None:
        audio = _from_seat(audio, int(rng.integers(8)) if seat is None else seat, 1.0, room)
        noise = np.roll(background, rng.integers(len(background)))[: len(audio)]
        audio += noise * (rms(audio[start : start + len(speech)]) / rms(noise) * 10 ** (_MURMUR_DB / 20))
    hiss = rng.normal(0, 1e-3, len(audio))
    return np.asarray((audio / np.abs(audio).max() + hiss) * 10 ** rng.uniform(-1.3, -0.2), np.float32)


def in_kitchen(speech: Audio, seed: int) -> Audio:
    """As `at_table`, but further off in a softer room, with a fan, a tap and crockery instead of murmur."""
    rng, start = np.random.default_rng(seed), int(BEFORE * RATE)
    audio = _diffused(np.pad(speech, (start, int(AFTER * RATE))), rng)
    hertz = np.fft.rfftfreq(len(audio), 1 / RATE)
    colour = 1 / np.sqrt(hertz + 60) + rng.uniform(0, 0.02) * (hertz > 2000)
    noise = np.fft.irfft(np.fft.rfft(rng.normal(size=len(audio))) * colour, len(audio)).astype(np.float32)
    noise /= rms(noise)
    time = np.arange(RATE // 4) / RATE
    for at in rng.integers(len(audio) - len(time), size=rng.poisson(_KNOCKS * len(audio) / RATE)):
        ring = sum(np.sin(2 * np.pi * pitch * time) for pitch in rng.uniform(500, 6000, 4))
        knock = (ring + rng.normal(size=len(time))) * np.exp(-time / rng.uniform(0.005, 0.05))
        noise[at : at + len(time)] += rng.uniform(1, 5) * knock
    noise = _diffused(noise, rng)
    audio += noise * (rms(audio[start : start + len(speech)]) / rms(noise) * 10 ** (_MURMUR_DB / 20))
    return np.asarray(audio / np.abs(audio).max() * 10 ** rng.uniform(-1.3, -0.2), np.float32)


def _diffused(audio: Audio, rng: np.random.Generator) -> Audio:
    """The direct sound and a tail of about its energy, in which high notes die sooner."""
    time, hertz = np.arange(RATE) / RATE, np.fft.rfftfreq(RATE, 1 / RATE)
    spectrum, longest = np.fft.rfft(rng.normal(size=RATE)), rng.uniform(0.4, 0.7)
    echoes = np.zeros(RATE)
    for low, high, share, gain in ((80, 1000, 1.0, 1.0), (1000, 3000, 0.85, 0.9), (3000, 8000, 0.6, 0.6)):
        band = np.fft.irfft(spectrum * ((low <= hertz) & (hertz < high)))
        echoes += gain * band * 10 ** (-3 * time / (share * longest)) * (time > 0.004)
    echoes *= 10 ** rng.uniform(-0.15, 0.15) / np.sqrt(echoes @ echoes)
    echoes[0] = 1
    return convolved(audio, echoes.astype(np.float32))


def shouted_over(speech: Audio, shout: Audio, background: Audio, seed: int, room: Room = USUAL_ROOM) -> Audio:
    """As `at_table`, while another seat is as loud."""
    rng, start = np.random.default_rng(seed), int(BEFORE * RATE)
    within = int(rng.uniform(0.1, 0.9) * max(len(shout) - len(speech), 0))
    length = start + max(len(shout), within + len(speech)) + int(AFTER * RATE)
    seat, audio = int(rng.integers(8)), np.zeros(length, np.float32)
    for voice, at, place in ((speech, start + within, seat), (shout, start, seat + int(rng.integers(2, 7)))):
        heard = _from_seat(np.pad(voice, (at, length - at - len(voice))), place, 1.0, room)
        audio += heard / rms(heard[at : at + len(voice)])
    noise = np.roll(background, rng.integers(len(background)))[:length]
    audio += noise * (10 ** (_MURMUR_DB / 20) / rms(noise))
    return np.asarray(audio / np.abs(audio).max() * 10 ** rng.uniform(-1.3, -0.2), np.float32)
