"""From the words of a command line to the command that they ask for."""

import argparse
import importlib
import io
import re
import sys
from collections.abc import Mapping
from contextlib import redirect_stderr
from typing import NoReturn

from host.errors import GamehostError, Message
from host.messages import translated, use_language
from host.paths import check_language, dialect_of, languages

_COMPLAINT = re.compile("%|^expected")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if isinstance(fault := sys.exception(), argparse.ArgumentError) and fault.argument_name:
            ours = isinstance(fault.__context__, argparse.ArgumentTypeError)
            message = Message(
                "argument {}: {}", fault.argument_name, fault.__context__ if ours else fault.message
            )
        raise GamehostError("{} (see '{} --help')", message, self.prog)

    def _print_message(self, message: str, file: object = None) -> None:
        # argparse's own hides that the help could not be written.
        print(message, end="")


def parse(argv: list[str], summaries: Mapping[str, str]) -> argparse.Namespace:
    """Its `run` is the command's."""
    use_language(lambda: _language(argv))
    # argparse's own hook for gettext. Its help stays in English, as ours does.
    argparse._ = lambda text: translated(text) if _COMPLAINT.search(text) else text  # type: ignore[attr-defined]
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["play", *argv]
    parser = _Parser(prog="gamehost", description="An offline voice host for Out of Words and Outlines.")
    if argv[0] == "--version":
        from importlib.metadata import version

        parser.add_argument("--version", action="version", version=f"gamehost {version('gamehost')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in summaries.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if name == argv[0]:
            module = importlib.import_module(f"host.cli.commands.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(argv)


def _language(argv: list[str]) -> str:
    """That of the messages. It is read by hand, since the message may be that `argv` cannot be parsed."""
    from host.storage.settings import default_language

    words = [part for word in argv for part in word.split("=", 1)]
    asked = [value for flag, value in zip(words, words[1:], strict=False) if flag == "--lang"]  # noqa: RUF007
    if asked and (asked[-1] in languages() or dialect_of(asked[-1])):
        return check_language(asked[-1])
    if "--json" in words:
        return "en"
    # Unreadable settings are reported by whoever needs them.
    with redirect_stderr(io.StringIO()):
        return default_language()
