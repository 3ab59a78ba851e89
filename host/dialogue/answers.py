"""Answers to the table's questions. They come from the public view, so none can spoil the secret."""

from host.dialogue.intents import Form, Intent
from host.dialogue.lines import Lines
from host.games.out_of_words.state import CARDS_TO_WIN
from host.games.refusal import Reason, require
from host.games.views import TableView


def answer(view: TableView, intent: Intent, lines: Lines) -> list[str]:
    names = tuple(player.name for player in view.players)
    match intent.form:
        case Form.ALLOWED:
            return lines("answer.allowed-outlines" if view.game == "outlines" else "answer.allowed")
        case Form.PLAYERS if view.game == "duel" and view.phase != "lobby":
            return lines("told.teams", first=_team(view, 1), second=_team(view, 2))
        case Form.PLAYERS if names:
            return lines("answer.players", names=names)
    require(view.phase != "lobby", Reason.NO_GAME_YET)
    match intent.form:
        case Form.SCORE:
            return _score(view, lines)
        case Form.WHY:
            return _why(view, lines)
        case Form.TURN:
            require(view.phase != "over", Reason.GAME_OVER)
            return lines("answer.turn-guess" if view.phase == "guess" else "answer.turn", name=view.turn)
    require(view.grids, Reason.NOT_IN_THIS_GAME)
    return _about_out_of_words(view, intent, lines)


def _team(view: TableView, team: int) -> tuple[str, ...]:
    return tuple(player.name for player in view.players if player.team == team)


def _score(view: TableView, lines: Lines) -> list[str]:
    if isinstance(view.score, int):
        return lines("answer.score" if view.score < CARDS_TO_WIN else "answer.score-won", n=view.score)
    if "free-play" in view.variants:
        return lines("answer.no-score")
    if view.game == "outlines":
        ranked = sorted(view.score.items(), key=lambda item: -item[1])
        return [line for name, n in ranked for line in lines("answer.score-player", name=name, n=n)]
    said = []
    for team, grid in enumerate(view.grids, 1):
        tiles = sum(bool(tile.letter) and not tile.arrow for tile in grid.tiles)
        said += lines("answer.score-team", name=_team(view, team)[0], n=grid.cards, tiles=tiles)
    return said


def _why(view: TableView, lines: Lines) -> list[str]:
    if view.question == "foul" or view.clues:
        return lines("answer.why-later")
    past = view.recap[-1] if view.recap else None
    if past and past.reason:
        return lines("told.late-foul", reason=past.reason.removesuffix(".") + ".")
    return lines("answer.why-challenge" if past and past.outcome in ("foul", "void") else "answer.why-none")


def _about_out_of_words(view: TableView, intent: Intent, lines: Lines) -> list[str]:
    grid = next(grid for grid in view.grids if grid.in_play)
    free = [tile.letter for tile in grid.tiles if tile.letter and not tile.arrow]
    match intent.form:
        case Form.LETTERS if view.letters:
            return lines("answer.letters", letters=", ".join(sorted(set(view.letters))))
        case Form.LETTERS:
            return lines("answer.no-letters")
        case Form.TILES:
            return lines("told.tiles-left", n=len(free))
        case Form.LETTER:
            count = free.count(intent.letter)
            return lines(
                "answer.has-letter" if count else "answer.lacks-letter", n=count, letter=intent.letter
            )
        case Form.CLUES:
            words = ", ".join(clue.word for clue in view.clues if clue.word)
            return lines("answer.clues", words=words) if words else lines("answer.no-clues")
        case Form.MEGAPHONE:
            holders = tuple(player.name for player in view.players if player.megaphone)
            require(holders, Reason.NOT_NOW)
            return lines("answer.megaphone", name=holders)
    if grid.swaps is not None:
        return lines("answer.swaps", n=grid.swaps)
    require("own-swaps" in view.variants, Reason.NO_SWAPS)
    owners = tuple(player.name for player in view.players if player.swaps)
    require(owners, Reason.SWAPS_SPENT)
    return lines("answer.own-swaps", names=owners)
