"""The pages' side of the protocol, without a browser."""

import http.client
import json
import socket
from collections.abc import Callable
from urllib.parse import urlsplit

from websockets.sync.client import connect

# Nothing is timed in these tests, and the machine may be busy.
PATIENCE = 60


def fetch(url: str, method: str = "GET", **headers: str) -> tuple[int, dict[str, str], bytes]:
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.netloc, timeout=PATIENCE)
    try:
        connection.request(method, parts.path, headers=headers)
        response = connection.getresponse()
        return response.status, dict(response.headers), response.read()
    finally:
        connection.close()


def origin_of(url: str) -> str:
    return f"http://{urlsplit(url).netloc}"


class _Recording(socket.socket):
    received = b""

    def recv(self, *args):
        chunk = super().recv(*args)
        self.received += chunk
        return chunk


class Client:
    """A table screen or a phone. `state` is the last update that it has read."""

    def __init__(self, url: str, origin: str | None = "own") -> None:
        parts = urlsplit(url)
        self.wire = _Recording()
        self.wire.connect((parts.hostname, parts.port))
        self.socket = connect(
            url.replace("http", "ws", 1) + "socket",
            sock=self.wire,
            origin=origin_of(url) if origin == "own" else origin,
            max_queue=None,
        ).__enter__()
        self.state: dict = {}

    def send(self, kind: str, **fields) -> None:
        self.socket.send(json.dumps({"type": kind, **fields}))

    def read(self) -> dict:
        message = json.loads(self.socket.recv(PATIENCE))
        if "frame" in message:
            self.state = message
        return message

    def next(self, kind: str | None = None) -> dict:
        # Beats keep coming, so the socket's own time-out would never end a hopeless wait.
        beats = 0
        while beats < 15:
            message = self.read()
            beats += message["type"] == "beat"
            if message["type"] == kind or (kind is None and "frame" in message):
                return message
        raise TimeoutError(f"Nothing more came after {self.state}")

    def until(self, wanted: Callable[[dict], object]) -> dict:
        while not (self.state and wanted(self.state)):
            self.next()
        return self.state

    def at_step(self, step: int) -> dict:
        return self.until(lambda state: state["frame"]["step"] >= step)

    def sit(self, name: str) -> "Client":
        self.send("hello")
        self.until(lambda state: name in chairs(state))
        self.send("sit", name=name)
        self.until(lambda state: state["seat"])
        return self

    def tap(self, action: str, text: str = "") -> None:
        self.send("tap", step=self.state["frame"]["step"], action=action, text=text)


def chairs(state: dict) -> dict[str, str]:
    return {chair["name"]: chair["phone"] for chair in state["chairs"]}
