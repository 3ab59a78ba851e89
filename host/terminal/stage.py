"""The middle of the screen: each game's table, the lobby, the close and the private look.

Every scene lists its layouts from the grandest to the plainest, and the first that fits is shown.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.text import Text

from host.games.views import GridView, TableView, TileView
from host.terminal import facts
from host.terminal.blocks import (
    ARROW,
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
from host.terminal.facts import label

_LETTER_DOTS = 5
"""The height of a block letter, and the width of most."""
_NARROWEST_SIDE = 30
"""The least width in which the clue trail and the players can be read."""
_WIDEST_SIDE = 90
_WIDEST_TEAM = 84
_STARS = 4
_ANY_WIDTH = 10_000
_NUMBER_WIDTH = 7
"""Of a term's number on the card, with its gap, at scale 1."""


class Extent(NamedTuple):
    width: int
    height: int


class TileSize(NamedTuple):
    """One of the sizes of a grid that a window may have room for."""

    scale: int
    """Of the block letter; 0 for an ordinary one."""
    framed: bool

    @property
    def inside(self) -> Extent:
        if not self.scale:
            return Extent(5 if self.framed else 4, 1)
        lines = (_LETTER_DOTS * self.scale + 1) // 2
        # Without a frame, a letter that fills its last line would touch the one below.
        spacer = not self.framed and self.scale % 2 == 0
        return Extent(_LETTER_DOTS * self.scale + (4 if self.framed else 2 + self.scale), lines + spacer)

    @property
    def outside(self) -> Extent:
        width, height = self.inside
        return Extent(width + 2, height + 2) if self.framed else self.inside


# The largest letters run into each other without frames.
_SIZES = [TileSize(3, True), *(TileSize(scale, framed) for scale in (2, 1, 0) for framed in (True, False))]


def _largest_size(grid: GridView, width: int, height: int) -> TileSize:
    rows = -(-len(grid.tiles) // grid.width)
    roomy = (s for s in _SIZES if s.outside.width * grid.width <= width and s.outside.height * rows <= height)
    return next(roomy, _SIZES[-1])


def _frame(face: Block, width: int, strokes: str, style: str, title: str = "") -> Block:
    top_left, across, top_right, down, bottom_left, bottom_right = list(strokes)
    side = Text(down, style)
    top = line((top_left + across, style), (title, f"{style} reverse"))
    top.append(across * (width + 1 - top.cell_len) + top_right, style)
    sides = [Text.assemble(side, cut(row, width), side) for row in face]
    return [top, *sides, line((bottom_left + across * width + bottom_right, style))]


def _tile(tile: TileView, size: TileSize, *, distant: bool, resting: bool) -> Block:
    width, height = size.inside
    style = ARROW if tile.arrow else QUIET if resting or distant or not tile.letter else "bold"
    if not tile.letter or (distant and not size.framed):
        # A tile out of reach differs in shape, since not every terminal can dim.
        face = [line((tile.letter.lower() or "·", style))]
    else:
        face = big(tile.letter, style, width, size.scale)
    if not size.framed:
        face = middle(centre(face, max(_LETTER_DOTS * size.scale, 1)), height)
        if tile.arrow:
            row = (height - 1) // 2
            face[row] = cut(face[row], max(_LETTER_DOTS * size.scale, 1)) + line(
                (f"◀{tile.arrow}", f"{ARROW} reverse")
            )
        return [cut(row, width) for row in face]
    face = middle(centre(face, width), height)
    if tile.arrow:
        return _frame(face, width, "╔═╗║╚╝", ARROW, f" ▼{tile.arrow} ")
    return _frame(face, width, "╭─╮│╰╯" if tile.letter and not distant else " " * 6, QUIET)


def _draw_grid(grid: GridView, size: TileSize, *, resting: bool = False) -> Block:
    """A `resting` grid is the one that waits in the duel."""
    narrowed = any(tile.in_reach for tile in grid.tiles)
    tiles = [
        _tile(tile, size, distant=narrowed and not tile.in_reach and not tile.arrow, resting=resting)
        for tile in grid.tiles
    ]
    rows = (tiles[start : start + grid.width] for start in range(0, len(tiles), grid.width))
    return stack(*(beside(*row, gap=0) for row in rows), gap=0)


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
    size = _largest_size(view.grids[0], max(width - _NARROWEST_SIDE - 2, width // 3), height)
    grid = _draw_grid(view.grids[0], size)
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
    parts = (heading, _draw_grid(grid, size, resting=resting), names)
    return [cut(row, width) for part in parts for row in centre(part, width)]


def _duel(view: TableView, lang: str, width: int, height: int) -> Block:
    half = min((width - 2) // 2, _WIDEST_TEAM)
    # Size and place of the grids depend on the window alone, so that they keep still.
    size = _largest_size(view.grids[0], half, height - 5)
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


def _term(term: str, width: int) -> Iterator[Block]:
    # Block letters are capitals with rough accents, so the true spelling stands below them.
    spelled = wrap(line((term, "bold")), width)
    for scale in (3, 2, 1):
        for parts in ([term], term.replace("-", "- ").split()):
            rows = [big(part, "bold", _ANY_WIDTH, scale) for part in parts]
            if all(len(row) > 2 for row in rows):
                yield stack(*rows, spelled, centred=True)
    yield spelled


def _card(terms: Sequence[str], width: int) -> Iterator[Block]:
    half = (len(terms) + 1) // 2
    for scale in (2, 1):
        rows = [
            beside(
                big(str(number), ARROW, width, scale),
                big(term, "bold", width - _NUMBER_WIDTH * scale, scale),
                gap=3,
            )
            for number, term in enumerate(terms, 1)
        ]
        # Words of one size only, since the eye skips a small one among large ones.
        if all(len(big(term, "", width - _NUMBER_WIDTH * scale, scale)) >= 2 * scale + 1 for term in terms):
            for gap in range(1, scale - 2, -1):
                yield stack(*rows, gap=gap)
                yield beside(stack(*rows[:half], gap=gap), stack(*rows[half:], gap=gap), gap=6)
    rows = [
        wrap(line((f" {number} ", f"{ARROW} reverse"), "  ", (term, "bold")), width)
        for number, term in enumerate(terms, 1)
    ]
    yield stack(*rows)
    yield stack(*rows, gap=0)
    yield beside(stack(*rows[:half], gap=0), stack(*rows[half:], gap=0))


def draw_private(terms: Sequence[str], viewer: str | None, lang: str, width: int, height: int) -> Block:
    """One term, or a numbered card to choose from."""
    title = label(lang, "private.title" if viewer else "private.untitled", name=viewer)
    advice = [label(lang, "private.choose")] * (len(terms) > 1) + [label(lang, "private.hide")]
    layouts = _term(terms[0], width) if len(terms) == 1 else _card(terms, width)
    return [
        *centre([line((f" {title} ", f"{ARROW} reverse"))], width),
        *middle(centre(first_fit(layouts, width, height - 2), width), height - 2),
        *centre([line((" · ".join(advice), QUIET))], width),
    ]
