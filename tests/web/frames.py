"""Frames built without a game: every screen, with an ordinary table and with the most crowded one."""

from collections.abc import Iterator
from itertools import cycle, islice

from msgspec.structs import replace

from host.dialogue.types import Action
from host.games.views import ClueView, GridView, PlayerView, RoundView, TableView, TileView
from host.session.ports import Frame, SeatView

NAMES = ("Mia", "Ben", "Ana", "Leo")
CROWD = (
    "Maximiliane-Josephine", "Urgroßmutter Wilhelmine", "Christopher", "Zoë Papadopoulou", "Bartholomäus",
    "Oğuzhan Karamanoğlu", "Anna-Magdalena", "Onkel Wolfram", "Konstantinos", "Wolfgang Amadeus",
    "Marie-Christine", "Mary Jane Featherstonehaugh",
)  # fmt: skip
TERMS = ("lighthouse", "penguin", "volcano", "ice cream", "trumpet", "kite", "submarine")
LONG_TERMS = ("Schwarzwälder Kirschtorte", "Geschirrspülmaschine", "Ei", "Streichholzschachtel", "Igel")
CLUES = (ClueView(1, "S", "striped", "tiger"), ClueView(2, "A", "Africa", ""), ClueView(3, "H", "hooves"))
LONG_CLUES = (
    ClueView(1, "S", "Sonnenblumenkernbrötchen", "Eichhörnchenfutter"),
    ClueView(2, "A", None, burnt=True),
    ClueView(3, "H", "Hochgeschwindigkeitszug", "Schwarzwälder Kirschtorte"),
    ClueView(4, "E", "Ei", ""),
    ClueView(5, "K", None),
)
UNDO = Action("undo", "Undo", main=False)


def grid(letters: str, width: int, clues: tuple[ClueView, ...] = (), **more) -> GridView:
    arrows = {letters.index(clue.letter): clue.arrow for clue in clues}
    tiles = (
        TileView(letter.strip("."), arrows.get(cell), letter != "." and cell not in arrows)
        for cell, letter in enumerate(letters)
    )
    return GridView(width, tuple(tiles), stack=2, **more)


def players(names: tuple[str, ...], **more) -> tuple[PlayerView, ...]:
    return tuple(PlayerView(name, bubble=index == 0, **more) for index, name in enumerate(names))


def frame(view: TableView, step: int = 1, lang: str = "en", **more) -> Frame:
    return Frame(step, lang, view, **more)


def seated(step: int = 1, names: tuple[str, ...] = NAMES) -> Frame:
    """The plainest game, for tests that look at something else."""
    return frame(TableView("outlines", "shaping", turn=names[0], players=players(names), round=1), step)


