"""What the whole table may see of a game of Out of Words."""

from host.games.out_of_words.state import UNREAD, OutOfWords, ratings_of
from host.games.views import ClueView, GridView, Phase, PlayerView, TableView, TileView

_PHASES: dict[str, Phase] = {
    "look": "secret",
    "choose": "secret",
    "enter": "secret",
    "clue": "clue",
    "guess": "guess",
    "over": "over",
}


def table_view(game: OutOfWords) -> TableView:
    phase = _PHASES.get(game.stage, "question")
    grids = tuple(_grid(game, place) for place in range(len(game.teams)))
    over, ratings = game.stage == "over", ratings_of(game.setup)
    return TableView(
        game=game.setup.game,
        phase=phase,
        question=None if phase != "question" else "clue" if game.stage == "marked" else game.stage,
        turn=game.turn,
        score={"1": game.teams[0].cards, "2": game.teams[1].cards} if game.duel else game.team.cards,
        letters="".join(tile.letter for grid in grids for tile in grid.tiles if tile.in_reach),
        winners=game.winners if over else None,
        players=tuple(_player(game, name) for name in game.players),
        grids=grids,
        clues=tuple(
            ClueView(
                arrow,
                game.team.tiles[clue.cell],
                None if clue.foul and clue.foul.hushed else clue.word,
                clue.guess,
                clue.burnt,
                awaited=clue.word is None and not clue.burnt,
            )
            for arrow, clue in enumerate(game.clues, 1)
        ),
        variants=game.setup.variants,
        round=game.played + (game.stage not in ("steal", "refill", "over")),
        recap=game.recap,
        rating=sum(game.team.cards >= least for least in ratings) if over and not game.duel else None,
        ratings=ratings,
        seconds=game.setup.seconds,
        hinted=game.hinted if game.term else (),
    )


def _grid(game: OutOfWords, place: int) -> GridView:
    team, active = game.teams[place], place == game.active
    if game.stage == "grid":
        active = place == next((at for at, each in enumerate(game.teams) if UNREAD in each.tiles), 0)
    if game.stage == "steal":
        reach = [] if active else [cell for cell, letter in enumerate(team.tiles) if letter]
    else:
        reach = game.cells_in_reach() if active and place == game.active else []
    arrows = {clue.cell: arrow for arrow, clue in enumerate(game.clues, 1) if active}
    tiles = tuple(
        TileView(letter, arrows.get(cell), cell in reach and letter.isalpha())
        for cell, letter in enumerate(team.tiles)
    )
    swaps = team.swaps if game.has("shared-swaps") else None
    return GridView(game.width, tiles, len(team.stack), active, team.cards, swaps)


def _player(game: OutOfWords, name: str) -> PlayerView:
    playing = game.stage not in ("grid", "over")
    return PlayerView(
        name,
        team=1 + (name in game.teams[1].players) if game.duel else None,
        bubble=playing and name in game.givers,
        megaphone=playing and name == game.guessers[0],
        swaps=int(name not in game.swapped) if game.has("own-swaps") else None,
        computer=name in game.setup.computers,
    )
