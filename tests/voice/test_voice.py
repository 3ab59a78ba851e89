import os
import queue
import signal
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from host.audio.loudspeaker import Sound
from host.audio.microphone import Microphone
from host.dialogue.types import Tone
from host.errors import GamehostError
from host.paths import languages
from host.session.inputs import Faulted
from host.voice import rendering
from host.voice.rendering import LineCache, Renderer, prune, sentences, speech_data
from host.voice.speaking import HostVoice, open_voice, tone_sound
from host.voice.synthesis import Speaker, pick_voice
from tests.audio.support import children, wait_until

ENGLISH = Speaker("en-us")
pytestmark = pytest.mark.usefixtures("empty_cache")


def test_lines_are_cut_into_sentences_and_lose_their_control_characters():
    assert sentences("Tooth. Yes! Ben's word.") == ["Tooth.", "Yes!", "Ben's word."]
    assert sentences("B, bite. Tiles: A, B, C.") == ["B,", "bite.", "Tiles: A, B, C."]
    assert sentences("Mi\0a\x01500S [[x]] <rate/>. ... 3.5 points") == ["Mi a 500S x rate/ .", "3.5 points"]


def test_each_language_has_a_system_voice_of_its_own():
    names = set()
    for lang in languages():
        with closing(Renderer(Speaker(speech_data(lang)["locale"]))) as renderer:
            assert 0.3 < renderer.render(f"{lang} 27").seconds < 4
            names.add(renderer.name())
    assert len(names) == len(languages())


def test_the_users_own_voice_is_kept_only_if_it_speaks_the_language():
    voices = [SimpleNamespace(id=tag, languages=[tag]) for tag in ("en_GB", "en_US", "de_CH", "de_DE")]
    assert pick_voice(voices, "en-us", "en_GB").id == "en_GB"
    assert pick_voice(voices, "de-de", "en_GB").id == "de_DE"
    assert pick_voice(voices, "fr-fr", "en_GB") is None


def test_a_voice_that_dies_or_hangs_is_restarted_and_the_cache_needs_none(monkeypatch, empty_cache):
    restarts = []
    with closing(Renderer(ENGLISH, lambda: restarts.append(1))) as renderer:
        first = renderer.render("One.")
        os.kill(*children("serve"), signal.SIGKILL)
        assert renderer.render("One.") == first
        assert not restarts
        (file,) = (empty_cache / "lines").iterdir()
        file.write_bytes(file.read_bytes()[:500])
        assert renderer.render("One.").seconds > 0.2
        assert len(restarts) == 1

        os.kill(*children("serve"), signal.SIGSTOP)
        patience = rendering._LINE_LIMIT
        monkeypatch.setattr(rendering, "_LINE_LIMIT", 0.1)
        renderer._on_restart = lambda: monkeypatch.setattr(rendering, "_LINE_LIMIT", patience)
        assert renderer.render("Two.").seconds > 0.2


def test_the_system_voice_takes_over_from_a_damaged_piper_model(tmp_path):
    (tmp_path / "bad.onnx").write_text("no model")
    with closing(Renderer(ENGLISH._replace(piper=tmp_path / "bad.onnx"))) as renderer:
        assert renderer.render("Hello.").seconds > 0.2
        assert "English" in renderer.name()


def test_a_failed_download_of_a_voice_is_tried_again_in_the_background(monkeypatch, empty_cache, capsys):
    attempts = queue.SimpleQueue()

    def unreachable(name, quiet=False):
        attempts.put((quiet, threading.current_thread() is threading.main_thread()))
        raise GamehostError("no network")

    empty_cache.mkdir()
    monkeypatch.setattr(rendering.PIPER, "fetch", unreachable)
    assert rendering.choose_speaker("en") == rendering.choose_speaker("en") == ENGLISH
    assert [attempts.get(timeout=60) for _ in range(2)] == [(False, True), (True, False)]
    assert capsys.readouterr().err.count("cannot be had") == 1