def gallery(*, crowded: bool) -> Iterator[tuple[str, Frame, SeatView]]:
    """The name of each screen, its frame, and what the first player's phone is dealt."""
    names, terms, clues = (CROWD, LONG_TERMS, LONG_CLUES) if crowded else (NAMES, TERMS, CLUES)
    outcomes = cycle(("guessed", "guessed", "missed", "guessed", "given-up", "guessed", "foul"))
    rounds = tuple(
        RoundView(term, (names[index % 4],), outcome, tuple(c.word for c in clues if c.word)[: 1 + index % 3])
        for index, (term, outcome) in enumerate(islice(zip(cycle(terms), outcomes), 36 if crowded else 17))
    )
    reason = f"„{terms[1]}“ ist ein Teil von „{terms[0]}“ und deshalb verboten"
    rounds = tuple(replace(told, reason=reason) if told.outcome == "foul" else told for told in rounds)
    shaped = tuple(
        replace(told, clues=(), reason="", guessers=(names[2],) * (told.outcome == "guessed"))
        for told in rounds[:12]
    )
    ten = tuple(
        replace(player, megaphone=index == 1, swaps=1 if crowded else None)
        for index, player in enumerate(players(names[:10]))
    )
    words = TableView(
        "out-of-words",
        "guess",
        turn=names[0],
        score=7,
        players=ten,
        grids=(grid("BES.MW.KAGLTH.EVO.DRU.NIZ", 5, clues, cards=7),),
        clues=clues,
        variants=("simple", "own-swaps", "pairs", "adjacent", "strict-fouls") if crowded else (),
        round=9,
    )
    duel = replace(
        words,
        game="duel",
        score={"1": 3, "2": 2},
        players=tuple(replace(p, team=1 + 2 * index // len(ten)) for index, p in enumerate(ten)),
        grids=(
            grid("BES.MKAG.THEO.DR", 4, clues, cards=3, swaps=5 if crowded else None),
            grid("W.LV.SUNI.ZAC.PF", 4, cards=2, in_play=False),
        ),
    )
    scored = tuple(replace(p, points=index * 3 % 5) for index, p in enumerate(players(names)))
    outlines = TableView(
        "outlines", "shaping", turn=names[0], players=scored, round=8, rounds=12, recap=shaped[:7]
    )
    hold = Action("show", "Show my word", "hold")
    tiles = tuple(
        Action(f"tile-{cell}", tile.letter, "tile", cell, 0)
        for cell, tile in enumerate(words.grids[0].tiles)
        if tile.in_reach
    )
    card = tuple(Action(f"number-{index}", f"{index + 1}", "term", index) for index in range(5))
    answers = tuple(Action(f"who-{name}", name) for name in names[1:])
    screens = {
        "lobby": (TableView(None, "lobby", question="names", players=players(names)), SeatView()),
        "clue": (
            replace(words, phase="clue"),
            SeatView(terms[:1], (hold, Action("clue", "Your clue", "text"), *tiles, UNDO)),
        ),
        "guess": (
            words,
            SeatView((), (Action("guess", "Final answer", "text"), Action("pass", "Pass"), UNDO)),
        ),
        "real-card": (
            replace(words, phase="secret", clues=()),
            SeatView((), (Action("term", "The word on your card", "secret-text"),)),
        ),
        "duel": (duel, SeatView()),
        "choose": (replace(outlines, phase="secret"), SeatView(terms[:5], card)),
        "shaping": (outlines, SeatView(terms[:1], (hold, Action("bell", "Somebody got it"), UNDO))),
        "who": (replace(outlines, phase="question", question="who"), SeatView((), answers)),
        "words-over": (
            replace(words, phase="over", clues=(), score=15, rating=2, winners=names, recap=rounds),
            SeatView((), (Action("again", "Play again"),)),
        ),
        "duel-over": (
            replace(duel, phase="over", clues=(), winners=names[: len(ten) // 2], recap=rounds[:24]),
            SeatView(),
        ),
        "tie": (replace(outlines, phase="over", winners=names, recap=shaped[:11]), SeatView()),
        "outlines-over": (replace(outlines, phase="over", winners=(names[3],), recap=shaped), SeatView()),
    }
    for step, (name, (view, seat)) in enumerate(screens.items(), start=100 * crowded):
        spoken = _spoken(frame(view, step, "de" if crowded else "en"), crowded)
        if name == "shaping":
            spoken = replace(spoken, seconds_left=42, shouts=tuple(map("{}: {}".format, names, cycle(terms))))
        if name == "tie":
            spoken = replace(spoken, verdict=f"{', '.join(names)} teilen sich den Sieg!")
        yield name, spoken, seat


def _spoken(plain: Frame, crowded: bool) -> Frame:
    if not crowded:
        return replace(
            plain,
            said=("H, hooves.",),
            heard="H for hooves",
            hints=("Final answer, …", "We pass", "Referee, we give up"),
            light="listening",
            verdict="Fifteen cards. You win!",
        )
    return replace(
        plain,
        said=("Wer die Sprechblase hat, gibt einen Hinweis aus genau einem Wort, und alle raten.",) * 6,
        heard="Schiedsrichter, wie geht das Spiel eigentlich noch mal ganz genau?",
        hints=("Unsere Antwort ist …", "Schiedsrichter, wir geben auf", "Schiedsrichter, rückgängig") * 2,
        light="lost",
        notice="Das Mikrofon ist weg. Spielt mit der Tastatur oder den Handys weiter.",
        verdict="Maximiliane-Josephine, Urgroßmutter Wilhelmine und Bartholomäus teilen sich den Sieg.",
    )
