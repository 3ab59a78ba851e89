"""What the whole table may see of a game of Outlines."""

from host.games.outlines.state import Outlines
from host.games.views import Phase, PlayerView, TableView

_PHASES: dict[str, Phase] = {"shaping": "shaping", "who": "question", "foul": "question", "over": "over"}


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
