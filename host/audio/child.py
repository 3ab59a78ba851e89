"""Child processes for whatever may hang or crash: sound devices, voices and recognisers.

A child runs one function, which talks to its parent through a `Link`. It never sees Ctrl-C, cannot
write to the terminal, and ends when its parent does. `multiprocessing` gives the first two only once
the child has started: Ctrl-C before then kills it, with a traceback.
"""

import contextlib
import importlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import IO, Any, Concatenate, ParamSpec

from host.errors import GamehostError, text_of
from host.models.libraries import lacks_runtime, no_runtime

_P = ParamSpec("_P")
_BACKLOG = 2000
_GRACE_SECONDS = 0.2
_PR_SET_PDEATHSIG = 1


class ChildError(Exception):
    """The child has died or has not answered in time."""


class Link:
    """Pickled messages both ways. Sending never blocks, even if the other side has stopped reading."""

    def __init__(self, reading: IO[bytes], writing: IO[bytes], on_end: Callable[[], None] | None = None):
        self._inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write, args=(writing,), daemon=True)
        self._writer.start()
        threading.Thread(target=self._read, args=(reading, on_end), daemon=True).start()

    def send(self, message: object) -> None:
        if self._outbox.qsize() < _BACKLOG:
            self._outbox.put(pickle.dumps(message))

    def receive(self, limit: float | None = None) -> Any:
        """The next message. An exception that was sent is raised."""
        try:
            message = self._inbox.get(timeout=limit)
        except queue.Empty:
            # If the whole machine was asleep, the other side has not had its turn yet.
            try:
                message = self._inbox.get(timeout=_GRACE_SECONDS)
            except queue.Empty:
                raise ChildError("it did not answer in time") from None
        if isinstance(message, Exception):
            self._inbox.put(message)
            raise message
        return message

    def _finish(self) -> None:
        self._outbox.put(None)
        self._writer.join(1)

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while (data := self._outbox.get()) is not None:
                pipe.write(data)
                pipe.flush()

    def _read(self, pipe: IO[bytes], on_end: Callable[[], None] | None) -> None:
        with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), pipe:
            while True:
                self._inbox.put(pickle.load(pipe))
        self._inbox.put(ChildError("it stopped unexpectedly"))
        if on_end:
            on_end()


class Child(Link):
    """Runs `function(link, *args)` in a new interpreter.

    On Linux it ends with the thread that started it, so start it from one that lasts.
    """

    def __init__(self, function: Callable[Concatenate[Link, _P], None], *args: _P.args, **kwargs: _P.kwargs):
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import main; main()", function.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # numpy would otherwise start a busy thread for each core in each child.
            env={"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._process.stdout and self._process.stdin
        super().__init__(self._process.stdout, self._process.stdin)
        self.send((function, args, kwargs))

    def close(self) -> None:
        """End it at once: a stalled sound stream hangs if it is asked to stop."""
        self._process.kill()
        self._finish()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(1)


def import_module(link: Link) -> None:
    """A child that tries each module that is named to it: a broken binary may crash whoever imports it."""
    while True:
        link.send(importlib.import_module(link.receive()).__name__)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        import ctypes

        # The end of the pipe tells every child, but only this reaches one that is stuck.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    reading, writing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # pyttsx3 and others print, which would garble the messages.
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    # Read before the link's thread starts: unpickling imports, and two threads that import can deadlock.
    function, args, kwargs = pickle.load(reading)
    link = Link(reading, writing, on_end=lambda: os._exit(0))
    try:
        function(link, *args, **kwargs)
    except GamehostError as error:
        link.send(GamehostError(text_of(error)))
    except Exception as error:
        link.send(no_runtime() if lacks_runtime(error) else ChildError(str(error) or type(error).__name__))
    link._finish()
    os._exit(0)
