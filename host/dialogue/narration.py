"""From events to the lines that announce them."""

from collections.abc import Sequence

from host.dialogue.lines import Lines
from host.dialogue.types import Tone
from host.games import events as ev
from host.games.game import Game, apply, table_view
from host.games.out_of_words.state import OutOfWords
from host.games.outlines.state import Outlines
from host.games.views import TableView

TILE_WARNINGS = (10, 5, 1)


def narrate(game: Game, events: Sequence[ev.Event], lines: Lines) -> list[str]:
    """What to say of `events`, which happen to `game`. The prompt for what comes next is not included."""
    said: list[str] = []
    kinds = {type(event) for event in events}
    if game.stage == "steal" and ev.TileStolen not in kinds and kinds & {ev.TurnPassed, ev.GameEnded}:
        said += lines("told.not-stolen")
    if kinds <= {ev.Reshuffled, ev.CardDrawn}:
        said += lines("told.new-word")
    for event in events:
        after = apply(game, [event])
        said += _either_game(game, event, events, lines)
        if isinstance(game, OutOfWords) and isinstance(after, OutOfWords):
            said += _out_of_words(game, event, after, lines)
        elif isinstance(game, Outlines):
            said += _outlines(game, event, lines)
        game = after
    return said


def _either_game(game: Game, event: ev.Event, events: Sequence[ev.Event], lines: Lines) -> list[str]:
    match event:
        case ev.PlayerJoined(name):
            return lines("told.changed-team" if ev.PlayerLeft(name) in events else "told.joined", name=name)
        case ev.PlayerLeft(name) if event is events[0]:
            return lines("told.left", name=name)
        case ev.PlayerRenamed(old, new):
            return lines("told.renamed", old=old, new=new)
        case ev.GameEnded():
            return verdict(table_view(apply(game, [event])), lines)
    return []


def _out_of_words(game: OutOfWords, event: ev.Event, after: OutOfWords, lines: Lines) -> list[str]:
    letter = game.marked_letter
    match event:
        case ev.TermChosen() if game.stage != "look":
            return lines("told.eyes-open")
        case ev.TokenSpent():
            return lines("told.swapped")
        case ev.TileBurnt():
            return lines("told.burnt", letter=letter)
        case ev.ClueGiven(word, None):
            return lines("told.clue", letter=letter, word=word)
        case ev.ClueGiven(word, ev.Foul(hushed=hushed)):
            return lines("prompt.foul") if hushed else lines("told.foul", letter=letter, word=word)
        case ev.FoulOverruled():
            return lines("told.overruled")
        case ev.GuessMissed(word):
            return lines("told.miss", word=word) if word else lines("told.pass")
        case ev.TermTold(_, ev.Foul(reason=reason)):
            return lines("told.late-foul", reason=_sentence(reason))
        case ev.RoundEnded(outcome):
            return _round_end(game, outcome, after, lines)
        case ev.TileRefilled(new):
            return lines("told.refilled", letter=new)
        case ev.TileStolen(cell):
            return lines("told.stolen", letter=game.opponents.tiles[cell])
        case ev.TilesLaid(_, letters):
            return lines("told.laid", letters=", ".join(letters))
        case ev.TileMended(letter=new):
            return lines("told.mended", letter=new)
    return []


def _sentence(reason: str) -> str:
    return reason.removesuffix(".") + "."


def _round_end(game: OutOfWords, outcome: str, after: OutOfWords, lines: Lines) -> list[str]:
    past = after.recap[-1]
    if outcome == "guessed":
        return lines("told.right", term=past.term, n=after.team.cards)
    if game.setup.cards == "blind":
        return lines("told.card-lost")
    reason = (
        lines("told.late-foul", reason=_sentence(past.reason)) if outcome == "foul" and past.reason else []
    )
    named = reason and past.term.casefold() in past.reason.casefold()
    return reason if named else [*lines("told.term", term=past.term), *reason]


def _outlines(game: Outlines, event: ev.Event, lines: Lines) -> list[str]:
    term = game.term.text if game.term else ""
    match event:
        case ev.TermChosen():
            return lines("told.go")
        case ev.BellDismissed() | ev.FoulOverruled():
            return lines("told.carry-on")
        case ev.RoundEnded(guesser=str(guesser)):
            key = ("scored" if game.laps else "guessed") + ("" if term else "-blind")
            return lines(f"told.{key}", term=term, guesser=guesser, shaper=game.turn)
        case ev.RoundEnded():
            return lines("told.term", term=term) if term else lines("told.void")
        case ev.PointMoved(name):
            return lines("told.moved", name=name)
    return []


def needs_prompt(events: Sequence[ev.Event], after: Game) -> bool:
    """Whether the narration leaves it open what comes next."""
    last = events[-1]
    if isinstance(last, ev.PlayerJoined | ev.PlayerLeft | ev.PlayerRenamed | ev.ClueGiven | ev.PointMoved):
        return False
    if isinstance(last, ev.TermChosen) and isinstance(after, OutOfWords):
        return after.setup.cards == "real" or after.has("simple")
    if after.stage == "clue":
        return isinstance(last, ev.CardDrawn | ev.FoulOverruled) or len(after.givers) > 1
    return after.stage != "shaping" or isinstance(last, ev.CardDrawn)


def tone_of(events: Sequence[ev.Event]) -> Tone | None:
    for event in reversed(events):
        match event:
            case ev.GameEnded():
                return Tone.FANFARE
            case ev.RoundEnded(outcome):
                return Tone.RIGHT if outcome == "guessed" else Tone.WRONG
            case ev.BellRung():
                return Tone.BELL
            case ev.FoulCalled() | ev.ClueGiven(_, ev.Foul()):
                return Tone.FOUL
            case ev.GuessMissed():
                return Tone.WRONG
    return None


def tile_warning(game: Game) -> tuple[int, int] | None:
    """The team and the number of its free tiles, if that is worth a mention."""
    if not isinstance(game, OutOfWords) or game.stage not in ("look", "enter", "clue", "guess"):
        return None
    left = len(game.free_cells())
    return (game.active, left) if left in TILE_WARNINGS else None


def verdict(view: TableView, lines: Lines) -> list[str]:
    """The result of a finished game."""
    winners = view.winners or ()
    if isinstance(view.score, int):
        return [*lines("end.cards", n=view.score), *lines(f"end.rating-{view.rating}")]
    if view.game == "duel":
        return lines("end.duel", names=winners)
    if len(winners) == 1:
        return lines("end.winner", name=winners[0], n=view.score[winners[0]])
    return lines("end.tie", names=winners) if winners else lines("end.free-play")
