"""The buttons for a seat's legal moves. A tap means the same as the spoken phrase."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.per_game import dialogue_of
from host.dialogue.per_game.base import GameDialogue
from host.dialogue.situations import QuestionName, Situation
from host.dialogue.types import Action, ActionKind, Question
from host.games import events as ev
from host.games.game import Game, legal_moves, seat_terms
from host.games.moves import Move, MoveKind


class Offer(NamedTuple):
    action: Action
    intent: Intent


class _Button(NamedTuple):
    intent: Intent
    label: str = ""
    """Its key under `action` in lines.yaml, unless that is the intent's name."""
    kind: ActionKind = "button"
    main: bool = True


_BUTTONS = {
    MoveKind.ENTER: _Button(Intent(IntentName.ENTER), kind="secret-text"),
    MoveKind.GIVE_UP: _Button(Intent(IntentName.GIVE_UP), main=False),
    MoveKind.CHALLENGE: _Button(Intent(IntentName.CHALLENGE), main=False),
    MoveKind.ACCEPT_FOUL: _Button(Intent(IntentName.YES), "accept"),
    MoveKind.OVERRULE_FOUL: _Button(Intent(IntentName.NO), "overrule"),
    MoveKind.LAY_TILES: _Button(Intent(IntentName.TILES), kind="text"),
    MoveKind.SWAP: _Button(Intent(IntentName.SWAP)),
    MoveKind.CLUE: _Button(Intent(IntentName.CLUE), kind="text"),
    MoveKind.GUESS: _Button(Intent(IntentName.GUESS), kind="text"),
    MoveKind.PASS: _Button(Intent(IntentName.PASS)),
    MoveKind.SAY_RIGHT: _Button(Intent(IntentName.YES)),
    MoveKind.SAY_WRONG: _Button(Intent(IntentName.NO)),
    MoveKind.TELL: _Button(Intent(IntentName.TELL), kind="text"),
    MoveKind.NO_STEAL: _Button(Intent(IntentName.STEAL, Form.NONE), "no-steal"),
    MoveKind.SHOUT: _Button(Intent(IntentName.SHOUT), kind="text"),
    MoveKind.RING: _Button(Intent(IntentName.RING)),
    MoveKind.NO_CREDIT: _Button(Intent(IntentName.CREDIT, Form.NOBODY), "nobody"),
}
# These moves are legal at other stages too, where their buttons would be in the way.
_ONLY_AT = {
    MoveKind.GIVE_UP: ("clue", "guess", "shaping"),
    MoveKind.CHALLENGE: ("clue", "guess", "shaping"),
    MoveKind.BURN: ("marked",),
    MoveKind.CREDIT: ("who",),
}

# What the other phones may do for a player in turn who has none. None of it needs the secret.
_BY_PROXY = (
    MoveKind.RING, MoveKind.CREDIT, MoveKind.NO_CREDIT, MoveKind.SAY_RIGHT, MoveKind.SAY_WRONG, MoveKind.TELL,
)  # fmt: skip
_THE_TEAMS_OWN = (QuestionName.GIVE_UP, QuestionName.SWAP, QuestionName.REDRAW)
# A step is named after the first of these that it holds. No name tells a clue, which may be the term.
_UNDONE: dict[type, str] = {
    ev.PlayerLeft: "leave",
    ev.PlayerJoined: "join",
    ev.PlayerRenamed: "rename",
    ev.RoundEnded: "round",
    ev.PointMoved: "point",
    ev.ClueGiven: "clue",
    ev.GuessMissed: "guess",
    ev.GuessOffered: "guess",
    ev.TileMarked: "tile",
    ev.TileBurnt: "tile",
    ev.TileStolen: "steal",
    ev.TilesLaid: "tiles",
    ev.TileRefilled: "tiles",
    ev.TileMended: "tiles",
    ev.BellRung: "bell",
    ev.FoulCalled: "challenge",
    ev.TermChosen: "term",
    ev.Looked: "look",
    ev.CardDrawn: "draw",
}


def button(lines: Lines, intent: Intent, label: str = "", **style: Any) -> Offer:
    """Without a label, the one that has the intent's name."""
    label = label or intent.name.value
    return Offer(Action(label, lines.fill(f"action.{label}")[0], **style), intent)


def blocks_moves(question: Question | None) -> bool:
    """Whether the question must be answered before play goes on."""
    return question is not None and question.name not in (QuestionName.CLUE, QuestionName.GUESS)


