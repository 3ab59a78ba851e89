"""The public state of a game in ordinary lines, for the full display and the plain one alike."""

import functools

from msgspec import Struct
from rich.text import Text

from host.chain.mat import HEIGHT, WIDTH, Shape, points_of
from host.games.views import ClueView, GridView, PlayerView, RoundView, TableView
from host.paths import grammar_dir
from host.terminal.blocks import ARROW, BAD, GOOD, QUIET, TURN, Block, cut, line
from host.yaml_files import read_yaml

_WIDEST_NAME = 28
_MOST_DOTS = 12
_BRAILLE = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


@functools.cache
def load_labels(lang: str) -> dict[str, str]:
    """A language's labels; those of a group are named `group.label`."""
    labels: dict[str, str] = {}
    for key, value in read_yaml(grammar_dir(lang) / "terminal.yaml").items():
        if isinstance(value, dict):
            labels |= {f"{key}.{name}": text for name, text in value.items()}
        else:
            labels[key] = value
    return labels


def label(lang: str, key: str, **fields: object) -> str:
    return load_labels(lang)[key].format(**fields)


class Links(Struct, frozen=True):
    screen: str = ""
    phones: str = ""
    qr: str = ""
    """The phones' address as a QR code in text: blocks for its dark modules, margin included."""

    def lines(self, lang: str) -> list[str]:
        urls = {"screen": self.screen, "phones": self.phones}
        return [label(lang, key, url=url) for key, url in urls.items() if url]


def title(view: TableView, lang: str) -> list[str]:
    """The game, its round and its variants."""
    parts = [label(lang, f"game.{view.game}")] if view.game else []
    if view.phase == "over":
        parts.append(label(lang, "game-over"))
    elif view.round:
        parts.append(
            label(lang, "round-of" if view.rounds else "round", round=view.round, rounds=view.rounds)
        )
    parts += [label(lang, "time-limit", seconds=view.seconds)] if view.seconds else []
    return parts + [load_labels(lang).get(f"variant.{name}", name) for name in view.variants]


def player(who: PlayerView, view: TableView, lang: str) -> Text:
    """A name with what that player holds."""
    held = [label(lang, "chain" if view.game == "outlines" else "bubble")] if who.bubble else []
    held += [label(lang, "megaphone")] if who.megaphone else []
    held += [] if who.swaps is None else [label(lang, "swaps", count=who.swaps)]
    name = (f"▶ {who.name}", TURN) if who.name == view.turn else who.name
    return line(name, f" ({', '.join(held)})" if held else "")


def supplies(grid: GridView, lang: str) -> list[str]:
    counts = {"swaps": grid.swaps, "tiles": grid.free_tiles, "stack": grid.stack}
    return [label(lang, key, count=count) for key, count in counts.items() if count is not None]


def clue(given: ClueView, lang: str) -> Text:
    word = f"({label(lang, 'burnt')})" if given.burnt else given.word or "…"
    guess = "" if given.guess is None else f"  ✗ {given.guess or label(lang, 'pass')}"
    arrow = (f" {given.arrow} ", f"{ARROW} reverse")
    return line(arrow, (f" {given.letter}  ", ARROW), (word, "bold"), (guess, QUIET))


def last_round(view: TableView, lang: str) -> Block:
    return [
        line((label(lang, "last", term=done.term, outcome=label(lang, f"outcome.{done.outcome}")), QUIET))
        for done in view.recap[-1:]
    ]


def told(done: RoundView, lang: str, *, clues: bool) -> Text:
    """One finished round of the recap."""
    guessed = done.outcome == "guessed"
    people = " → ".join(", ".join(names) for names in (done.givers, done.guessers) if names)
    return line(
        ("✓ ", GOOD) if guessed else ("✗ ", BAD),
        (done.term, "bold"),
        "" if guessed else f" ({label(lang, f'outcome.{done.outcome}')})",
        f" ({label(lang, 'helped')})" if done.helped else "",
        (f"  {people}", QUIET),
        (f": {', '.join(done.clues)}" if clues and done.clues else "", QUIET),
    )


def score(view: TableView, lang: str) -> str:
    """Empty where no score is kept."""
    if isinstance(view.score, int):
        return f"{label(lang, 'score')}: {view.score}" if view.game == "out-of-words" else ""
    if view.game == "duel" and view.phase == "over":
        return " | ".join(
            f"{label(lang, 'team', team=team)}, {label(lang, 'tiles', count=grid.free_tiles)}"
            for team, grid in enumerate(view.grids, 1)
        )
    if view.game == "duel":
        return ", ".join(f"{label(lang, 'team', team=team)}: {cards}" for team, cards in view.score.items())
    return ", ".join(f"{who.name}: {who.points}" for who in view.players if who.points is not None)


def standings(view: TableView, lang: str) -> Block:
    """Outlines: the players in seating order, then those who left with points, with a dot for every point."""
    here = {who.name for who in view.players}
    points = view.score if view.game == "outlines" and isinstance(view.score, dict) else {}
    ranked = [
        *view.players,
        *(PlayerView(name, points=n) for name, n in points.items() if n and name not in here),
    ]
    names = [player(who, view, lang) for who in ranked]
    width = min(max((name.cell_len for name in names), default=0), _WIDEST_NAME)
    return [
        name
        if who.points is None
        else cut(name, width)
        + line((f" {who.points:>2} ", "bold"), ("●" * min(who.points, _MOST_DOTS), GOOD))
        for who, name in zip(ranked, names, strict=True)
    ]


def _dots(shape: Shape, across: float, down: float) -> set[tuple[int, int]]:
    points = [complex(point.real * across / WIDTH, point.imag * down / HEIGHT) for point in points_of(shape)]
    dots = set()
    for start, end in zip(points, points[1:] + points[:1], strict=True):
        steps = int(2 * abs(end - start)) + 1
        for step in range(steps):
            dot = start + (end - start) * step / steps
            dots.add((int(dot.real), int(dot.imag)))
    return dots


def draw_chain(shape: Shape, width: int, height: int, *, plain: bool = False) -> list[str]:
    """As large as fits, in Braille dots or else `plain` letters. A cell is twice as high as wide."""
    rows = max(1, min(height, width * HEIGHT // (2 * WIDTH)))
    columns = 2 * rows * WIDTH // HEIGHT
    if plain:
        dots = _dots(shape, columns, rows)
        return ["".join(" o"[(x, y) in dots] for x in range(columns)) for y in range(rows)]
    cells = [[0] * columns for _ in range(rows)]
    for x, y in _dots(shape, 2 * columns, 4 * rows):
        cells[y // 4][x // 2] |= _DOTS[y % 4][x % 2]
    return ["".join(chr(_BRAILLE + cell) if cell else " " for cell in row) for row in cells]
