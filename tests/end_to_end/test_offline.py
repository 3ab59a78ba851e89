"""A game by voice with no network and an empty home, watched by strace."""

import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from host.audio.samples import RATE
from host.paths import cache_dir
from tests.speech import alone, say, silence

pytestmark = pytest.mark.model

WATCHED = "connect,sendto,sendmsg,sendmmsg,open,openat,creat,mkdir,mkdirat"
# Our own environment has what the package sets on import.
UNSET = ("XDG_", "ORT_", "HF_", "GAMEHOST_")
ADDRESS = re.compile(r'(?:inet_addr\(|inet_pton\(AF_INET6, )"([^"]*)"')
WRITTEN = re.compile(r'(?:mkdir|creat)\w*\([^"]*"([^"]+)"|open\w*\([^"]*"([^"]+)", [^)]*O_CREAT')
LOOK_UP = re.compile(r"resolv\.conf|htons\(53\)|systemd/resolve")


def watch(folder, *arguments):
    """What Python printed. Fails if it or a child reached for the network, or wrote elsewhere."""
    (home := folder / "home").mkdir()
    (scratch := folder / "tmp").mkdir()
    env = {name: value for name, value in os.environ.items() if not name.startswith(UNSET)}
    env |= {"HOME": str(home), "TMPDIR": str(scratch), "GAMEHOST_CACHE": str(cache_dir())}
    command = ["unshare", "--map-root-user", "--net", "strace", "-f", "--seccomp-bpf", "-s", "64"]
    command += ["-e", f"trace={WATCHED}", "-o", folder / "calls", sys.executable, *arguments]
    env |= {"PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(
        command, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=400
    )
    assert done.returncode == 0, done.stderr
    calls = (folder / "calls").read_text(errors="replace")
    assert "onnxruntime" in calls
    assert set(ADDRESS.findall(calls)) <= {"127.0.0.1", "::1"}
    assert LOOK_UP.findall(calls) == []
    ours = (home / ".local/share/gamehost", cache_dir(), scratch, Path("/dev"))
    written = {Path(made or opened) for made, opened in WRITTEN.findall(calls)}
    assert {
        path for path in written if not any(path.is_relative_to(f) or f.is_relative_to(path) for f in ours)
    } == set()
    assert list(scratch.iterdir()) == []
    return done.stdout


def test_a_game_by_voice(tmp_path):
    lines = [alone(say(text)) for text in ("Show me.", "Number one.", "Referee, what's the score?")]
    soundfile.write(tmp_path / "game.wav", np.concatenate([*lines, silence(1)]), RATE)
    game = (
        "play",
        "outlines",
        "--players",
        "Mia,Ben,Ana",
        "--mute",
        "--audio",
        tmp_path / "game.wav",
    )
    assert "Go!" in watch(tmp_path, "-m", "host", *game)


def test_the_voice_in_its_child_process_and_the_python_api(tmp_path):
    script = """
import host
from host.voice.rendering import Renderer, choose_speaker
renderer = Renderer(choose_speaker("en"))
assert renderer.speak("Who got it?").samples
renderer.close()
from huggingface_hub import constants
assert constants.HF_HUB_DISABLE_TELEMETRY
print(host.judge_clue("goat", "horns").legal, host.guess_term(["horns", "beard"]))
"""
    assert "True" in watch(tmp_path, "-c", script)
