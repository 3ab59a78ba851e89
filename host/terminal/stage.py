"""The middle of the screen: each game's table, the lobby and the close.

Every scene lists its layouts from the grandest to the plainest, and the first that fits is shown.
"""

from collections.abc import Iterator

from rich.text import Text

from host.games.views import TableView
from host.terminal import facts
from host.terminal.blocks import (
    GOOD,
    QUIET,
    TURN,
    Block,
    beside,
    big,
    centre,
    cut,
    first_fit,
    flow,
    line,
    middle,
    stack,
    width_of,
    wrap,
)
from host.terminal.grid import TileSize, draw_grid, largest_size
from host.terminal.labels import label

_NARROWEST_SIDE = 30
"""The least width in which the clue trail and the players can be read."""
_WIDEST_SIDE = 90
_WIDEST_TEAM = 84
_STARS = 4


def _columns(rows: Block, height: int) -> Block:
    count = -(-len(rows) // max(height, 1)) or 1
    length = -(-len(rows) // count) or 1
    return beside(*(rows[start : start + length] for start in range(0, len(rows), length)), gap=4)


def _turn(view: TableView, lang: str, width: int, scale: int) -> Block:
    if not view.turn:
        return []
    name = big(view.turn, TURN, width, scale)
    return name if len(name) > 2 else wrap(line((label(lang, "turn", name=view.turn), TURN)), width)


def _trail(view: TableView, lang: str, width: int, scale: int) -> Block:
    """The clues so far, the newest also in block letters."""
    if not view.clues:
        return [cut(row, width) for row in facts.last_round(view, lang)]
    newest = big(view.clues[-1].word or "", "bold", width, scale)
    return stack([cut(facts.clue(given, lang), width) for given in view.clues], newest * (len(newest) > 2))


def _side_panels(view: TableView, lang: str, width: int, height: int) -> Iterator[Block]:
    everyone = [facts.player(who, view, lang) for who in view.players]
    holders = [row for row, who in zip(everyone, view.players, strict=True) if who.bubble or who.megaphone]
    supplies = [line(text) for text in facts.supplies(view.grids[0], lang)]
    score = line((facts.score(view, lang), GOOD))
    # Letters that would have to shrink after the first clue start small.
    for scale in (2, 1) if height >= 26 else (1,):
        points = big(str(view.score), GOOD, width, scale)
        counts = beside(points, [line((label(lang, "score"), GOOD)), *supplies], gap=3)
        who = stack(_turn(view, lang, width, scale), flow(everyone, width), gap=scale - 1)
        for clue_scale in range(scale, scale - 2, -1):
            yield stack(who, counts, _trail(view, lang, width, clue_scale))
    counts = flow([score, *supplies], width)
    for scale, people, gap in ((1, everyone, 1), (1, holders, 1), (0, holders, 1), (0, holders, 0)):
        who = _turn(view, lang, width, scale) + flow(people, width)
        yield stack(who, counts, _trail(view, lang, width, 0), gap=gap)


def _cooperative(view: TableView, lang: str, width: int, height: int) -> Block:
    size = largest_size(view.grids[0], max(width - _NARROWEST_SIDE - 2, width // 3), height)
    grid = draw_grid(view.grids[0], size)
    gap = 2 + 2 * size.framed
    # A side of fixed width keeps the grid still, whatever is written there.
    room = min(width - width_of(grid) - gap, _WIDEST_SIDE)
    side = first_fit(_side_panels(view, lang, room, height), room, height)
    side = [cut(row, room) for row in side]
    top = (height - len(grid)) // 2
    return beside(middle(grid, height), [Text()] * min(top, height - len(side)) + side, gap=gap)


def _team(view: TableView, lang: str, team: int, size: TileSize, width: int) -> Block:
    grid = view.grids[team - 1]
    name = label(lang, "team", team=team)
    head = line(
        (f" ▶ {name} ", f"{TURN} reverse") if grid.in_play else (name, "bold"),
        (f"  {label(lang, 'cards', count=grid.cards)}", GOOD),
    )
    heading = flow([head, *map(line, facts.supplies(grid, lang))], width, "  ")[:1]
    resting = not grid.in_play and not any(tile.in_reach for tile in grid.tiles)
    names = flow((facts.player(who, view, lang) for who in view.players if who.team == team), width, "  ")
    parts = (heading, draw_grid(grid, size, resting=resting), names)
    return [cut(row, width) for part in parts for row in centre(part, width)]


def _duel(view: TableView, lang: str, width: int, height: int) -> Block:
    half = min((width - 2) // 2, _WIDEST_TEAM)
    # Size and place of the grids depend on the window alone, so that they keep still.
    size = largest_size(view.grids[0], half, height - 5)
    top = [Text()] * ((height - size.outside.height * view.grids[0].width - 10) // 2)
    teams = top + centre(beside(*(_team(view, lang, team, size, half) for team in (1, 2))), width)
    clues = flow((facts.clue(given, lang) for given in view.clues), width) or facts.last_round(view, lang)
    clues = centre(clues, width)
    newest = view.clues[-1].word if view.clues else None
    banner = centre(big(newest, "bold", width) if newest else _turn(view, lang, width, 1), width)
    layouts = (
        stack(teams, banner * (len(banner) > 2), clues),
        stack(teams, clues),
        teams[: height - len(clues)] + clues,
    )
    scene = first_fit(layouts, width, height)
    return [cut(row, width) for row in scene + [Text()] * (height - len(scene))]


def _scoreboard(view: TableView, width: int) -> Block:
    """Each player's points in block letters, above the name."""
    scores = [
        stack(big(str(who.points), GOOD, width), [line((who.name, "bold"))], gap=0, centred=True)
        for who in view.players
        if who.points is not None
    ]
    return beside(*scores, gap=5)


def _outlines(view: TableView, lang: str, width: int, height: int) -> Iterator[Block]:
    standings, scoreboard = facts.standings(view, lang), _scoreboard(view, width)
    for scale in range(3 if height >= 28 else 2, -1, -1):
        status = facts.last_round(view, lang)
        if view.phase == "shaping":
            status = big(label(lang, "shaping"), "bold", width, (scale + 1) // 2)
        top = stack(_turn(view, lang, width, scale), status, centred=True)
        if scoreboard:
            yield stack(top, scoreboard, gap=max(scale, 1), centred=True)
        yield stack(top, _columns(standings, height - len(top) - 1), centred=True)
    yield stack(top, flow(standings, width), gap=0)


def _lobbies(view: TableView, lang: str, width: int) -> Iterator[Block]:
    name = label(lang, f"game.{view.game}" if view.game else "lobby.welcome")
    names = flow((line((who.name, TURN)) for who in view.players), width)
    heading = [line((label(lang, "lobby.players" if names else "lobby.nobody"), QUIET))]
    for scale in (2, 1, 0):
        banner = big(name.partition(":")[0], "bold", width, scale)
        yield stack(banner, stack(heading, names, gap=0, centred=True), gap=1 + bool(scale), centred=True)


def _headline(view: TableView, lang: str) -> str:
    if view.game == "out-of-words":
        return f"{label(lang, 'score')} {view.score}"
    teams = [who.team for who in view.players if who.team and who.name in (view.winners or ())]
    if teams:
        return label(lang, "team", team=teams[0]) + "!"
    return ", ".join(view.winners) + "!" if view.winners else label(lang, "game-over")


def _closes(view: TableView, verdict: str, lang: str, width: int, height: int) -> Iterator[Block]:
    result = [[row] for row in wrap(line((verdict, "bold")), width)]
    if view.rating is not None:
        result.append([line(("★ " * view.rating + "☆ " * (_STARS - view.rating), GOOD))])
    elif score := facts.score(view, lang):
        result += [[row] for row in wrap(line(score), width)]
    for scale in (2, 1, 0):
        banner = big(_headline(view, lang), GOOD, width, scale)
        top = stack(banner, stack(*result, gap=0, centred=True), centred=True)
        room = max(height - len(top) - 1, 0)
        for clues in (True, False):
            rounds = [facts.told(done, lang, clues=clues) for done in view.recap]
            yield stack(top, _columns(rounds, room), centred=True)
        if scale < 2:
            latest = [cut(row, min(width_of(rounds), width // 2 - 2)) for row in rounds[::-1][: 2 * room]]
            yield stack(top, _columns(latest[::-1], room), centred=True)


def draw_stage(view: TableView, verdict: str, lang: str, width: int, height: int) -> Block:
    if view.phase == "over":
        scene = first_fit(_closes(view, verdict, lang, width, height), width, height)
    elif view.game == "outlines" and view.turn:
        scene = first_fit(_outlines(view, lang, width, height), width, height)
    elif len(view.grids) == 2:
        scene = _duel(view, lang, width, height)
    elif view.grids:
        scene = _cooperative(view, lang, width, height)
    else:
        scene = first_fit(_lobbies(view, lang, width), width, height)
    return middle(centre(scene, width), height)
