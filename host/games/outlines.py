"""Outlines: its state, what each command leads to, what each seat may do, and what the table may see."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from host.games import commands as cmd
from host.games import events as ev
from host.games import shared
from host.games.cards import Card, Pile, Term
from host.games.moves import Move, MoveKind
from host.games.refusal import Reason, RefusedError, require
from host.games.setup import Setup, name_key, people_among
from host.games.views import Phase, PlayerView, RoundView, TableView

Stage = Literal["look", "choose", "enter", "shaping", "who", "foul", "over"]
_LAPS_BY_PLAYERS = {2: 3, 3: 3, 4: 2, 5: 2}
HOST_ROUNDS = 10
_FEWEST_PLAYERS = 2
"""One to shape and one to guess."""
_PHASES: dict[str, Phase] = {"shaping": "shaping", "who": "question", "foul": "question", "over": "over"}


class Outlines(Struct, frozen=True):
    setup: Setup
    players: tuple[str, ...]
    """Clockwise from the one who started."""
    points: dict[str, int]
    """Those who have left keep theirs."""
    pile: Pile
    laps: int | None
    """How often each player shapes, or the computer; None in free play."""
    stage: Stage = "look"
    lap: int = 0
    shaper: int = 0
    card: Card | None = None
    term: Term | None = None
    played: int = 0
    recap: tuple[RoundView, ...] = ()
    shaped: tuple[str, ...] = ()
    """Who has had their turn in this lap."""
    helped: bool = False
    """The host has helped with this term."""
    hinted: tuple[str, ...] = ()

    @property
    def turn(self) -> str:
        return self.setup.computers[0] if self.setup.computers else self.players[self.shaper]

    @property
    def givers(self) -> tuple[str, ...]:
        return (self.turn,)

    @property
    def guessers(self) -> tuple[str, ...]:
        return tuple(name for name in self.players if name != self.turn)


def laps_for(players: int) -> int:
    return _LAPS_BY_PLAYERS.get(players, 1)


def start(dealt: ev.Dealt) -> Outlines:
    setup = dealt.setup
    first = setup.players.index(setup.starter) if setup.starter else 0
    laps = None if "free-play" in setup.variants else 1 if setup.short else laps_for(len(setup.players))
    players = setup.players[first:] + setup.players[:first]
    if laps and setup.computers:
        laps = HOST_ROUNDS // 2 if setup.short else HOST_ROUNDS
    points = dict.fromkeys(people_among(setup.players, setup), 0)
    return Outlines(setup, players, points, Pile(dealt.cards), laps)


def apply(game: Outlines, event: ev.Event) -> Outlines:
    match event:
        case ev.Reshuffled(order):
            return replace(game, pile=game.pile.reshuffled(order))
        case ev.CardDrawn() if game.setup.cards == "dealt":
            card, pile = game.pile.draw()
            card = card.side(easy=game.turn in game.setup.easy_for)
            return replace(game, card=card, pile=pile, term=None, stage="look")
        case ev.CardDrawn():
            return replace(game, term=None, stage="enter" if game.setup.cards == "real" else "shaping")
        case ev.Looked():
            return replace(game, stage="choose")
        case ev.TermChosen(term):
            return replace(game, term=term, stage="shaping", helped=False, hinted=())
        case ev.Helped(hint=hint):
            return replace(game, helped=True, hinted=shared.with_hint(game.hinted, hint))
        case ev.BellRung():
            return replace(game, stage="who")
        case ev.FoulCalled():
            return replace(game, stage="foul")
        case ev.BellDismissed() | ev.FoulOverruled():
            return replace(game, stage="shaping")
        case ev.RoundEnded():
            return _end_round(game, event)
        case ev.PointMoved(name):
            return _move_point(game, name)
        case ev.TurnPassed() if game.setup.computers:
            return replace(game, lap=game.lap + 1)
        case ev.TurnPassed():
            return _seated(replace(game, shaped=(*game.shaped, game.turn)), game.players, game.shaper + 1)
        case ev.GameEnded():
            return replace(game, stage="over", card=None, term=None)
        case ev.PlayerJoined():
            return _join(game, event)
        case ev.PlayerLeft(name):
            over = game.stage == "over"
            game = replace(
                game, points={who: n for who, n in game.points.items() if n or who != name or over}
            )
            return _seated(game, *shared.unseat(game.players, game.shaper, name))
        case ev.PlayerRenamed(old, new):
            return replace(
                game,
                players=shared.renamed(game.players, old, new),
                shaped=shared.renamed(game.shaped, old, new),
                points={new if who == old else who: n for who, n in game.points.items()},
                recap=shared.renamed_in_recap(game.recap, old, new),
            )
    raise ValueError(f"{type(event).__name__} is no event of Outlines")


def _join(game: Outlines, joined: ev.PlayerJoined) -> Outlines:
    name, players, shaper = joined.name, game.players, game.shaper
    if game.stage != "over":
        game = replace(game, points={**game.points, name: game.points.get(name, 0)})
    if joined.had_turn:
        return _seated(game, (*players[:shaper], name, *players[shaper:]), shaper + 1)
    return _seated(game, *shared.seat_after(players, shaper, name, joined.after))


def _seated(game: Outlines, players: tuple[str, ...], shaper: int) -> Outlines:
    laps, shaper = divmod(shaper, len(players))
    return replace(
        game, players=players, shaper=shaper, lap=game.lap + laps, shaped=() if laps else game.shaped
    )


def _score(game: Outlines, names: tuple[str, ...], change: int) -> dict[str, int]:
    if game.laps is None:
        return game.points
    return game.points | {name: game.points.get(name, 0) + change for name in people_among(names, game.setup)}


def _end_round(game: Outlines, ended: ev.RoundEnded) -> Outlines:
    guessers = (ended.guesser,) if ended.guesser else ()
    term, helped = game.term.text if game.term else "", game.helped and bool(guessers)
    past = RoundView(term, game.givers, ended.outcome, guessers=guessers, helped=helped)
    return replace(
        game,
        points=_score(game, past.givers + guessers, 1) if guessers else game.points,
        played=game.played + 1,
        recap=(*game.recap, past)[-shared.RECAP_LENGTH :],
    )


def _move_point(game: Outlines, name: str) -> Outlines:
    past = game.recap[-1]
    if past.guessers:
        game = replace(game, points=_score(game, past.givers + past.guessers, -1))
    return replace(
        game,
        points=_score(game, (*past.givers, name), 1),
        recap=(*game.recap[:-1], replace(past, outcome="guessed", guessers=(name,))),
    )


def table_view(game: Outlines) -> TableView:
    phase = _PHASES.get(game.stage, "secret")
    over, counted = phase == "over", game.laps is not None
    best = max(game.points.values())
    winners = tuple(name for name, points in game.points.items() if counted and points == best)
    to_come = max(0, ((game.laps or 0) - game.lap) * len(game.players) - game.shaper)
    if game.setup.computers:
        to_come = (game.laps or 0) - game.lap
    return TableView(
        game="outlines",
        phase=phase,
        question=game.stage if phase == "question" else None,
        turn=game.turn,
        score=dict(game.points),
        winners=winners if over else None,
        players=tuple(
            PlayerView(
                name,
                points=points if counted else None,
                bubble=name == game.turn and not over,
                computer=name in game.setup.computers,
            )
            for name, points in ((name, game.points.get(name)) for name in game.players)
        ),
        variants=game.setup.variants,
        round=game.played + (not over),
        rounds=game.played + to_come if counted else None,
        recap=game.recap,
        seconds=game.setup.seconds,
        hinted=game.hinted if game.term else (),
    )


def decide(game: Outlines, command: cmd.Command) -> list[ev.Event]:
    match command:
        case cmd.Look():
            _at(game, "look")
            return [ev.Looked()]
        case cmd.Choose(number):
            # Ruling 21: the word is fixed once shaping starts.
            _at(game, "look", "choose")
            return [shared.choose(game.card, number)]
        case cmd.Enter(term):
            _at(game, "enter")
            return [ev.TermChosen(term)]
        case cmd.Redraw():
            return shared.draw(game.pile, game.setup.seed)
        case cmd.Ring():
            _at(game, "shaping")
            return [ev.BellRung()]
        case cmd.Credit(None):
            _at(game, "who")
            return [ev.BellDismissed()]
        case cmd.Credit(str(name)):
            _at(game, "shaping", "who")
            require(name != game.turn, Reason.SHAPER_CANNOT_GUESS, name=name)
            return _go_on(game, ev.RoundEnded("guessed", guesser=name), ev.TurnPassed())
        case cmd.Recredit(name):
            require(game.recap, Reason.NO_ROUND_YET)
            require(name not in game.recap[-1].givers, Reason.SHAPER_CANNOT_GUESS, name=name)
            return [ev.PointMoved(name)]
        case cmd.GiveUp():
            return _go_on(game, ev.RoundEnded("given-up"), ev.TurnPassed())
        case cmd.TimeUp():
            _at(game, "shaping")
            return _go_on(game, ev.RoundEnded("missed"), ev.TurnPassed())
        case cmd.Challenge() if not game.setup.computers:
            _at(game, "shaping", "who")
            return [ev.FoulCalled(ev.Foul("challenge"))]
        case cmd.Settle(accept):
            _at(game, "foul")
            return _go_on(game, ev.RoundEnded("void"), ev.TurnPassed()) if accept else [ev.FoulOverruled()]
        case cmd.Finish():
            require(game.laps is None, Reason.NOT_NOW)
            return [ev.GameEnded()]
        case cmd.Join(name, after):
            # Ruling 24: whoever comes back finds their points, and gets no second turn in a lap.
            had_turn = name_key(name) in map(name_key, game.shaped)
            name = next((known for known in game.points if name_key(known) == name_key(name)), name)
            return [ev.PlayerJoined(name, after or game.players[-1], had_turn)]
        case cmd.Leave(name):
            require(len(game.players) > _FEWEST_PLAYERS, Reason.TOO_FEW_LEFT)
            require(name not in game.setup.computers, Reason.NOT_NOW)
            in_turn = name == game.turn and game.stage != "over"
            return _go_on(game, ev.PlayerLeft(name)) if in_turn else [ev.PlayerLeft(name)]
    raise RefusedError(Reason.NOT_IN_THIS_GAME)


def _at(game: Outlines, *stages: Stage) -> None:
    require(game.stage in stages, Reason.NOT_NOW)


def _go_on(game: Outlines, *events: ev.Event) -> list[ev.Event]:
    for event in events:
        game = apply(game, event)
    if game.lap == game.laps:
        return [*events, ev.GameEnded()]
    return [*events, *shared.draw(game.pile, game.setup.seed)]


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
