"""One door to both games: deal, legal moves, decide, apply, view."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from host.games import commands as cmd
from host.games import events as ev
from host.games import outlines
from host.games.cards import Card
from host.games.moves import Move
from host.games.out_of_words import rules as words_rules
from host.games.out_of_words import state as words_state
from host.games.out_of_words.state import OutOfWords
from host.games.outlines import Outlines
from host.games.refusal import Reason, require
from host.games.setup import Setup, check_name, check_setup, player_range
from host.games.shared import renamed
from host.games.views import TableView

Game = OutOfWords | Outlines


def deal(setup: Setup, cards: tuple[Card, ...], tiles: str) -> list[ev.Event]:
    """The events that open a game."""
    check_setup(setup)
    dealt = ev.Dealt(setup, cards) if setup.game == "outlines" else words_rules.deal(setup, cards, tiles)
    return [dealt] if setup.real_tiles else [dealt, ev.CardDrawn()]


def start(events: Sequence[ev.Event]) -> Game:
    dealt = events[0]
    if not isinstance(dealt, ev.Dealt):
        raise ValueError("a game begins with its deal")
    begin = outlines.start if dealt.setup.game == "outlines" else words_state.start
    return apply(begin(dealt), events[1:])


def legal_moves(game: Game, seat: str) -> tuple[Move, ...]:
    """What this player may do now. `decide` takes the command for each."""
    if isinstance(game, Outlines):
        return tuple(outlines.legal_moves(game, seat))
    return tuple(words_rules.legal_moves(game, seat))


def round_begun(game: Game) -> bool:
    """Whether the round has a clue or a shape, which starting it again would throw away."""
    return outlines.round_begun(game) if isinstance(game, Outlines) else words_rules.round_begun(game)


def decide(game: Game, command: cmd.Command) -> list[ev.Event]:
    """The events that the command leads to. Raises RefusedError if the rules do not allow it."""
    between_games = cmd.Recredit | cmd.Rename | cmd.Join | cmd.Leave
    require(game.stage != "over" or isinstance(command, between_games), Reason.GAME_OVER)
    match command:
        case (
            cmd.Credit(str(name))
            | cmd.Recredit(name)
            | cmd.Leave(name)
            | cmd.Rename(name)
            | cmd.Join(_, str(name))
        ):
            require(name in game.players, Reason.NO_SUCH_PLAYER, name=name)
    if isinstance(command, cmd.Rename):
        known = (*game.points, *game.players) if isinstance(game, Outlines) else game.players
        check_name(command.new, set(known) - {command.old})
        return [ev.PlayerRenamed(command.old, command.new)]
    if isinstance(command, cmd.Join):
        check_name(command.name, game.players)
        least, most = player_range(game.setup.game, game.setup.variants)
        require(len(game.players) < most, Reason.TOO_MANY, least=str(least), most=str(most))
    if isinstance(game, Outlines):
        return outlines.decide(game, command)
    return words_rules.decide(game, command)


def apply(game: Game, events: Iterable[ev.Event]) -> Game:
    for event in events:
        if isinstance(event, ev.PlayerRenamed):
            easy_for = renamed(game.setup.easy_for, event.old, event.new)
            computers = renamed(game.setup.computers, event.old, event.new)
            game = replace(game, setup=replace(game.setup, easy_for=easy_for, computers=computers))
        game = outlines.apply(game, event) if isinstance(game, Outlines) else words_state.apply(game, event)
    return game


def restore(earlier: Game, now: Game) -> Game:
    """Go back to an earlier state. Cards drawn since stay out of the pile: someone may have seen them."""
    return replace(earlier, pile=now.pile)


def table_view(game: Game) -> TableView:
    return outlines.table_view(game) if isinstance(game, Outlines) else words_state.table_view(game)


def secret_terms(game: Game) -> tuple[str, ...]:
    """For the givers' eyes alone: the term, or the card to choose it from."""
    if game.term:
        return (game.term.text,)
    return tuple(term.text for term in game.card.terms) if game.card else ()


def seat_terms(game: Game, seat: str) -> tuple[str, ...]:
    return secret_terms(game) if seat in game.givers else ()
