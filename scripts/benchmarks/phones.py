"""How long after a tap the last of twelve phones has the update.

    python -m scripts.benchmarks.phones [--updates N] [--talk RECORDING]

The real `gamehost play` runs Outlines on loopback. It is measured with no recogniser (the baseline), with
a recogniser that hears unbroken talk as fast as it can, and with that and a phone that never reads.
"""

import argparse
import asyncio
import itertools
import json
import os
import socket
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, closing
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import numpy as np
import psutil
import soundfile

from host.voice.rendering import Renderer, installed_speaker

NAMES = ("Mia", "Ben", "Ana", "Leo", "Tom", "Eva", "Karl", "Ruth", "Omar", "Jess", "Paul", "Zoe")
TALK = ("I have no idea what that could be.", "Perhaps it is upside down.", "Keep going, we nearly have it.")
TALK_SECONDS = 1200
PAUSE = 0.1
TARGET_MS = 100

State = dict[str, Any]


class Phone:
    def __init__(self, line: aiohttp.ClientWebSocketResponse) -> None:
        self.line = line
        self.state: State = {}

    async def until(self, wanted: Callable[[State], object]) -> float:
        """The moment at which such an update had arrived and been parsed."""
        async with asyncio.timeout(60):
            while not (self.state and wanted(self.state)):
                message = await self.line.receive_json()
                self.state = message if "frame" in message else self.state
        return time.perf_counter()


def write_talk(path: Path, recording: Path | None) -> None:
    if recording:
        samples, rate = soundfile.read(recording, dtype="int16")
    else:
        with closing(Renderer(installed_speaker("en"))) as renderer:
            sounds = [renderer.render(sentence) for sentence in TALK]
        samples = np.frombuffer(b"".join(sound.samples for sound in sounds), np.int16)
        rate = sounds[0].rate
    soundfile.write(path, np.concatenate([samples] * (TALK_SECONDS * rate // len(samples) + 1)), rate)


def moves() -> Iterator[tuple[str, str, str]]:
    """Round after round: the player, the action and its text."""
    for turn in itertools.count():
        shaper, *others = (NAMES[(turn + place) % len(NAMES)] for place in range(4))
        yield shaper, "choose-0", ""
        for name in others:
            yield name, "shout", "whatsit"
        yield shaper, "ring", ""
        yield shaper, f"credit-{others[0]}", ""


async def measure(phones: dict[str, Phone], move: tuple[str, str, str]) -> float:
    name, action, text = move
    step = phones[name].state["frame"]["step"]

    def changed(state: State) -> bool:
        return bool(state["frame"]["step"] > step or (text and state["frame"]["heard"] == f"{name}: {text}"))

    began = time.perf_counter()
    await phones[name].line.send_json({"type": "tap", "step": step, "action": action, "text": text})
    return 1000 * (max(await asyncio.gather(*(phone.until(changed) for phone in phones.values()))) - began)


async def stall(url: str, token: str) -> None:
    """A second page on one seat, which never reads but talks enough to be kept."""
    parts = urlsplit(url)
    hello = json.dumps({"type": "hello", "token": token}).encode()
    with socket.socket() as line:
        # Packets and buffers as small as on Wi-Fi; loopback's would take in the whole run.
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.connect((parts.hostname, parts.port))
        line.sendall(
            f"GET {parts.path}socket HTTP/1.1\r\nHost: {parts.netloc}\r\nOrigin: http://{parts.netloc}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        if not line.recv(256).startswith(b"HTTP/1.1 101"):
            raise RuntimeError("The stalled phone was not let in.")
        while True:
            line.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
            await asyncio.sleep(3)


def children_cpu(pid: int) -> float:
    """The recogniser is the host's child."""
    return sum(sum(child.cpu_times()[:2]) for child in psutil.Process(pid).children(recursive=True))


async def run(home: Path, talk: Path | None, updates: int, *, stalled: bool) -> tuple[list[float], float]:
    """The delays in milliseconds, and the cores that the recogniser used meanwhile."""
    options = ["--audio", str(talk)] if talk else ["--typed"]
    options += ["--players", ",".join(NAMES), "--variant", "free-play", "--seed", "1", "--mute", "--json"]
    host = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "host", "play", "outlines", *options, "--phones", "--bind", "127.0.0.1"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | {"GAMEHOST_HOME": str(home)},
    )
    assert host.stdout
    async with AsyncExitStack() as stack:
        stack.push_async_callback(host.communicate)
        stack.callback(host.terminate)
        url = json.loads(await host.stdout.readline())["phones"]
        if talk:
            # The first utterance shows that the model is loaded and at work.
            await host.stdout.readline()
        session = await stack.enter_async_context(aiohttp.ClientSession())
        phones = {}
        for name in NAMES:
            line = await session.ws_connect(url + "socket", origin=f"http://{urlsplit(url).netloc}")
            phones[name] = phone = Phone(line)
            await line.send_json({"type": "hello"})
            await phone.until(bool)
            await line.send_json({"type": "sit", "name": name})
            await phone.until(lambda state: state["seat"])
        async with asyncio.TaskGroup() as tasks:
            beside = [tasks.create_task(stall(url, phone.state["seat"]["token"]))] if stalled else []
            delays, began, used = [], time.perf_counter(), children_cpu(host.pid)
            for move in itertools.islice(moves(), updates):
                await asyncio.sleep(PAUSE)
                delays.append(await measure(phones, move))
            for task in beside:
                task.cancel()
        return delays, (children_cpu(host.pid) - used) / (time.perf_counter() - began)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--updates", type=int, default=240)
    parser.add_argument("--talk", type=Path, help="a recording to loop (default: the host's voice talks)")
    args = parser.parse_args()
    met = True
    with tempfile.TemporaryDirectory() as scratch:
        talk = Path(scratch) / "talk.wav"
        write_talk(talk, args.talk)
        print(
            f"{'ms to the last of 12 phones':<32}{'median':>8}{'95th':>8}{'most':>8}{'recogniser cores':>18}"
        )
        for label, heard, stalled in (
            ("no recogniser (baseline)", None, False),
            ("busy recogniser", talk, False),
            ("busy, and a stalled phone", talk, True),
        ):
            delays, cores = asyncio.run(run(Path(scratch), heard, args.updates, stalled=stalled))
            high = statistics.quantiles(delays, n=20)[-1]
            print(
                f"{label:<32}{statistics.median(delays):>8.1f}{high:>8.1f}{max(delays):>8.1f}{cores:>18.2f}"
            )
            met = met and high <= TARGET_MS
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
