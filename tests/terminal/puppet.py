"""A stand-in for the session: it does as typed lines say, and reports every input as the host's line."""

import os
import queue
import signal
import sys

from msgspec.structs import replace

from host.session.inputs import Ended, Typed
from host.terminal.keyboard import open_keyboard
from host.terminal.screen import open_terminal
from tests.terminal.frames import FRAMES

SECRET = "zeppelin"


def main() -> None:
    inputs = queue.SimpleQueue()
    frame = FRAMES["cooperative"]
    with open_terminal("en") as terminal, open_keyboard(inputs.put, terminal):
        terminal.show(frame)
        while (event := inputs.get()) != Ended():
            said = (
                f"got {len(event.text)} hidden" if frame.secret_entry and isinstance(event, Typed) else event
            )
            frame = replace(frame, said=(str(said),), speeches=frame.speeches + 1)
            frame = replace(frame, secret_entry=event == Typed("mask"))
            terminal.show(frame)
            if event == Typed("show"):
                terminal.reveal([SECRET])
            elif event == Typed(""):
                terminal.conceal()
            elif event == Typed("warn"):
                os.write(2, b"a library's warning\n" * 40)
            elif event == Typed("raise"):
                raise RuntimeError("a fault")


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
