"""The `gamehost` command."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from host.cli.status import BAD_INPUT, BROKEN_PIPE, INTERRUPTED
from host.errors import GamehostError

# Each is a module in `commands`. Only the one asked for is imported, which keeps the start quick.
COMMANDS = {
    "play": "play a game (the default: set up by voice or keyboard)",
    "resume": "go on with the newest unfinished game",
    "demo": "watch synthetic players play a short game",
    "check": "rule on a clue",
    "match": "judge a guess",
    "spot": "listen for a term in a recording",
    "deck": "show or check a word list",
    "cards": "print cards, tiles and arrows to a PDF",
    "history": "show past games and the best results",
    "doctor": "check the microphone, the voice and the models",
    "devices": "list microphones and loudspeakers",
    "models": "list, fetch and remove models",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise GamehostError(f"{message} (see '{self.prog} --help')")


def _run(argv: list[str]) -> int:
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["play", *argv]
    parser = _Parser(prog="gamehost", description="An offline voice host for Out of Words and Outlines.")
    if argv[0] == "--version":
        from importlib.metadata import version

        parser.add_argument("--version", action="version", version=f"gamehost {version('gamehost')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if name == argv[0]:
            module = importlib.import_module(f"host.cli.commands.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    return int(args.run(args))


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except GamehostError as error:
        print(f"gamehost: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("gamehost: Stopped.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Without this, Python complains again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
