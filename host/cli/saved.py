"""Finding the saved game to go on with."""

from host.games.game import table_view
from host.session.timeline import Timeline
from host.storage import journal
from host.storage.shelf import Shelf, games_dir


def newest_unfinished(shelf: Shelf, *, since: float = 0.0) -> tuple[Timeline, journal.Journal] | None:
    """The newest game that no other host has open. Raises GamehostError if that one is damaged."""
    for changed, path in journal.newest_first(games_dir()):
        if changed < since:
            break
        saved = journal.Journal(path)
        timeline = _open(saved)
        if timeline and timeline.game.stage != "over":
            return timeline, saved
        if timeline:
            # The host was killed between the last move and tidying up.
            shelf.note_result(saved.name, timeline.game.setup, table_view(timeline.game))
        saved.close(discard=timeline is not None)
    return None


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
