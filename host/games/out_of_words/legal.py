"""What each seat may do in Out of Words."""

from collections.abc import Iterator

from host.games import shared
from host.games.moves import Move, MoveKind
from host.games.out_of_words.state import BETWEEN_ROUNDS, CLUES_TO_GIVE_UP, OutOfWords


def round_begun(game: OutOfWords) -> bool:
    return bool(game.clues)


def legal_moves(game: OutOfWords, seat: str) -> Iterator[Move]:
    if game.stage == "foul":
        yield from (Move(MoveKind.ACCEPT_FOUL), Move(MoveKind.OVERRULE_FOUL))
    if game.stage in ("grid", "refill"):
        yield Move(MoveKind.LAY_TILES)
    if game.stage in ("clue", "guess") and round_begun(game):
        yield Move(MoveKind.CHALLENGE)
    if seat not in game.team.players:
        return
    if game.stage == "steal":
        tiles = enumerate(game.opponents.tiles)
        yield from (Move(MoveKind.STEAL, letter, cell) for cell, letter in tiles if letter)
        yield Move(MoveKind.NO_STEAL)
    if game.stage in ("clue", "marked", "guess") and game.clues_given >= CLUES_TO_GIVE_UP:
        yield Move(MoveKind.GIVE_UP)
    if seat in game.givers and game.stage not in BETWEEN_ROUNDS:
        yield from _giver_moves(game, seat)
    elif game.stage == "guess":
        yield from (Move(MoveKind.GUESS), Move(MoveKind.PASS))


def _giver_moves(game: OutOfWords, seat: str) -> Iterator[Move]:
    if game.stage == "look":
        yield Move(MoveKind.LOOK)
    if game.stage in ("look", "choose") and game.has("simple"):
        yield from shared.choices(game.card)
    if game.stage == "enter":
        yield Move(MoveKind.ENTER)
    has_token = game.team.swaps or (game.has("own-swaps") and seat not in game.swapped)
    if has_token and not round_begun(game):
        yield Move(MoveKind.SWAP)
    if game.stage == "verdict":
        yield from (Move(MoveKind.SAY_RIGHT), Move(MoveKind.SAY_WRONG))
    if game.stage == "word":
        yield Move(MoveKind.TELL)
    if seat == game.turn and game.stage == "marked":
        yield from (Move(kind, game.marked_letter) for kind in (MoveKind.CLUE, MoveKind.BURN))
    if seat == game.turn and game.stage == "clue":
        for kind in (MoveKind.CLUE, MoveKind.MARK, MoveKind.BURN):
            yield from (Move(kind, game.team.tiles[cell], cell) for cell in game.cells_in_reach())
    yield Move(MoveKind.REDRAW)
