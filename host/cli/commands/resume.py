"""`gamehost resume`."""

import argparse
import os
from contextlib import suppress

from msgspec.structs import replace

from host.cli import wiring
from host.cli.saved import newest_unfinished, restore_flags
from host.errors import GamehostError
from host.paths import check_language
from host.session.table import Table
from host.storage.journal import games_dir, load_evening
from host.storage.shelf import Shelf


def configure(parser: argparse.ArgumentParser) -> None:
    wiring.add_flags(parser)


def run(args: argparse.Namespace) -> int:
    # A folder that cannot be read must not pass for an empty one.
    with suppress(FileNotFoundError):
        os.scandir(games_dir()).close()
    settings = wiring.settings_for(args)
    shelf = Shelf(avoid_seen=not args.json, remembering=not args.json)
    found = newest_unfinished(shelf, or_on_show=True)
    if found is None:
        raise GamehostError("There is no unfinished game to resume, or another host has it open.")
    timeline, journal = found
    saved = load_evening(journal.name)
    restore_flags(args, saved)
    settings = replace(settings, lang=timeline.game.setup.locale)
    talk = wiring.converse(args, settings, check_language(timeline.game.setup.locale), shelf)
    return wiring.host(
        args, settings, talk, lambda: talk.resume(Table(timeline, journal, shelf, talk.lines)), saved
    )
