"""The `gamehost` command."""

import atexit
import gc
import io
import os
import sys

from host.errors import GamehostError, Message
from host.printable import printable

# Ctrl-C is not caught yet, so nothing that takes time is imported here.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace
    from typing import TextIO

# Each is a module in `commands`. Only the one asked for is imported, which keeps the start quick.
COMMANDS = {
    "play": "play a game (the default: set up by voice or keyboard)",
    "resume": "go on with the newest unfinished game",
    "demo": "watch synthetic players play a short game",
    "check": "rule on a clue",
    "match": "judge a guess",
    "guess": "let the computer guess from clues",
    "suggest": "let the computer give a clue",
    "spot": "listen for a term in a recording",
    "deck": "show or check a word list",
    "cards": "print cards, tiles and arrows to a PDF",
    "history": "show past games and the best results",
    "doctor": "check the microphone, the voice and the models",
    "devices": "list microphones and loudspeakers",
    "models": "list, fetch and remove models",
}
# Exit statuses beside 0 for yes and 1 for no. The last two are what a shell reports for those signals.
BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141
_YOUNG_OBJECTS = 50_000


def _parse(argv: list[str]) -> "Namespace":
    import signal

    # Nothing is open yet, and an import that is interrupted may raise anything.
    usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if usual:
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        from host.cli.parsing import parse

        return parse(argv, COMMANDS)
    finally:
        if usual:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def _discard(stream: "TextIO") -> None:
    """Without this, Python tries to write the rest at exit, and complains again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _tell(message: object) -> None:
    from host.messages import translated

    try:
        print(f"gamehost: {translated(message)}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def _explained(error: OSError) -> str:
    cause = f"{error.strerror or error}."
    if error.filename:
        return Message("Cannot use {}: {}", error.filename, cause)
    try:
        # Even an empty write fails if the output is the fault.
        sys.stdout.flush()
        os.write(sys.stdout.fileno(), b"")
    except OSError:
        _discard(sys.stdout)
        return Message("Cannot write the output: {}", cause)
    return Message("The system reports: {}", cause)


def main(argv: list[str]) -> int:
    streams = sys.stdout, sys.stderr
    for stream in (sys.stdin, *streams):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Python gives None for a stream that is closed, and `print` would then use another, or none.
    sys.stdout, sys.stderr = sys.stdout and printable(sys.stdout), printable(sys.stderr or io.StringIO())
    try:
        return _main(argv)
    finally:
        sys.stdout, sys.stderr = streams


def _main(argv: list[str]) -> int:
    args = None
    try:
        try:
            args = _parse(argv)
            if not sys.stdout:
                raise GamehostError("Cannot write the output: it is closed.")
            return int(args.run(args))
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except GamehostError as error:
        _tell(error)
    except KeyboardInterrupt:
        if args:
            _tell("Stopped.")
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as with `| head`.
        _discard(sys.stdout)
        return BROKEN_PIPE
    except OSError as error:
        _tell(_explained(error))
    except ImportError as error:
        from host.models.libraries import unloadable

        _tell(unloadable(error.name or "gamehost", error))
    return BAD_INPUT


def run() -> int:
    """`main` as a whole process, which ends before Python tears itself down.

    That would abort it if a background thread is inside a C++ library, as one that loads a model may be.
    """
    status: int | None = None

    # Registered first, so it runs after all other clean-up.
    @atexit.register
    def leave() -> None:
        if status is not None:
            os._exit(status)

    # Starting makes many objects and no garbage, so collecting would be in vain.
    gc.set_threshold(_YOUNG_OBJECTS)
    status = main(sys.argv[1:])
    return status
