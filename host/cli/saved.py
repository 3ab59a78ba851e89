"""Finding the saved game to go on with, and hosting it as it was hosted."""

import argparse
from collections.abc import Callable
from contextlib import suppress

from host.errors import GamehostError
from host.games.game import table_view
from host.session.conversation import Conversation
from host.session.table import Table
from host.session.timeline import Timeline
from host.storage import history, journal
from host.storage.journal import Evening, games_dir, load_evening, save_evening
from host.storage.shelf import Shelf


def newest_unfinished(
    shelf: Shelf, *, since: float = 0.0, or_on_show: bool = False
) -> tuple[Timeline, journal.Journal] | None:
    """The newest game that no other host has open. Raises GamehostError if that one is damaged.

    `or_on_show` takes a finished one too, if its host was killed while screens showed the result.
    """
    for changed, path in journal.newest_first(games_dir()):
        if changed < since:
            break
        saved = journal.Journal(path)
        timeline = _open(saved)
        in_history = _file_result(shelf, timeline, saved)
        if timeline and (timeline.game.stage != "over" or (or_on_show and load_evening(saved.name).port)):
            return timeline, saved
        saved.close(discard=in_history)
    return None


def file_results(shelf: Shelf) -> None:
    """Of the games that ended on a full disk, or just before a crash."""
    for _, path in reversed(journal.newest_first(games_dir())):
        with suppress(GamehostError):
            saved = journal.Journal(path)
            _file_result(shelf, _open(saved), saved)
            saved.close(discard=False)


def _file_result(shelf: Shelf, timeline: Timeline | None, saved: journal.Journal) -> bool:
    """Whether the game is over and in the history."""
    if timeline is None or timeline.game.stage != "over":
        return False
    view = table_view(timeline.game)
    if not any((result.id, result.score) == (saved.name, view.score) for result in history.results()):
        shelf.note_result(saved.name, timeline.game.setup, view)
    return shelf.flush()


def _open(saved: journal.Journal) -> Timeline | None:
    try:
        records = saved.read()
        return Timeline.replay(records) if records else None
    except ValueError:
        saved.close(discard=False)
        raise journal.damaged(saved.path, "its moves make no game") from None
    except BaseException:
        saved.close(discard=False)
        raise


def restore_flags(args: argparse.Namespace, hosted: Evening) -> None:
    """Fill in what the command line leaves open. A program gets only what it asks for."""
    if args.json:
        return
    if not (args.screen or args.phones):
        args.screen, args.phones = hosted.screen, hosted.phones
    if not (args.typed or args.audio or args.microphone or args.loudspeaker or args.engine or args.model):
        args.typed = hosted.typed
    if not (args.engine or args.model):
        args.engine, args.model = hosted.engine, hosted.model
    args.mute = args.mute or (hosted.mute and not args.loudspeaker)


class EveningRecorder:
    """Keeps the record beside the journal up to date."""

    def __init__(self, talk: Conversation, current: Callable[[Table], Evening]) -> None:
        self._talk, self._current = talk, current
        self._written: tuple[str, Evening] | None = None

    def record(self) -> None:
        table = self._talk.table
        if table is None:
            return
        name, evening = table.journal.name, self._current(table)
        if (name, evening) == self._written:
            return
        # With nothing to keep, no file is made.
        if evening == load_evening(name) or save_evening(name, evening):
            self._written = name, evening