def undo(step: Sequence[ev.Event], lines: Lines) -> Offer:
    """The button that takes this step back, and says so."""
    found = ((key, event) for kind, key in _UNDONE.items() for event in step if isinstance(event, kind))
    key, event = next(found, ("answer", None))
    label = lines.fill(f"undo.{key}", name=getattr(event, "name", getattr(event, "new", "")))[0]
    return Offer(Action("undo", label, main=False), Intent(IntentName.UNDO))


def offers(
    game: Game, question: Question | None, seat: str, lines: Lines, awake: Collection[str]
) -> Iterator[Offer]:
    """`awake` are the players whose phones are connected."""
    if len(seat_terms(game, seat)) == 1:
        yield button(lines, Intent(IntentName.SHOW), kind="hold")
    if question and blocks_moves(question):
        yield from _answers(game, question, seat, lines)
    elif game.stage == "over":
        yield button(lines, Intent(IntentName.REMATCH), confirm=lines("confirm.new-game")[0])
    else:
        yield from _moves(game, seat, lines, by_proxy=game.turn not in awake)


def _answers(game: Game, question: Question, seat: str, lines: Lines) -> Iterator[Offer]:
    if question.name in _THE_TEAMS_OWN and not dialogue_of(game).has_a_say(seat):
        return
    if question.name == QuestionName.UNDO:
        yield button(lines, Intent(IntentName.REOPEN))
        yield button(lines, Intent(IntentName.REPLAY))
    elif question.name != QuestionName.TILE:
        yield button(lines, Intent(IntentName.YES))
    elif seat == game.turn:
        dialogue = dialogue_of(game)
        for number, cell in enumerate(dialogue.cells_of(question.letter), 1):
            tile = Action(f"tile-{cell}", question.letter, "tile", cell, dialogue.grid_in_play())
            yield Offer(tile, Intent(IntentName.TILE, number=number))
    yield button(lines, Intent(IntentName.NO))


def _moves(game: Game, seat: str, lines: Lines, *, by_proxy: bool) -> Iterator[Offer]:
    dialogue, moves = dialogue_of(game), legal_moves(game, seat)
    if by_proxy and dialogue.has_a_say(seat):
        moves += tuple(move for move in legal_moves(game, game.turn) if move.kind in _BY_PROXY)
    # Without the shaper's phone, giving up is the only way past a card that nobody looks at.
    stuck = by_proxy and game.stage in ("look", "choose", "enter")
    shown = (move for move in moves if stuck or game.stage in _ONLY_AT.get(move.kind, (game.stage,)))
    # One field serves for the clues on all tiles.
    yield from filter(None, dict.fromkeys(_offer(move, dialogue, lines) for move in shown))
    for name in dialogue.corrections(seat):
        yield button(lines, Intent(name), kind="text" if name == IntentName.INSTEAD else "button", main=False)
    if Move(MoveKind.REDRAW) in moves and seat_terms(game, seat) and game.stage != "foul":
        yield button(lines, Intent(IntentName.REDRAW), main=False)


def _offer(move: Move, dialogue: GameDialogue, lines: Lines) -> Offer | None:
    letter, cell, grid = move.letter, move.cell, dialogue.grid_in_play()
    match move.kind:
        case MoveKind.LOOK | MoveKind.REDRAW:
            # Their buttons depend on what the seat can see.
            return None
        case MoveKind.CHOOSE:
            term = Action(f"choose-{move.number - 1}", str(move.number), "term", move.number - 1)
            return Offer(term, Intent(IntentName.CHOOSE, number=move.number))
        case MoveKind.MARK:
            return Offer(
                Action(f"mark-{cell}", letter, "tile", cell, grid),
                Intent(IntentName.MARK, letter=letter, cell=cell),
            )
        case MoveKind.STEAL:
            tile = Action(f"steal-{cell}", letter, "tile", cell, 1 - grid)
            return Offer(tile, Intent(IntentName.STEAL, letter=letter, cell=cell))
        case MoveKind.BURN:
            return button(lines, Intent(IntentName.BURN, letter=letter), main=False)
        case MoveKind.OVERRULE_FOUL if dialogue.situation == Situation.OUTLINES:
            return Offer(Action("overrule", lines("action.no-foul")[0]), Intent(IntentName.NO))
        case MoveKind.CREDIT:
            return Offer(
                Action(f"credit-{move.player}", move.player), Intent(IntentName.CREDIT, player=move.player)
            )
    plain = _BUTTONS[move.kind]
    return button(lines, plain.intent, plain.label, kind=plain.kind, main=plain.main)
