"""One frame of every kind that the display must draw."""

from msgspec.structs import replace

from host.games.views import ClueView, GridView, PlayerView, RoundView, TableView, TileView
from host.session.ports import Frame

NAMES = ["Mia", "Ben", "Ana", "Leo", "Jörg", "Maximiliane", "Zoë", "Tom", "Oma Gerda", "Kai", "Ivy", "Sam"]


def grid(letters: str, arrows: tuple[int, ...] = (), reach=None, **rest) -> GridView:
    tiles = tuple(
        TileView(
            letter.strip(),
            arrows.index(cell) + 1 if cell in arrows else None,
            letter != " " and cell not in arrows and (reach is None or cell in reach),
        )
        for cell, letter in enumerate(letters)
    )
    return GridView(round(len(letters) ** 0.5), tiles, **rest)


def players(count: int, **rest) -> tuple[PlayerView, ...]:
    return tuple(
        PlayerView(name, bubble=seat == 0, megaphone=seat == 1, **rest)
        for seat, name in enumerate(NAMES[:count])
    )


LETTERS = "SAKMEB WLGDE TIVOSRA NFHP"
CLUES = (
    ClueView(1, "B", "bite", "shark"),
    ClueView(2, "W", "white", ""),
    ClueView(3, "D", "dentist", "drill"),
    ClueView(4, "V", None, burnt=True),
    ClueView(5, "S", "smile"),
)
RECAP = tuple(
    RoundView(term, (NAMES[n % 3],), "missed" if n % 4 == 1 else "guessed", ("tall", "coast", "beam"))
    for n, term in enumerate(["lighthouse", "ice cream", "otter", "volcano", "ladder", "violin"] * 3)
)
COOP = TableView(
    "out-of-words",
    "guess",
    turn="Mia",
    score=4,
    players=players(3),
    grids=(grid(LETTERS, (5, 7), stack=9, cards=4),),
    clues=(CLUES[0], ClueView(2, "W", "white")),
    round=6,
    recap=RECAP[:1],
)
DUEL = TableView(
    "duel",
    "guess",
    turn="Mia",
    score={"1": 2, "2": 3},
    players=tuple(replace(who, team=1 + seat // 3) for seat, who in enumerate(players(6))),
    grids=(
        grid("SAKMEB WLGDE TIV", (5, 7), stack=2, cards=2),
        grid("OSRA NFHP CUZ EL", reach=(), stack=2, cards=3, in_play=False),
    ),
    clues=COOP.clues,
    round=7,
)


def outlines(count: int) -> TableView:
    seats = tuple(replace(who, points=seat % 4, megaphone=False) for seat, who in enumerate(players(count)))
    points = {who.name: who.points for who in seats}
    return TableView("outlines", "shaping", turn="Mia", score=points, players=seats, round=3, rounds=count)


def frame(view: TableView, **rest) -> Frame:
    usual = {
        "said": ("W, white.",),
        "speeches": 1,
        "heard": "W for white",
        "hints": ("final answer, …", "pass", "Referee, undo"),
        "light": "listening",
    }
    return Frame(1, "en", view, **(usual | rest))


FRAMES = {
    "empty-lobby": Frame(0, "en", TableView(None, "lobby"), said=("Which game?",)),
    "lobby": frame(TableView("duel", "lobby", players=tuple(map(PlayerView, NAMES))), said=("Who else?",)),
    "cooperative": frame(COOP),
    "crowded": frame(
        replace(
            COOP,
            players=players(10, swaps=1),
            clues=CLUES,
            variants=("adjacent", "own-swaps"),
            grids=(grid(LETTERS, (5, 7, 10, 15, 17), (11, 13, 16, 18, 21, 22, 23), stack=0),),
        ),
        notice="The microphone is gone. Type instead.",
        light="lost",
    ),
    "rules": frame(COOP, said=("One of you sees a secret word and gives one-word clues.",) * 8),
    "duel": frame(DUEL),
    "crowded-duel": frame(
        replace(
            DUEL,
            clues=CLUES,
            grids=(grid("SAKMEB WLGDE TIV", (5, 7, 10, 15, 0), stack=2), DUEL.grids[1]),
            players=tuple(replace(who, team=1 + seat // 5) for seat, who in enumerate(players(10))),
        )
    ),
    "outlines": frame(outlines(4), said=("Go!",)),
    "crowded-outlines": frame(outlines(12), said=("Go!",)),
    "over": frame(
        replace(COOP, phase="over", score=13, rating=1, recap=RECAP, winners=tuple(NAMES[:3])),
        verdict="Thirteen cards. You just made it!",
    ),
    "duel-over": frame(
        replace(DUEL, phase="over", recap=RECAP[:9], winners=tuple(NAMES[3:6])), verdict="Team two wins."
    ),
    "outlines-over": frame(
        replace(outlines(4), phase="over", recap=RECAP[:8], winners=("Leo",)), verdict="Leo wins."
    ),
}
