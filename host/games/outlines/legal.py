"""What each seat may do in Outlines."""

from collections.abc import Iterator

from host.games import shared
from host.games.moves import Move, MoveKind
from host.games.outlines.state import Outlines


def round_begun(game: Outlines) -> bool:
    return game.stage in ("shaping", "who")


def legal_moves(game: Outlines, seat: str) -> Iterator[Move]:
    if game.stage == "over":
        return
    if game.stage == "foul":
        yield from (Move(MoveKind.ACCEPT_FOUL), Move(MoveKind.OVERRULE_FOUL))
    if seat == game.turn:
        yield from _shaper_moves(game)
    elif game.stage == "shaping":
        yield Move(MoveKind.SHOUT)
    yield Move(MoveKind.GIVE_UP)
    if round_begun(game) and not game.setup.computers:
        yield Move(MoveKind.CHALLENGE)
    if seat == game.turn:
        yield Move(MoveKind.REDRAW)


def _shaper_moves(game: Outlines) -> Iterator[Move]:
    if game.stage == "look":
        yield Move(MoveKind.LOOK)
    if game.stage in ("look", "choose"):
        yield from shared.choices(game.card)
    if game.stage == "enter":
        yield Move(MoveKind.ENTER)
    if game.stage == "shaping" and game.setup.computers:
        # It hears the word for itself.
        return
    if game.stage == "shaping":
        yield Move(MoveKind.RING)
    if round_begun(game):
        yield from (Move(MoveKind.CREDIT, player=name) for name in game.guessers)
    if game.stage == "who":
        yield Move(MoveKind.NO_CREDIT)
