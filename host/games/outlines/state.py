"""The state of a game of Outlines, how each event changes it, and what the table may see."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from host.games import events as ev
from host.games import shared
from host.games.cards import Card, Pile, Term
from host.games.setup import Setup, people_among
from host.games.views import Phase, PlayerView, RoundView, TableView

Stage = Literal["look", "choose", "enter", "shaping", "who", "foul", "over"]
_LAPS_BY_PLAYERS = {2: 3, 3: 3, 4: 2, 5: 2}
HOST_ROUNDS = 10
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