def test_the_cache_loses_what_was_used_longest_ago(tmp_path):
    for age, name in enumerate("abcd"):
        (tmp_path / name).write_bytes(b"x" * 10)
        os.utime(tmp_path / name, (1000 - age, 1000 - age))
    prune(tmp_path, 25)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a", "b"]


@pytest.mark.parametrize("tone", Tone)
def test_tones_are_short_and_end_without_a_click(tone):
    sound = tone_sound(tone)
    samples = sound.at(sound.rate)
    assert sound.seconds < 1.2
    assert np.abs(samples).max() == pytest.approx(0.5, abs=1e-4)
    assert abs(samples[0]) + abs(samples[-1]) < 0.001


def test_all_of_the_hosts_echo_is_drowned_and_hush_cuts_it_short(room):
    blocks = []
    with (
        closing(HostVoice(ENGLISH, lambda _: None)) as voice,
        closing(Microphone(None, blocks.append, print)),
    ):

        def echo():
            return [each for each in blocks if np.abs(np.frombuffer(each.samples, np.float32)).max() > 0.01]

        voice.say([Tone.HEARD, "This is a very long speech that nobody wants to hear. " * 20])
        wait_until(lambda: len(echo()) > 25, "the echo")
        voice.hush()
        wait_until(lambda: not voice.speaking, "silence")
        quiet = time.monotonic()
        wait_until(lambda: blocks[-1].start > quiet + 0.2, "more audio")
        assert len(echo()) * 0.032 < 20
        assert all(voice.drowns(each.start, each.end) for each in echo())
        assert not voice.drowns(blocks[-1].start, blocks[-1].end)


def test_without_a_loudspeaker_the_game_goes_on_unless_one_was_named(no_devices, monkeypatch):
    monkeypatch.setattr(rendering, "has_piper", lambda: False)
    posted = []
    with open_voice(posted.append, "en") as voice:
        voice.say(["Hello."])
        wait_until(lambda: posted and not voice.speaking, "the fault")
    assert posted == [Faulted("loudspeaker-lost")]
    with (
        pytest.raises(GamehostError, match="no loudspeaker called"),
        open_voice(print, "en", loudspeaker="X"),
    ):
        pass


PIPER = """
import os, types, numpy
class PiperConfig:
    from_dict = dict
SynthesisConfig = dict
class PiperVoice:
    def __init__(self, espeak_data_dir=os.path.dirname(__file__), **_):
        self.data, self.config = str(espeak_data_dir), types.SimpleNamespace(sample_rate=16000)
    def phonemize(self, text):
        if not self.data.isascii() or not os.path.isdir(self.data) or FATAL in text:
            os._exit(1)
    def synthesize(self, text, settings):
        self.phonemize(text)
        yield types.SimpleNamespace(audio_float_array=numpy.ones(16000))
"""


@pytest.mark.parametrize(("fatal", "speaks"), [("", "English"), ("Hello", "English"), ("never", "Piper")])
def test_piper_speaks_below_an_umlaut_and_gives_way_if_espeak_exits(tmp_path, monkeypatch, fatal, speaks):
    site = tmp_path / "Jürgen"
    (site / "piper" / "data").mkdir(parents=True)
    files = {
        "piper/__init__.py": f"FATAL = {fatal!r}{PIPER}",
        "piper/phonemize_espeak.py": "import pathlib\n"
        "ESPEAK_DATA_DIR = pathlib.Path(__file__).with_name('data')",
        "onnxruntime.py": "from unittest.mock import Mock\n"
        "SessionOptions = GraphOptimizationLevel = InferenceSession = Mock()",
        "voice.onnx.json": "{}",
    }
    for name, text in files.items():
        (site / name).write_text(text)
    monkeypatch.syspath_prepend(site)
    with closing(Renderer(ENGLISH._replace(piper=site / "voice.onnx"))) as renderer:
        assert renderer.render("Hello.").seconds > 0.2
        assert speaks in renderer.name()


def test_silence_is_not_cached():
    LineCache().put(ENGLISH, "Hello.", Sound(b"", 22050))
    assert LineCache().get(ENGLISH, "Hello.") is None
